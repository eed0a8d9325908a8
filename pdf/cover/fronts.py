"""The three designs for the front. Each may spill over the fold, since the spine and back are painted after it."""

from collections.abc import Callable
from itertools import product

from model.settings.attachment import Attachment
from pdf.cover import blurb
from pdf.cover.lettering import Headline, Pen, lines_block, plain_headline, poster_headline, tile_headline, title_block
from pdf.cover.ornaments import frieze, pencil, scattered_squares, seal
from pdf.cover.picture import filling_picture, is_cut_out, whole_picture
from pdf.cover.schemes import CREAM, CREAM_SHADOW
from pdf.cover.sheet import Brief
from pdf.cover.showpiece import card, loose_grid
from pdf.cover.zone import Block, Zone, is_under_disc, square, stacked
from pdf.marks import WHITE, Box, Colour, Mark, Text
from pdf.text.fonts import ROUND_BOLD, ROUND_HEAVY, SANS_BOLD, SANS_HEAVY, SERIF_BOLD, SERIF_ITALIC

SEAL, SEAL_REACH = 21, 8.5  # in the sheet's units: its width, and how far its centre keeps inside the stage


def tiles(brief: Brief) -> list[Mark]:
    """The title in letter tiles, above a loose grid."""
    sheet, scheme, u = brief.sheet, brief.scheme, brief.sheet.unit
    whole, room = sheet.front_with_bleed, sheet.type_area(sheet.front)
    marks: list[Mark] = [whole.filled(scheme.ground), *scattered_squares(whole, 9.5 * u, scheme.tone, 0.14)]
    strap = _strap(brief, room, Pen(ROUND_HEAVY, scheme.on_accent, 3.8 * u, capitals=True))
    band = whole.between(0, room.y + strap.height + 1.4 * u)
    marks += (band.filled(scheme.accent), *strap.at(room.y - u))
    headline = tile_headline(scheme, plain_headline(Pen(ROUND_HEAVY, scheme.type, 15 * u)))
    heading = _heading(
        brief, room, headline, Pen(ROUND_HEAVY, scheme.type, 7 * u), Pen(ROUND_BOLD, scheme.accent, 4 * u)
    )
    top = band.bottom + 5.5 * u
    author = _author(brief, room, Pen(ROUND_HEAVY, scheme.type, 5 * u))
    stage = room.between(top + heading.height + 5 * u, room.bottom - author.height - (4 * u if author.height else 0))
    first, second = brief.grids
    if brief.project.cover.picture:
        marks += _framed_picture(brief, stage, scheme.shadow)
    elif first.blank.loose and first.family == second.family and stage.width < stage.height * 1.6:
        marks += _sealed(brief, stage, ROUND_HEAVY, lambda zone: _loose(brief, zone))
    else:
        marks += _sealed(brief, stage, ROUND_HEAVY, lambda zone: _cards(brief, zone, scheme.shadow))
    return [*marks, *heading.at(top), *author.at(room.bottom - author.height)]


def classic(brief: Brief) -> list[Mark]:
    """A serif title above a grid on cream, like a newspaper's puzzle books."""
    sheet, scheme, u = brief.sheet, brief.scheme, brief.sheet.unit
    whole, room = sheet.front_with_bleed, sheet.type_area(sheet.front)
    strap = _strap(brief, room, Pen(SANS_BOLD, scheme.accent, 3.4 * u, capitals=True))
    headline = plain_headline(Pen(SERIF_BOLD, scheme.type, 19 * u))
    around, subtitle = Pen(SERIF_BOLD, scheme.accent, 7 * u), Pen(SERIF_ITALIC, scheme.type, 4.4 * u)
    rule = Block(0.3 * u, [Zone(room.centre - 9 * u, 0, 18 * u, 0.3 * u).filled(scheme.accent)])
    heading = stacked([stacked([strap, rule], 2.4 * u), _heading(brief, room, headline, around, subtitle)], 4.4 * u)
    head = whole.between(0, room.y + heading.height + 6.5 * u)
    marks: list[Mark] = [whole.filled(CREAM), head.filled(scheme.ground), *heading.at(room.y + u)]
    marks += frieze(whole.between(head.bottom, head.bottom + 3.6 * u), scheme)
    author = _author(brief, room, Pen(SERIF_BOLD, scheme.deep, 4.8 * u))
    stage = room.between(head.bottom + 8 * u, room.bottom - author.height - (4.5 * u if author.height else 0))
    first, second = brief.grids
    if brief.project.cover.picture:
        marks += _framed_picture(brief, stage, CREAM_SHADOW, SERIF_BOLD)
    elif first.family != second.family or stage.width > stage.height * 1.8:
        marks += _sealed(brief, stage, SERIF_BOLD, lambda zone: _cards(brief, zone, CREAM_SHADOW))
    else:
        marks += _sealed(brief, stage, SERIF_BOLD, lambda zone: _upright(brief, zone))
    return [*marks, *author.at(room.bottom - author.height)]


