"""Lays out the book for the preview, and paints the pages that are about to be seen. This runs in a worker.

The worker remembers its last book, so that after a small change it measures only the puzzles that have changed.
"""

from functools import cache
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from generator.book.manuscript import manuscript_of, unchanged_puzzles
from model.entry import Entry
from model.manuscript import Manuscript
from model.project import Project
from model.puzzle import Puzzle

if TYPE_CHECKING:
    from pdf.layout.book import Book

STAND_IN = "(This word has changed in the list.)"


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
    cell: float
    clue_size: float


class _Memory:
    def __init__(self) -> None:
        from pdf.layout.placing import LayoutCache

        self.project, self.layouts = Project(), LayoutCache()
        self.manuscript: Manuscript | None = None
        self.stand_ins: dict[int, Puzzle] = {}  # by index, for the puzzles that are outdated

    def book_of(self, project: Project) -> "Book":
        from pdf.layout.book import lay_out

        same = unchanged_puzzles(self.project, project)
        changed = ((index, puzzle) for index, puzzle in enumerate(project.puzzles) if index not in same)
        stand_ins = {index: puzzle for index, puzzle in self.stand_ins.items() if index in same}
        stand_ins |= {index: _stand_in(project, puzzle) for index, puzzle in changed if project.outdated(puzzle)}
        self.project, self.stand_ins = project, stand_ins
        if stand_ins:
            project = replace(project, puzzles=tuple(stand_ins.get(i, own) for i, own in enumerate(project.puzzles)))
        self.manuscript = manuscript_of(project, self.manuscript)
        return lay_out(self.manuscript, self.layouts)


_memory = cache(_Memory)


def make_preview(request: PreviewRequest) -> Preview:
    from pdf.painters.interior import interior_pdf

    book, focus = _memory().book_of(request.project), request.focus
    count, page = len(book.pages), _page_at(book, focus)
    left = page - page % 2
    painted = range(max(1, left - focus.reach), min(count, left + 1 + focus.reach) + 1)
    edges, first = book.margins, book.pages[painted[0] - 1]
    size = (first.width - edges.inside - edges.outside, first.height - edges.top - edges.bottom)
    areas = tuple((edges.outside if index % 2 else edges.inside, edges.top, *size) for index in range(count))
    return Preview(
        page=page,
        painted=painted,
        pdf=interior_pdf(book, painted),
        margins=areas,
        puzzle_pages=book.puzzle_pages,
        solution_pages=book.solution_pages,
        notes=book.notes,
        outdated=len(_memory().stand_ins),
        cell=book.cell,
        clue_size=book.clue_size,
    )


def _page_at(book: "Book", focus: Focus) -> int:
    if focus.page:
        return min(focus.page, len(book.pages))
    if focus.puzzle is None:
        return book.solution_pages[0]
    return book.puzzle_pages[min(focus.puzzle, len(book.puzzle_pages) - 1)]


def _stand_in(project: Project, puzzle: Puzzle) -> Puzzle:
    """An outdated word has no clue that can be trusted, but the rest of the book can still be shown."""
    outdated = project.outdated(puzzle)
    entries = [Entry(0, word.answer, STAND_IN) if word in outdated else word.entry for word in puzzle.body.words]
    return replace(puzzle, body=puzzle.body.with_entries(entries))
