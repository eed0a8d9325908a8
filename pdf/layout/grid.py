"""A grid as marks: a crossword's squares, numbers and letters, or a word search's letters and rings."""

import math
from collections.abc import Container, Iterator, Mapping
from itertools import groupby

from msgspec import Struct

from model.puzzle import Puzzle
from model.puzzles.grid import Cell, Grid, Placement
from model.puzzles.numbering import cell_numbers
from pdf.kdp import THINNEST_LINE_POINTS
from pdf.marks import BLACK, Box, Colour, Line, Mark, Text
from pdf.text.fonts import CAP_HEIGHT, SANS, text_marks, width_of

GREY_BLOCK = 0.62
RING_SHADE = 0.86


class GridStyle(Struct, frozen=True):
    letter_size: float
    number_size: float = 0  # 0 leaves the numbers out
    blocks: Colour | None = BLACK  # None leaves them out
    ink: Colour = BLACK  # lines, numbers and letters
    paper: Colour | None = None  # behind the letters
    shade: Colour | None = RING_SHADE  # inside a word search's rings
    font: str = SANS
    line_width: float = THINNEST_LINE_POINTS
    frame_width: float = 1.5  # half of it lies outside the grid


def grid_marks(
    puzzle: Puzzle[Grid],
    x: float,
    y: float,
    cell: float,
    style: GridStyle,
    solved: bool = False,
    given: Container[Cell] = (),
) -> list[Mark]:
    """The grid with its top left corner at (x, y). Solved, a crossword shows every letter and a search its rings."""
    letters = puzzle.body.letters()
    marks: list[Mark] = []
    if puzzle.is_crossword and style.blocks is None:
        marks += (
            Box(x + c * cell, y + r * cell, cell, cell, style.paper, style.ink, style.line_width) for r, c in letters
        )
    else:
        width, height = puzzle.body.width * cell, puzzle.body.height * cell
        if style.paper is not None:
            marks.append(Box(x, y, width, height, style.paper))
        if puzzle.is_crossword:
            marks += _lattice(puzzle, letters, x, y, cell, style)
        elif solved:
            marks += _rings(puzzle, x, y, cell, style)
        marks.append(Box(x, y, width, height, None, style.ink, style.frame_width))
    shown = letters if solved or not puzzle.is_crossword else given
    numbers = cell_numbers(puzzle) if style.number_size else {}
    drop = _letter_baseline(cell, style, solved and bool(numbers))
    inset = number_inset(cell)
    number_drop = inset + 0.3 + CAP_HEIGHT * style.number_size
    for (row, column), number in numbers.items():
        left, top = x + column * cell, y + row * cell
        marks.append(Text(left + inset, top + number_drop, str(number), SANS, style.number_size, style.ink))
    for row, column in sorted(square for square in letters if square in shown):
        centre, baseline = x + (column + 0.5) * cell, y + row * cell + drop
        marks += text_marks(centre, baseline, letters[row, column], style.font, style.letter_size, style.ink, "centre")
    return marks


def number_inset(cell: float) -> float:
    return min(2, cell * 0.07) if cell > 14 else 0.45  # three digits fill the smallest squares


def widest_number(puzzle: Puzzle[Grid], size: float) -> float:
    return max((width_of(str(number), SANS, size) for number in cell_numbers(puzzle).values()), default=0)


def letter_size_under_number(cell: float, number_size: float) -> float:
    """The largest letter that stays clear of the square's number and of its bottom line."""
    return (cell * 0.87 - number_inset(cell) - 1.2) / CAP_HEIGHT - number_size


def _letter_baseline(cell: float, style: GridStyle, numbered: bool) -> float:
    centred = (cell + CAP_HEIGHT * style.letter_size) / 2
    under_number = number_inset(cell) + 1.2 + CAP_HEIGHT * (style.number_size + style.letter_size)
    return max(centred, under_number) if numbered else centred


def _lattice(
    puzzle: Puzzle[Grid], letters: Mapping[Cell, str], x: float, y: float, cell: float, style: GridStyle
) -> Iterator[Mark]:
    for row in range(puzzle.body.height):
        column = 0
        for is_letter, run in groupby((row, c) in letters for c in range(puzzle.body.width)):
            length = len(list(run))
            if not is_letter:
                yield Box(x + column * cell, y + row * cell, length * cell, cell, style.blocks)
            column += length
    right, bottom = x + puzzle.body.width * cell, y + puzzle.body.height * cell
    for row in range(1, puzzle.body.height):
        yield Line(x, y + row * cell, right, y + row * cell, style.line_width, style.ink)
    for column in range(1, puzzle.body.width):
        yield Line(x + column * cell, y, x + column * cell, bottom, style.line_width, style.ink)


def _rings(puzzle: Puzzle[Grid], x: float, y: float, cell: float, style: GridStyle) -> Iterator[Box]:
    """All the shading first, so that no ring hides another's outline."""
    for fill, stroke in ((style.shade, None), (None, style.ink)):
        if fill is not None or stroke is not None:
            for placement in puzzle.body.placements:
                shape = _ring(placement, x, y, cell)
                yield Box(*shape[:4], fill, stroke, style.line_width, shape[3] / 2, shape[4])


def _ring(placement: Placement, x: float, y: float, cell: float) -> tuple[float, float, float, float, float]:
    """Left, top, length, thickness and angle."""
    down, across = placement.direction.step
    steps = len(placement.answer) - 1
    centre_x = x + (placement.column + across * steps / 2 + 0.5) * cell
    centre_y = y + (placement.row + down * steps / 2 + 0.5) * cell
    thickness = cell * (0.72 if down and across else 0.8)
    length = steps * cell * math.hypot(down, across) + thickness + (0 if down and across else cell * 0.06)
    angle = round(math.degrees(math.atan2(down, across))) % 180
    return centre_x - length / 2, centre_y - thickness / 2, length, thickness, angle
