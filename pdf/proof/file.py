"""Judges any interior PDF against KDP's rules, from the file alone."""

import io
from collections.abc import Iterator
from contextlib import closing

import pypdf
import pypdfium2

from model.settings.book import Paper
from model.text.phrasing import listed
from pdf import kdp
from pdf.extents import SLACK, Edges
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
from pdf.reading.pdfium import Encrypted, opened
from pdf.reading.structure import has_transparency, unembedded_fonts
from pdf.reading.survey import Survey, has_missing_character, ink_clearances, survey_page

SIZE_SLACK = 0.75  # points; a true A4 page is not exactly 8.27 x 11.69 in

DAMAGED = Finding("fault", "The file is damaged or is not a PDF; export it again from the program that made it.")
ENCRYPTED = Finding("fault", "The file is encrypted; save a copy with no password or security settings.")
UNSEEN_IN_MARGIN = Flaw("warning", "Something white or hidden reaches into the margin, which KDP's previewer may flag.")
HAS_BLEED = Finding("warning", "The pages have bleed, so choose “Bleed” on KDP's form.")


def check_file(data: bytes, trim: kdp.Trim, paper: Paper = "white") -> list[Finding]:
    try:
        with opened(data) as document:
            findings = list(count_findings(len(document), trim, paper))
            if len(document) <= trim.most_pages(paper):
                findings += (*_structure_findings(data), *_drawing_findings(document, trim))
    except Encrypted:
        return [ENCRYPTED]
    except pypdfium2.PdfiumError:
        return [DAMAGED]
    return sorted(findings, key=lambda finding: finding.severity)


def _structure_findings(data: bytes) -> list[Finding]:
    try:
        reader = pypdf.PdfReader(io.BytesIO(data))
        flaws = ((n, flaw) for n, page in enumerate(reader.pages, 1) for flaw in _structure_flaws(page))
        return [*_document_findings(reader), *by_flaw(flaws)]
    except Exception:  # on a damaged file pypdf raises errors of almost every kind
        return [DAMAGED]


def _document_findings(reader: pypdf.PdfReader) -> Iterator[Finding]:
    if reader.outline:
        yield Finding("fault", "The file has bookmarks; export it without them.")
    if "/OCProperties" in reader.root_object:
        yield Finding("fault", "The file has layers; flatten them when you export it.")
    if reader.metadata or "/Metadata" in reader.root_object:
        yield Finding("warning", "The file has metadata, which KDP asks you to remove but seldom rejects.")


def _structure_flaws(page: pypdf.PageObject) -> Iterator[Flaw]:
    if fonts := unembedded_fonts(page):
        yield fault(f"A font is not embedded ({listed(fonts, 3)}); export the file with all fonts embedded.")
    if page.annotations:
        yield fault("There are links, comments or form fields; export the file without them.")
    if has_transparency(page):
        yield fault("Something is transparent; flatten the transparency when you export the file.")


def _drawing_findings(document: pypdfium2.PdfDocument, trim: kdp.Trim) -> Iterator[Finding]:
    count, blanks = len(document), []
    flaws: list[tuple[int, Flaw]] = []
    bleed = _has_size(document.get_page_size(0), trim.width + kdp.BLEED, trim.height + 2 * kdp.BLEED)
    wanted = (trim.width + kdp.BLEED * bleed, trim.height + 2 * kdp.BLEED * bleed)
    if bleed:
        yield HAS_BLEED
    for number in range(1, count + 1):
        with closing(document[number - 1]) as page:
            survey = survey_page(page)
            found = list(size_flaws(survey.smallest_type, survey.thinnest_line, survey.lowest_dpi))
            if _has_size(page.get_size(), *wanted):
                found += _margin_flaws(page, survey, number, count, bleed)
                blanks.append(not survey.text_clearances and not (survey.clearances and ink_clearances(page)))
            else:
                width, height = (round(side / kdp.INCH, 2) for side in page.get_size())
                found.append(fault(f"The page is {width:g}x{height:g} in, not {trim.name}; choose the matching size."))
                blanks.append(not survey.clearances)
            if has_missing_character(page):
                found.append(fault("A character is missing from its font; use another character or font."))
            flaws += ((number, flaw) for flaw in found)
    yield from by_flaw(flaws)
    yield from blank_findings(blanks)


def _has_size(points: tuple[float, float], width: float, height: float) -> bool:
    return max(abs(points[0] - width * kdp.INCH), abs(points[1] - height * kdp.INCH)) <= SIZE_SLACK


def _margin_flaws(page: pypdfium2.PdfPage, survey: Survey, number: int, count: int, bleed: bool) -> Iterator[Flaw]:
    """With bleed, pictures may run to the edge, so only the text counts."""
    outside = kdp.BLEED_MARGIN if bleed else kdp.OUTSIDE_MARGIN
    margins = least_margins(number, count, outside)
    if _intrudes(survey.text_clearances if bleed else survey.clearances, margins):
        off_page = _intrudes(survey.text_clearances, (0, 0, 0, 0))
        yield margin_flaw(count, outside) if off_page or _intrudes(ink_clearances(page), margins) else UNSEEN_IN_MARGIN


def _intrudes(clearances: Edges | None, margins: Edges) -> bool:
    return bool(clearances and any(clear < least - SLACK for clear, least in zip(clearances, margins, strict=True)))
