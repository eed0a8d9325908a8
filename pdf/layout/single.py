"""One puzzle or solution on a page cut to its own size, for pictures."""

from msgspec.structs import replace

from model.project import Project
from model.puzzles.givens import given_cells
from pdf.layout.area import Area
from pdf.layout.design import Design
from pdf.layout.listing import answer_listing, puzzle_listing
from pdf.layout.sheet import Scale, Sheet
from pdf.layout.sizing import cell_limits
from pdf.layout.solutions import caption
from pdf.marks import Page, moved

BORDER = 18
NARROWEST = 36  # ems
ENDLESS = 1e7  # so that the whole list fits under the grid


def single_page(project: Project, index: int, solution: bool) -> Page:
    puzzle, book = project.puzzles[index], project.book
    design = Design(replace(book, trim_size="8.5x11"))
    scale = Scale(cell_limits(design)[2], design.at_least(11 if book.clue_size == "auto" else book.clue_size))
    area = Area(0, 0, max(puzzle.body.width * scale.cell, NARROWEST * scale.size), ENDLESS)
    heading, room = design.heading(caption(index) if solution else project.puzzle_name(index), area)
    listing = (answer_listing if solution else puzzle_listing)(project, puzzle, design.look)
    sheet = Sheet(design, puzzle, listing, room, room).cropped(scale)
    style = design.grid_style(puzzle, scale.cell, solution)
    marks = heading + sheet.marks(sheet.faces(scale)[0], scale, style, solution, given_cells(project, puzzle))
    return Page(area.width + 2 * BORDER, sheet.room.bottom + 2 * BORDER, tuple(moved(marks, BORDER, BORDER)))
