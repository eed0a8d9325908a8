"""Limits that the settings, the puzzles and the file readers share."""

LARGEST_GRID = 45  # squares a side, and so the letters in the longest answer
LARGEST_BUILT_GRID = 31  # by hand, where the filler must be able to fill a whole row
LONGEST_TITLE = 100  # characters in a puzzle's name
