"""What the designs have in common: the words, the sample puzzles, the seal and the volume's badge."""

from collections.abc import Callable
from itertools import product

from pdf.cover import blurb
from pdf.cover.brief import Brief
from pdf.cover.lettering import Headline, Pen, lines_block, title_block
from pdf.cover.ornaments import pencil, seal, volume_badge
from pdf.cover.picture import whole_picture
from pdf.cover.schemes import CREAM_SHADOW
from pdf.cover.showpiece import card
from pdf.cover.stickers import medallion
from pdf.cover.zone import Block, Zone, is_under_disc, square, stacked
from pdf.marks import WHITE, Box, Colour, Mark
from pdf.text.fonts import SERIF_BOLD

# In the panels' units.
SEAL, SEAL_REACH = 21, 8.5  # its width, and how far its centre keeps inside the stage
BADGE = 15.5
MEDALLION = 14
MOST_MEDALLIONS = 5
SMALLEST_FANNED_CARD = 110  # points; with less room a book of many kinds shows two


def heading(brief: Brief, room: Zone, headline: Headline, around: Pen, small: Pen) -> Block:
    """Title and subtitle, in at most about two fifths of the height."""
    book, gap = brief.project.book, 4.2 * brief.panels.unit
    subtitle = lines_block(book.subtitle, room.inset(room.width * 0.03).between(0, room.height * 0.11), small)
    height = room.height * (0.32 + min(len(book.title), 100) / 1000) - subtitle.height * 0.3
    height *= 0.8 if room.width > room.height * 1.2 else 1  # a wide cover needs its height for the grids
    block = stacked([title_block(book.title, room.between(0, height), headline, around), subtitle], gap)
    least = min(room.height * 0.24, room.height - room.width * 1.22)  # a short title shares a tall cover's spare height
    return Block(least, block.within(room.between(0, least))) if least > block.height else block


def strap(brief: Brief, room: Zone, pen: Pen) -> Block:
    return lines_block(blurb.strapline(brief.manuscript), room.between(0, pen.largest * 1.2), pen)


def author(brief: Brief, room: Zone, pen: Pen) -> Block:
    """Narrow enough to pass the volume's badge."""
    room = room.inset(BADGE * brief.panels.unit if brief.project.book.volume else 0, 0)
    return lines_block(brief.project.book.author, room.between(0, pen.largest * 1.8), pen)


def stage_between(brief: Brief, room: Zone, top: float, byline: Block) -> Zone:
    """What is left for the puzzles between the heading and the foot."""
    u = brief.panels.unit
    below = byline.height + 4 * u if byline.height else 0
    return room.between(top, room.bottom - max(below, BADGE * u * 0.6 if brief.project.book.volume else 0))


def foot(brief: Brief, room: Zone, byline: Block) -> list[Mark]:
    """The author, and the volume's badge, which is in the same corner on every book of a series."""
    side = BADGE * brief.panels.unit
    corner = square(room.right - side / 2, room.bottom - side / 2, side)
    badge = volume_badge(brief.project, corner, brief.scheme, brief.heavy_font) if brief.project.book.volume else []
    return byline.at(room.bottom - byline.height) + badge


def medallions(brief: Brief, area: Zone) -> tuple[list[Mark], Zone]:
    """A row of the book's drawings along the foot of the area, and the room that it leaves above."""
    side = MEDALLION * brief.panels.unit
    width = area.width - (2 * BADGE * brief.panels.unit if brief.project.book.volume else 0)
    drawings = brief.drawings[: min(MOST_MEDALLIONS, int(width / side / 1.1))]
    if area.height < side * 3:
        return [], area
    marks: list[Mark] = []
    for number, emoji in enumerate(drawings):
        x = area.centre + (number - (len(drawings) - 1) / 2) * side * 1.1
        marks += medallion(emoji, square(x, area.bottom - side / 2, side), brief.scheme.deep, brief.scheme.highlight)
    return marks, area.between(area.y, area.bottom - side * 1.05) if marks else area


