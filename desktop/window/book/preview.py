"""Lays out and paints the book for the preview. This runs in a worker."""

from msgspec import Struct
from msgspec.structs import replace

from generator.book.manuscript import manuscript_of
from model.entry import Entry
from model.project import Project
from model.puzzle import Puzzle

STAND_IN = "(This word has changed in the list.)"


class Preview(Struct, frozen=True):
    pdf: bytes
    margins: tuple[tuple[float, float, float, float], ...]  # each page's printable area
    puzzle_pages: tuple[int, ...]
    solution_pages: tuple[int, ...]
    notes: tuple[str, ...]
    outdated: int  # puzzles
    cell: float
    clue_size: float


def make_preview(project: Project) -> Preview:
    from pdf.layout.book import lay_out
    from pdf.painters.interior import interior_pdf

    outdated = sum(bool(project.outdated(puzzle)) for puzzle in project.puzzles)
    book = lay_out(
        manuscript_of(replace(project, puzzles=tuple(_printable(project, puzzle) for puzzle in project.puzzles)))
    )
    edges = book.margins
    areas = tuple(
        (
            edges.outside if index % 2 else edges.inside,
            edges.top,
            page.width - edges.inside - edges.outside,
            page.height - edges.top - edges.bottom,
        )
        for index, page in enumerate(book.pages)
    )
    pdf = interior_pdf(book)
    return Preview(pdf, areas, book.puzzle_pages, book.solution_pages, book.notes, outdated, book.cell, book.clue_size)


def _printable(project: Project, puzzle: Puzzle) -> Puzzle:
    """An outdated word has no clue that can be trusted, but the rest of the book can still be shown."""
    outdated = project.outdated(puzzle)
    entries = [Entry(0, word.answer, STAND_IN) if word in outdated else word.entry for word in puzzle.body.words]
    return replace(puzzle, body=puzzle.body.with_entries(entries)) if outdated else puzzle
