"""The fronts that are mostly pictures: the themes' drawings, a scene for children, and the user's own art."""

from pdf.cover.brief import Brief
from pdf.cover.designs import parts
from pdf.cover.lettering import Pen, bouncing_headline, plain_headline
from pdf.cover.ornaments import seal
from pdf.cover.schemes import CREAM, CREAM_SHADOW
from pdf.cover.stickers import CHILDRENS_DRAWINGS, repeated, sticker
from pdf.cover.zone import Zone, square, stacked
from pdf.inks import mixed
from pdf.marks import WHITE, Box, Mark
from pdf.text.fonts import SANS_BOLD, SERIF_ITALIC

PUZZLERS_DRAWINGS = tuple("☕📚💡🌻🧩🦉🍰🌿⭐🎨🦋🍎")  # for a book that has none of its own
TILTS = (-10, 7, -4, 11, -7, 4)
CRAYONS = ((0, 0.9, 0.8, 0), (0, 0.58, 1, 0), (0.78, 0, 1, 0.04), (0.9, 0.42, 0, 0), (0.58, 0.85, 0, 0))
RAINBOW = ((0, 0.75, 0.65, 0), (0, 0.45, 0.9, 0), (0, 0.1, 0.85, 0), (0.55, 0, 0.8, 0), (0.4, 0.5, 0, 0))
FAR_HILL, NEAR_HILL = (0.42, 0.0, 0.9, 0.0), (0.68, 0.0, 1.0, 0.03)


def illustrated(brief: Brief) -> list[Mark]:
    """A panel with the title and a grid, in a border of the book's drawings."""
    panels, scheme, u = brief.panels, brief.scheme, brief.panels.unit
    whole, safe = panels.front_with_bleed, panels.safe(panels.front)
    border = 12.5 * u
    plate = safe.inset(border)
    room = plate.inset(4 * u)
    marks: list[Mark] = [whole.filled(CREAM), *_border(brief, safe.inset(border / 2 - 1.2 * u), border * 0.96)]
    line = plate.inset(1.3 * u)
    marks += (plate.shifted(0.6 * u, 0.8 * u).filled(CREAM_SHADOW, 5 * u), plate.filled(scheme.ground, 5 * u))
    marks.append(Box(line.x, line.y, line.width, line.height, None, scheme.accent, max(0.75, 0.25 * u), 3.8 * u))
    strap = parts.strap(brief, room, Pen(SANS_BOLD, scheme.accent, 2.9 * u, capitals=True))
    headline = plain_headline(Pen(brief.title_font, scheme.type, 15 * u))
    around, subtitle = Pen(brief.title_font, scheme.accent, 6.4 * u), Pen(SERIF_ITALIC, scheme.type, 3.7 * u)
    heading = stacked([strap, parts.heading(brief, room, headline, around, subtitle)], 4 * u)
    author = parts.author(brief, room, Pen(brief.heavy_font, scheme.type, 4 * u))
    stage = parts.stage_between(brief, room, room.y + heading.height + 5 * u, author)
    if brief.project.cover.picture:
        marks += parts.framed_picture(brief, stage, scheme.shadow)
    else:
        marks += parts.puzzles(brief, stage.cut(left=5 * u), scheme.shadow)
        marks += parts.seal_at(brief, (plate.x + 2 * u, stage.y + 7 * u))
    return [*marks, *heading.at(room.y + u), *parts.foot(brief, room, author)]


