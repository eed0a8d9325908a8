"""Puzzles become pages."""
