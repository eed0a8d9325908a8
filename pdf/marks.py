"""A page is a list of marks, laid out once and replayed by each painter.

Lengths are in points, from the page's top left corner, with y growing downward.
"""

from msgspec import Struct
from msgspec.structs import replace

Colour = float | tuple[float, float, float, float]
"""A grey from 0 (black) to 1 (white), or the four CMYK inks from 0 to 1."""

BLACK, WHITE = 0.0, 1.0


class _Mark(Struct, frozen=True, gc=False, tag=True, array_like=True):
    """Tagged, so that a page can be packed as msgpack."""


class Box(_Mark, frozen=True):
    x: float
    y: float
    width: float
    height: float
    fill: Colour | None = None
    stroke: Colour | None = None
    line_width: float = 0.75
    radius: float = 0
    angle: float = 0  # degrees clockwise about its centre


class Line(_Mark, frozen=True):
    x1: float
    y1: float
    x2: float
    y2: float
    line_width: float = 0.75
    colour: Colour = BLACK


class Text(_Mark, frozen=True):
    """One line in one font, from the left end of its baseline."""

    x: float
    y: float
    text: str
    font: str
    size: float
    colour: Colour = BLACK
    angle: float = 0  # degrees clockwise about (x, y)


class Picture(_Mark, frozen=True):
    x: float
    y: float
    width: float
    height: float
    data: bytes  # a JPEG or PNG file without transparency


class Drawing(_Mark, frozen=True):
    """One of model/art/drawings.py, filling a square."""

    x: float
    y: float
    width: float
    height: float
    emoji: str
    colour: Colour = BLACK
    paper: Colour | None = None  # fills its whole silhouette, behind the lines
    angle: float = 0  # degrees clockwise about its centre


Mark = Box | Line | Text | Picture | Drawing


class Page(Struct, frozen=True):
    width: float
    height: float
    marks: tuple[Mark, ...]


def moved(marks: list[Mark], across: float, down: float = 0) -> list[Mark]:
    if not across and not down:
        return marks
    return [
        replace(mark, x1=mark.x1 + across, y1=mark.y1 + down, x2=mark.x2 + across, y2=mark.y2 + down)
        if isinstance(mark, Line)
        else replace(mark, x=mark.x + across, y=mark.y + down)
        for mark in marks
    ]
