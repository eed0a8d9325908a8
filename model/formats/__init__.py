"""Files that puzzles are written to and read from."""
