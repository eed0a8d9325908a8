"""The pages of text around the puzzles: copyright, contents and hints."""

from collections.abc import Sequence

from msgspec.structs import replace

from model.figure import Figure, Item
from model.project import Project
from pdf.area import Area
from pdf.layout.design import PageDesign
from pdf.layout.flow import Poured, TextStyle, balanced, flow_marks, indent_for, pour
from pdf.layout.wording import copyright_items
from pdf.marks import Mark
from pdf.text.fonts import printable, width_of

LONGEST_LINE = 36  # ems
NARROWEST_HINTS = 19  # ems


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
    columns = [readable_column(room, style.size * 0.8, design)]
    fonts = (design.look.body, design.look.bold)
    widest = max(width_of(printable(each.text), fonts[each.role == "part"], 1) for each in entries) + style.indent + 1
    for count in range(2, int((room.width / style.size + 2) / (widest + 2)) + 1):
        if pour(entries, columns, style).rest:
            columns = room.columns(count, style.size * 2)
    return [heading + flow_marks(page, style) for page in _paged(entries, columns, style)]


def hint_pages(design: PageDesign, figures: Sequence[Figure]) -> list[tuple[list[Mark], list[int]]]:
    """Each page, and the indices of the puzzles whose hints it has."""
    items = [Item("clue", " ".join(each.hints), str(i + 1), word=i) for i, each in enumerate(figures) if each.hints]
    style = TextStyle(design.look, design.at_least(design.prose - 1), indent_for(items, design.look), gap=0.6)
    heading, room = design.heading(design.language.say("Hints"), design.body())
    columns = room.columns(max(1, int(room.width / style.size / NARROWEST_HINTS)), style.size * 2)
    return [
        (
            heading + flow_marks(page, style),
            [placed.item.word for placed in page.placed if placed.item.word is not None],
        )
        for page in _paged(items, columns, style)
    ]


def readable_column(room: Area, size: float, design: PageDesign) -> Area:
    """No wider than is easy to read."""
    width = min(room.width, LONGEST_LINE * size)
    return replace(room, x=room.centre - width / 2 if design.look.align == "centre" else room.x, width=width)


def _paged(items: Sequence[Item], columns: list[Area], style: TextStyle) -> list[Poured]:
    pages = []
    while items:
        pages.append(balanced(items, columns, style, split_over=columns[0].height / 3))
        items = pages[-1].rest
    return pages
