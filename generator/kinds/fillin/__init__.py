"""The fill-in: an empty grid, and its words listed by length."""
