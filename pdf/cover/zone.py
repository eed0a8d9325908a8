"""Rectangles to lay things out in, and moving what has been laid out."""

import math
from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from pdf.area import Area
from pdf.extents import extent_of, turned_point
from pdf.marks import Box, Colour, Drawing, Line, Mark, Text, moved


class Zone(Area, frozen=True):
    """A part of the cover, measured from the top left of its file."""

    @property
    def hub(self) -> tuple[float, float]:
        return self.centre, self.middle

    def inset(self, sides: float, ends: float | None = None) -> "Zone":
        ends = sides if ends is None else ends
        return Zone(self.x + sides, self.y + ends, self.width - 2 * sides, self.height - 2 * ends)

    def between(self, top: float, bottom: float) -> "Zone":
        return Zone(self.x, top, self.width, bottom - top)

    def cut(self, left: float = 0, top: float = 0, right: float = 0) -> "Zone":
        return Zone(self.x + left, self.y + top, self.width - left - right, self.height - top)

    def shifted(self, across: float, down: float) -> "Zone":
        return Zone(self.x + across, self.y + down, self.width, self.height)

    def fitting(self, width: float, height: float) -> "Zone":
        """The largest area of that shape, in the middle of this one."""
        scale = min(self.width / width, self.height / height)
        return self.inset((self.width - width * scale) / 2, (self.height - height * scale) / 2)

    def filled(self, colour: Colour, radius: float = 0, angle: float = 0) -> Box:
        return Box(self.x, self.y, self.width, self.height, colour, radius=radius, angle=angle)

    def holds(self, mark: Mark) -> bool:
        left, top, right, bottom = extent_of(mark)
        return self.x <= left and self.y <= top and right <= self.right and bottom <= self.bottom


def square(x: float, y: float, side: float) -> Zone:
    """With its centre at (x, y)."""
    return Zone(x - side / 2, y - side / 2, side, side)


def is_under_disc(box: Box, centre: tuple[float, float], radius: float) -> bool:
    hub_x, hub_y = Zone(box.x, box.y, box.width, box.height).hub
    x, y = turned_point(*centre, -box.angle, hub_x, hub_y)
    return math.hypot(max(0, abs(x - hub_x) - box.width / 2), max(0, abs(y - hub_y) - box.height / 2)) < radius


class Block(Struct, frozen=True):
    """Marks that start at y = 0, to be put in place once their height is known."""

    height: float = 0
    marks: list[Mark] = []

    def at(self, top: float) -> list[Mark]:
        return moved(self.marks, 0, top)

    def within(self, area: Zone) -> list[Mark]:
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
    assert isinstance(mark, Box | Drawing)
    x, y = turned_point(mark.x + mark.width / 2, mark.y + mark.height / 2, angle, *about)
    return replace(mark, x=x - mark.width / 2, y=y - mark.height / 2, angle=mark.angle + angle)
