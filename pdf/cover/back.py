"""The back: what the book holds, and a look at it."""

from collections.abc import Sequence

from model.errors import Refusal
from model.series import series_line
from pdf import kdp
from pdf.cover import blurb
from pdf.cover.brief import Brief
from pdf.cover.lettering import Pen, line_block, lines_block
from pdf.cover.ornaments import chequered, tick
from pdf.cover.showpiece import card
from pdf.cover.stickers import medallion
from pdf.cover.zone import Block, Zone, square, stacked
from pdf.marks import Mark
from pdf.text.fonts import CAP_HEIGHT, text_marks, width_of, wrap, wrap_evenly

SMALLEST_SAMPLE = 112  # points a side; enough for nine squares
LONGEST_CENTRED = 400  # characters; more is easier to read with a straight left edge
MOST_SAMPLES, MOST_DRAWINGS = 3, 6


def back_marks(brief: Brief) -> list[Mark]:
    """With the ground of the spine too."""
    panels, scheme, u = brief.panels, brief.scheme, brief.panels.unit
    room, barcode = panels.type_area(panels.back).inset(3 * u, 0), panels.barcode_space
    marks: list[Mark] = [Zone(0, 0, panels.front.x, panels.whole.height).filled(scheme.ground)]
    strip = Zone(0, 0, panels.back.right, panels.back.y + 7 * u)
    marks += chequered(strip, (scheme.ground, scheme.tone), rows=round(strip.height / (4 * u)))
    drawings = _drawings(brief, room.between(room.y, room.y + 13 * u))
    body = room.between((room.y + 13 * u if drawings else strip.bottom) + 5 * u, barcode.y - 4 * u)
    words = _words(brief, body)
    spare = body.between(body.y + words.height + 5 * u, body.bottom)
    if samples := _samples(brief, spare):
        marks += (*words.at(body.y), *samples)
    else:
        marks += words.within(body)
    corner = Zone(room.x, barcode.y, barcode.x - room.x - 4 * u, barcode.height)
    byline = lines_block(brief.project.book.author, corner.inset(0, 8), Pen(brief.heavy_font, scheme.type, 4 * u))
    return marks + drawings + byline.within(corner)


def back_on_art(brief: Brief) -> list[Mark]:
    """The words alone, on a plate of the cover's colour."""
    panels, u = brief.panels, brief.panels.unit
    room = panels.type_area(panels.back)
    body = room.between(room.y, panels.barcode_space.y - 3 * u).inset(6 * u)
    words = _words(brief, body)
    plate = room.inset(u, 0).between(body.middle - words.height / 2 - 6 * u, body.middle + words.height / 2 + 6 * u)
    return [plate.filled(brief.scheme.ground, 3 * u), *words.within(body)]


def _drawings(brief: Brief, row: Zone) -> list[Mark]:
    """The last of the book's drawings, since the front has the first. The user's long text needs the room more."""
    if len(brief.project.cover.back_text) > LONGEST_CENTRED or brief.panels.back.width >= brief.panels.back.height:
        return []
    drawings, marks = brief.drawings[-MOST_DRAWINGS:], list[Mark]()
    for number, emoji in enumerate(drawings):
        x = row.centre + (number - (len(drawings) - 1) / 2) * row.width / MOST_DRAWINGS
        marks += medallion(emoji, square(x, row.middle, row.height), brief.scheme.deep, brief.scheme.highlight)
    return marks


def _words(brief: Brief, room: Zone) -> Block:
    scheme, u = brief.scheme, brief.panels.unit
    series = lines_block(series_line(brief.project), room.between(0, 5 * u), Pen(brief.heavy_font, scheme.type, 3 * u))
    height = brief.panels.back.height * 0.125
    title = lines_block(brief.project.book.title, room.between(0, height), Pen(brief.title_font, scheme.accent, 8 * u))
    heading = stacked([series, title], 3 * u)
    return stacked([heading, _copy(brief, room.between(0, room.height - heading.height - 5 * u))], 5 * u)


def _copy(brief: Brief, room: Zone) -> Block:
    """The description and the selling points; a long description has the room to itself."""
    paragraphs, largest = blurb.description(brief.manuscript), 3.5 * brief.panels.unit
    if brief.project.book.large_print:
        largest = max(largest, kdp.LARGE_PRINT_POINTS)
    for with_points, smallest in ((True, min(10, largest)), (False, kdp.SMALLEST_TYPE_POINTS)):
        size = largest
        while size >= smallest:
            text = _paragraphs(paragraphs, room, Pen(brief.plain_font, brief.scheme.type, size))
            points = _points(brief, room, brief.heavy_font, size) if with_points else Block()
            if (block := stacked([text, points], size * 1.9)).height <= room.height:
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
    """As many as can be read, in a row. In a book of many kinds they are those that the front has no room for."""
    grids = brief.grids[::-1] if brief.grids[0] is not brief.grids[1] else brief.grids[:1]
    grids = grids[: min(MOST_SAMPLES, int(room.width * 0.88 / SMALLEST_SAMPLE))]
    side = min(room.height, room.width / max(len(grids), 2)) * 0.88
    marks: list[Mark] = []
    for number, grid in enumerate(grids if side >= SMALLEST_SAMPLE else ()):
        x = room.centre + (number - (len(grids) - 1) / 2) * side * 1.1
        marks += card(grid, square(x, room.middle, side), brief.scheme, 3 if number % 2 else -3, brief.scheme.shadow)
    return marks
