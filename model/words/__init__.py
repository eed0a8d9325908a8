"""Words and clues: their letters in a grid, their problems, their edits, and the clue bank."""
