"""Lays out the book for the preview, and paints the pages that are about to be seen. This runs in a worker."""

from typing import TYPE_CHECKING

from msgspec import Struct

from desktop.core.draft import draft_book
from model.project import Project

if TYPE_CHECKING:
    from pdf.layout.book import Book


class Focus(Struct, frozen=True):
    """Where to open the book, when its page numbers are not yet known. The first that is given counts."""

    page: int = 0  # any number past the end means the last
    puzzle: int | None = None  # an index; with neither this nor a page, the first solution
    reach: int = 0  # how many pages before and after that spread are painted too


class PreviewRequest(Struct, frozen=True):
    project: Project
    focus: Focus = Focus(puzzle=0)


class Preview(Struct, frozen=True):
    page: int  # the one that the focus came to
    painted: range  # the numbers of the pages that the PDF holds
    pdf: bytes
    margins: tuple[tuple[float, float, float, float], ...]  # each page's printable area
    puzzle_pages: tuple[int, ...]
    solution_pages: tuple[int, ...]
    notes: tuple[str, ...]
    outdated: int  # puzzles
    unfinished: tuple[int, ...]  # their indices
    cell: float
    clue_size: float


def make_preview(request: PreviewRequest) -> Preview:
    from pdf.painters.interior import interior_pdf

    book, focus = draft_book().book_of(request.project), request.focus
    count, page = len(book.pages), _page_at(book, focus)
    left = page - page % 2
    painted = range(max(1, left - focus.reach), min(count, left + 1 + focus.reach) + 1)
    edges, first = book.margins, book.pages[painted[0] - 1]
    size = (first.width - edges.inside - edges.outside, first.height - edges.top - edges.bottom)
    areas = tuple((edges.outside if index % 2 else edges.inside, edges.top, *size) for index in range(count))
    unfinished = tuple(sorted(index for index, each in draft_book().stand_ins.items() if each.source == "built"))
    return Preview(
        page=page,
        painted=painted,
        pdf=interior_pdf(book, painted),
        margins=areas,
        puzzle_pages=book.puzzle_pages,
        solution_pages=book.solution_pages,
        notes=book.notes,
        outdated=len(draft_book().stand_ins) - len(unfinished),
        unfinished=unfinished,
        cell=book.cell,
        clue_size=book.clue_size,
    )


def _page_at(book: "Book", focus: Focus) -> int:
    if focus.page:
        return min(focus.page, len(book.pages))
    if focus.puzzle is None:
        return book.solution_pages[0]
    return book.puzzle_pages[min(focus.puzzle, len(book.puzzle_pages) - 1)]
