"""A figure's diagram as marks. This is the one place where a grid is drawn."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise

from msgspec import Struct

from model.clue_squares import FONT, SQUARE_EMS, Compartment, compartments
from model.figure import Diagram, SquareClue
from model.puzzles.grid import Cell
from pdf.kdp import THINNEST_LINE_POINTS
from pdf.marks import BLACK, WHITE, Box, Colour, Line, Mark, Text
from pdf.rebus import LEADING, fitted_rebus
from pdf.text.fonts import CAP_HEIGHT, SANS, SANS_BOLD, text_marks, width_of

GREY_BLOCK = 0.62
RING_SHADE = 0.86
CLUE_SHADE, EMPTIED_CLUE_SHADE = 0.9, 0.72  # behind clues, and where a square is too small to show its own
ARROW_WEIGHT = 0.024  # of a square
BOXED_WEIGHT = 1.3  # of the frame's; a sudoku's boxes must stand out from its squares at a glance
BAR_WEIGHT, LEAST_BAR_WEIGHT = 0.09, 2.5  # of a square and of a thin line, for a crossword's bars and shaped outline
NUMBER_GAP = 0.8  # points, from a number to such a line or to a circle
RULE_INSET = 0.1  # of a square at each end of a line to write on, so that neighbours stay apart
LOWER_CASE_RISE = 0.09  # ems; small letters are shorter than capitals and have tails, so they stand higher
CAPTION_DROP = 0.14  # of a square, from its foot to the top of its caption


class GridStyle(Struct, frozen=True):
    letter_size: float
    number_size: float = 0  # 0 leaves the numbers out
    blocks: Colour = BLACK
    ink: Colour = BLACK  # lines, numbers and letters
    paper: Colour | None = None  # behind the letters
    shade: Colour = RING_SHADE  # inside rings and shaded squares
    font: str = SANS
    line_width: float = THINNEST_LINE_POINTS
    frame_width: float = 1.5  # half of it lies outside the grid; bars are as heavy
    smallest_clue: float = 0  # clues inside squares are left out, and a rebus is shortened, if it would be smaller
    clue_shade: Colour = CLUE_SHADE


def diagram_marks(diagram: Diagram, x: float, y: float, cell: float, style: GridStyle) -> list[Mark]:
    """With its top left corner at (x, y). The numbers, the letters and the captions each come in reading order."""
    return [*_Drawing(diagram, x, y, cell, style).marks()]


def number_inset(cell: float) -> float:
    return min(2, cell * 0.07) if cell > 14 else 0.45  # three digits fill the smallest squares


def widest_number(diagram: Diagram, size: float) -> float:
    return max((width_of(number, SANS, size) for number in diagram.numbers().values()), default=0)


def has_letters_under_numbers(diagram: Diagram) -> bool:
    return any(square.letter and square.number for square in diagram.squares.values())


def letter_size_under_number(cell: float, number_size: float) -> float:
    """The largest letter that stays clear of the square's number and of its bottom line."""
    return (cell * 0.87 - number_inset(cell) - 1.2) / CAP_HEIGHT - number_size