def bold(brief: Brief) -> list[Mark]:
    """Poster capitals, above a grid or picture that runs off the edges."""
    sheet, scheme, u = brief.sheet, brief.scheme, brief.sheet.unit
    whole, room = sheet.front_with_bleed, sheet.type_area(sheet.front)
    headline = poster_headline(
        Pen(SANS_HEAVY, scheme.type, 30 * u), scheme.pop if scheme.is_light else scheme.highlight
    )
    around = Pen(SANS_HEAVY, scheme.pop if scheme.is_light else scheme.highlight, 8.5 * u, capitals=True)
    heading = _heading(brief, room, headline, around, Pen(SANS_BOLD, scheme.type, 4.4 * u))
    head = whole.between(0, room.y + heading.height + 8 * u)
    side = SEAL * u
    strap = _strap(brief, room.cut(right=side + 2 * u), Pen(SANS_HEAVY, WHITE, 4.2 * u, capitals=True))
    band = whole.between(head.bottom, head.bottom + 9 * u)
    author = _author(brief, room, Pen(SANS_HEAVY, scheme.type, 5 * u, capitals=True))
    foot = whole.between(room.bottom - author.height - 3 * u if author.height else whole.bottom, whole.bottom)
    stage = whole.between(band.bottom, foot.y)
    clear = room.between(stage.y + 5 * u, min(room.bottom, stage.bottom - 2 * u))
    if picture := brief.project.cover.picture:
        marks: list[Mark] = _full_picture(brief, picture, stage, clear)
    else:
        marks = [stage.filled(scheme.highlight), *_spread(brief, stage, clear)]
    marks += (head.filled(scheme.ground), *heading.at(room.y + 3 * u), band.filled(scheme.pop), *strap.within(band))
    if author.height:
        marks += (foot.filled(scheme.ground), *author.at(room.bottom - author.height + u))
    label = square(room.right - side / 2, band.y + side * 0.38, side)
    rim = label.inset(-0.6 * u).filled(WHITE, side)
    return [*marks, rim, *seal(brief.project, label, scheme, SANS_HEAVY, jagged=False)]


def _spread(brief: Brief, stage: Zone, clear: Zone) -> list[Mark]:
    """Two large sheets, of which only the letters that are wholly in the clear are printed."""
    scheme, (first, second) = brief.scheme, brief.grids
    mixed = first.family != second.family
    side = min(clear.width * (0.66 if mixed else 0.86), max(clear.height * 1.25, clear.width * 0.5))
    behind = square(clear.right - side * 0.42, clear.y + side * 0.68, side * 0.92)
    ahead = square(clear.x + side * 0.52, clear.y + side * 0.54, side)
    marks = card(second, behind, scheme, 7, scheme.deep) + card(first, ahead, scheme, -5, scheme.deep)
    safe = brief.sheet.safe(brief.sheet.front)
    safe = safe.between(stage.y, min(safe.bottom, stage.bottom))
    marks = [mark for mark in marks if not isinstance(mark, Text) or safe.holds(mark)]
    return marks + pencil(ahead.x + side * 0.68, clear.y + clear.height * 0.62, side * 0.62, 28, scheme)


def _full_picture(brief: Brief, file: Attachment, stage: Zone, clear: Zone) -> list[Mark]:
    """A photograph fills the stage; a drawing with no background stands whole on white."""
    picture = whole_picture(file, clear) if is_cut_out(file) else filling_picture(file, stage)
    side = min(30 * brief.sheet.unit, clear.height * 0.85)
    corner = square(clear.x + side * 0.55, clear.bottom - side * 0.55, side)
    return [stage.filled(WHITE), picture, *card(brief.grids[0], corner, brief.scheme, -6, brief.scheme.deep)]


