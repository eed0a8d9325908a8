"""Newspaper-style grids: British lattices and American grids, filled from the user's words and the bank."""
