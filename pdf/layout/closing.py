"""The page after the solutions: the other books of the series, and a request for a review."""

from model.project import Project
from model.series import other_titles
from pdf.area import Area
from pdf.layout.design import PageDesign
from pdf.layout.front import readable_column
from pdf.marks import Mark, moved
from pdf.text.fonts import text_marks, wrap

LARGER = 3  # points over the book's prose, since the page has little on it
LEADING, PARAGRAPH_GAP, SECTION_GAP = 1.4, 0.7, 5  # ems
SINK = 0.35  # the share of a lone page's free height that goes above its text


def closing_pages(project: Project, design: PageDesign) -> list[list[Mark]]:
    """The request follows the list on its page, if the list leaves half of the page free."""
    body, size, pages = design.body(), design.prose + LARGER, list[list[Mark]]()
    column = readable_column(body, size * 0.8, design)
    x, y = column.centre if design.look.align == "centre" else column.x, body.bottom

    def begin(title: str, top: float) -> float:
        if top > body.y + body.height / 2:
            pages.append([])
            top = body.y
        heading, under = design.heading(title, Area(body.x, top, body.width, body.bottom - top))
        pages[-1] += heading
        return under.y + size / 2

    for title, texts in _sections(project):
        for number, text in enumerate(texts):
            y = y + PARAGRAPH_GAP * size if number else begin(title, y + SECTION_GAP * size)
            for line in wrap(text, design.look.body, size, column.width, project.language.code):
                y = y if y + LEADING * size <= body.bottom else begin(title, y)
                pages[-1] += text_marks(x, y + size, line, design.look.body, size, align=design.look.align)
                y += LEADING * size
    return [moved(pages[0], 0, SINK * (body.bottom - y))] if len(pages) == 1 else pages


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
