"""Grids drawn as text."""

from generator.kinds.construct.editing import grid_of

SQUARE_WORDS = ("BAT", "ORE", "WED", "BOW", "ARE", "TED")  # across and down, these fill three by three


def grid_from(text):
    rows = text.replace(".", "_").split()
    squares = {(r, c): mark for r, row in enumerate(rows) for c, mark in enumerate(row) if mark != "#"}
    return grid_of(len(rows[0]), len(rows), squares)
