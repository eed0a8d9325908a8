"""Checks the laid-out pages, from the very marks that are painted."""

import math
from collections.abc import Iterator

from model.manuscript import Manuscript
from model.project import Project
from pdf import kdp
from pdf.extents import SLACK, extent_of
from pdf.layout.book import Book
from pdf.marks import Box, Line, Page, Text
from pdf.proof.agreement import disagreements, listed_clues
from pdf.proof.finding import Finding
from pdf.proof.rules import (
    Flaw,
    blank_findings,
    by_flaw,
    count_findings,
    fault,
    least_margins,
    margin_flaw,
    size_flaws,
)
from pdf.proof.wording import shortened


def check_pages(manuscript: Manuscript, book: Book) -> list[Finding]:
    project = manuscript.project
    settings, count = project.book, len(book.pages)
    flaws = ((n, flaw) for n, page in enumerate(book.pages, 1) for flaw in _page_flaws(project, page, n, count))
    findings = [*by_flaw(flaws), *shortened(list(disagreements(manuscript, book)), "puzzles would be misprinted")]
    findings += shortened(list(listed_clues(manuscript, book)), "puzzles have their clues in a list")
    if not settings.worksheet:
        own = set(book.own_pages)
        findings += count_findings(count, kdp.trim_of(settings), settings.paper)
        findings += blank_findings([not page.marks and n not in own for n, page in enumerate(book.pages, 1)])
    return findings


def _page_flaws(project: Project, page: Page, number: int, count: int) -> Iterator[Flaw]:
    texts = [mark for mark in page.marks if isinstance(mark, Text)]
    if project.book.large_print and any(map(_too_small_for_large_print, texts)):
        yield fault(f"Some type is too small for large print, which is {kdp.LARGE_PRINT_POINTS} pt; use a larger page.")
    if project.book.worksheet:
        if not _is_within(page, (0, 0, 0, 0)):
            yield fault("Something runs off the page; use a larger page or a smaller grid.")
        return
    if not _is_within(page, least_margins(number, count)):
        yield margin_flaw(count)
    stroked = (m for m in page.marks if isinstance(m, Line) or (isinstance(m, Box) and m.stroke is not None))
    smallest = min((text.size for text in texts), default=math.inf)
    yield from size_flaws(smallest, min((mark.line_width for mark in stroked), default=math.inf), math.inf)


def _too_small_for_large_print(text: Text) -> bool:
    return text.size + SLACK < (kdp.LARGE_PRINT_NUMBER_POINTS if text.text.isdigit() else kdp.LARGE_PRINT_POINTS)


def _is_within(page: Page, margins: tuple[float, float, float, float]) -> bool:
    if not page.marks:
        return True
    lefts, tops, rights, bottoms = zip(*map(extent_of, page.marks), strict=True)
    clearances = (min(lefts), min(tops), page.width - max(rights), page.height - max(bottoms))
    return all(clear + SLACK >= least for clear, least in zip(clearances, margins, strict=True))