def _heading(brief: Brief, room: Zone, headline: Headline, around: Pen, small: Pen) -> Block:
    """Title and subtitle, in at most about two fifths of the height."""
    book, gap = brief.project.book, 4.2 * brief.sheet.unit
    subtitle = lines_block(book.subtitle, room.inset(room.width * 0.03).between(0, room.height * 0.11), small)
    height = room.height * (0.32 + min(len(book.title), 100) / 1000) - subtitle.height * 0.3
    height *= 0.8 if room.width > room.height * 1.2 else 1  # a wide cover needs its height for the grids
    block = stacked([title_block(book.title, room.between(0, height), headline, around), subtitle], gap)
    least = min(room.height * 0.24, room.height - room.width * 1.22)  # a short title shares a tall cover's spare height
    return Block(least, block.within(room.between(0, least))) if least > block.height else block


def _strap(brief: Brief, room: Zone, pen: Pen) -> Block:
    return lines_block(blurb.strapline(brief.manuscript), room.between(0, pen.largest * 1.2), pen)


def _author(brief: Brief, room: Zone, pen: Pen) -> Block:
    return lines_block(brief.project.book.author, room.between(0, pen.largest * 1.8), pen)


def _loose(brief: Brief, stage: Zone) -> list[Mark]:
    puzzle = brief.grids[0]
    area = stage.fitting(puzzle.blank.width, puzzle.blank.depth)
    return loose_grid(puzzle, area, brief.scheme) + _pencil_on(brief, area, stage)


def _upright(brief: Brief, stage: Zone) -> list[Mark]:
    area = stage.fitting(1, 1)
    return card(brief.grids[0], area, brief.scheme, 0, CREAM_SHADOW) + _pencil_on(brief, area, stage)


def _cards(brief: Brief, stage: Zone, shadow: Colour) -> list[Mark]:
    """One sheet on another, as far apart as the stage allows."""
    side = min(stage.height * 0.86, stage.width * 0.7)
    across, down = min((stage.width - side * 1.1) / 2, side * 0.56), min((stage.height - side * 1.1) / 2, side * 0.2)
    x, y = stage.hub
    behind, ahead = square(x + across, y - down, side), square(x - across, y + down, side)
    first, second = brief.grids
    marks = card(second, behind, brief.scheme, 5, shadow) + card(first, ahead, brief.scheme, -4, shadow)
    return marks + pencil(ahead.x + side * 0.72, ahead.y + side * 0.62, side * 0.62, 24, brief.scheme)


def _framed_picture(brief: Brief, stage: Zone, shadow: Colour, font: str = ROUND_HEAVY) -> list[Mark]:
    assert brief.project.cover.picture
    u = brief.sheet.unit
    picture = whole_picture(brief.project.cover.picture, stage.inset(4 * u, 1.5 * u))
    frame = Zone(picture.x, picture.y, picture.width, picture.height).inset(-1.5 * u)
    side = min(30 * u, stage.height * 0.5)
    x, y = min(frame.right, stage.right - side * 0.55), min(frame.bottom, stage.bottom - side * 0.52)
    marks: list[Mark] = [frame.shifted(u, 1.3 * u).filled(shadow, u), frame.filled(WHITE, u), picture]
    marks += card(brief.grids[0], square(x, y, side), brief.scheme, 6, shadow)
    x, y = max(frame.x - u, stage.x + SEAL_REACH * u), max(frame.y + u, stage.y + SEAL_REACH * u)
    return marks + _seal_at(brief, (x, y), font)


def _pencil_on(brief: Brief, area: Zone, stage: Zone) -> list[Mark]:
    x, y = area.x + area.width * 0.9, area.y + area.height * 0.93
    return pencil(x, y, min(area.height * 0.62, (stage.right - x) / 0.36), -68, brief.scheme)


def _seal_at(brief: Brief, centre: tuple[float, float], font: str) -> list[Mark]:
    area = square(*centre, SEAL * brief.sheet.unit)
    return seal(brief.project, area, brief.scheme, font, jagged=font != SERIF_BOLD)


def _sealed(brief: Brief, stage: Zone, font: str, draw: Callable[[Zone], list[Mark]]) -> list[Mark]:
    """The drawing as large as it can be with no grid under the seal, which takes one of the top corners."""
    side, inner = SEAL * brief.sheet.unit, stage.inset(SEAL_REACH * brief.sheet.unit)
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
    return marks + _seal_at(brief, centre, font)
