"""Divides the word list among sections and puzzles. It knows what a kind needs, but no kind."""
