"""One puzzle or solution on a page cut to its own size, for pictures."""

from msgspec.structs import replace

from model.clue_squares import as_printed
from model.figure import Figure
from model.project import Project
from pdf.area import Area
from pdf.layout.design import PageDesign
from pdf.layout.figure_frame import Sizes
from pdf.layout.figure_layout import FigureLayout
from pdf.layout.heading import PuzzleHeading, headline_of, solution_headline
from pdf.layout.sizing import cell_limits
from pdf.marks import Page, moved

BORDER = 18
NARROWEST = 36  # ems
LARGEST_CLUE_SQUARE = 48  # points, for 8-point clues
ENDLESS = 1e7  # so that the whole list fits under the grid


def single_page(project: Project, index: int, figure: Figure) -> Page:
    book = project.book
    project = replace(project, book=replace(book, trim_size="8.5x11", binding="paperback", worksheet=False))
    design = PageDesign(project)
    figure = as_printed(figure, LARGEST_CLUE_SQUARE, design.smallest)
    cell = LARGEST_CLUE_SQUARE if figure.diagram.has_written_clues else cell_limits(design)[2]
    sizes = Sizes(cell, design.at_least(11 if book.clue_size == "auto" else book.clue_size))
    area = Area(0, 0, max(figure.diagram.width * sizes.cell, NARROWEST * sizes.size), ENDLESS)
    if figure.is_solution:
        headline = solution_headline(project.language, index, figure)
    else:
        headline = headline_of(project, index, figure)
    heading = PuzzleHeading(headline, design, area, design.heading_size)
    layout = FigureLayout(design, figure, heading.room, heading.room).cropped(sizes)
    marks = heading.marks() + layout.marks(layout.pages(sizes)[0], sizes)
    return Page(area.width + 2 * BORDER, layout.bottom + 2 * BORDER, tuple(moved(marks, BORDER, BORDER)))
