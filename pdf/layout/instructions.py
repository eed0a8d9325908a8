"""How to Solve: each kind's instructions, with a worked example."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from model.clue_squares import as_printed
from model.figure import Figure, Item
from model.manuscript import Guide, Manuscript
from pdf.area import Area
from pdf.diagram import diagram_marks
from pdf.layout.design import PageDesign
from pdf.layout.flow import TextStyle, balanced, flow_marks, pour, widest_heading
from pdf.layout.front import readable_column
from pdf.layout.listing import listing_of
from pdf.layout.wording import closing_advice, guide_items, paragraphs
from pdf.marks import Mark

EXAMPLE_CELL, SMALLEST_EXAMPLE_CELL = 30, 17  # points
EXAMPLE_CLUE_SQUARE = 45
LEAST_FILL = 0.35  # of its height; a page with less on it looks like a mistake


class Spacing(Struct, frozen=True):
    gap: float  # between paragraphs, in ems
    leading: float
    cell: float  # the largest square of an example
    runs_on: bool = False  # a kind's instructions may be split between pages
    advice: bool = True  # what to do when stuck, which the foot of each puzzle says too


# From the most generous to the closest.
SPACINGS = (
    Spacing(0.7, 1.4, EXAMPLE_CELL),
    Spacing(0.5, 1.25, 24),
    Spacing(0.7, 1.4, EXAMPLE_CELL, runs_on=True),
    Spacing(0.4, 1.18, 20, runs_on=True),
    Spacing(0.5, 1.25, 24, advice=False),
    Spacing(0.4, 1.18, 20, runs_on=True, advice=False),
)


def instruction_pages(manuscript: Manuscript, design: PageDesign) -> list[list[Mark]]:
    """Spaced so that no page is nearly empty, and then so that they are few."""
    heading, room = design.heading(design.language.say("How to Solve"), design.body())
    column = readable_column(room.below(room.y + design.prose / 2), design.prose, design)
    tried = []
    for spacing in SPACINGS:
        tried.append(pages := _Pages(column, design, spacing))
        pages.add_all(manuscript)
        if len(pages.marks) == 1:
            break
    best = min(tried, key=lambda pages: (pages.nearly_empty, not pages.spacing.advice, len(pages.marks)))
    return [heading + marks for marks in best.marks]


class _Pages:
    """One column on page after page, filled from the top."""

    def __init__(self, column: Area, design: PageDesign, spacing: Spacing) -> None:
        self.column, self.room, self.design, self.spacing = column, column, design, spacing
        leading = min(spacing.leading, 1.25) if design.book.large_print else spacing.leading
        self.style = TextStyle(design.look, design.prose, gap=spacing.gap, leading=leading)
        self.marks: list[list[Mark]] = [[]]
        self._fills = [0.0]

    @property
    def nearly_empty(self) -> int:
        return sum(fill < LEAST_FILL for fill in self._fills) if len(self._fills) > 1 else 0

    def add_all(self, manuscript: Manuscript) -> None:
        if own := paragraphs(manuscript.project.book.instructions):
            self._add_text(own)
            return
        for guide in manuscript.guides:
            self._add_guide(guide)
        if self.spacing.advice:
            self._add_text(closing_advice(manuscript))

    def _add_guide(self, guide: Guide) -> None:
        items = guide_items(guide)
        text = pour(items, [self.room], self.style)
        is_whole = not text.rest and self._example(guide.example, self._after(text.bottom))
        if self.marks[-1] and not is_whole and not self.spacing.runs_on:
            self._turn()
        self._add_text(items)
        if not self._example(guide.example, self.room) and self._example(guide.example, self.column):
            self._turn()
        if example := self._example(guide.example, self.room):
            self._add(*example)

    def _add_text(self, items: Sequence[Item]) -> None:
        while items:
            poured = pour(items, [self.room], self.style, split_over=self.column.height / 3)
            if poured.placed:
                self._add(flow_marks(poured, self.style), poured.bottom)
            if items := poured.rest:
                self._turn()

    def _add(self, marks: list[Mark], bottom: float) -> None:
        self.marks[-1] += marks
        self._fills[-1] = (bottom - self.column.y) / self.column.height
        self.room = self._after(bottom)

    def _after(self, bottom: float) -> Area:
        return self.column.below(min(bottom + self.style.size * self.spacing.gap * 2, self.column.bottom))

    def _turn(self) -> None:
        self.marks.append([])
        self._fills.append(0)
        self.room = self.column

    def _example(self, figure: Figure, room: Area) -> tuple[list[Mark], float] | None:
        """A tiny solved puzzle with its list beside it, or else under it, and where they end. None without room."""
        figure = as_printed(figure, min(room.width / figure.diagram.width, EXAMPLE_CLUE_SQUARE), self.design.smallest)
        design, diagram, size = self.design, figure.diagram, self.design.prose
        listing = listing_of(figure, design.look)
        style = TextStyle(design.look, size, listing.indent, gap=self.spacing.gap * 0.4, card=listing.card)
        top = room.y + size * (1.9 + self.spacing.gap)
        least = max(design.smallest * (1.7 if diagram.numbers() else 1.3), SMALLEST_EXAMPLE_CELL)
        if diagram.has_written_clues:
            least = EXAMPLE_CLUE_SQUARE
        cell = min(max(self.spacing.cell, least), room.width / diagram.width, (room.bottom - top) / diagram.depth)
        beside_cell = min(cell, room.width / 2 / diagram.width)
        beside_width = room.width - diagram.width * beside_cell - size * 2
        if listing.items and beside_cell >= least and widest_heading(listing.items, design.look) * size <= beside_width:
            cell, taken = beside_cell, diagram.width * beside_cell + size * 2
            columns = [Area(room.x + taken, top, room.width - taken, room.bottom - top)]
        else:
            is_split = listing.headed and widest_heading(listing.items, design.look) * size <= (room.width - size) / 2
            columns = room.below(top + diagram.depth * cell + size).columns(2 if is_split else 1, size)
        listed = balanced(listing.items, columns, style)
        if cell < min(least, room.width / diagram.width) or cell < design.smallest * 1.1 or listed.rest:
            return None
        title = pour([Item("heading", design.language.say("An example"))], [room], replace(style, card=0))
        grid_style = design.grid_style(replace(figure, is_solution=False), cell)
        grid = diagram_marks(diagram, room.x + grid_style.frame_width / 2, top, cell, grid_style)
        marks = flow_marks(title, style) + grid + flow_marks(listed, style)
        return marks, max(top + diagram.depth * cell, listed.bottom)
