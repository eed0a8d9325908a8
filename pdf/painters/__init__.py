"""Turns laid-out pages into PDF, SVG and PNG."""
