"""British and American grids built by hand, with the filler as an adviser. See docs/constructing.md."""
