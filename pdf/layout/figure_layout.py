"""A figure's pages at given sizes: one if its list fits there, and otherwise facing pages. It also draws them."""

from msgspec.structs import replace

from model.figure import Figure
from pdf.area import Area
from pdf.diagram import diagram_marks
from pdf.layout import facing_pages, one_page
from pdf.layout.design import PageDesign
from pdf.layout.figure_frame import FigureFrame, FigurePage, Sizes
from pdf.layout.flow import (
    Run,
    flow_marks,
    spread_items,
)
from pdf.marks import Mark


class FigureLayout(FigureFrame):
    def __init__(self, design: PageDesign, figure: Figure, room: Area, facing_room: Area) -> None:
        super().__init__(design, figure, room, facing_room)
        self._arranged: dict[Sizes, tuple[Area, list[Run]] | None] = {}
        self._page_counts: dict[Sizes, int] = {}
        self._two_pages: dict[Sizes, bool] = {}

    def fits_one_page(self, sizes: Sizes) -> bool:
        return self._arrangement(sizes) is not None

    def fits_two_pages(self, sizes: Sizes) -> bool:
        if sizes not in self._two_pages:
            self._two_pages[sizes] = facing_pages.fits(self, sizes)
        return self._two_pages[sizes]

    def page_count(self, sizes: Sizes) -> int:
        if self.fits_one_page(sizes):
            return 1
        if self.fits_two_pages(replace(sizes, apart=True)):  # the whole list is on the facing page
            return 2
        if sizes not in self._page_counts:
            self._page_counts[sizes] = len(self.pages(sizes))
        return self._page_counts[sizes]

    def pages(self, sizes: Sizes, facing: bool = False) -> list[FigurePage]:
        """With `facing`, the list has its own page even though it would fit on the grid's."""
        if not facing and (arrangement := self._arrangement(sizes)):
            grid, runs = arrangement
            return [self.with_spare_shared(FigurePage(spread_items(runs, self.text_style(sizes), 0.8), grid), sizes)]
        return facing_pages.pages(self, sizes)

    def marks(self, page: FigurePage, sizes: Sizes) -> list[Mark]:
        marks = flow_marks(page.poured, self.text_style(sizes))
        if page.grid is None:
            return marks
        style = self.design.grid_style(self.figure, sizes.cell)
        grid = diagram_marks(self.diagram, page.grid.x, page.grid.y, sizes.cell, style)
        if self.blanks:
            top = min(self.spare(page, sizes).y + sizes.size, self.room.bottom)
            marks += self.blanks.marks(self.room.below(self.room.bottom if self.listing.bank else top))
        bank = self.bank(sizes)
        return grid + marks + (bank.marks(self.room) if bank else [])

    def cropped(self, sizes: Sizes) -> "FigureLayout":
        """The same layout, on a page just tall enough for it."""
        arrangement = self._arrangement(sizes)
        assert arrangement
        bottom = spread_items(arrangement[1], self.text_style(sizes), 0.4).bottom
        bottom = max(bottom, arrangement[0].bottom)
        room = self.room.above(bottom + self.bottom - self.grid_room(sizes).bottom + 0.1)
        return FigureLayout(self.design, self.figure, room, room)

    def _arrangement(self, sizes: Sizes) -> tuple[Area, list[Run]] | None:
        if sizes not in self._arranged:  # the search for the book's sizes asks again and again
            self._arranged[sizes] = one_page.first_fitting(self, sizes)
        return self._arranged[sizes]
