"""Puts the cover together."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from model.errors import Refusal
from model.manuscript import Manuscript
from model.project import Project
from model.settings.attachment import Attachment
from model.settings.cover import Template
from pdf.cover.back import back_marks, back_on_art
from pdf.cover.barcode import barcode_marks
from pdf.cover.brief import Brief
from pdf.cover.designs.grids import bold, classic, tiles
from pdf.cover.designs.pictures import illustrated, lettering_on_art, playful
from pdf.cover.panels import Panels, panels_for
from pdf.cover.schemes import scheme_of
from pdf.cover.showpiece import showpieces
from pdf.cover.spine import spine_marks
from pdf.cover.stickers import CHILDRENS_DRAWINGS, drawings_in
from pdf.inks import in_inks
from pdf.marks import WHITE, Mark, Page
from pdf.painters.painter import paint
from pdf.proof.content import unprintable
from pdf.text import fonts
from pdf.text.own_font import heading_font

FEWEST_DRAWINGS = 4  # for the illustrated design to be chosen unasked


class CoverDesign(Struct, frozen=True):
    front: Callable[[Brief], list[Mark]]  # it may spill over the fold, since the spine and back are painted after it
    heavy_font: str
    plain_font: str


DESIGNS: dict[Template, CoverDesign] = {
    "tiles": CoverDesign(tiles, fonts.ROUND_HEAVY, fonts.ROUND_BOLD),
    "classic": CoverDesign(classic, fonts.SERIF_BOLD, fonts.SERIF),
    "bold": CoverDesign(bold, fonts.SANS_HEAVY, fonts.SANS),
    "illustrated": CoverDesign(illustrated, fonts.SERIF_BOLD, fonts.SERIF),
    "playful": CoverDesign(playful, fonts.ROUND_HEAVY, fonts.ROUND_BOLD),
}


class Cover(Struct, frozen=True):
    page: Page
    panels: Panels  # for a preview's trim, fold and safe lines
    spine_is_bare: bool  # it is too thin for the title


def lay_out_cover(manuscript: Manuscript, page_count: int) -> Cover:
    project = manuscript.project
    _check(project)
    book, drawings = project.book, drawings_in(project)
    if book.readers == "children" and len(drawings) < FEWEST_DRAWINGS:
        drawings = tuple(dict.fromkeys((*drawings, *CHILDRENS_DRAWINGS)))
    design, panels = DESIGNS[_template(project, drawings)], panels_for(book, page_count)
    typefaces = (heading_font(book, design.heavy_font), design.heavy_font, design.plain_font)
    brief = Brief(manuscript, panels, scheme_of(project), showpieces(manuscript), drawings, *typefaces)
    spine = spine_marks(brief, page_count)
    if art := project.cover.art:
        marks = _with_own_art(brief, art, spine)
    else:
        marks = [*design.front(brief), *back_marks(brief), *spine]
    if book.own_isbn:
        marks += barcode_marks(book.own_isbn, panels.barcode)
    return Cover(Page(panels.whole.width, panels.whole.height, tuple(marks)), panels, not spine)


def cover_pdf(cover: Cover) -> bytes:
    return paint([replace(cover.page, marks=tuple(map(in_inks, cover.page.marks)))])


def _check(project: Project) -> None:
    if project.book.worksheet:
        raise Refusal("Worksheets have no cover; leave the cover out, or make a book instead.")
    if not project.puzzles:
        raise Refusal("The cover shows one of the book's grids; make the puzzles first.")
    if not fonts.printable(project.book.title).strip():
        raise Refusal("The cover is built from the book's title; type one first.")
    if message := unprintable("The back cover text", project.cover.back_text):
        raise Refusal(message)


def _template(project: Project, drawings: tuple[str, ...]) -> Template:
    if project.cover.template != "auto":
        return project.cover.template
    if project.book.readers == "children":
        return "playful"
    return "illustrated" if len(drawings) >= FEWEST_DRAWINGS else "tiles"


def _with_own_art(brief: Brief, art: Attachment, spine: list[Mark]) -> list[Mark]:
    from pdf.cover.own_art import is_whole_wrap, placed_art  # late, since no other cover needs a PDF reader

    book, panels, adds_words = brief.project.book, brief.panels, brief.project.cover.art_lettering
    marks = [placed_art(art, book, panels, may_crop=adds_words), *(lettering_on_art(brief) if adds_words else ())]
    if not is_whole_wrap(art, book):
        return [*marks, *back_marks(brief), *spine]
    if adds_words:
        strip = [panels.spine.between(0, panels.whole.height).filled(brief.scheme.ground)] if spine else []
        marks += (*back_on_art(brief), *strip, *spine)
    return [*marks, panels.barcode_space.filled(WHITE)]  # KDP rejects a cover with anything under its barcode
