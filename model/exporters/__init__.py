"""Writes single puzzles and word lists in other programs' formats."""
