"""Solutions that have a page each, with their answers listed under the grid."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from model.figure import Figure
from pdf.kdp import INCH
from pdf.layout.design import TEXT_PITCH, PageDesign
from pdf.layout.figure_frame import Sizes
from pdf.layout.figure_layout import FigureLayout
from pdf.layout.heading import PuzzleHeading, solution_headline
from pdf.marks import Mark

NUMBERED_CELL, NUMBERED_LARGE_PRINT_CELL = 0.28 * INCH, 0.4 * INCH  # the least with room for a number and a letter
CELL_STEP = 1.5


class SolutionPages:
    """For puzzles of one family, by index. All have one layout: each lists its answers, or none does."""

    def __init__(self, solutions: Mapping[int, Figure], design: PageDesign, puzzle_sizes: Sizes) -> None:
        self.design = design
        self._headings = {index: self._heading(index, figure) for index, figure in solutions.items()}
        self._layouts = {index: self._layout(index, figure) for index, figure in solutions.items()}
        layouts = sorted(self._layouts.values(), key=lambda layout: -len(layout.listing.items))  # the hardest first
        largest = min(puzzle_sizes.cell, *(layout.largest_cell for layout in layouts))
        if layouts[0].diagram.is_text:
            largest = min(largest, design.heading_size * TEXT_PITCH)
        candidates = self._candidates(largest, min(puzzle_sizes.size, design.prose))
        fitting = (sizes for sizes in candidates if all(layout.fits_one_page(sizes) for layout in layouts))
        self.sizes = next(fitting, None) or Sizes(largest, design.prose)
        if not all(layout.fits_one_page(self.sizes) for layout in layouts):
            self._layouts = {index: self._layout(index, replace(each, items=())) for index, each in solutions.items()}

    def marks(self, index: int) -> list[Mark]:
        layout = self._layouts[index]
        return self._headings[index].marks() + layout.marks(layout.pages(self.sizes)[0], self.sizes)

    def _heading(self, index: int, figure: Figure) -> PuzzleHeading:
        headline = solution_headline(self.design.language, index, figure)
        return PuzzleHeading(headline, self.design, self.design.body(), self.design.heading_size)

    def _layout(self, index: int, figure: Figure) -> FigureLayout:
        room = self._headings[index].room
        return FigureLayout(self.design, figure, room, room)

    def _candidates(self, largest: float, size: float) -> Iterator[Sizes]:
        design, body = self.design, self.design.body()
        least = min(largest, NUMBERED_LARGE_PRINT_CELL if design.book.large_print else NUMBERED_CELL)
        cells = [largest - CELL_STEP * step for step in range(int((largest - least) / CELL_STEP) + 1)]
        for type_size in dict.fromkeys((size, min(size, design.at_least(10)))):
            for cell in cells:
                yield Sizes(cell, type_size, beside=body.width > body.height)
