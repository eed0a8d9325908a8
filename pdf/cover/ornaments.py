"""Small drawings that the covers share."""

from model.language import capitals
from model.project import Project
from pdf.cover.lettering import Pen, line_block
from pdf.cover.schemes import YELLOW, Scheme
from pdf.cover.zone import Zone, square, stacked, turned
from pdf.kdp import SMALLEST_TYPE_POINTS
from pdf.marks import WHITE, Box, Colour, Line, Mark
from pdf.text.fonts import SANS_HEAVY, width_of

WOOD, PAINT, PAINT_SHADE = (0.02, 0.17, 0.38, 0.0), (0.0, 0.42, 1.0, 0.0), (0.0, 0.58, 1.0, 0.06)
GRAPHITE, METAL, RUBBER = (0.1, 0.05, 0.05, 0.72), (0.08, 0.04, 0.04, 0.18), (0.0, 0.55, 0.25, 0.0)


def seal(project: Project, area: Zone, scheme: Scheme, font: str, jagged: bool = True) -> list[Mark]:
    """The number of puzzles on a round label."""
    count, side = len(project.puzzles), area.width
    noun = capitals(project.language.say_count("Puzzle", "Puzzles", count))
    if jagged:
        marks: list[Mark] = [area.inset(side * 0.125).filled(scheme.pop, side * 0.035, n * 18) for n in range(5)]
    else:
        marks = [area.filled(scheme.pop, side / 2)]
    ring = area.inset(side * (0.115 if jagged else 0.05))
    marks.append(Box(ring.x, ring.y, ring.width, ring.height, None, WHITE, max(0.75, side * 0.012), side))
    size = min(side * 0.42, side * 0.52 / width_of(str(count), font, 1))
    small = max(SMALLEST_TYPE_POINTS, side * 0.125)
    lines = [
        line_block(str(count), area, Pen(font, WHITE, size), size),
        line_block(noun, area, Pen(SANS_HEAVY, WHITE, small), small),
    ]
    marks += stacked(lines, side * 0.06).within(area.shifted(0, -side * 0.025))
    return turned(marks, -8 if jagged else 0, area.hub)


def volume_badge(project: Project, area: Zone, scheme: Scheme, font: str) -> list[Mark]:
    """The volume's number on a light tile, with a dark edge so that it shows on any ground."""
    side, number = area.width, str(project.book.volume)
    word = capitals(project.language.say("Volume"))
    small = max(SMALLEST_TYPE_POINTS, min(side * 0.16, side * 0.72 / width_of(word, SANS_HEAVY, 1)))
    size = min(side * 0.62, side * 0.72 / width_of(number, font, 1))
    lines = [
        line_block(word, area, Pen(SANS_HEAVY, scheme.deep, small), small),
        line_block(number, area, Pen(font, scheme.deep, size), size),
    ]
    tile = (area.filled(scheme.deep, side * 0.18), area.inset(side * 0.04).filled(scheme.highlight, side * 0.145))
    return [*tile, *stacked(lines, side * 0.08).within(area)]


def pencil(x: float, y: float, length: float, angle: float, scheme: Scheme) -> list[Mark]:
    """With its point at (x, y); at angle 0 it lies to the right of that."""
    thick, cone = length * 0.085, length * 0.15
    body = Zone(x + cone, y - thick / 2, length * 0.7, thick)
    marks: list[Mark] = [
        *_wedge(x - thick * 0.16, y, cone + thick * 0.16, thick * 1.12, scheme.deep),
        Zone(body.x, body.y, length * 0.78, thick).inset(0, -thick * 0.06).filled(scheme.deep),
        *_wedge(x, y, cone + 0.5, thick, WOOD),
        *_wedge(x, y, cone * 0.38, thick * 0.38, GRAPHITE),
    ]
    end = Zone(body.right, body.y, length * 0.15, thick)
    marks += [end.inset(-thick * 0.06).filled(scheme.deep, thick * 0.3), end.filled(RUBBER, thick * 0.25)]
    for third, colour in enumerate((YELLOW, PAINT, PAINT_SHADE)):
        marks.append(body.between(body.y + thick * third / 3, body.bottom).filled(colour))
    marks.append(Zone(body.right, body.y, length * 0.075, thick).filled(METAL))
    return turned(marks, angle, (x, y))


def _wedge(x: float, y: float, length: float, base: float, colour: Colour) -> list[Line]:
    """A triangle, as a fan of lines, since marks have no polygons."""
    width = max(0.75, base / 20)
    return [Line(x, y, x + length, y + (base - width) * (n / 32 - 0.5), width, colour) for n in range(33)]


def scattered_squares(area: Zone, side: float, colour: Colour, rounding: float) -> list[Box]:
    """Like the squares of a grid with no letters. They overhang the area on the right and below."""
    rows, columns = int(area.height / side) + 1, int(area.width / side) + 1
    return [
        Zone(area.x + c * side, area.y + r * side, side, side).inset(side * 0.04).filled(colour, side * rounding)
        for r in range(rows)
        for c in range(columns)
        if (r * 7 + c * 3 + r * c) % 5 and (r % 2 == 0 or c % 2 == 0 or (r + c) % 6 == 0)
    ]


def chequered(area: Zone, colours: tuple[Colour, Colour], rows: int = 1) -> list[Box]:
    count = round(area.width / area.height * rows)
    wide, high = area.width / count, area.height / rows
    dark = ((r, c) for r in range(rows) for c in range(count) if (r + c) % 2)
    return [
        area.filled(colours[0]),
        *(Box(area.x + c * wide, area.y + r * high, wide, high, colours[1]) for r, c in dark),
    ]


def frieze(area: Zone, scheme: Scheme) -> list[Box]:
    """One row of a crossword, as a border."""
    count, line = round(area.width / area.height), max(0.75, area.height * 0.06)
    fills = (scheme.deep, WHITE, WHITE, scheme.highlight, WHITE, WHITE)
    wide = area.width / count
    return [Box(area.x + n * wide, area.y, wide, area.height, fills[n % 6], scheme.deep, line) for n in range(count)]


def tick(x: float, y: float, side: float, scheme: Scheme) -> list[Mark]:
    """In a square with its centre at (x, y)."""
    thick = side * 0.15
    arms = [
        Zone(x - side * 0.3, y + side * 0.03, side * 0.6, thick),
        Zone(x - side * 0.3, y - side * 0.17, thick, side * 0.3),
    ]
    mark = turned([arm.filled(scheme.on_accent) for arm in arms], -45, (x, y))
    return [square(x, y, side).filled(scheme.accent, side * 0.18), *mark]
