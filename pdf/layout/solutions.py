"""The solutions: one to a page with its answers listed, or several small keys to a page."""

from collections.abc import Sequence

from msgspec import Struct

from model.figure import Figure
from model.language import Language
from pdf.area import Area
from pdf.diagram import diagram_marks
from pdf.layout.design import PageDesign
from pdf.layout.figure_layout import FigureLayout, Sizes
from pdf.layout.sizing import SMALLEST_CELL, SMALLEST_LARGE_PRINT_CELL
from pdf.marks import Mark
from pdf.text.fonts import CAP_HEIGHT, text_marks, width_of

SHAPES = {6: ((2, 3), (3, 2)), 4: ((2, 2),), 2: ((1, 2), (2, 1))}  # columns and rows
TILE_GAP = 18
SMALLEST_KEY_CELL = SMALLEST_CELL - 1  # it need not hold a number


class KeyLayout(Struct, frozen=True):
    """How the keys at the end share a page."""

    columns: int = 1
    rows: int = 1
    cell: float = 0
    stacked: bool = False  # the page reference goes under the caption, not beside it

    @property
    def per_page(self) -> int:
        return self.columns * self.rows


def caption(language: Language, index: int) -> str:
    return language.say("Solution to Puzzle {number}", number=index + 1)


def pointer(language: Language, page: int) -> str:
    return language.say("Puzzle on page {page}", page=page)


def solution_page(figure: Figure, index: int, design: PageDesign, scale: Sizes) -> list[Mark]:
    """The answers are listed too, where they fit."""
    heading, room = design.heading(caption(design.language, index), design.body())
    sheet, diagram = FigureLayout(design, figure, room, room), figure.diagram
    scale = Sizes(min(scale.cell, sheet.largest_cell), min(scale.size, design.prose))
    for choice in (scale, Sizes(scale.cell, scale.size, beside=True)):
        if sheet.fits_one_page(choice):
            return heading + sheet.marks(sheet.faces(choice)[0], choice)
    x, y = room.centre - diagram.width * scale.cell / 2, room.y + (room.height - diagram.depth * scale.cell) * 0.4
    return heading + diagram_marks(diagram, x, y, scale.cell, design.grid_style(figure, scale.cell))


def choose_keys(solutions: Sequence[Figure], design: PageDesign, largest_cell: float) -> KeyLayout:
    """As many to a page as were asked for, or the most that are legible."""
    least = SMALLEST_LARGE_PRINT_CELL if design.book.large_print else SMALLEST_KEY_CELL
    for count, shapes in SHAPES.items():
        if count <= design.book.solutions_per_page and design.book.solutions_at_end:
            best = max((_keys(solutions, design, *shape, largest_cell) for shape in shapes), key=lambda keys: keys.cell)
            if best.cell >= least:
                return best
    return KeyLayout()


def _keys(solutions: Sequence[Figure], design: PageDesign, columns: int, rows: int, largest_cell: float) -> KeyLayout:
    tile = _tiles(design, columns, rows)[0]
    name = width_of(caption(design.language, len(solutions) * 10 - 1), design.look.bold, design.small + 1)
    reference = width_of(pointer(design.language, 888), design.look.body, design.small)
    if max(name, reference) > tile.width:
        return KeyLayout()
    widest, tallest = max(each.diagram.width for each in solutions), max(each.diagram.depth for each in solutions)
    choices = []
    for stacked in (False, True):
        cell = min(tile.width / widest, (tile.height - _caption_height(design, stacked)) / tallest, largest_cell)
        if stacked or name + reference + design.small <= cell * min(each.diagram.width for each in solutions):
            choices.append(KeyLayout(columns, rows, cell, stacked))
    return choices[0]


def _caption_height(design: PageDesign, stacked: bool) -> float:
    return design.small * (2.2 if stacked else 1) + 6


def _tiles(design: PageDesign, columns: int, rows: int) -> list[Area]:
    body = design.body().below(design.body().y + 4)
    height = (body.height - TILE_GAP * (rows - 1)) / rows
    bands = (Area(body.x, body.y + row * (height + TILE_GAP), body.width, height) for row in range(rows))
    return [tile for band in bands for tile in band.columns(columns, TILE_GAP)]


def keys_page(
    solutions: Sequence[Figure], first: int, design: PageDesign, keys: KeyLayout, puzzle_pages: Sequence[int]
) -> list[Mark]:
    look, size, head = design.look, design.small, _caption_height(design, keys.stacked)
    tallest = max(each.diagram.depth for each in solutions) * keys.cell
    marks: list[Mark] = []
    for index, tile in zip(range(first, len(solutions)), _tiles(design, keys.columns, keys.rows), strict=False):
        figure, name = solutions[index], caption(design.language, index)
        reference = pointer(design.language, puzzle_pages[index])
        width = figure.diagram.width * keys.cell
        x, top = tile.centre - width / 2, tile.y + (tile.height - head - tallest) / 2
        baseline = top + (size + 1) * CAP_HEIGHT
        if keys.stacked:
            marks += text_marks(tile.centre, baseline, name, look.bold, size + 1, align="centre")
            marks += text_marks(tile.centre, baseline + size * 1.25, reference, look.body, size, align="centre")
        else:
            marks += text_marks(x, baseline, name, look.bold, size + 1)
            marks += text_marks(x + width, baseline, reference, look.body, size, align="right")
        marks += diagram_marks(figure.diagram, x, top + head, keys.cell, design.grid_style(figure, keys.cell))
    return marks
