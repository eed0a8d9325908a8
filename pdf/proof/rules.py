"""KDP's page rules, applied to measurements that come from a layout's marks or from a finished file alike."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from msgspec import Struct

from model.settings.book import Paper
from model.text.phrasing import counted, numbered
from pdf import kdp
from pdf.extents import SLACK
from pdf.proof.finding import Finding, Severity


class Flaw(Struct, frozen=True):
    """Pages with the same flaw are reported together."""

    severity: Severity
    message: str


def fault(message: str) -> Flaw:
    return Flaw("fault", message)


def by_flaw(flaws: Iterable[tuple[int, Flaw]]) -> Iterator[Finding]:
    """One finding for each flaw, at the first page that has it."""
    pages: dict[Flaw, dict[int, None]] = {}
    for number, flaw in flaws:
        pages.setdefault(flaw, {})[number] = None
    for flaw, (first, *others) in pages.items():
        also = f" Also on {numbered('page', others, 5)}." if others else ""
        yield Finding(flaw.severity, flaw.message + also, page=first)


def count_findings(count: int, trim: kdp.Trim, paper: Paper) -> Iterator[Finding]:
    pages, most = counted(count, "page"), trim.most_pages(paper)
    if count < trim.fewest_pages:
        least = f"KDP needs at least {trim.fewest_pages} for a {trim.binding}"
        yield Finding("fault", f"The book has {pages}, but {least}; add more.")
    elif count > most:
        limit = f"KDP allows {most} at {trim.name} on {paper} paper"
        yield Finding("fault", f"The book has {pages}, but {limit}; use fewer puzzles, or more solutions to a page.")
    elif count % 2:
        yield Finding("fault", f"The book has {pages}, but a printed book has an even number; add one at the end.")


def blank_findings(blanks: Sequence[bool]) -> Iterator[Finding]:
    start = 0
    for blank, run in groupby(blanks):
        length = len(list(run))
        most = kdp.MOST_BLANK_PAGES_AT_END if start + length == len(blanks) else kdp.MOST_BLANK_PAGES
        if blank and length > most:
            message = f"{length} pages in a row are blank, but KDP allows {most} here; take some out."
            yield Finding("fault", message, page=start + 1)
        start += length


def least_margins(number: int, count: int, outside: float = kdp.OUTSIDE_MARGIN) -> tuple[float, float, float, float]:
    """Left, top, right and bottom, in points. An odd page is a right-hand one, with its gutter on the left."""
    gutter, edge = kdp.least_gutter(count + count % 2) * kdp.INCH, outside * kdp.INCH
    return (gutter, edge, edge, edge) if number % 2 else (edge, edge, gutter, edge)


def margin_flaw(count: int, outside: float = kdp.OUTSIDE_MARGIN) -> Flaw:
    gutter = kdp.least_gutter(count + count % 2)
    return fault(
        f"Something is printed in the margin; keep {gutter:g} in clear at the spine and {outside:g} in elsewhere."
    )


def size_flaws(smallest_type: float, thinnest_line: float, lowest_dpi: float) -> Iterator[Flaw]:
    if smallest_type < kdp.SMALLEST_TYPE_POINTS - SLACK:
        yield fault(f"Some type is under KDP's least size, {kdp.SMALLEST_TYPE_POINTS} pt; make it larger.")
    if thinnest_line < kdp.THINNEST_LINE_POINTS - SLACK:
        yield fault(f"A line is thinner than KDP's least width, {kdp.THINNEST_LINE_POINTS} pt; make it thicker.")
    if lowest_dpi < kdp.LOWEST_DPI - 1:
        yield fault(f"A picture is under {kdp.LOWEST_DPI} dpi; use a sharper one, or print it smaller.")
