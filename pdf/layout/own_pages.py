"""The user's own opening and closing pages: checked, measured, and fitted inside the book's margins."""

import io
import math
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from functools import lru_cache

import pypdfium2
from msgspec import Struct
from pypdf import PageObject, PdfReader

from model.errors import Refusal
from model.settings.attachment import Attachment
from model.text.phrasing import listed
from pdf import kdp
from pdf.area import Area
from pdf.extents import SLACK
from pdf.reading.pdfium import Encrypted, opened
from pdf.reading.structure import has_layers, has_transparency, unembedded_fonts
from pdf.reading.survey import Survey, has_missing_character, ink_clearances, survey_page

SAME_SIZE = 0.035  # a page this close to the trim was made for it, perhaps with bleed
WIDEST_MARGIN = 0.75 * kdp.INCH
LEAST_OVERHANG = 6  # points by which objects must pass the ink to count as unseen


class OwnPage(Struct, frozen=True):
    width: float
    height: float
    survey: Survey
    has_unprintables: bool  # transparency, layers, or things unseen in the margins

    @property
    def content(self) -> Area:
        left, top, right, bottom = (max(0, clear) for clear in self.survey.clearances or (0, 0, 0, 0))
        return Area(left, top, max(1, self.width - left - right), max(1, self.height - top - bottom))


class Insert(Struct, frozen=True):
    """Where one of the user's pages goes: its top left corner is at (x, y) on page `number` of the book."""

    number: int
    source: Attachment
    index: int
    x: float
    y: float
    scale: float

    @property
    def page(self) -> OwnPage:
        return own_pages(self.source)[self.index]

    @property
    def has_thin_lines(self) -> bool:
        return self.page.survey.thinnest_line * self.scale < kdp.THINNEST_LINE_POINTS - SLACK

    @property
    def has_coarse_pictures(self) -> bool:
        return self.page.survey.lowest_dpi / self.scale < kdp.LOWEST_DPI - 1

    @property
    def needs_flattening(self) -> bool:
        return self.page.has_unprintables or self.has_thin_lines or self.has_coarse_pictures


@contextmanager
def reading(source: Attachment) -> Iterator[None]:
    try:
        yield
    except Refusal:
        raise
    except Encrypted:
        raise Refusal(f"“{source.name}” is encrypted; save a copy with no password or security settings.") from None
    except Exception:  # on a damaged file pypdf raises errors of almost every kind
        raise Refusal(f"“{source.name}” is damaged or is not a PDF; export it again as a PDF.") from None


@lru_cache(maxsize=2)
def own_pages(source: Attachment) -> tuple[OwnPage, ...]:
    with reading(source), opened(source.data) as document:
        if len(document) > kdp.GUTTERS[-1][0]:
            raise Refusal(f"“{source.name}” has {len(document):,} pages, too many for any KDP book; take some out.")
        pages = PdfReader(io.BytesIO(source.data)).pages
        if fonts := sorted({font for page in pages for font in unembedded_fonts(page)}):
            raise Refusal(
                f"“{source.name}” has fonts that are not embedded ({listed(fonts, 3)}); "
                "export it again with all fonts embedded, or as PDF/A."
            )
        measured = []
        for index, page in zip(range(len(document)), pages, strict=True):
            with closing(document[index]) as drawn:
                if has_missing_character(drawn):
                    raise Refusal(
                        f"Page {index + 1} of “{source.name}” has a character that its font lacks, which would print "
                        "as a box; use another character or font."
                    )
                measured.append(_measured(drawn, page))
        return tuple(measured)


def _measured(drawn: pypdfium2.PdfPage, page: PageObject) -> OwnPage:
    """Many programs paint the whole sheet white first. That is not content, and must not make the page shrink."""
    survey, unseen = survey_page(drawn), False
    if survey.clearances and min(survey.clearances) < WIDEST_MARGIN and (ink := ink_clearances(drawn)):
        sides = zip(survey.clearances, ink, strict=True)
        if unseen := any(clear < min(WIDEST_MARGIN, inked - LEAST_OVERHANG) for clear, inked in sides):
            left, top, right, bottom = (inked - 1 for inked in ink)
            survey.clearances = (left, top, right, bottom)
    width, height = drawn.get_size()
    return OwnPage(width, height, survey, unseen or has_transparency(page) or has_layers(page))


def place(page: OwnPage, trim: Area, rooms: Sequence[Area]) -> tuple[float, float, float]:
    """Left, top and scale. A page is scaled to the trim, then moved or shrunk only as far as its content needs.

    It goes in the first of the rooms that leaves its type and lines large enough.
    """
    content, survey = page.content, page.survey
    natural = min(trim.width / page.width, trim.height / page.height, max(1, survey.lowest_dpi / kdp.LOWEST_DPI))
    natural = 1 if abs(natural - 1) < SAME_SIZE else natural
    shares = (survey.smallest_type / kdp.SMALLEST_TYPE_POINTS, survey.thinnest_line / kdp.THINNEST_LINE_POINTS)
    least = max((1 / share for share in shares if share > 0.999), default=0)  # what is too small already has no say
    for room in rooms:
        scale = min(max(natural, least), room.width / content.width, room.height / content.height)
        if scale >= least:
            break
    x, y = trim.centre - page.width * scale / 2, trim.middle - page.height * scale / 2
    x = min(max(x, room.x - content.x * scale), room.right - content.right * scale)
    y = min(max(y, room.y - content.y * scale), room.bottom - content.bottom * scale)
    return x, y, scale


def remarks(insert: Insert, large_print: bool) -> Iterator[str]:
    """Refuses type that KDP would reject as illegible."""
    name, smallest = f"“{insert.source.name}”", insert.page.survey.smallest_type * insert.scale
    if smallest < kdp.SMALLEST_TYPE_POINTS - SLACK:
        size = math.floor(smallest * 10) / 10  # never rounded up to the limit itself
        raise Refusal(
            f"Page {insert.index + 1} of {name} has type that would print at {size} pt, under KDP's least of "
            f"{kdp.SMALLEST_TYPE_POINTS}; make the type larger, or make the file at the book's page size."
        )
    if insert.has_thin_lines:
        yield f"{name} has lines under {kdp.THINNEST_LINE_POINTS} pt, which may print faintly; make them thicker."
    if insert.has_coarse_pictures:
        yield f"{name} has a picture under {kdp.LOWEST_DPI} dpi, which may print blurred; use a sharper one."
    if large_print and smallest < kdp.LARGE_PRINT_POINTS - SLACK:
        yield f"{name} has type under {kdp.LARGE_PRINT_POINTS} pt, which is not large print; make it larger."
