"""A grid and its list on one page, or on facing pages: where each part goes, and its marks."""

from collections.abc import Iterator, Sequence
from itertools import chain, cycle, repeat

from msgspec import Struct
from msgspec.structs import replace

from model.errors import Refusal
from model.figure import Figure, Item
from pdf.area import Area
from pdf.diagram import diagram_marks
from pdf.layout.design import PageDesign, Tightness
from pdf.layout.flow import (
    Poured,
    Run,
    TextStyle,
    balanced,
    continued,
    fit_apart,
    fit_together,
    flow_marks,
    pour,
    spread_items,
)
from pdf.layout.listing import listing_of
from pdf.looks.base import LEADING, TINT, TextBlock
from pdf.marks import Box, Mark
from pdf.text.fonts import text_marks, wrap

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
    """One page of a sheet, placed as on a right-hand page."""

    poured: Poured
    grid: Area | None = None


class FigureLayout:
    """`room` is what the heading leaves of a right-hand page, and `facing_room` of the page opposite."""

    def __init__(self, design: PageDesign, figure: Figure, room: Area, facing_room: Area) -> None:
        self.design, self.figure, self.diagram = design, figure, figure.diagram
        self.listing = listing_of(figure, design.look)
        self.room, self.facing_room = room, facing_room
        self._arranged: dict[Sizes, tuple[Area, list[Run]] | None] = {}

    @property
    def largest_cell(self) -> float:
        return min(self.room.width / self.diagram.width, self.room.height / self.diagram.depth)

    def flush_cells(self, size: float) -> Iterator[float]:
        """The squares that make the grid just as wide as all the columns but one."""
        for count in self._column_counts(self.room.width, Sizes(0, size)):
            if count > 1:
                yield (self.room.right - self.room.columns(count, size * COLUMN_GAP)[1].x) / self.diagram.width

    def fits_one_page(self, scale: Sizes) -> bool:
        return self._arrangement(scale) is not None

    def fits_two_pages(self, scale: Sizes) -> bool:
        if scale.apart:
            items, style = self._items(scale), self._text_style(scale)
            counts = self._column_counts(self.facing_room.width, scale, wide=True)
            return any(fit_together(items, self._spread(scale, count)[0], style) for count in counts)
        return self._facing_columns(scale) is not None

    def faces(self, scale: Sizes) -> list[FigurePage]:
        """One page, or pairs of pages. Clues too many even for two go on over more pairs, each with the grid."""
        if arrangement := self._arrangement(scale):
            grid, runs = arrangement
            return [self._eased(FigurePage(spread_items(runs, self._text_style(scale), 0.8), grid), scale)]
        if count := self._facing_columns(scale):
            return self._spread_faces(scale, count)
        counts = self._column_counts(self.facing_room.width, scale, wide=True)
        return min((self._spread_faces(scale, count) for count in counts), key=len)

    def _spread_faces(self, scale: Sizes, count: int) -> list[FigurePage]:
        items, style = self._items(scale), self._text_style(scale)
        left, grid, right = self._spread(scale, count)
        if runs := fit_apart(items, left, style) or fit_together(items, left, style):
            pair = [FigurePage(spread_items(runs, style, 1.1)), self._eased(FigurePage(Poured([], []), grid), scale)]
            return pair[::-1] if self.design.book.worksheet else pair
        if self.design.book.worksheet:  # loose sheets lie side by side, so the grid is on the first only
            return self._run_on(chain([(right, grid)], repeat((left, None))), scale)
        faces = self._run_on(cycle([(left, None), (right, grid)]), scale)
        return faces + [FigurePage(Poured([], []), grid)] * (len(faces) % 2)

    def _run_on(self, pages: Iterator[tuple[list[Area], Area | None]], scale: Sizes) -> list[FigurePage]:
        items = self._items(scale)
        faces: list[FigurePage] = []
        while items:
            columns, grid = next(pages)
            items = self._carried(faces[-1].poured, columns, scale) if faces else items
            poured = balanced(items, columns, self._text_style(scale), self._tallest(scale))
            if not poured.placed and not grid:
                raise Refusal("The clues do not fit this page size; choose a larger page or a smaller clue size.")
            faces.append(FigurePage(poured, grid))
            items = poured.rest
        return faces

    def _carried(self, poured: Poured, columns: list[Area], scale: Sizes) -> Sequence[Item]:
        """What goes on to these columns: under a reminder of its heading, unless only that would send it overleaf."""
        choices = (
            (continued(poured, self._text_style(scale)), poured.rest) if self.design.fit is Tightness.TIGHTEST else ()
        )
        return next(
            (items for items in choices if fit_together(items, columns, self._text_style(scale))),
            continued(poured, self._text_style(scale)),
        )

    def marks(self, face: FigurePage, scale: Sizes) -> list[Mark]:
        marks = flow_marks(face.poured, self._text_style(scale))
        if face.grid is None:
            return marks
        style = self.design.grid_style(self.figure, scale.cell)
        grid = diagram_marks(self.diagram, face.grid.x, face.grid.y, scale.cell, style)
        return grid + marks + self._bank_marks(scale)

    def spare(self, face: FigurePage, scale: Sizes) -> Area:
        """What is left empty at the foot of the page."""
        room = self._grid_room(scale) if face.grid else self.facing_room
        return room.below(max(face.poured.bottom, face.grid.bottom if face.grid else 0))

    def cropped(self, scale: Sizes) -> "FigureLayout":
        """The same sheet, on a page just tall enough for it."""
        arrangement = self._arrangement(scale)
        assert arrangement
        bottom = spread_items(arrangement[1], self._text_style(scale), 0.4).bottom
        room = self.room.above(bottom + self.room.bottom - self._grid_room(scale).bottom + 0.1)
        return FigureLayout(self.design, self.figure, room, room)

    def _text_style(self, scale: Sizes) -> TextStyle:
        gap, leading = SPACINGS[max(self.design.fit, Tightness.TIGHT if scale.size <= 10 else Tightness.EASY)]
        return TextStyle(self.design.look, scale.size, self.listing.indent, gap, leading)

    def _tallest(self, scale: Sizes) -> float:
        return self.facing_room.height - 3 * scale.size

    def _items(self, scale: Sizes) -> Sequence[Item]:
        if self.listing.bank and not self._bank(scale).lines:
            return [
                *self.listing.items,
                Item("heading", self._bank_heading),
                Item("paragraph", ", ".join(self.listing.bank)),
            ]
        return self.listing.items

    def _grid(self, scale: Sizes) -> Area:
        width, height = self.diagram.width * scale.cell, self.diagram.depth * scale.cell
        return Area(self.room.centre - width / 2, self.room.y, width, height)

    def _under(self, grid: Area, scale: Sizes) -> Area:
        return self._grid_room(scale).below(grid.bottom + scale.size * (0.8 if self.design.fit else 1.2))

    def _column_counts(self, width: float, scale: Sizes, wide: bool = False) -> list[int]:
        """The numbers of columns that are not too narrow, the most readable first."""
        ems = width / scale.size + COLUMN_GAP
        best = self.listing.best * (1.3 if wide else 1)
        most = max(2, min(5, len(self.listing.items) // 4))  # a column of two or three looks like a mistake
        counts = range(1, max(1, min(most, int(ems / (self.listing.narrowest + COLUMN_GAP)))) + 1)
        odd = 20 * self.listing.headed * self.listing.of_words  # an even number lets Across and Down stand apart
        return sorted(counts, key=lambda count: abs(ems / count - COLUMN_GAP - best) + odd * (count % 2))

    def _arrangement(self, scale: Sizes) -> tuple[Area, list[Run]] | None:
        if scale not in self._arranged:  # the search for the book's sizes asks again and again
            self._arranged[scale] = self._first_fitting(scale)
        return self._arranged[scale]

    def _first_fitting(self, scale: Sizes) -> tuple[Area, list[Run]] | None:
        items, style = self._items(scale), self._text_style(scale)
        if not items:
            return (self._grid(scale), []) if scale.cell <= self.largest_cell + 1e-6 else None
        for share in (fit_apart,) if scale.apart else (fit_apart, fit_together):
            for grid, columns in self._arrangements(scale):
                if runs := share(items, columns, style):
                    return grid, runs
        return None

    def _arrangements(self, scale: Sizes) -> Iterator[Arrangement]:
        if scale.cell > self.largest_cell + 1e-6:
            return iter(())
        grid = self._grid(scale)
        below, beside = self._below(grid, scale), self._beside(grid, scale) if scale.beside else ()
        return chain(beside, below) if self.room.width > self.room.height else chain(below, beside)

    def _below(self, grid: Area, scale: Sizes) -> Iterator[Arrangement]:
        under, gap = self._under(grid, scale), scale.size * COLUMN_GAP
        if self.listing.of_words and not self.listing.headed and grid.width > under.width * 0.6:
            count = self._column_counts(grid.width, scale)[0]
            if count > 2:
                yield grid, replace(under, x=grid.x, width=grid.width).columns(count, gap)
        for count in self._column_counts(under.width, scale):
            yield grid, under.columns(count, gap)

    def _beside(self, grid: Area, scale: Sizes) -> Iterator[Arrangement]:
        """Equal columns, with the grid at the head of the last few."""
        room, gap = self._grid_room(scale), scale.size * COLUMN_GAP
        under, side = self._under(grid, scale), replace(room, width=room.width - grid.width - gap)
        corner = replace(grid, x=room.right - grid.width)
        if under.height < scale.size * 6:  # too little to use, so the columns share what the grid leaves beside it
            if side.width >= self.listing.narrowest * scale.size:
                for count in self._column_counts(side.width, scale):
                    yield corner, side.columns(count, gap)
            return
        for count in self._column_counts(room.width, scale):
            columns = room.columns(count, gap)
            if free := sum(column.x <= room.right - grid.width + 1e-6 for column in columns[1:]):
                x = (columns[free].x + room.right - grid.width) / 2
                yield replace(grid, x=x), columns[:free] + [column.below(under.y) for column in columns[free:]]
        # Large print has too few columns to span, so there they may differ in width.
        if self.design.book.large_print and side.width >= NARROWEST_SIDE * scale.size:
            yield corner, [side, replace(under, x=corner.x, width=corner.width)]

    def _eased(self, face: FigurePage, scale: Sizes) -> FigurePage:
        """Shares a little spare height out above and below a centred grid."""
        assert face.grid
        spare = self.spare(face, scale).height
        if any(placed.area.y < face.grid.bottom for placed in face.poured.placed):
            return face
        step = min(spare / 3, scale.size * 1.2)
        placed = [replace(p, area=replace(p.area, y=p.area.y + 2 * step)) for p in face.poured.placed]
        return FigurePage(Poured(placed, []), replace(face.grid, y=face.grid.y + step))

    def _spread(self, scale: Sizes, count: int) -> tuple[list[Area], Area, list[Area]]:
        grid, gap = self._grid(scale), scale.size * COLUMN_GAP
        return self.facing_room.columns(count, gap), grid, self._under(grid, scale).columns(count, gap)

    def _facing_columns(self, scale: Sizes) -> int | None:
        """Best of all, the facing page holds the whole list."""
        items, style = self._items(scale), self._text_style(scale)

        def ends_in(first: Poured, columns: list[Area]) -> bool:
            return not pour(self._carried(first, columns, scale), columns, style).rest

        spreads = {n: self._spread(scale, n) for n in self._column_counts(self.facing_room.width, scale, wide=True)}
        firsts = {count: pour(items, left, style) for count, (left, _, _) in spreads.items()}
        alone = (count for count, first in firsts.items() if not first.rest)
        shared = (count for count, first in firsts.items() if ends_in(first, spreads[count][2]))
        return next(alone, None) or next(shared, None)

    @property
    def _bank_heading(self) -> str:
        return self.design.language.say("Word bank")

    def _bank(self, scale: Sizes) -> TextBlock:
        """The word bank's lines, if it is small enough for a panel at the foot of the grid's page."""
        font, size = self.design.look.body, scale.size
        text = ", ".join(word.replace(" ", "\u00a0") for word in self.listing.bank)
        lines = wrap(text, font, size, self.room.width - 2 * size)
        room = min(self.design.height / 4, self.room.height - self.diagram.depth * scale.cell)
        return TextBlock(lines if size * (len(lines) * LEADING + 3.8) <= room else [], font, size)

    def _grid_room(self, scale: Sizes) -> Area:
        bank = self._bank(scale) if self.listing.bank else None
        return self.room.above(self.room.bottom - bank.height - scale.size * 3.8) if bank and bank.lines else self.room

    def _bank_marks(self, scale: Sizes) -> list[Mark]:
        bank, look, size = self._bank(scale), self.design.look, scale.size
        if not bank.lines:
            return []
        panel = self.room.below(self.room.bottom - bank.height - size * 2.9)
        return [
            Box(panel.x, panel.y, panel.width, panel.height, TINT, radius=look.corner),
            *text_marks(panel.centre, panel.y + size * 1.5, self._bank_heading, look.bold, size, align="centre"),
            *bank.marks(panel.centre, panel.y + size * 2.2, "centre"),
        ]
