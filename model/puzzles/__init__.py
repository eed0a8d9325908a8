"""Crosswords and word searches as values, and edits to a book's puzzles."""
