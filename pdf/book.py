"""Lays out the whole interior."""

from msgspec import Struct

from model.settings.attachment import Attachment
from pdf.marks import Page


class Margins(Struct, frozen=True):
    """In points. Every mark lies within them, running heads and page numbers too. Odd pages have `inside` on the left."""

    inside: float
    outside: float
    top: float
    bottom: float


class Book(Struct, frozen=True):
    """Page numbers count from 1: page n is pages[n - 1], and is printed with that number."""

    pages: tuple[Page, ...]
    margins: Margins
    puzzle_pages: tuple[int, ...]  # for each puzzle, the page with its grid
    clue_pages: tuple[tuple[int, ...], ...]  # for each puzzle, all the pages that it takes, the grid's included
    solution_pages: tuple[int, ...]
    cell: float  # a puzzle's square, in points
    clue_size: float
    notes: tuple[str, ...] = ()  # for the user
    inserts: tuple[tuple[int, Attachment], ...] = ()  # where each of the user's own PDFs starts
    own_pages: tuple[int, ...] = ()  # the pages that those fill; their marks hold only the page number