def upright(brief: Brief, stage: Zone) -> list[Mark]:
    area = stage.fitting(1, 1)
    return card(brief.grids[0], area, brief.scheme, 0, CREAM_SHADOW) + pencil_on(brief, area, stage)


def puzzles(brief: Brief, area: Zone, shadow: Colour, with_pencil: bool = True) -> list[Mark]:
    """Sheets one on another, as far apart as the area allows: three for a book of many kinds, or else two."""
    x, y = area.hub
    side = min(area.height * 0.68, area.width * 0.52)
    if len(brief.grids) > 2 and side >= SMALLEST_FANNED_CARD:
        across, down = (area.width - side * 1.08) / 2, min((area.height - side * 1.08) / 2, side * 0.42)
        across = min(across, side * 0.7)
        places = [(2, -across, -down, -6), (1, across, -down, 6), (0, 0, down, -2)]
    else:
        side = min(area.height * 0.86, area.width * 0.74)
        across, down = min((area.width - side * 1.1) / 2, side * 0.56), min((area.height - side * 1.1) / 2, side * 0.2)
        places = [(1, across, -down, 5), (0, -across, down, -4)]
    marks: list[Mark] = []
    for grid, right, lower, angle in places:
        sheet = square(x + right, y + lower, side)
        marks += card(brief.grids[grid], sheet, brief.scheme, angle, shadow)
    if with_pencil:
        marks += pencil(sheet.x + side * 0.72, sheet.y + side * 0.62, side * 0.62, 24, brief.scheme)
    return marks


def framed_picture(brief: Brief, stage: Zone, shadow: Colour) -> list[Mark]:
    assert brief.project.cover.picture
    u = brief.panels.unit
    picture = whole_picture(brief.project.cover.picture, stage.inset(4 * u, 1.5 * u))
    frame = Zone(picture.x, picture.y, picture.width, picture.height).inset(-1.5 * u)
    side = min(30 * u, stage.height * 0.5)
    x, y = min(frame.right, stage.right - side * 0.55), min(frame.bottom, stage.bottom - side * 0.52)
    marks: list[Mark] = [frame.shifted(u, 1.3 * u).filled(shadow, u), frame.filled(WHITE, u), picture]
    marks += card(brief.grids[0], square(x, y, side), brief.scheme, 6, shadow)
    x, y = max(frame.x - u, stage.x + SEAL_REACH * u), max(frame.y + u, stage.y + SEAL_REACH * u)
    return marks + seal_at(brief, (x, y))


def pencil_on(brief: Brief, area: Zone, stage: Zone) -> list[Mark]:
    x, y = area.x + area.width * 0.9, area.y + area.height * 0.93
    return pencil(x, y, min(area.height * 0.62, (stage.right - x) / 0.36), -68, brief.scheme)


def seal_at(brief: Brief, centre: tuple[float, float]) -> list[Mark]:
    area = square(*centre, SEAL * brief.panels.unit)
    return seal(brief.project, area, brief.scheme, brief.heavy_font, jagged=brief.heavy_font != SERIF_BOLD)


def sealed(brief: Brief, stage: Zone, draw: Callable[[Zone], list[Mark]]) -> list[Mark]:
    """The drawing as large as it can be with no grid under the seal, which takes one of the top corners."""
    side, inner = SEAL * brief.panels.unit, stage.inset(SEAL_REACH * brief.panels.unit)
    choices = [
        choice
        for aside, top in product((side * step / 6 for step in range(7)), repeat=2)
        for choice in ((stage.cut(left=aside, top=top), inner.x), (stage.cut(right=aside, top=top), inner.right))
        if top < stage.height / 3
    ]
    for zone, x in sorted(choices, key=lambda choice: -choice[0].fitting(1, 1).width - choice[0].width / 10):
        marks, centre = draw(zone), (x, inner.y)
        if not any(isinstance(m, Box) and m.fill == WHITE and is_under_disc(m, centre, side * 0.55) for m in marks):
            break
    return marks + seal_at(brief, centre)
