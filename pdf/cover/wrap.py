"""Puts the cover together."""

from collections.abc import Callable

from msgspec import Struct

from model.errors import Refusal
from model.manuscript import Manuscript
from model.settings.cover import Template
from pdf.cover import fronts
from pdf.cover.back import back_marks, spine_marks
from pdf.cover.schemes import SCHEMES
from pdf.cover.sheet import Brief, Panels, sheet_for
from pdf.cover.showpiece import showpieces
from pdf.kdp import trim_of
from pdf.marks import Mark, Page
from pdf.painters.painter import paint
from pdf.proof.content import unprintable
from pdf.text import fonts


class CoverDesign(Struct, frozen=True):
    front: Callable[[Brief], list[Mark]]
    heavy_font: str
    plain_font: str


DESIGNS: dict[Template, CoverDesign] = {
    "tiles": CoverDesign(fronts.tiles, fonts.ROUND_HEAVY, fonts.ROUND_BOLD),
    "classic": CoverDesign(fronts.classic, fonts.SERIF_BOLD, fonts.SERIF),
    "bold": CoverDesign(fronts.bold, fonts.SANS_HEAVY, fonts.SANS),
}


class Cover(Struct, frozen=True):
    page: Page
    sheet: Panels  # for a preview's trim, fold and safe lines
    has_spine_text: bool


def lay_out_cover(manuscript: Manuscript, page_count: int) -> Cover:
    project = manuscript.project
    book, settings = project.book, project.cover
    if book.worksheet:
        raise Refusal("Worksheets have no cover; leave the cover out, or make a book instead.")
    if not project.puzzles:
        raise Refusal("The cover shows one of the book's grids; make the puzzles first.")
    if not fonts.printable(book.title).strip():
        raise Refusal("The cover is built from the book's title; type one first.")
    if message := unprintable("The back cover text", settings.back_text):
        raise Refusal(message)
    sheet, design = sheet_for(trim_of(book), page_count, book.paper), DESIGNS[settings.template]
    brief = Brief(manuscript, sheet, SCHEMES[settings.colours], showpieces(manuscript))
    spine = spine_marks(brief, page_count, design.heavy_font)
    marks = (*design.front(brief), *back_marks(brief, design.heavy_font, design.plain_font), *spine)
    return Cover(Page(sheet.whole.width, sheet.whole.height, marks), sheet, bool(spine))


def cover_pdf(cover: Cover) -> bytes:
    return paint([cover.page])
