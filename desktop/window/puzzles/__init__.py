"""The Puzzles step: make, look at, change and play the puzzles."""
