"""The pages of text around the puzzles: copyright, contents and instructions."""

from collections.abc import Sequence

from msgspec.structs import replace

from model.figure import Figure, Item
from model.manuscript import Guide, Manuscript
from model.project import Project
from pdf.area import Area
from pdf.diagram import GridStyle, diagram_marks
from pdf.layout.design import PageDesign
from pdf.layout.flow import Poured, TextStyle, balanced, flow_marks, indent_for, pour
from pdf.layout.listing import listing_of
from pdf.layout.wording import closing_advice, copyright_items, guide_items, paragraphs
from pdf.marks import Mark
from pdf.text.fonts import printable, width_of

LONGEST_LINE = 36  # ems
EXAMPLE_CELL, SMALLEST_EXAMPLE_CELL = 30, 17  # points


def copyright_pages(project: Project, design: PageDesign) -> list[list[Mark]]:
    """Set at the foot of the page, as is the custom."""
    style = TextStyle(design.look, design.small, gap=0.8, leading=1.35)
    body = design.body()
    column = replace(body, width=min(body.width, LONGEST_LINE * style.size))
    pages = _paged(copyright_items(project), [column], style)
    if len(pages) == 1:
        pages = _paged(copyright_items(project), [column.below(column.y + column.bottom - pages[0].bottom)], style)
    return [flow_marks(page, style) for page in pages]


def contents_pages(design: PageDesign, entries: Sequence[Item]) -> list[list[Mark]]:
    """Their number does not depend on the page numbers that they give."""
    style = TextStyle(design.look, design.prose, indent_for([Item("entry", "", "000")], design.look), gap=0.65)
    heading, room = design.heading(design.language.say("Contents"), design.body())
    room = room.below(room.y + style.size)
    columns = [_measure(room, style.size * 0.8, design)]
    widest = max(width_of(printable(entry.text), design.look.bold, 1) for entry in entries) + style.indent + 2
    for count in range(2, int(room.width / style.size / (widest + 2)) + 1):
        if pour(entries, columns, style).rest:
            columns = room.columns(count, style.size * 2)
    return [heading + flow_marks(page, style) for page in _paged(entries, columns, style)]


def instruction_pages(manuscript: Manuscript, design: PageDesign) -> list[list[Mark]]:
    """Each kind has its example. A book of one kind has it last, and only if it needs no page of its own."""
    project, guides = manuscript.project, manuscript.guides
    heading, room = design.heading(design.language.say("How to Solve"), design.body())
    style = TextStyle(design.look, design.prose, gap=0.7, leading=1.25 if design.book.large_print else 1.4)
    pages = _Column(_measure(room.below(room.y + style.size / 2), style.size, design), style)
    if project.book.instructions.strip():
        pages.add_text(paragraphs(project.book.instructions))
    elif len(guides) == 1:
        pages.add_text([*guide_items(guides[0]), *closing_advice(project)])
        pages.add_marks(*_example(guides[0].example, design, pages.room))
    else:
        for guide in guides:
            pages.add_guide(guide, design)
        pages.add_text(closing_advice(project))
    return [heading + marks for marks in pages.pages]


class _Column:
    """One column on page after page, filled from the top."""

    def __init__(self, column: Area, style: TextStyle) -> None:
        self.column, self.room, self.style = column, column, style
        self.pages: list[list[Mark]] = [[]]

    def add_marks(self, marks: list[Mark], bottom: float) -> None:
        self.pages[-1] += marks
        self.room = self.column.below(min(bottom + self.style.size * 1.5, self.column.bottom))

    def add_text(self, items: Sequence[Item]) -> None:
        if self.pages[-1] and pour(items, [self.room], self.style).rest:
            self._turn()
        for number, page in enumerate(_paged(items, [self.room], self.style)):
            if number:
                self._turn()
            self.add_marks(flow_marks(page, self.style), page.bottom)

    def add_guide(self, guide: Guide, design: PageDesign) -> None:
        """On a new page, unless the text and its example both fit on this one."""
        text = pour(guide_items(guide), [self.room], self.style)
        rest = self.room.below(min(text.bottom + self.style.size * 1.5, self.room.bottom))
        if self.pages[-1] and (text.rest or not _example(guide.example, design, rest)[0]):
            self._turn()
        self.add_text(guide_items(guide))
        self.add_marks(*_example(guide.example, design, self.room))

    def _turn(self) -> None:
        self.pages.append([])
        self.room = self.column


def _measure(room: Area, size: float, design: PageDesign) -> Area:
    """No wider than is easy to read."""
    width = min(room.width, LONGEST_LINE * size)
    return replace(room, x=room.centre - width / 2 if design.look.align == "centre" else room.x, width=width)


def _paged(items: Sequence[Item], columns: list[Area], style: TextStyle) -> list[Poured]:
    pages = []
    while items:
        pages.append(balanced(items, columns, style, split_over=columns[0].height / 3))
        items = pages[-1].rest
    return pages


def _example(figure: Figure, design: PageDesign, room: Area) -> tuple[list[Mark], float]:
    """A tiny solved puzzle beside its list, and where it ends. Nothing if there is no room."""
    listing, diagram = listing_of(figure, design.look), figure.diagram
    style = TextStyle(design.look, design.prose, listing.indent, gap=0.3)
    top, share = room.y + style.size * 2.8, 0.5 if listing.items else 1
    cell = min(EXAMPLE_CELL, room.width * share / diagram.width, (room.bottom - top) / diagram.depth)
    if cell < max(design.smallest * 1.7, SMALLEST_EXAMPLE_CELL):
        return [], room.y
    beside = diagram.width * cell + style.size * 2
    clues = pour(listing.items, [Area(room.x + beside, top, room.width - beside, room.bottom - top)], style)
    if clues.rest:
        return [], room.y
    title = pour([Item("heading", design.language.say("An example"))], [room], style)
    grid_style = GridStyle(design.at_least(cell * 0.5), design.smallest_number)
    marks = flow_marks(title, style) + diagram_marks(diagram, room.x, top, cell, grid_style) + flow_marks(clues, style)
    return marks, max(top + diagram.depth * cell, clues.bottom)
