"""A folder for each kind of puzzle, and the registry that lists them."""
