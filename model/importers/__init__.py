"""Reads word lists, and puzzles made elsewhere."""
