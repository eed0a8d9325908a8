"""The back and the spine."""

import re
from collections.abc import Sequence

from model.errors import Refusal
from model.language import capitals
from pdf import kdp
from pdf.cover import blurb
from pdf.cover.barcode import barcode_marks
from pdf.cover.lettering import Pen, line_block, lines_block
from pdf.cover.ornaments import chequered, tick
from pdf.cover.sheet import Brief
from pdf.cover.showpiece import card
from pdf.cover.zone import Block, Zone, square, stacked, turned
from pdf.marks import Mark
from pdf.text.fonts import CAP_HEIGHT, DESCENT, printable, text_marks, width_of, wrap, wrap_evenly

PLAIN_CAPITALS = re.compile(r"[A-Z0-9 .,:&'’!?-]*")
LARGEST_SPINE_TYPE = 22
SMALLEST_SAMPLE = 105  # points a side
LONGEST_CENTRED = 400  # characters; more is easier to read with a straight left edge


def back_marks(brief: Brief, heavy: str, plain: str) -> list[Mark]:
    sheet, scheme, book, u = brief.sheet, brief.scheme, brief.project.book, brief.sheet.unit
    room = sheet.type_area(sheet.back).inset(3 * u, 0)
    marks: list[Mark] = [Zone(0, 0, sheet.front.x, sheet.whole.height).filled(scheme.ground)]
    strip = Zone(0, 0, sheet.back.right, sheet.back.y + 7 * u)
    marks += chequered(strip, (scheme.ground, scheme.tone), rows=2)
    heading = lines_block(book.title, room.between(0, room.height * 0.14), Pen(heavy, scheme.accent, 8 * u))
    body = room.between(strip.bottom + 6 * u, sheet.barcode.y - 4 * u)
    words = stacked([heading, _copy(brief, body.between(0, body.height - heading.height - 5 * u), heavy, plain)], 5 * u)
    spare = body.between(body.y + words.height + 5 * u, body.bottom)
    if min(spare.height, spare.width / 2) * 0.88 >= SMALLEST_SAMPLE:
        marks += (*words.at(body.y), *_samples(brief, spare))
    else:
        marks += words.within(body)
    corner = Zone(room.x, sheet.barcode.y, sheet.barcode.x - room.x - 4 * u, sheet.barcode.height)
    marks += lines_block(book.author, corner.inset(0, 8), Pen(heavy, scheme.type, 4 * u)).within(corner)
    return marks + (barcode_marks(book.isbn, sheet.barcode) if book.isbn.strip() else [])


def _copy(brief: Brief, room: Zone, heavy: str, plain: str) -> Block:
    """The description and the selling points; a long description has the room to itself."""
    paragraphs, largest = blurb.description(brief.manuscript), 3.5 * brief.sheet.unit
    if brief.project.book.large_print:
        largest = max(largest, kdp.LARGE_PRINT_POINTS)
    for with_points, smallest in ((True, min(10, largest)), (False, kdp.SMALLEST_TYPE_POINTS)):
        size = largest
        while size >= smallest:
            text = _paragraphs(paragraphs, room, Pen(plain, brief.scheme.type, size))
            block = stacked([text, _points(brief, room, heavy, size) if with_points else Block()], size * 1.9)
            if block.height <= room.height:
                return block
            size -= 0.25
    raise Refusal("The back cover text does not fit; shorten it, or use fewer lines.")


def _paragraphs(paragraphs: Sequence[str], room: Zone, pen: Pen) -> Block:
    size, blocks = pen.largest, []
    centred = sum(map(len, paragraphs)) <= LONGEST_CENTRED
    for text in paragraphs:
        if centred:
            lines = [line_block(line, room, pen, size) for line in wrap_evenly(text, pen.font, size, room.width)]
        else:
            lines = [_flush_left(line, room.x, pen) for line in wrap(text, pen.font, size, room.width)]
        blocks.append(stacked(lines, size * 0.65))
    return stacked(blocks, size * 1.3)


def _flush_left(line: str, x: float, pen: Pen) -> Block:
    height = CAP_HEIGHT * pen.largest
    return Block(height, [*text_marks(x, height, line, pen.font, pen.largest, pen.colour)])


def _points(brief: Brief, room: Zone, font: str, size: float) -> Block:
    indent, pen = size * 1.9, Pen(font, brief.scheme.type, size)
    points = [wrap(point, font, size, room.width - indent) for point in blurb.selling_points(brief.manuscript)]
    left = room.centre - (indent + max(width_of(line, font, size) for lines in points for line in lines)) / 2
    blocks = []
    for lines in points:
        text = stacked((_flush_left(line, left + indent, pen) for line in lines), size * 0.55)
        mark = tick(left + size * 0.6, CAP_HEIGHT * size / 2, size * 1.2, brief.scheme)
        blocks.append(Block(text.height, [*mark, *text.marks]))
    return stacked(blocks, size * 1.05)


def _samples(brief: Brief, room: Zone) -> list[Mark]:
    side, (x, y) = min(room.height, room.width / 2) * 0.88, room.hub
    grids = brief.grids[::-1] if brief.grids[0] is not brief.grids[1] else brief.grids[:1]
    places = [(-0.55, -3), (0.55, 3)] if len(grids) == 2 else [(0, -3)]
    return [
        mark
        for puzzle, (offset, angle) in zip(grids, places, strict=True)
        for mark in card(puzzle, square(x + offset * side, y, side), brief.scheme, angle, brief.scheme.shadow)
    ]


def spine_marks(brief: Brief, pages: int, font: str) -> list[Mark]:
    """Reading downward. The author's name is left out if the title needs the room, and both if it still cannot fit."""
    spine, book = brief.sheet.spine, brief.project.book
    band, length = spine.width - 2 * kdp.SPINE_MARGIN * kdp.INCH, spine.height - 1.25 * kdp.INCH
    title, least = printable(capitals(book.title)), kdp.SMALLEST_TYPE_POINTS
    for author in (printable(capitals(book.author)), ""):
        tallness = 1 if PLAIN_CAPITALS.fullmatch(title + author) else 1.3  # accents and brackets stand taller
        span = width_of(title, font, 1) + (width_of(author, font, 1) + 2 if author else 0)
        size = min(LARGEST_SPINE_TYPE, max(least, band / 1.35), length / max(span, 1))
        if pages >= kdp.FEWEST_PAGES_FOR_SPINE_TEXT and size >= least and size * tallness <= band:
            x, y = spine.hub
            baseline = y + min(CAP_HEIGHT * size / 2, band / 2 - DESCENT * size)
            marks = text_marks(x - span * size / 2, baseline, title, font, size, brief.scheme.type)
            marks += text_marks(x + span * size / 2, baseline, author, font, size, brief.scheme.accent, "right")
            return turned(marks, 90, spine.hub)
    return []
