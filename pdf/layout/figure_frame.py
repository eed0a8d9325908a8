"""The measures of a figure and its room, which every way of arranging it on pages starts from."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from model.clue_squares import as_printed
from model.figure import Figure, Item
from pdf.area import Area
from pdf.diagram import widest_number
from pdf.layout.blanks import BlankLines
from pdf.layout.design import PageDesign, Tightness
from pdf.layout.flow import (
    Poured,
    TextStyle,
)
from pdf.layout.listing import listing_of
from pdf.layout.word_bank import WordBank
from pdf.text.fonts import width_of

COLUMN_GAP = 1.3  # ems
# Between clues and between lines, in ems. The smallest type is always set tight, as in a newspaper.
SPACINGS = {
    Tightness.EASY: (0.18, 1.2),
    Tightness.SNUG: (0.18, 1.2),
    Tightness.TIGHT: (0.1, 1.15),
    Tightness.TIGHTEST: (0.06, 1.08),
}


class Sizes(Struct, frozen=True):
    """The sizes that a book keeps throughout, in points."""

    cell: float
    size: float
    beside: bool = False  # the list may start beside the grid
    apart: bool = False  # Across and Down must each head a column, or else be whole on the facing page


class FigurePage(Struct, frozen=True):
    """One page of a figure, placed as on a right-hand page."""

    poured: Poured
    grid: Area | None = None


class FigureFrame:
    """`room` is what the heading leaves of a right-hand page, and `facing_room` of the page opposite."""

    def __init__(self, design: PageDesign, figure: Figure, room: Area, facing_room: Area) -> None:
        largest = min(room.width / figure.diagram.width, room.height / figure.diagram.depth)
        figure = as_printed(figure, largest, design.smallest)
        self.design, self.figure, self.diagram = design, figure, figure.diagram
        self.listing = listing_of(figure, design.look)
        self.blanks = BlankLines(figure.blanks, design, room.width) if figure.blanks else None
        self.bottom, self.facing_room = room.bottom, facing_room
        self.room = room.above(room.bottom - self.blanks.height) if self.blanks else room

    @cached_property
    def widest_number(self) -> float:
        return widest_number(self.diagram, self.design.smallest_number)

    @property
    def stands_alone(self) -> bool:
        """True for a grid with no list, though it may have a remark under it."""
        items = self.listing.items
        return not self.diagram.row_gap and len(items) <= 1 and all(item.role == "paragraph" for item in items)

    @property
    def has_working_space(self) -> bool:
        """True if room that is left over should be ruled, for trying out answers."""
        is_written_in = self.diagram.has_boxes and not self.stands_alone and not self.figure.blanks
        return is_written_in and not self.design.for_children and bool(self.figure.has_clues or self.diagram.row_gap)

    @cached_property
    def largest_cell(self) -> float:
        return min(self.room.width / self.diagram.width, self.room.height / self.diagram.depth)

    @cached_property
    def has_single_words(self) -> bool:
        return self.listing.of_words and all(item.role != "clue" and not item.picture for item in self.listing.items)

    def flush_cells(self, size: float) -> Iterator[float]:
        """The squares that make the grid just as wide as all the columns but one."""
        for count in self.column_counts(self.room.width, Sizes(0, size)):
            if count > 1:
                yield (self.room.right - self.room.columns(count, size * COLUMN_GAP)[1].x) / self.diagram.width

    def spare(self, page: FigurePage, sizes: Sizes) -> Area:
        """What is left empty at the foot of the page."""
        room = self.grid_room(sizes) if page.grid else self.facing_room
        return room.below(max(page.poured.bottom, page.grid.bottom if page.grid else 0))

    def text_style(self, sizes: Sizes) -> TextStyle:
        gap, leading = SPACINGS[max(self.design.tightness, Tightness.TIGHT if sizes.size <= 10 else Tightness.EASY)]
        return TextStyle(self.design.look, sizes.size, self.listing.indent, gap, leading, self.listing.card)

    def gap(self, sizes: Sizes) -> float:
        """Between columns. Rows of cards need more, or Across and Down would read as one row."""
        return sizes.size * COLUMN_GAP * (1.8 if self.listing.card else 1)

    def items(self, sizes: Sizes) -> Sequence[Item]:
        bank = self.bank(sizes)
        return (*self.listing.items, *bank.items) if bank else self.listing.items

    def grid(self, sizes: Sizes) -> Area:
        width, height = self.diagram.width * sizes.cell, self.diagram.depth * sizes.cell
        return Area(self.room.centre - width / 2, self.room.y, width, height)

    def under(self, grid: Area, sizes: Sizes) -> Area:
        return self.grid_room(sizes).below(grid.bottom + sizes.size * (0.8 if self.design.tightness else 1.2))

    def column_counts(self, width: float, sizes: Sizes, wide: bool = False) -> list[int]:
        """The numbers of columns that are not too narrow, the most readable first."""
        if len(self.listing.items) == 1:
            return [1]
        if self.listing.card:  # the cards make their own rows
            return [1, 2] if self.listing.headed else [1]
        ems = width / sizes.size + COLUMN_GAP
        best = self.listing.best * (1.3 if wide else 1)
        count = len(self.listing.items)  # a column of two or three clues looks like a mistake
        most = max(2, min(5, (count + 1) // 3 if self.listing.of_words else count // 4))
        counts = range(1, max(1, min(most, int(ems / (self.listing.narrowest + COLUMN_GAP)))) + 1)
        odd = 20 * self.listing.headed * self.listing.of_words  # an even number lets Across and Down stand apart
        return sorted(counts, key=lambda count: abs(ems / count - COLUMN_GAP - best) + odd * (count % 2))

    def bank(self, sizes: Sizes) -> WordBank | None:
        if not self.listing.bank:
            return None
        spare = self.room.height - self.diagram.depth * sizes.cell
        return WordBank(self.listing.bank, self.design, sizes.size, self.room.width, spare)

    def grid_room(self, sizes: Sizes) -> Area:
        bank = self.bank(sizes)
        return self.room.above(self.room.bottom - bank.height) if bank else self.room

    def with_spare_shared(self, page: FigurePage, sizes: Sizes) -> FigurePage:
        """Shares a little spare height out above and below a centred grid."""
        assert page.grid
        spare = self.spare(page, sizes).height
        if any(placed.area.y < page.grid.bottom for placed in page.poured.placed):
            return page
        step = min(spare / 3, sizes.size * 1.2)
        lower = 2 * step
        is_alone = self.stands_alone or (not page.poured.placed and not self.has_working_space)
        if is_alone and self.room.height > self.design.height / 2:  # a little above the page's middle
            step = lower = spare * 0.4
        placed = [replace(p, area=replace(p.area, y=p.area.y + lower)) for p in page.poured.placed]
        if self._has_one_line(page) and self.design.look.align == "centre":
            line, style = placed[0], self.text_style(sizes)
            indent = style.indent * sizes.size * (line.item.role == "clue")
            x = page.grid.centre - width_of(line.lines[0], style.look.body, sizes.size) / 2 - indent
            placed = [replace(line, area=replace(line.area, x=x))]
        return FigurePage(Poured(placed, []), replace(page.grid, y=page.grid.y + step))

    def _has_one_line(self, page: FigurePage) -> bool:
        placed = page.poured.placed
        return len(placed) == 1 and len(placed[0].lines) == 1 and not placed[0].item.label
