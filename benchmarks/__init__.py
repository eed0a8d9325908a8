"""Measures Gridpress. See docs/performance.md."""
