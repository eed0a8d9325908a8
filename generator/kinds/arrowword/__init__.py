"""The arrowword: a crossword whose clues stand inside the grid, each with an arrow to its answer."""