def _border(brief: Brief, path: Zone, side: float) -> list[Mark]:
    """Drawings with their centres on the edge of this area, and dots between them."""
    across, down = (max(1, round(length / (side * 1.3))) for length in (path.width, path.height))
    top = [(path.x + path.width * step / across / 2, path.y) for step in range(2 * across)]
    right = [(path.right, path.y + path.height * step / down / 2) for step in range(2 * down)]
    places = top + right + [(2 * path.centre - x, 2 * path.middle - y) for x, y in top + right]
    marks: list[Mark] = [square(x, y, side * 0.09).filled(brief.scheme.pop, side) for x, y in places[1::2]]
    drawings = repeated(brief.drawings or PUZZLERS_DRAWINGS, len(places) // 2)
    for number, (emoji, (x, y)) in enumerate(zip(drawings, places[::2], strict=True)):
        marks += sticker(emoji, square(x, y, side), brief.scheme.deep, TILTS[number % len(TILTS)])
    return marks


def playful(brief: Brief) -> list[Mark]:
    """For children: the title in crayon colours on a cloud, above a rainbow, hills and the book's drawings."""
    panels, scheme, u = brief.panels, brief.scheme, brief.panels.unit
    room = panels.type_area(panels.front)
    headline = bouncing_headline(Pen(brief.title_font, scheme.deep, 17 * u), CRAYONS)
    around, subtitle = Pen(brief.title_font, scheme.deep, 7.5 * u), Pen(brief.plain_font, scheme.deep, 4 * u)
    heading = parts.heading(brief, room.inset(3 * u, 0), headline, around, subtitle)
    cloud = room.between(room.y + 2 * u, room.y + heading.height + 9 * u)
    strap = parts.strap(brief, room.inset(8 * u), Pen(brief.heavy_font, WHITE, 3.6 * u, capitals=True))
    ribbon = room.inset(4 * u, 0).between(cloud.bottom + 0.5 * u, cloud.bottom + strap.height + 5 * u)
    author = parts.author(brief, room, Pen(brief.heavy_font, scheme.deep, 4.6 * u))
    stage = parts.stage_between(brief, room, ribbon.bottom + 4 * u, author)
    behind_ribbon = ribbon.inset(3 * u, 0).between(ribbon.y - 5 * u, ribbon.middle)
    marks = [*_landscape(brief, stage), *_cloud(cloud, 15 * u), behind_ribbon.filled(WHITE), *heading.within(cloud)]
    marks += (ribbon.filled(scheme.pop, ribbon.height), *strap.within(ribbon))
    if brief.project.cover.picture:
        marks += parts.framed_picture(brief, stage, scheme.deep)
    else:
        marks += parts.puzzles(brief, stage.inset(13 * u, 0), scheme.deep, with_pencil=False)
        marks += _onlookers(brief, stage)
        marks += parts.seal_at(brief, (stage.x + 8.5 * u, stage.y + 8.5 * u))
    return marks + parts.foot(brief, room, author)


def _landscape(brief: Brief, stage: Zone) -> list[Mark]:
    whole, sky, u = brief.panels.front_with_bleed, brief.scheme.ground, brief.panels.unit
    horizon = stage.y + stage.height * 0.68
    marks: list[Mark] = [whole.filled(sky)]
    ray = square(stage.centre, horizon, 400 * u).inset(0, 196 * u)
    marks += (ray.filled(brief.scheme.tone, angle=angle) for angle in range(0, 180, 10))
    span = min(stage.width * 1.16, stage.height * 2.1)
    for number, colour in enumerate((*RAINBOW, mixed(sky, WHITE, 0.5))):
        side = span - 7.5 * u * number
        marks.append(square(stage.centre, horizon + span * 0.09, side).filled(colour, side))
    side = whole.width * 2.6
    marks.append(square(whole.x + whole.width * 0.1, horizon + side / 2, side).filled(NEAR_HILL, side))
    marks.append(square(whole.x + whole.width * 0.8, horizon + side / 2 + 4 * u, side).filled(FAR_HILL, side))
    return marks


def _cloud(area: Zone, puff: float) -> list[Mark]:
    core = area.inset(puff * 0.3)
    across, down = (max(1, round(length / (puff * 0.7))) for length in (core.width, core.height))
    edge: list[tuple[float, float]] = [(step / across, end) for step in range(across + 1) for end in (0, 1)]
    edge += [(end, step / down) for step in range(1, down) for end in (0, 1)]
    sides = (puff * (0.85, 1.05, 0.95)[number % 3] for number in range(len(edge)))
    puffs = (square(core.x + core.width * x, core.y + core.height * y, next(sides)) for x, y in edge)
    return [core.filled(WHITE), *(each.filled(WHITE, puff) for each in puffs)]


def _onlookers(brief: Brief, stage: Zone) -> list[Mark]:
    """Drawings on either side of the puzzle, the largest in front."""
    side = min(21 * brief.panels.unit, stage.height * 0.36)
    low = stage.bottom - side * 0.5 - (6 * brief.panels.unit if brief.project.book.volume else 0)
    places = [
        (stage.x + side * 0.42, stage.bottom - side * 0.5, 1.1),
        (stage.right - side * 0.42, low, 1.1),
        (stage.right - side * 0.36, stage.y + side * 0.42, 0.85),
    ]
    if stage.height > side * 2.9:
        places.append((stage.x + side * 0.25, stage.y + stage.height * 0.52, 0.72))
        places.append((stage.right - side * 0.25, (stage.y + low) / 2 + side * 0.15, 0.72))
    drawings = repeated(brief.drawings or CHILDRENS_DRAWINGS, len(places))
    return [
        mark
        for emoji, (x, y, share), tilt in zip(drawings, places, TILTS, strict=False)
        for mark in sticker(emoji, square(x, y, side * share), brief.scheme.deep, tilt)
    ]


def lettering_on_art(brief: Brief) -> list[Mark]:
    """The words on plates of the cover's colour, so that they can be read on any picture."""
    panels, scheme, u = brief.panels, brief.scheme, brief.panels.unit
    room = panels.type_area(panels.front)
    inner = room.inset(5 * u).between(room.y, room.y + room.height * 0.75)
    strap = parts.strap(brief, inner, Pen(SANS_BOLD, scheme.accent, 2.9 * u, capitals=True))
    headline = plain_headline(Pen(brief.title_font, scheme.type, 15 * u))
    around, subtitle = Pen(brief.title_font, scheme.accent, 6.4 * u), Pen(brief.plain_font, scheme.type, 3.7 * u)
    heading = stacked([parts.heading(brief, inner, headline, around, subtitle), strap], 4 * u)
    plate = room.between(room.y, room.y + heading.height + 10 * u)
    marks: list[Mark] = [plate.filled(scheme.ground, 3 * u), *heading.within(plate)]
    marks += seal(brief.project, square(room.x + 9 * u, plate.bottom + 12 * u, 20 * u), scheme, brief.heavy_font)
    author = parts.author(brief, room.inset(4 * u), Pen(brief.heavy_font, scheme.type, 4.4 * u))
    if author.height:
        band = panels.front_with_bleed.between(room.bottom - author.height - 3 * u, panels.whole.bottom)
        marks.append(band.filled(scheme.ground))
    return marks + parts.foot(brief, room, author)
