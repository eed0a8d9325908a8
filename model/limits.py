"""Limits that the settings, the puzzles and the file readers share."""

LARGEST_GRID = 45  # squares a side, and so the letters in the longest answer
LONGEST_TITLE = 100  # characters in a puzzle's name
