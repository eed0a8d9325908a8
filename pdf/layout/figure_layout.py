"""A grid and its list on one page, or on facing pages: where each part goes, and its marks."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain, cycle, repeat

from msgspec import Struct
from msgspec.structs import replace

from model.clue_squares import as_printed
from model.errors import Refusal
from model.figure import Figure, Item
from pdf.area import Area
from pdf.diagram import diagram_marks, widest_number
from pdf.layout.blanks import BlankLines
from pdf.layout.design import PageDesign, Tightness
from pdf.layout.flow import (
    Poured,
    Run,
    TextStyle,
    balanced,
    continued,
    fit_apart,
    fit_narrow,
    fit_together,
    flow_marks,
    pour,
    spread_items,
)
from pdf.layout.listing import listing_of
from pdf.layout.word_bank import WordBank
from pdf.marks import Mark
from pdf.text.fonts import width_of

COLUMN_GAP = 1.3  # ems, as is the next
NARROWEST_SIDE = 11.3
# Between clues and between lines, in ems. The smallest type is always set tight, as in a newspaper.
SPACINGS = {
    Tightness.EASY: (0.18, 1.2),
    Tightness.SNUG: (0.18, 1.2),
    Tightness.TIGHT: (0.1, 1.15),
    Tightness.TIGHTEST: (0.06, 1.08),
}

Arrangement = tuple[Area, list[Area]]  # the grid and the columns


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


class FigureLayout:
    """`room` is what the heading leaves of a right-hand page, and `facing_room` of the page opposite."""

    def __init__(self, design: PageDesign, figure: Figure, room: Area, facing_room: Area) -> None:
        largest = min(room.width / figure.diagram.width, room.height / figure.diagram.depth)
        figure = as_printed(figure, largest, design.smallest)
        self.design, self.figure, self.diagram = design, figure, figure.diagram
        self.listing = listing_of(figure, design.look)
        self.blanks = BlankLines(figure.blanks, design, room.width) if figure.blanks else None
        self.bottom, self.facing_room = room.bottom, facing_room
        self.room = room.above(room.bottom - self.blanks.height) if self.blanks else room
        self._arranged: dict[Sizes, tuple[Area, list[Run]] | None] = {}
        self._page_counts: dict[Sizes, int] = {}
        self._two_pages: dict[Sizes, bool] = {}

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

    def flush_cells(self, size: float) -> Iterator[float]:
        """The squares that make the grid just as wide as all the columns but one."""
        for count in self._column_counts(self.room.width, Sizes(0, size)):
            if count > 1:
                yield (self.room.right - self.room.columns(count, size * COLUMN_GAP)[1].x) / self.diagram.width

    def fits_one_page(self, sizes: Sizes) -> bool:
        return self._arrangement(sizes) is not None

    def fits_two_pages(self, sizes: Sizes) -> bool:
        if sizes not in self._two_pages:
            self._two_pages[sizes] = self._fits_facing(sizes)
        return self._two_pages[sizes]

    def _fits_facing(self, sizes: Sizes) -> bool:
        if self._narrow_facing(sizes):
            return True
        if sizes.apart:
            items, style = self._items(sizes), self._text_style(sizes)
            counts = self._column_counts(self.facing_room.width, sizes, wide=True)
            return any(fit_together(items, self._spread(sizes, count)[0], style) for count in counts)
        return self._facing_columns(sizes) is not None

    def page_count(self, sizes: Sizes) -> int:
        if self.fits_one_page(sizes):
            return 1
        if self.fits_two_pages(replace(sizes, apart=True)):  # the whole list is on the facing page
            return 2
        if sizes not in self._page_counts:
            self._page_counts[sizes] = len(self.pages(sizes))
        return self._page_counts[sizes]

    def pages(self, sizes: Sizes, facing: bool = False) -> list[FigurePage]:
        """One page, or pairs of pages. Clues too many even for two go on over more pairs, each with the grid.

        With `facing`, the list has its own page even though it would fit on the grid's.
        """
        if not facing and (arrangement := self._arrangement(sizes)):
            grid, runs = arrangement
            return [self._eased(FigurePage(spread_items(runs, self._text_style(sizes), 0.8), grid), sizes)]
        if narrow := self._narrow_facing(sizes):
            facing_runs, under = (spread_items(runs, self._text_style(sizes), 0.8) for runs in narrow)
            pair = [FigurePage(facing_runs), self._eased(FigurePage(under, self._grid(sizes)), sizes)]
            return pair[::-1] if self.design.book.worksheet else pair
        if count := self._facing_columns(sizes):
            return self._facing_pages(sizes, count)
        counts = self._column_counts(self.facing_room.width, sizes, wide=True)
        return min((self._facing_pages(sizes, count) for count in counts), key=len)

    def _narrow_facing(self, sizes: Sizes) -> tuple[list[Run], list[Run]] | None:
        """Words under several headings, in narrow columns on the facing page, and any last groups under the grid."""
        if not (self._has_single_words and self.listing.headed):
            return None
        items, style = self._items(sizes), self._text_style(sizes)
        starts = [index for index, item in enumerate(items) if index and item.role == "heading"]
        is_whole = sizes.apart or self.design.book.worksheet  # whose grid comes first, and so cannot end the list
        for end in (len(items), *reversed([] if is_whole else starts)):
            if facing := fit_narrow(items[:end], self.facing_room, style):
                under = fit_narrow(items[end:], self._under(self._grid(sizes), sizes), style) if items[end:] else []
                return None if under is None else (facing, under)
        return None

    def _facing_pages(self, sizes: Sizes, count: int) -> list[FigurePage]:
        items, style = self._items(sizes), self._text_style(sizes)
        left, grid, right = self._spread(sizes, count)
        if runs := fit_apart(items, left, style) or fit_together(items, left, style):
            pair = [FigurePage(spread_items(runs, style, 1.1)), self._eased(FigurePage(Poured([], []), grid), sizes)]
            return pair[::-1] if self.design.book.worksheet else pair
        if self.design.book.worksheet:  # loose sheets lie side by side, so the grid is on the first only
            return self._run_on(chain([(right, grid)], repeat((left, None))), sizes)
        pages = self._run_on(cycle([(left, None), (right, grid)]), sizes)
        return pages + [FigurePage(Poured([], []), grid)] * (len(pages) % 2)

    def _run_on(self, places: Iterator[tuple[list[Area], Area | None]], sizes: Sizes) -> list[FigurePage]:
        items = self._items(sizes)
        pages: list[FigurePage] = []
        while items:
            columns, grid = next(places)
            items = self._carried(pages[-1].poured, columns, sizes) if pages else items
            poured = balanced(items, columns, self._text_style(sizes), self._tallest(sizes))
            if not poured.placed and not grid:
                raise Refusal("The clues do not fit this page size; choose a larger page or a smaller clue size.")
            pages.append(FigurePage(poured, grid))
            items = poured.rest
        return pages

    def _carried(self, poured: Poured, columns: list[Area], sizes: Sizes) -> Sequence[Item]:
        """What goes on to these columns: under a reminder of its heading, unless only that would send it overleaf."""
        choices = (
            (continued(poured, self._text_style(sizes)), poured.rest)
            if self.design.tightness is Tightness.TIGHTEST
            else ()
        )
        return next(
            (items for items in choices if fit_together(items, columns, self._text_style(sizes))),
            continued(poured, self._text_style(sizes)),
        )

    def marks(self, page: FigurePage, sizes: Sizes) -> list[Mark]:
        marks = flow_marks(page.poured, self._text_style(sizes))
        if page.grid is None:
            return marks
        style = self.design.grid_style(self.figure, sizes.cell)
        grid = diagram_marks(self.diagram, page.grid.x, page.grid.y, sizes.cell, style)
        if self.blanks:
            top = min(self.spare(page, sizes).y + sizes.size, self.room.bottom)
            marks += self.blanks.marks(self.room.below(self.room.bottom if self.listing.bank else top))
        bank = self._bank(sizes)
        return grid + marks + (bank.marks(self.room) if bank else [])

    def spare(self, page: FigurePage, sizes: Sizes) -> Area:
        """What is left empty at the foot of the page."""
        room = self._grid_room(sizes) if page.grid else self.facing_room
        return room.below(max(page.poured.bottom, page.grid.bottom if page.grid else 0))

    def cropped(self, sizes: Sizes) -> "FigureLayout":
        """The same layout, on a page just tall enough for it."""
        arrangement = self._arrangement(sizes)
        assert arrangement
        bottom = spread_items(arrangement[1], self._text_style(sizes), 0.4).bottom
        bottom = max(bottom, arrangement[0].bottom)
        room = self.room.above(bottom + self.bottom - self._grid_room(sizes).bottom + 0.1)
        return FigureLayout(self.design, self.figure, room, room)

    def _text_style(self, sizes: Sizes) -> TextStyle:
        gap, leading = SPACINGS[max(self.design.tightness, Tightness.TIGHT if sizes.size <= 10 else Tightness.EASY)]
        return TextStyle(self.design.look, sizes.size, self.listing.indent, gap, leading, self.listing.card)

    def _gap(self, sizes: Sizes) -> float:
        """Between columns. Rows of cards need more, or Across and Down would read as one row."""
        return sizes.size * COLUMN_GAP * (1.8 if self.listing.card else 1)

    def _tallest(self, sizes: Sizes) -> float:
        return self.facing_room.height - 3 * sizes.size

    def _items(self, sizes: Sizes) -> Sequence[Item]:
        bank = self._bank(sizes)
        return (*self.listing.items, *bank.items) if bank else self.listing.items

    def _grid(self, sizes: Sizes) -> Area:
        width, height = self.diagram.width * sizes.cell, self.diagram.depth * sizes.cell
        return Area(self.room.centre - width / 2, self.room.y, width, height)

    def _under(self, grid: Area, sizes: Sizes) -> Area:
        return self._grid_room(sizes).below(grid.bottom + sizes.size * (0.8 if self.design.tightness else 1.2))

    def _column_counts(self, width: float, sizes: Sizes, wide: bool = False) -> list[int]:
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

    def _arrangement(self, sizes: Sizes) -> tuple[Area, list[Run]] | None:
        if sizes not in self._arranged:  # the search for the book's sizes asks again and again
            self._arranged[sizes] = self._first_fitting(sizes)
        return self._arranged[sizes]

    def _first_fitting(self, sizes: Sizes) -> tuple[Area, list[Run]] | None:
        items, style = self._items(sizes), self._text_style(sizes)
        if not items:
            return (self._grid(sizes), []) if sizes.cell <= self.largest_cell + 1e-6 else None
        for share in (fit_apart,) if sizes.apart else (fit_apart, fit_together):
            for grid, columns in self._arrangements(sizes):
                if runs := share(items, columns, style):
                    return grid, runs
            if self._has_single_words and sizes.cell <= self.largest_cell + 1e-6:
                grid = self._grid(sizes)
                if runs := fit_narrow(items, self._under(grid, sizes), style):
                    return grid, runs
        return None

    @cached_property
    def _has_single_words(self) -> bool:
        return self.listing.of_words and all(item.role != "clue" and not item.picture for item in self.listing.items)

    def _arrangements(self, sizes: Sizes) -> Iterator[Arrangement]:
        if sizes.cell > self.largest_cell + 1e-6:
            return iter(())
        grid = self._grid(sizes)
        below, beside = self._below(grid, sizes), self._beside(grid, sizes) if sizes.beside else ()
        return chain(beside, below) if self.room.width > self.room.height else chain(below, beside)

    def _below(self, grid: Area, sizes: Sizes) -> Iterator[Arrangement]:
        under, gap = self._under(grid, sizes), self._gap(sizes)
        if self.listing.of_words and not self.listing.headed and grid.width > under.width * 0.6:
            count = self._column_counts(grid.width, sizes)[0]
            if count > 2:
                yield grid, replace(under, x=grid.x, width=grid.width).columns(count, gap)
        for count in self._column_counts(under.width, sizes):
            yield grid, under.columns(count, gap)

    def _beside(self, grid: Area, sizes: Sizes) -> Iterator[Arrangement]:
        """Equal columns, with the grid at the head of the last few."""
        room, gap = self._grid_room(sizes), self._gap(sizes)
        under, side = self._under(grid, sizes), replace(room, width=room.width - grid.width - gap)
        corner = replace(grid, x=room.right - grid.width)
        if under.height < sizes.size * 6:  # too little to use, so the columns share what the grid leaves beside it
            if side.width >= self.listing.narrowest * sizes.size:
                for count in self._column_counts(side.width, sizes):
                    yield corner, side.columns(count, gap)
            return
        for count in self._column_counts(room.width, sizes):
            columns = room.columns(count, gap)
            if free := sum(column.x <= room.right - grid.width + 1e-6 for column in columns[1:]):
                x = (columns[free].x + room.right - grid.width) / 2
                yield replace(grid, x=x), columns[:free] + [column.below(under.y) for column in columns[free:]]
        # Large print has too few columns to span, so there they may differ in width.
        if self.design.book.large_print and side.width >= NARROWEST_SIDE * sizes.size:
            yield corner, [side, replace(under, x=corner.x, width=corner.width)]

    def _eased(self, page: FigurePage, sizes: Sizes) -> FigurePage:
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
            line, style = placed[0], self._text_style(sizes)
            indent = style.indent * sizes.size * (line.item.role == "clue")
            x = page.grid.centre - width_of(line.lines[0], style.look.body, sizes.size) / 2 - indent
            placed = [replace(line, area=replace(line.area, x=x))]
        return FigurePage(Poured(placed, []), replace(page.grid, y=page.grid.y + step))

    def _has_one_line(self, page: FigurePage) -> bool:
        placed = page.poured.placed
        return len(placed) == 1 and len(placed[0].lines) == 1 and not placed[0].item.label

    def _spread(self, sizes: Sizes, count: int) -> tuple[list[Area], Area, list[Area]]:
        grid, gap = self._grid(sizes), self._gap(sizes)
        return self.facing_room.columns(count, gap), grid, self._under(grid, sizes).columns(count, gap)

    def _facing_columns(self, sizes: Sizes) -> int | None:
        """Best of all, the facing page holds the whole list."""
        items, style = self._items(sizes), self._text_style(sizes)

        def ends_in(first: Poured, columns: list[Area]) -> bool:
            return not pour(self._carried(first, columns, sizes), columns, style).rest

        spreads = {n: self._spread(sizes, n) for n in self._column_counts(self.facing_room.width, sizes, wide=True)}
        firsts = {count: pour(items, left, style) for count, (left, _, _) in spreads.items()}
        alone = (count for count, first in firsts.items() if not first.rest)
        shared = (count for count, first in firsts.items() if ends_in(first, spreads[count][2]))
        return next(alone, None) or next(shared, None)

    def _bank(self, sizes: Sizes) -> WordBank | None:
        if not self.listing.bank:
            return None
        spare = self.room.height - self.diagram.depth * sizes.cell
        return WordBank(self.listing.bank, self.design, sizes.size, self.room.width, spare)

    def _grid_room(self, sizes: Sizes) -> Area:
        bank = self._bank(sizes)
        return self.room.above(self.room.bottom - bank.height) if bank else self.room
