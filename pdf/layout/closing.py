"""The page after the solutions: the other books of the series, and a request for a review."""

from msgspec.structs import replace

from model.figure import Item
from model.project import Project
from model.series import other_titles
from pdf.layout.design import PageDesign
from pdf.layout.flow import TextStyle, flow_marks, pour
from pdf.layout.front import readable_column
from pdf.marks import Mark

LARGER = 2  # points over the book's prose, since the page has little on it
SECTION_GAP = 4  # ems


def closing_pages(project: Project, design: PageDesign) -> list[list[Mark]]:
    """The request follows the list on its page, if the list leaves half of the page free."""
    style = TextStyle(design.look, design.prose + LARGER, gap=0.8, leading=1.35)
    pages: list[list[Mark]] = []
    body = design.body()
    room = body.below(body.bottom)
    for title, texts in _sections(project):
        items = [Item("paragraph", text) for text in texts]
        while items:
            if room.height < body.height / 2:
                pages.append([])
                room = body
            heading, under = design.heading(title, room)
            column = readable_column(under.below(under.y + style.size), style.size * 0.8, design)
            poured = pour(items, [column], style, split_over=column.height / 3)
            pages[-1] += heading + flow_marks(poured, style)
            top = body.bottom if poured.rest else min(poured.bottom + SECTION_GAP * style.size, body.bottom)
            items, room = list(poured.rest), replace(body, y=top, height=body.bottom - top)
    return pages


def _sections(project: Project) -> list[tuple[str, list[str]]]:
    """Amazon forbids offering anything for a review, and asking only for good ones."""
    book, language, sections = project.book, project.language, []
    if book.series_page and not book.worksheet:
        sections.append((language.say("Also in This Series"), other_titles(project)))
    if book.review_request and not book.worksheet:
        if book.readers == "children":
            request = language.say(
                "A note for grown-ups: if you have a minute, please leave an honest review where you bought this "
                "book. It helps other families to choose."
            )
        else:
            request = language.say(
                "If you have a minute, please leave an honest review where you bought this book. It helps other "
                "solvers to choose, and it helps to make the next book better."
            )
        sections.append((language.say("Thank You for Solving"), [request]))
    return sections
