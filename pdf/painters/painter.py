"""Replays pages of marks into a PDF with embedded fonts and no metadata. The same marks give the same bytes.

A book has some 100,000 marks, so each becomes its few PDF operators directly: reportlab's drawing calls take five
times as long.
"""

import math
import threading
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import groupby
from typing import cast

from model.art.drawings import contours_of
from pdf.marks import Box, Colour, Drawing, Line, Mark, Page, Picture, Text
from pdf.painters.document import Document

_ONE_AT_A_TIME = threading.Lock()  # reportlab's fonts keep a read position, and the preview paints beside an export
_DRAWING_UNITS = 4000  # to a side, so that whole numbers are exact enough
_HANDLE = 0.4477  # how far from a corner a quarter circle's control points lie, in radii


def paint(pages: Iterable[Page]) -> bytes:
    with _ONE_AT_A_TIME:
        document = Document()
        brush = _Brush(document)
        for page in pages:
            document.add_page(page.width, page.height, brush.operators(page))
        return document.finish()


class _Brush:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.height = 0.0
        self.show_text = cache(document.show_text)

    def operators(self, page: Page) -> str:
        self.height = page.height
        operators: list[str] = []
        for kind, marks in groupby(page.marks, type):
            if kind is Text:
                operators += self._texts(cast(Iterable[Text], marks))
            else:
                operators += map(self._shape, marks)
        return "\n".join(operators)

    def _texts(self, texts: Iterable[Text]) -> Iterator[str]:
        """One text object for them all, since most of a book's marks are letters."""
        colour, height = None, self.height
        yield "BT"
        for text in texts:
            if text.colour != colour:
                yield _fill(colour := text.colour)
            shown = self.show_text(text.text, text.font, text.size)
            if text.angle:
                yield f"{_placed(text.x, height - text.y, text.angle)} Tm {shown}"
            else:
                yield f"1 0 0 1 {_length(text.x)} {_length(height - text.y)} Tm {shown}"
        yield "ET"

    def _shape(self, mark: Mark) -> str:
        if isinstance(mark, Line):
            ends = f"{mark.x1:.2f} {self.height - mark.y1:.2f} m {mark.x2:.2f} {self.height - mark.y2:.2f} l"
            return f"{_pen(mark.colour, mark.line_width)} {ends} S"
        if isinstance(mark, Drawing):
            return self._drawing(mark)
        if isinstance(mark, Picture):
            return self._picture(mark)
        assert isinstance(mark, Box)
        return self._box(mark)

    def _picture(self, picture: Picture) -> str:
        bottom = self.height - picture.y - picture.height
        place = f"{picture.width:.4f} 0 0 {picture.height:.4f} {picture.x:.4f} {bottom:.4f} cm"
        return f"q {place} {self.document.show_picture(picture.data)} Q"

    def _drawing(self, drawing: Drawing) -> str:
        side, paths = drawing.width, _paths(drawing.emoji)
        place = _placed(drawing.x + side / 2, self.height - drawing.y - side / 2, drawing.angle)
        unit = side / _DRAWING_UNITS
        square = f"{place} cm {unit:.6f} 0 0 {-unit:.6f} {-side / 2:.2f} {side / 2:.2f} cm"
        # Filled one at a time, the contours leave no holes.
        silhouette = "" if drawing.paper is None else f"{_fill(drawing.paper)} {' f '.join(paths)} f"
        return f"q {square} {silhouette} {_fill(drawing.colour)} {' '.join(paths)} f Q"

    def _box(self, box: Box) -> str:
        if box.fill is None and box.stroke is None:
            return ""
        inks = "" if box.fill is None else _fill(box.fill)
        inks += "" if box.stroke is None else " " + _pen(box.stroke, box.line_width)
        finish = "S" if box.fill is None else "f" if box.stroke is None else "B"
        if not box.radius and not box.angle:
            bottom = self.height - box.y - box.height
            return f"{inks} {_length(box.x)} {_length(bottom)} {_length(box.width)} {_length(box.height)} re {finish}"
        place = _placed(box.x + box.width / 2, self.height - box.y - box.height / 2, box.angle)
        return f"q {place} cm {inks} {_outline(box.width / 2, box.height / 2, box.radius)} {finish} Q"


@lru_cache(maxsize=256)
def _fill(colour: Colour) -> str:
    return " ".join(f"{ink:.3f}" for ink in colour) + " k" if isinstance(colour, tuple) else f"{colour:.3f} g"


@lru_cache(maxsize=256)
def _pen(colour: Colour, width: float) -> str:
    return f"{_fill(colour).upper()} {width:.2f} w"


@lru_cache(maxsize=4096)  # the squares of a grid share their rows and columns
def _length(points: float) -> str:
    return f"{points:.3f}"


def _placed(x: float, y: float, angle: float) -> str:
    return f"{_rotation(angle)} {x:.2f} {y:.2f}"


@lru_cache(maxsize=64)
def _rotation(angle: float) -> str:
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    return " ".join(f"{part:z.5f}" for part in (cos, -sin, sin, cos))


@lru_cache(maxsize=1024)
def _paths(emoji: str) -> list[str]:
    def place(points: Iterable[tuple[float, float]]) -> str:
        return " ".join(f"{x * _DRAWING_UNITS:.0f} {y * _DRAWING_UNITS:.0f}" for x, y in points)

    return [
        " ".join([f"{place(start)} m", *(f"{place(step)} {'l' if len(step) == 1 else 'c'}" for step in steps), "h"])
        for start, *steps in contours_of(emoji)
    ]


@lru_cache(maxsize=1024)
def _outline(x: float, y: float, radius: float) -> str:
    """A rounded rectangle from (-x, -y) to (x, y)."""
    radius = min(radius, x, y)
    handle = radius * _HANDLE
    path: list[str] = []
    for side, level in ((1, 1), (-1, 1), (-1, -1), (1, -1)):
        corner = [(x, y - radius), (x, y - handle), (x - handle, y), (x - radius, y)][:: side * level]
        start, *curve = (f"{side * px:.2f} {level * py:.2f}" for px, py in corner)
        path.append(f"{start} {'l' if path else 'm'} {' '.join(curve)} c")
    return " ".join(path) + " h"
