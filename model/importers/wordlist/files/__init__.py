"""Turns each kind of file into sheets: rows of cells that hold text."""
