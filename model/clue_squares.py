"""Clues that are printed inside squares: how they break into lines, and where those lines and their arrows go.

The maker, the page, the window and the web page all use these measures. Lengths are in squares unless they say ems.
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import count
from typing import NamedTuple

from msgspec.structs import replace

from model.figure import Arrow, Figure, Item, SquareClue
from resources import FOLDER

FONT = "FiraSans-Regular"
SQUARE_EMS = 6  # so 7-point type needs squares of 42 points
LINE_EMS = 5.6  # the widest line
MOST_LINES = 5  # in a square, for its one or two clues together
LEADING, BASELINE = 1.04, 0.79  # in ems: from line to line, and from the top of a line's room to its baseline
ARROW_LENGTH, ARROW_HEAD = 0.16, 0.055
PIECES = re.compile(r"[^ -]*-+|[^ -]+| ")  # a line may end at a space or after a hyphen

Point = tuple[float, float]  # across and down from the top left corner of the square


class Compartment(NamedTuple):
    """The part of a square that one clue has."""

    clue: SquareClue
    top: float
    bottom: float

    def lines(self) -> Iterator[tuple[str, float]]:
        """Each with its baseline."""
        first = (self.top + self.bottom - len(self.clue.lines) * LEADING / SQUARE_EMS) / 2
        return ((line, first + (n * LEADING + BASELINE) / SQUARE_EMS) for n, line in enumerate(self.clue.lines))

    def arrow(self) -> list[list[Point]]:
        """Its shaft and its head, each as points to join. It leaves the square by the right side or by the foot."""
        near, far, middle = 1, 1 + ARROW_LENGTH, (self.top + self.bottom) / 2
        shafts: dict[Arrow, list[Point]] = {
            "right": [(near, middle), (far, middle)],
            "down": [(0.5, near), (0.5, far)],
            "right-down": [(near, 0.14), (far - ARROW_HEAD / 2, 0.14), (far - ARROW_HEAD / 2, 0.34)],
            "down-right": [(0.14, near), (0.14, far - ARROW_HEAD / 2), (0.34, far - ARROW_HEAD / 2)],
        }
        shaft, size = shafts[self.clue.arrow], ARROW_HEAD
        x, y = tip = shaft[-1]
        other_barb = (x - size, y + size) if self.clue.arrow.endswith("right") else (x + size, y - size)
        return [shaft, [(x - size, y - size), tip, other_barb]]


def compartments(clues: Sequence[SquareClue]) -> list[Compartment]:
    if len(clues) == 1:
        return [Compartment(clues[0], 0, 1)]
    upper, lower = clues
    divide = 0.5 + (len(upper.lines) - len(lower.lines)) * LEADING / SQUARE_EMS / 2
    return [Compartment(upper, 0, divide), Compartment(lower, divide, 1)]


def lines_of(text: str) -> tuple[str, ...]:
    """Empty if it is too long for a square, or has a word that is too wide."""
    lines: list[str] = []
    used = LINE_EMS
    for piece in PIECES.findall(" ".join(unicodedata.normalize("NFC", text).split())):
        width = ems_of(piece)
        if used + width <= LINE_EMS or piece == " ":
            lines[-1] += piece
            used += width
        elif width > LINE_EMS or len(lines) == MOST_LINES:
            return ()
        else:
            lines.append(piece)
            used = width
    return tuple(map(str.rstrip, lines))


@lru_cache(maxsize=1 << 12)  # the common words
def ems_of(text: str) -> float:
    """A character that the font lacks comes from another font, and is allowed more than a whole em."""
    widths = _widths()
    return sum(widths.get(ord(character), 1200) for character in text) / 1000


@cache
def _widths() -> Mapping[int, float]:
    from reportlab.pdfbase.ttfonts import TTFontFile

    return dict(TTFontFile(str(FOLDER / "fonts" / f"{FONT}.ttf")).charWidths)


def with_clues_listed(figure: Figure) -> Figure:
    """For squares that are too small: each clue's place holds a number, and the clues are listed under those."""
    texts, numbers = {item.word: item.text for item in figure.items if item.role == "clue"}, count(1)
    squares = {
        cell: replace(square, clues=tuple(replace(clue, lines=(), number=str(next(numbers))) for clue in square.clues))
        for cell, square in sorted(figure.diagram.squares.items())
    }
    clues = [clue for square in squares.values() for clue in square.clues if clue.word in texts]
    listed = (Item("clue", texts[clue.word], clue.number, clue.word) for clue in clues)
    return replace(figure, diagram=replace(figure.diagram, squares=squares), items=(*listed, *_other_items(figure)))


def as_printed(figure: Figure, largest_square: float, smallest_type: float) -> Figure:
    """On paper a clue stands in its square if it would be legible there, and in a list only if not. In points."""
    if not figure.diagram.has_written_clues:
        return figure
    if largest_square < SQUARE_EMS * smallest_type:
        return with_clues_listed(figure)
    return replace(figure, items=_other_items(figure))


def _other_items(figure: Figure) -> tuple[Item, ...]:
    return tuple(item for item in figure.items if item.role not in ("clue", "heading"))
