"""The solutions: one to a page with its answers listed, or several small keys to a page."""

from collections.abc import Sequence

from msgspec import Struct

from model.project import Project
from pdf.layout.area import Area
from pdf.layout.design import Design
from pdf.layout.grid import grid_marks
from pdf.layout.listing import answer_listing
from pdf.layout.sheet import Scale, Sheet
from pdf.layout.sizing import SMALLEST_CELL, SMALLEST_LARGE_PRINT_CELL
from pdf.marks import Mark
from pdf.text.fonts import CAP_HEIGHT, text_marks, width_of

SHAPES = {6: ((2, 3), (3, 2)), 4: ((2, 2),), 2: ((1, 2), (2, 1))}  # columns and rows
TILE_GAP = 18
SMALLEST_KEY_CELL = SMALLEST_CELL - 1  # it need not hold a number


class Keys(Struct, frozen=True):
    """How the keys at the end share a page."""

    columns: int = 1
    rows: int = 1
    cell: float = 0
    stacked: bool = False  # the page reference goes under the caption, not beside it

    @property
    def per_page(self) -> int:
        return self.columns * self.rows


def caption(index: int) -> str:
    return f"Solution to Puzzle {index + 1}"


def pointer(page: int) -> str:
    return f"Puzzle on page {page}"


def solution_page(project: Project, index: int, design: Design, scale: Scale) -> list[Mark]:
    """The answers are listed too, where they fit."""
    puzzle = project.puzzles[index]
    heading, room = design.heading(caption(index), design.body())
    sheet = Sheet(design, puzzle, answer_listing(project, puzzle, design.look), room, room)
    scale = Scale(min(scale.cell, sheet.largest_cell), min(scale.size, design.prose))
    style = design.grid_style(puzzle, scale.cell, solved=True)
    for choice in (scale, Scale(scale.cell, scale.size, beside=True)):
        if sheet.fits_one_page(choice):
            return heading + sheet.marks(sheet.faces(choice)[0], choice, style, solved=True)
    x, y = (
        room.centre - puzzle.body.width * scale.cell / 2,
        room.y + (room.height - puzzle.body.height * scale.cell) * 0.4,
    )
    return heading + grid_marks(puzzle, x, y, scale.cell, style, solved=True)


def choose_keys(project: Project, design: Design, largest_cell: float) -> Keys:
    """As many to a page as were asked for, or the most that are legible."""
    least = SMALLEST_LARGE_PRINT_CELL if design.book.large_print else SMALLEST_KEY_CELL
    for count, shapes in SHAPES.items():
        if count <= design.book.solutions_per_page and design.book.solutions_at_end:
            best = max((_keys(project, design, *shape, largest_cell) for shape in shapes), key=lambda keys: keys.cell)
            if best.cell >= least:
                return best
    return Keys()


def _keys(project: Project, design: Design, columns: int, rows: int, largest_cell: float) -> Keys:
    tile = _tiles(design, columns, rows)[0]
    name = width_of(caption(len(project.puzzles) * 10 - 1), design.look.bold, design.small + 1)
    reference = width_of(pointer(888), design.look.body, design.small)
    if max(name, reference) > tile.width:
        return Keys()
    widest, tallest = max(p.body.width for p in project.puzzles), max(p.body.height for p in project.puzzles)
    choices = []
    for stacked in (False, True):
        cell = min(tile.width / widest, (tile.height - _caption_height(design, stacked)) / tallest, largest_cell)
        if stacked or name + reference + design.small <= cell * min(p.body.width for p in project.puzzles):
            choices.append(Keys(columns, rows, cell, stacked))
    return choices[0]


def _caption_height(design: Design, stacked: bool) -> float:
    return design.small * (2.2 if stacked else 1) + 6


def _tiles(design: Design, columns: int, rows: int) -> list[Area]:
    body = design.body().below(design.body().y + 4)
    height = (body.height - TILE_GAP * (rows - 1)) / rows
    bands = (Area(body.x, body.y + row * (height + TILE_GAP), body.width, height) for row in range(rows))
    return [tile for band in bands for tile in band.columns(columns, TILE_GAP)]


def keys_page(project: Project, first: int, design: Design, keys: Keys, puzzle_pages: Sequence[int]) -> list[Mark]:
    look, size, head = design.look, design.small, _caption_height(design, keys.stacked)
    tallest = max(puzzle.body.height for puzzle in project.puzzles) * keys.cell
    marks: list[Mark] = []
    for index, tile in zip(range(first, len(project.puzzles)), _tiles(design, keys.columns, keys.rows), strict=False):
        puzzle, reference = project.puzzles[index], pointer(puzzle_pages[index])
        width = puzzle.body.width * keys.cell
        x, top = tile.centre - width / 2, tile.y + (tile.height - head - tallest) / 2
        baseline = top + (size + 1) * CAP_HEIGHT
        if keys.stacked:
            marks += text_marks(tile.centre, baseline, caption(index), look.bold, size + 1, align="centre")
            marks += text_marks(tile.centre, baseline + size * 1.25, reference, look.body, size, align="centre")
        else:
            marks += text_marks(x, baseline, caption(index), look.bold, size + 1)
            marks += text_marks(x + width, baseline, reference, look.body, size, align="right")
        marks += grid_marks(puzzle, x, top + head, keys.cell, design.grid_style(puzzle, keys.cell, True), solved=True)
    return marks
