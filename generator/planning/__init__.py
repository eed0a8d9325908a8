"""Decides which puzzles a book needs and which words each may use, then has them made."""
