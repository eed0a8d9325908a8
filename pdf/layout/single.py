"""One puzzle or solution on a page cut to its own size, for pictures."""

from msgspec.structs import replace

from model.figure import Figure
from model.project import Project
from pdf.area import Area
from pdf.layout.design import PageDesign
from pdf.layout.figure_layout import FigureLayout, Sizes
from pdf.layout.sizing import cell_limits
from pdf.layout.solutions import caption
from pdf.marks import Page, moved

BORDER = 18
NARROWEST = 36  # ems
ENDLESS = 1e7  # so that the whole list fits under the grid


def single_page(project: Project, index: int, figure: Figure) -> Page:
    book = project.book
    design = PageDesign(replace(project, book=replace(book, trim_size="8.5x11")))
    scale = Sizes(cell_limits(design)[2], design.at_least(11 if book.clue_size == "auto" else book.clue_size))
    area = Area(0, 0, max(figure.diagram.width * scale.cell, NARROWEST * scale.size), ENDLESS)
    heading, room = design.heading(
        caption(project.language, index) if figure.is_solution else project.puzzle_name(index), area
    )
    sheet = FigureLayout(design, figure, room, room).cropped(scale)
    marks = heading + sheet.marks(sheet.faces(scale)[0], scale)
    return Page(area.width + 2 * BORDER, sheet.room.bottom + 2 * BORDER, tuple(moved(marks, BORDER, BORDER)))
