"""The fronts that are built round the book's grids."""

from model.settings.attachment import Attachment
from pdf.cover.brief import Brief
from pdf.cover.designs import parts
from pdf.cover.lettering import Pen, plain_headline, poster_headline, tile_headline
from pdf.cover.ornaments import frieze, pencil, scattered_squares, seal
from pdf.cover.picture import filling_picture, is_cut_out, whole_picture
from pdf.cover.schemes import CREAM, CREAM_SHADOW
from pdf.cover.showpiece import card, loose_grid
from pdf.cover.zone import Block, Zone, square, stacked
from pdf.marks import WHITE, Mark, Text
from pdf.text.fonts import ROUND_BOLD, ROUND_HEAVY, SANS_BOLD, SANS_HEAVY, SERIF_BOLD, SERIF_ITALIC


def tiles(brief: Brief) -> list[Mark]:
    """The title in letter tiles, above a loose grid."""
    panels, scheme, u = brief.panels, brief.scheme, brief.panels.unit
    whole, room = panels.front_with_bleed, panels.type_area(panels.front)
    marks: list[Mark] = [whole.filled(scheme.ground), *scattered_squares(whole, 9.5 * u, scheme.tone, 0.14)]
    strap = parts.strap(brief, room, Pen(ROUND_HEAVY, scheme.on_accent, 3.8 * u, capitals=True))
    band = whole.between(0, room.y + strap.height + 1.4 * u)
    marks += (band.filled(scheme.accent), *strap.at(room.y - u))
    headline = tile_headline(scheme, brief.title_font, plain_headline(Pen(brief.title_font, scheme.type, 15 * u)))
    heading = parts.heading(
        brief, room, headline, Pen(brief.title_font, scheme.type, 7 * u), Pen(ROUND_BOLD, scheme.accent, 4 * u)
    )
    top = band.bottom + 5.5 * u
    author = parts.author(brief, room, Pen(ROUND_HEAVY, scheme.type, 5 * u))
    drawings, stage = parts.medallions(brief, parts.stage_between(brief, room, top + heading.height + 5 * u, author))
    first, second = brief.grids[:2]
    if brief.project.cover.picture:
        marks += parts.framed_picture(brief, stage, scheme.shadow)
    elif first.blank.loose and first.family == second.family and stage.width < stage.height * 1.6:
        marks += parts.sealed(brief, stage, lambda zone: _loose(brief, zone))
    else:
        marks += parts.sealed(brief, stage, lambda zone: parts.puzzles(brief, zone, scheme.shadow))
    return [*marks, *heading.at(top), *drawings, *parts.foot(brief, room, author)]


def classic(brief: Brief) -> list[Mark]:
    """A serif title above a grid on cream, like a newspaper's puzzle books."""
    panels, scheme, u = brief.panels, brief.scheme, brief.panels.unit
    whole, room = panels.front_with_bleed, panels.type_area(panels.front)
    strap = parts.strap(brief, room, Pen(SANS_BOLD, scheme.accent, 3.4 * u, capitals=True))
    headline = plain_headline(Pen(brief.title_font, scheme.type, 19 * u))
    around, subtitle = Pen(brief.title_font, scheme.accent, 7 * u), Pen(SERIF_ITALIC, scheme.type, 4.4 * u)
    rule = Block(0.3 * u, [Zone(room.centre - 9 * u, 0, 18 * u, 0.3 * u).filled(scheme.accent)])
    heading = stacked(
        [stacked([strap, rule], 2.4 * u), parts.heading(brief, room, headline, around, subtitle)], 4.4 * u
    )
    head = whole.between(0, room.y + heading.height + 6.5 * u)
    marks: list[Mark] = [whole.filled(CREAM), head.filled(scheme.ground), *heading.at(room.y + u)]
    marks += frieze(whole.between(head.bottom, head.bottom + 3.6 * u), scheme)
    author = parts.author(brief, room, Pen(SERIF_BOLD, scheme.deep, 4.8 * u))
    drawings, stage = parts.medallions(brief, parts.stage_between(brief, room, head.bottom + 8 * u, author))
    first, second = brief.grids[:2]
    if brief.project.cover.picture:
        marks += parts.framed_picture(brief, stage, CREAM_SHADOW)
    elif first.family != second.family or stage.width > stage.height * 1.8:
        marks += parts.sealed(brief, stage, lambda zone: parts.puzzles(brief, zone, CREAM_SHADOW))
    else:
        marks += parts.sealed(brief, stage, lambda zone: parts.upright(brief, zone))
    return [*marks, *drawings, *parts.foot(brief, room, author)]