class _Drawing:
    def __init__(self, diagram: Diagram, x: float, y: float, cell: float, style: GridStyle) -> None:
        self.diagram, self.x, self.y, self.cell, self.style = diagram, x, y, cell, style
        self.squares = sorted(diagram.squares.items())
        self.heavy = style.frame_width * (BOXED_WEIGHT if diagram.framed and diagram.bars else 1)
        self.inset = number_inset(cell)
        if diagram.is_barred or diagram.shaped:
            self.heavy = max(self.heavy, cell * BAR_WEIGHT, style.line_width * LEAST_BAR_WEIGHT)
            self.inset = max(self.inset, self.heavy / 2 + NUMBER_GAP)
        self.pitch = cell * (1 + diagram.row_gap)

    def marks(self) -> Iterator[Mark]:
        diagram, style = self.diagram, self.style
        width, height = diagram.width * self.cell, diagram.depth * self.cell
        if diagram.framed and style.paper is not None:
            yield Box(self.x, self.y, width, height, style.paper)
        yield from self._blocks()
        yield from self._shading()
        yield from self._circles()
        yield from self._lattice() if self._is_full_lattice() else self._outlines()
        yield from self._rings()
        yield from self._bars()
        if diagram.framed:
            yield Box(self.x, self.y, width, height, None, style.ink, self.heavy)
        elif diagram.shaped:
            yield from self._shape()
        yield from self._numbers()
        yield from self._letters()
        yield from self._rebuses()
        yield from self._captions()
        yield from self._clues()

    def _corner(self, place: Cell) -> tuple[float, float]:
        return self.x + place[1] * self.cell, self.y + place[0] * self.pitch

    def _is_full_lattice(self) -> bool:
        """Then long lines do the work of many boxes."""
        diagram = self.diagram
        boxes = sum(square.outline == "box" for _, square in self.squares)
        return diagram.framed and not diagram.row_gap and boxes + len(diagram.blocks) == diagram.width * diagram.height

    def _blocks(self) -> Iterator[Box]:
        """One box for each run of them along a row."""
        blocks = self.diagram.blocks
        for row, column in sorted(blocks):
            if (row, column - 1) not in blocks:
                length = 1
                while (row, column + length) in blocks:
                    length += 1
                yield Box(*self._corner((row, column)), length * self.cell, self.cell, self.style.blocks)

    def _shading(self) -> Iterator[Box]:
        cell, style = self.cell, self.style
        for place, square in self.squares:
            if square.clues:
                is_emptied = style.clue_shade == CLUE_SHADE and not self._shows(square.clues[0])
                yield Box(*self._corner(place), cell, cell, EMPTIED_CLUE_SHADE if is_emptied else style.clue_shade)
            elif square.shaded:
                is_counter = square.circled and square.outline == "none"
                yield Box(*self._corner(place), cell, cell, style.shade, radius=cell / 2 if is_counter else 0)
            elif style.paper is not None and not self.diagram.framed and square.outline == "box":
                yield Box(*self._corner(place), cell, cell, style.paper)

    def _circles(self) -> Iterator[Box]:
        """As in a newspaper, a circle lacks the quarter where the square's number is: the background covers it."""
        cell, style = self.cell, self.style
        paper = WHITE if style.paper is None else style.paper
        for place, square in self.squares:
            if square.circled:
                yield Box(*self._corner(place), cell, cell, None, style.ink, style.line_width, cell / 2)
                if square.number and style.number_size:
                    number_end = self.inset + width_of(square.number, SANS, style.number_size) + NUMBER_GAP
                    width = min(max(number_end, cell / 2), cell)
                    yield Box(*self._corner(place), width, cell / 2, style.shade if square.shaded else paper)

    def _lattice(self) -> Iterator[Line]:
        diagram, cell, style = self.diagram, self.cell, self.style
        right, bottom = self._corner((diagram.height, diagram.width))
        for row in range(1, diagram.height):
            yield Line(self.x, self.y + row * cell, right, self.y + row * cell, style.line_width, style.ink)
        for column in range(1, diagram.width):
            yield Line(self.x + column * cell, self.y, self.x + column * cell, bottom, style.line_width, style.ink)

    def _outlines(self) -> Iterator[Mark]:
        cell, style = self.cell, self.style
        for place, square in self.squares:
            if square.outline == "box":
                yield Box(*self._corner(place), cell, cell, None, style.ink, style.line_width)
            elif square.outline == "rule":
                (left, top), inset = self._corner(place), cell * RULE_INSET
                yield Line(left + inset, top + cell, left + cell - inset, top + cell, style.line_width, style.ink)

    def _bars(self) -> Iterator[Line]:
        for start, end in self.diagram.bars:
            yield Line(*self._corner(start), *self._corner(end), self.heavy, self.style.ink)

    def _shape(self) -> Iterator[Box]:
        """Without it, a bare place between squares would be taken for a square too."""
        inside, weight = self.diagram.squares.keys() | self.diagram.blocks, self.heavy
        for row, column in sorted(inside):
            for down, across in ((-1, 0), (1, 0), (0, -1), (0, 1)):
                if (row + down, column + across) not in inside:
                    x, y = self._corner((row + (down > 0), column + (across > 0)))
                    width, height = abs(down) * self.cell + weight, abs(across) * self.cell + weight
                    yield Box(x - weight / 2, y - weight / 2, width, height, self.style.ink)

    def _rings(self) -> Iterator[Box]:
        """All the shading first, so that no ring hides another's outline."""
        for fill, stroke in ((self.style.shade, None), (None, self.style.ink)):
            for first, last in self.diagram.rings:
                (x1, y1), (x2, y2) = self._corner(first), self._corner(last)
                is_diagonal = first[0] != last[0] and first[1] != last[1]
                thickness = self.cell * (0.72 if is_diagonal else 0.8)
                length = math.hypot(x2 - x1, y2 - y1) + thickness + (0 if is_diagonal else self.cell * 0.06)
                left, top = (x1 + x2 + self.cell - length) / 2, (y1 + y2 + self.cell - thickness) / 2
                angle = round(math.degrees(math.atan2(y2 - y1, x2 - x1))) % 180
                yield Box(left, top, length, thickness, fill, stroke, self.style.line_width, thickness / 2, angle)

    def _numbers(self) -> Iterator[Text]:
        size, inset = self.style.number_size, self.inset
        for place, square in self.squares if size else ():
            if square.number:
                left, top = self._corner(place)
                baseline = top + inset + 0.3 + CAP_HEIGHT * size
                yield Text(left + inset, baseline, square.number, SANS, size, self.style.ink)

    def _letters(self) -> Iterator[Text]:
        cell, style = self.cell, self.style
        drop = (cell + CAP_HEIGHT * style.letter_size) / 2
        if next((square.letter for _, square in self.squares if square.letter), "").islower():
            drop -= LOWER_CASE_RISE * style.letter_size
        if style.number_size and has_letters_under_numbers(self.diagram):
            drop = max(drop, self.inset + 1.2 + CAP_HEIGHT * (style.number_size + style.letter_size))
        single = ((place, square.letter) for place, square in self.squares if square.letter and not square.is_rebus)
        return self._centred(single, drop)

    def _rebuses(self) -> Iterator[Text]:
        cell, style, margin = self.cell, self.style, number_inset(self.cell)
        for place, square in self.squares:
            if square.is_rebus:
                left, top = self._corner(place)
                head = margin + (CAP_HEIGHT * style.number_size + 0.6 if square.number and style.number_size else 0)
                width, height = cell - 2 * margin - style.line_width, cell - head - margin
                rebus = fitted_rebus(square.letter, style.font, width, height, style.letter_size, style.smallest_clue)
                pitch = rebus.size * LEADING
                first = top + head + (height - pitch * (len(rebus.lines) - 1) + CAP_HEIGHT * rebus.size) / 2
                for index, line in enumerate(rebus.lines):
                    baseline = first + index * pitch
                    yield from text_marks(left + cell / 2, baseline, line, style.font, rebus.size, style.ink, "centre")

    def _captions(self) -> Iterator[Text]:
        drop = self.cell * (1 + CAPTION_DROP) + CAP_HEIGHT * self.style.letter_size
        return self._centred(((place, square.caption) for place, square in self.squares if square.caption), drop)

    def _shows(self, clue: SquareClue) -> bool:
        if clue.number:  # two may stand one above the other
            return 0 < self.style.number_size <= self.cell / 2
        return self.cell / SQUARE_EMS >= self.style.smallest_clue - 1e-6

    def _clues(self) -> Iterator[Mark]:
        for place, square in self.squares:
            if square.clues and self._shows(square.clues[0]):
                for compartment in compartments(square.clues):
                    yield from self._clue(place, compartment)

    def _clue(self, place: Cell, compartment: Compartment) -> Iterator[Mark]:
        (left, top), cell, style, clue = self._corner(place), self.cell, self.style, compartment.clue
        middle, ceiling = left + cell / 2, top + compartment.top * cell
        for line, baseline in compartment.lines():
            yield from text_marks(middle, top + baseline * cell, line, FONT, cell / SQUARE_EMS, style.ink, "centre")
        baseline = (ceiling + top + compartment.bottom * cell + CAP_HEIGHT * style.number_size) / 2
        yield from text_marks(middle, baseline, clue.number, SANS_BOLD, style.number_size, style.ink, "centre")
        if compartment.top:
            yield Line(left, ceiling, left + cell, ceiling, THINNEST_LINE_POINTS, style.ink)
        is_sideways, weight = clue.arrow.startswith("right"), max(THINNEST_LINE_POINTS, ARROW_WEIGHT * cell)
        if (place[0] + (not is_sideways), place[1] + is_sideways) in self.diagram.squares:  # a cover shows only a part
            for (x1, y1), (x2, y2) in (pair for points in compartment.arrow() for pair in pairwise(points)):
                yield Line(left + x1 * cell, top + y1 * cell, left + x2 * cell, top + y2 * cell, weight, style.ink)

    def _centred(self, texts: Iterable[tuple[Cell, str]], drop: float) -> Iterator[Text]:
        font, size, ink = self.style.font, self.style.letter_size, self.style.ink
        middle, baseline = self.x + self.cell / 2, self.y + drop
        for (row, column), text in texts:
            for run in _centred_runs(text, font, size):
                x = middle + column * self.cell + run.x
                yield Text(x, baseline + row * self.pitch, run.text, run.font, size, ink)


@lru_cache(maxsize=4096)  # a book has the same few letters a hundred thousand times
def _centred_runs(text: str, font: str, size: float) -> list[Text]:
    return text_marks(0, 0, text, font, size, align="centre")
