"""Places on the board, as small numbers. Compiled code has the same functions from native_spots.pxd.

Rows and columns are both *lines*. A line's *way* is 0 for a row and 1 for a column, and its *place* is the number of
that row or column. Places and squares count from 1, so that every line has neighbours. A *spot* is a square of a line:

    bit   12    11 .. 6   5 .. 0
        | way |  place  | square |
        |<---- line --->|
"""

PLACE_BITS = 6
PLACES = 1 << PLACE_BITS
LINES = 2 * PLACES
SPOTS = LINES * PLACES


def line(way: int, place: int) -> int:
    return way << PLACE_BITS | place


def way_of(line: int) -> int:
    return line >> PLACE_BITS


def place_of(line: int) -> int:
    return line % PLACES


def across(line: int, square: int) -> int:
    """The line that crosses this one at that square."""
    return (~line & PLACES) + square


def at(line: int, square: int) -> int:
    return (line << PLACE_BITS) + square


def line_of(spot: int) -> int:
    return spot >> PLACE_BITS


def square_of(spot: int) -> int:
    return spot % PLACES
