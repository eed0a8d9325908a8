"""Rectangles to lay things out in, and moving what has been laid out."""

from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from pdf.marks import Box, Colour, Line, Mark, Text
from pdf.proof.extents import extent_of, turned_point


class Area(Struct, frozen=True):
    """In points, from the top left of the cover's file."""

    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, sides: float, ends: float | None = None) -> "Area":
        ends = sides if ends is None else ends
        return Area(self.x + sides, self.y + ends, self.width - 2 * sides, self.height - 2 * ends)

    def between(self, top: float, bottom: float) -> "Area":
        return Area(self.x, top, self.width, bottom - top)

    def shifted(self, across: float, down: float) -> "Area":
        return Area(self.x + across, self.y + down, self.width, self.height)

    def fitting(self, width: float, height: float) -> "Area":
        """The largest area of that shape, in the middle of this one."""
        scale = min(self.width / width, self.height / height)
        return self.inset((self.width - width * scale) / 2, (self.height - height * scale) / 2)

    def filled(self, colour: Colour, radius: float = 0, angle: float = 0) -> Box:
        return Box(self.x, self.y, self.width, self.height, colour, radius=radius, angle=angle)

    def holds(self, mark: Mark) -> bool:
        left, top, right, bottom = extent_of(mark)
        return self.x <= left and self.y <= top and right <= self.right and bottom <= self.bottom

    def touches(self, mark: Mark) -> bool:
        left, top, right, bottom = extent_of(mark)
        return left < self.right and top < self.bottom and self.x < right and self.y < bottom


def square(x: float, y: float, side: float) -> Area:
    """With its centre at (x, y)."""
    return Area(x - side / 2, y - side / 2, side, side)


class Block(Struct, frozen=True):
    """Marks that start at y = 0, to be put in place once their height is known."""

    height: float = 0
    marks: Sequence[Mark] = ()

    def at(self, top: float) -> list[Mark]:
        return [
            replace(m, y1=m.y1 + top, y2=m.y2 + top) if isinstance(m, Line) else replace(m, y=m.y + top)
            for m in self.marks
        ]

    def within(self, area: Area) -> list[Mark]:
        return self.at(area.y + (area.height - self.height) / 2)


def stacked(blocks: Iterable[Block], gap: float) -> Block:
    """Empty blocks leave no gap."""
    marks: list[Mark] = []
    top = 0.0
    for block in blocks:
        if block.height:
            marks += block.at(top)
            top += block.height + gap
    return Block(max(top - gap, 0), marks)


def turned(marks: Iterable[Mark], angle: float, about: tuple[float, float]) -> list[Mark]:
    """Clockwise, in degrees. Pictures cannot be turned."""
    return [_turned(mark, angle, about) for mark in marks] if angle else list(marks)


def _turned(mark: Mark, angle: float, about: tuple[float, float]) -> Mark:
    if isinstance(mark, Line):
        start, end = turned_point(mark.x1, mark.y1, angle, *about), turned_point(mark.x2, mark.y2, angle, *about)
        return Line(*start, *end, mark.line_width, mark.colour)
    if isinstance(mark, Text):
        x, y = turned_point(mark.x, mark.y, angle, *about)
        return replace(mark, x=x, y=y, angle=mark.angle + angle)
    assert isinstance(mark, Box)
    x, y = turned_point(mark.x + mark.width / 2, mark.y + mark.height / 2, angle, *about)
    return replace(mark, x=x - mark.width / 2, y=y - mark.height / 2, angle=mark.angle + angle)
