"""Words and clues: their letters in a grid, their language, their problems, and the clue bank."""
