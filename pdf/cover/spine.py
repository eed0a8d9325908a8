"""The spine: title and author reading downward, and the volume's number at its foot."""

import re

from model.language import capitals
from pdf import kdp
from pdf.cover.brief import Brief
from pdf.cover.zone import Zone, turned
from pdf.marks import Mark
from pdf.text.fonts import CAP_HEIGHT, DESCENT, printable, text_marks, width_of

PLAIN_CAPITALS = re.compile(r"[A-Z0-9 .,:&'’!?-]*")
LARGEST_SPINE_TYPE = 22
END_MARGIN = 0.625 * kdp.INCH
BADGE_LENGTH = 0.6 * kdp.INCH


def spine_marks(brief: Brief, pages: int) -> list[Mark]:
    """Empty if the book is too thin for any text."""
    band = brief.panels.spine.inset(kdp.SPINE_MARGIN * kdp.INCH, END_MARGIN)
    if pages < kdp.FEWEST_PAGES_FOR_SPINE_TEXT or band.width < kdp.SMALLEST_TYPE_POINTS:
        return []
    if not brief.project.book.volume:
        return _title_and_author(brief, band)
    badge = band.between(band.bottom - BADGE_LENGTH, band.bottom)
    return _title_and_author(brief, band.between(band.y, badge.y - END_MARGIN / 2)) + _volume_badge(brief, badge)


def _title_and_author(brief: Brief, band: Zone) -> list[Mark]:
    """The author's name is left out if the title needs the room, and both if it still cannot fit."""
    book, font, least = brief.project.book, brief.heavy_font, kdp.SMALLEST_TYPE_POINTS
    title = printable(capitals(book.title))
    for author in (printable(capitals(book.author)), ""):
        tallness = 1 if PLAIN_CAPITALS.fullmatch(title + author) else 1.3  # accents and brackets stand taller
        span = width_of(title, font, 1) + (width_of(author, font, 1) + 2 if author else 0)
        size = min(LARGEST_SPINE_TYPE, max(least, band.width / 1.35), band.height / max(span, 1))
        if size >= least and size * tallness <= band.width:
            x, y = band.hub
            baseline = y + min(CAP_HEIGHT * size / 2, band.width / 2 - DESCENT * size)
            marks = text_marks(x - span * size / 2, baseline, title, font, size, brief.scheme.type)
            marks += text_marks(x + span * size / 2, baseline, author, font, size, brief.scheme.accent, "right")
            return turned(marks, 90, band.hub)
    return []


def _volume_badge(brief: Brief, badge: Zone) -> list[Mark]:
    """At the same height on every volume. The number stands upright if the spine is wide enough for that."""
    number, font, scheme = str(brief.project.book.volume), brief.heavy_font, brief.scheme
    size, angle = min(LARGEST_SPINE_TYPE * 1.2, badge.width / width_of(number, font, 1)), 0
    if size < kdp.SMALLEST_TYPE_POINTS:
        size, angle = badge.width, 90
    baseline = badge.middle + CAP_HEIGHT * size / 2
    digits = text_marks(badge.centre, baseline, number, font, size, scheme.on_accent, "centre")
    return [brief.panels.spine.between(badge.y, badge.bottom).filled(scheme.accent), *turned(digits, angle, badge.hub)]
