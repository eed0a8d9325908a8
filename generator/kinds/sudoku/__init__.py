"""The sudoku, in three sizes, with numbers or with the letters of a word."""
