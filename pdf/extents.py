"""The upright rectangle that a mark can touch."""

import math

from pdf.marks import Box, Drawing, Line, Mark, Text
from pdf.text.fonts import DESCENT, width_of

Edges = tuple[float, float, float, float]  # left, top, right, bottom

SLACK = 0.01  # points; PDF writers round their numbers
ASCENT = 0.8  # of the type size


def extent_of(mark: Mark) -> Edges:
    if isinstance(mark, Text):
        right = mark.x + width_of(mark.text, mark.font, mark.size)
        edges = (mark.x, mark.y - ASCENT * mark.size, right, mark.y + DESCENT * mark.size)
        return _turned(edges, mark.angle, mark.x, mark.y) if mark.angle else edges
    if isinstance(mark, Line):
        half = mark.line_width / 2
        (left, right), (top, bottom) = sorted((mark.x1, mark.x2)), sorted((mark.y1, mark.y2))
        wider, taller = half * (top != bottom), half * (left != right)
        return left - wider, top - taller, right + wider, bottom + taller
    if isinstance(mark, Drawing) and mark.angle:
        edges = (mark.x, mark.y, mark.x + mark.width, mark.y + mark.height)
        return _turned(edges, mark.angle, mark.x + mark.width / 2, mark.y + mark.height / 2)
    half = mark.line_width / 2 if isinstance(mark, Box) and mark.stroke is not None else 0
    if isinstance(mark, Box) and mark.angle:  # the corners' centres turn, and the rounding goes round them
        r = min(mark.radius, mark.width / 2, mark.height / 2)
        core = (mark.x + r, mark.y + r, mark.x + mark.width - r, mark.y + mark.height - r)
        left, top, right, bottom = _turned(core, mark.angle, mark.x + mark.width / 2, mark.y + mark.height / 2)
        return left - r - half, top - r - half, right + r + half, bottom + r + half
    return mark.x - half, mark.y - half, mark.x + mark.width + half, mark.y + mark.height + half


def turned_point(x: float, y: float, angle: float, about_x: float, about_y: float) -> tuple[float, float]:
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    return about_x + (x - about_x) * cos - (y - about_y) * sin, about_y + (x - about_x) * sin + (y - about_y) * cos


def _turned(edges: Edges, angle: float, about_x: float, about_y: float) -> Edges:
    xs, ys = zip(*(turned_point(x, y, angle, about_x, about_y) for x in edges[::2] for y in edges[1::2]), strict=True)
    return min(xs), min(ys), max(xs), max(ys)
