"""The pages of text around the puzzles: copyright, contents and instructions."""

from collections.abc import Sequence

from msgspec.structs import replace

from model.project import Project
from pdf.layout.area import Area
from pdf.layout.design import Design
from pdf.layout.grid import GridStyle, grid_marks
from pdf.layout.listing import puzzle_listing
from pdf.looks.emblem import CROSSWORD, SEARCH
from pdf.marks import Mark
from pdf.text.flow import Item, Poured, Type, balanced, flow_marks, indent_for, pour
from pdf.text.fonts import printable, width_of
from pdf.text.wording import copyright_items, instruction_items

LONGEST_LINE = 36  # ems
EXAMPLE_CELL = 30


def copyright_pages(project: Project, design: Design) -> list[list[Mark]]:
    """Set at the foot of the page, as is the custom."""
    type = Type(design.look, design.small, gap=0.8, leading=1.35)
    body = design.body()
    column = replace(body, width=min(body.width, LONGEST_LINE * type.size))
    pages = _paged(copyright_items(project), [column], type)
    if len(pages) == 1:
        pages = _paged(copyright_items(project), [column.below(column.y + column.bottom - pages[0].bottom)], type)
    return [flow_marks(page, type) for page in pages]


def contents_pages(design: Design, entries: Sequence[Item]) -> list[list[Mark]]:
    """Their number does not depend on the page numbers that they give."""
    type = Type(design.look, design.prose, indent_for([Item("entry", "", "000")], design.look), gap=0.65)
    heading, room = design.heading("Contents", design.body())
    room = room.below(room.y + type.size)
    columns = [_measure(room, type.size * 0.8, design)]
    widest = max(width_of(printable(entry.text), design.look.bold, 1) for entry in entries) + type.indent + 2
    for count in range(2, int(room.width / type.size / (widest + 2)) + 1):
        if pour(entries, columns, type).rest:
            columns = room.columns(count, type.size * 2)
    return [heading + flow_marks(page, type) for page in _paged(entries, columns, type)]


def instruction_pages(project: Project, design: Design) -> list[list[Mark]]:
    heading, room = design.heading("How to Solve", design.body())
    type = Type(design.look, design.prose, gap=0.7, leading=1.25 if design.book.large_print else 1.4)
    column = _measure(room.below(room.y + type.size / 2), type.size, design)
    pages = _paged(instruction_items(project), [column], type)
    marks = [heading + flow_marks(page, type) for page in pages]
    if not project.book.instructions.strip():
        marks[-1] += _example(project, design, column.below(pages[-1].bottom + type.size * 2))
    return marks


def _measure(room: Area, size: float, design: Design) -> Area:
    """No wider than is easy to read."""
    width = min(room.width, LONGEST_LINE * size)
    return replace(room, x=room.centre - width / 2 if design.look.align == "centre" else room.x, width=width)


def _paged(items: Sequence[Item], columns: list[Area], type: Type) -> list[Poured]:
    pages = []
    while items:
        pages.append(balanced(items, columns, type, split_over=columns[0].height / 3))
        items = pages[-1].rest
    return pages


def _example(project: Project, design: Design, room: Area) -> list[Mark]:
    """A tiny solved puzzle beside its list, if there is room."""
    puzzle = CROSSWORD if any(puzzle.is_crossword for puzzle in project.puzzles) else SEARCH
    listing = puzzle_listing(project, puzzle, design.look)
    type = Type(design.look, design.prose, listing.indent, gap=0.3)
    title = pour([Item("heading", "An example")], [room], type)
    top = room.y + type.size * 2.8
    cell = min(EXAMPLE_CELL, room.width * 0.5 / puzzle.body.width, (room.bottom - top) / puzzle.body.height)
    beside = puzzle.body.width * cell + type.size * 2
    if cell < design.smallest * 1.7 or cell < 17:
        return []
    clues = pour(listing.items, [Area(room.x + beside, top, room.width - beside, room.bottom - top)], type)
    if clues.rest:
        return []
    style = GridStyle(design.at_least(cell * 0.5), design.smallest_number, blocks=None)
    grid = grid_marks(puzzle, room.x, top, cell, style, solved=True)
    return flow_marks(title, type) + grid + flow_marks(clues, type)
