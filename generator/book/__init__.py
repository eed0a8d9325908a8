"""Makes whole books: which puzzles the settings ask for, and what is kept, made again or repaired."""