def bold(brief: Brief) -> list[Mark]:
    """Poster capitals, above a grid or picture that runs off the edges."""
    panels, scheme, u = brief.panels, brief.scheme, brief.panels.unit
    whole, room = panels.front_with_bleed, panels.type_area(panels.front)
    headline = poster_headline(
        Pen(brief.title_font, scheme.type, 30 * u), scheme.pop if scheme.is_light else scheme.highlight
    )
    around = Pen(brief.title_font, scheme.pop if scheme.is_light else scheme.highlight, 8.5 * u, capitals=True)
    heading = parts.heading(brief, room, headline, around, Pen(SANS_BOLD, scheme.type, 4.4 * u))
    head = whole.between(0, room.y + heading.height + 8 * u)
    side = parts.SEAL * u
    strap = parts.strap(brief, room.cut(right=side + 2 * u), Pen(SANS_HEAVY, WHITE, 4.2 * u, capitals=True))
    band = whole.between(head.bottom, head.bottom + 9 * u)
    author = parts.author(brief, room, Pen(SANS_HEAVY, scheme.type, 5 * u, capitals=True))
    foot = whole.between(room.bottom - author.height - 3 * u if author.height else whole.bottom, whole.bottom)
    stage = whole.between(band.bottom, foot.y)
    clear = room.between(stage.y + 5 * u, min(room.bottom, stage.bottom - 2 * u))
    if picture := brief.project.cover.picture:
        marks: list[Mark] = _full_picture(brief, picture, stage, clear)
    else:
        drawings, above = parts.medallions(brief, clear)
        shelf = stage.between(above.bottom - 1.5 * u if drawings else stage.bottom, stage.bottom)
        marks = [stage.filled(scheme.highlight), *_spread(brief, stage.between(stage.y, shelf.y), above)]
        marks += (shelf.filled(scheme.ground), *drawings)
    marks += (head.filled(scheme.ground), *heading.at(room.y + 3 * u), band.filled(scheme.pop), *strap.within(band))
    if author.height:
        marks.append(foot.filled(scheme.ground))
    marks += parts.foot(brief, room.shifted(0, u), author)
    label = square(room.right - side / 2, band.y + side * 0.38, side)
    rim = label.inset(-0.6 * u).filled(WHITE, side)
    return [*marks, rim, *seal(brief.project, label, scheme, SANS_HEAVY, jagged=False)]


def _spread(brief: Brief, stage: Zone, clear: Zone) -> list[Mark]:
    """Two large sheets, of which only the letters that are wholly in the clear are printed."""
    scheme, (first, second) = brief.scheme, brief.grids[:2]
    mixed = first.family != second.family
    side = min(clear.width * (0.66 if mixed else 0.86), max(clear.height * 1.25, clear.width * 0.5))
    behind = square(clear.right - side * 0.42, clear.y + side * 0.68, side * 0.92)
    ahead = square(clear.x + side * 0.52, clear.y + side * 0.54, side)
    marks = card(second, behind, scheme, 7, scheme.deep) + card(first, ahead, scheme, -5, scheme.deep)
    safe = brief.panels.safe(brief.panels.front)
    safe = safe.between(stage.y, min(safe.bottom, stage.bottom))
    marks = [mark for mark in marks if not isinstance(mark, Text) or safe.holds(mark)]
    return marks + pencil(ahead.x + side * 0.68, clear.y + clear.height * 0.62, side * 0.62, 28, scheme)


def _full_picture(brief: Brief, file: Attachment, stage: Zone, clear: Zone) -> list[Mark]:
    """A photograph fills the stage; a drawing with no background stands whole on white."""
    picture = whole_picture(file, clear) if is_cut_out(file) else filling_picture(file, stage)
    side = min(30 * brief.panels.unit, clear.height * 0.85)
    corner = square(clear.x + side * 0.55, clear.bottom - side * 0.55, side)
    return [stage.filled(WHITE), picture, *card(brief.grids[0], corner, brief.scheme, -6, brief.scheme.deep)]


def _loose(brief: Brief, stage: Zone) -> list[Mark]:
    puzzle = brief.grids[0]
    area = stage.fitting(puzzle.blank.width, puzzle.blank.depth)
    return loose_grid(puzzle, area, brief.scheme) + parts.pencil_on(brief, area, stage)
