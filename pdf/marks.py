"""A page is a list of marks, laid out once and replayed by each painter.

Lengths are in points, from the page's top left corner, with y growing downward.
"""

from msgspec import Struct

Colour = float | tuple[float, float, float, float]
"""A grey from 0 (black) to 1 (white), or the four CMYK inks from 0 to 1."""

BLACK, WHITE = 0.0, 1.0


class Box(Struct, frozen=True, gc=False):
    x: float
    y: float
    width: float
    height: float
    fill: Colour | None = None
    stroke: Colour | None = None
    line_width: float = 0.75
    radius: float = 0
    angle: float = 0  # degrees clockwise about its centre


class Line(Struct, frozen=True, gc=False):
    x1: float
    y1: float
    x2: float
    y2: float
    line_width: float = 0.75
    colour: Colour = BLACK


class Text(Struct, frozen=True, gc=False):
    """One line in one font, from the left end of its baseline."""

    x: float
    y: float
    text: str
    font: str
    size: float
    colour: Colour = BLACK
    angle: float = 0  # degrees clockwise about (x, y)


class Picture(Struct, frozen=True, gc=False):
    x: float
    y: float
    width: float
    height: float
    data: bytes  # a JPEG or PNG file without transparency


Mark = Box | Line | Text | Picture


class Page(Struct, frozen=True):
    width: float
    height: float
    marks: tuple[Mark, ...]
