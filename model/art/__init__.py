"""Pictures for themes, puzzles and clues: the built-in drawings, and the user's own images."""
