"""The styles of a poster: its typefaces, its colours and what is drawn round it.

Nothing runs to the edge of the paper, so that a poster needs no bleed and comes whole out of a home printer.
"""

import math
from collections.abc import Callable, Iterator
from random import Random

from msgspec import Struct

from model.settings.poster import PosterStyle
from pdf.cover.schemes import FOR_GRIDS, FOR_TEXT, RICH_BLACK
from pdf.cover.zone import Zone, square, turned
from pdf.inks import inks_named, mixed, with_contrast
from pdf.marks import WHITE, Box, Colour, Line, Mark
from pdf.text import fonts

SCRIPT = "GreatVibes-Regular"
GOLD = (0.16, 0.3, 0.72, 0.08)
CONFETTI = ((0, 0.2, 0.9, 0), (0.6, 0, 0.25, 0), (0, 0.55, 0.15, 0), (0.45, 0.5, 0, 0))


class Palette(Struct, frozen=True):
    colour: Colour  # the user's own
    strong: Colour  # for headings and blocks
    ink: Colour  # for clues and letters
    tint: Colour


def palette_of(name: str) -> Palette:
    """However pale the colour, the words are in a shade of it that can be read."""
    colour = inks_named(name, "The poster's colour")
    strength = max(*colour, 0.01)
    cyan, magenta, yellow, black = (ink / strength for ink in colour)  # the same hue at full strength
    deepened = with_contrast(colour, WHITE, FOR_TEXT, (cyan, magenta, yellow, black))
    strong = with_contrast(deepened, WHITE, FOR_TEXT, RICH_BLACK)
    return Palette(colour, strong, with_contrast(strong, WHITE, FOR_GRIDS, RICH_BLACK), mixed(strong, WHITE, 0.86))


class Style(Struct, frozen=True):
    border: Callable[[Zone, float, Palette], list[Mark]]  # given the page, and a hundredth of its width
    colour: str
    title_font: str
    title_size: float  # in hundredths of the page's width
    message_font: str
    text_font: str
    bold_font: str


def _frame(area: Zone, width: float, colour: Colour) -> Box:
    return Box(area.x, area.y, area.width, area.height, None, colour, width)


def _double_frame(page: Zone, u: float, palette: Palette) -> list[Mark]:
    return [_frame(page.inset(4.4 * u), 0.7 * u, palette.colour), _frame(page.inset(5.5 * u), 0.13 * u, palette.colour)]


def _leafy_frame(page: Zone, u: float, palette: Palette) -> list[Mark]:
    """A gold frame, with a spray of eucalyptus in each corner."""
    frame = page.inset(6.2 * u)
    marks: list[Mark] = [_frame(frame, 0.2 * u, GOLD), _frame(frame.inset(0.7 * u), 0.08 * u, GOLD)]
    corners = ((frame.x, frame.y), (frame.right, frame.y), (frame.right, frame.bottom), (frame.x, frame.bottom))
    for number, (x, y) in enumerate(corners):
        length = (17 if number % 2 else 27) * u
        spray = [*_sprig(x, y, length, u, palette, 1), *turned(_sprig(x, y, length, u, palette, -1), 90, (x, y))]
        marks += turned([*spray, *_blossom(x + 0.4 * u, y + 0.4 * u, 2.5 * u, palette)], 90 * number, (x, y))
    return marks


def _sprig(x: float, y: float, length: float, u: float, palette: Palette, bend: int) -> Iterator[Mark]:
    """Running to the right from (x, y), with leaves that shrink towards its tip."""
    count = round(length / (1.7 * u))
    points = [(x + length * n / count, y + bend * 0.8 * u * math.sin(n / count * 5)) for n in range(count + 1)]
    for n in range(2, count + 1):
        (x1, y1), (x2, y2) = points[n - 1 : n + 1]
        size, side = (4.1 - 1.9 * n / count) * u, 1 if n % 2 else -1
        leaf = Zone(x2, y2 - size * 0.3, size, size * 0.6).filled(_shade(palette, n), size)
        yield from turned([leaf], 0 if n == count else side * (38 + n % 3 * 7), (x2, y2))
        yield Line(x1, y1, x2, y2, 0.14 * u, palette.strong)
        if n % 3 == 0:
            yield square(x2 + u, y2 - side * 2.5 * u, 0.7 * u).filled(GOLD, u)


def _shade(palette: Palette, number: int) -> Colour:
    return mixed(mixed(palette.colour, palette.strong, 0.4), WHITE, (0.1, 0.55, 0.32)[number % 3])


def _blossom(x: float, y: float, radius: float, palette: Palette) -> list[Mark]:
    petal = square(x + radius * 0.58, y, radius * 1.05)
    outline = Box(petal.x, petal.y, petal.width, petal.height, WHITE, GOLD, radius * 0.05, radius)
    petals = [mark for angle in range(0, 360, 72) for mark in turned([outline], angle, (x, y))]
    return [*petals, square(x, y, radius * 1.3).filled(WHITE, radius), square(x, y, radius * 0.55).filled(GOLD, radius)]


def _confetti(page: Zone, u: float, palette: Palette) -> list[Mark]:
    """A border of dots and dashes, the same every time."""
    colours, rng, path = (palette.colour, *CONFETTI, palette.colour), Random(0), page.inset(6 * u)
    marks: list[Mark] = []
    sides = (((path.x, path.y), (path.x, path.bottom)), ((path.right, path.y), (path.right, path.bottom)))
    ends = (((path.x, path.y), (path.right, path.y)), ((path.x, path.bottom), (path.right, path.bottom)))
    for (x1, y1), (x2, y2) in (*sides, *ends):
        count = round(math.hypot(x2 - x1, y2 - y1) / (1.9 * u))
        for n in range(count):
            stray = (1 if n % 2 else -1) * rng.uniform(0.4, 2) * u
            x, y = x1 + (x2 - x1) * n / count + stray * (x1 == x2), y1 + (y2 - y1) * n / count + stray * (y1 == y2)
            piece = square(x, y, rng.uniform(0.7, 1.7) * u)
            if rng.random() < 0.5:
                piece = square(x, y, 2.4 * u).inset(0, 0.85 * u)
            marks.append(piece.filled(rng.choice(colours), u, rng.randrange(180)))
    return marks


STYLES: dict[PosterStyle, Style] = {
    "elegant": Style(_leafy_frame, "#5f8570", SCRIPT, 11, fonts.SERIF_ITALIC, fonts.SERIF, fonts.SERIF_BOLD),
    "party": Style(_confetti, "#e0407b", fonts.ROUND_HEAVY, 8, fonts.ROUND_BOLD, fonts.ROUND, fonts.ROUND_HEAVY),
    "plain": Style(_double_frame, "#1f3a68", fonts.SERIF_BOLD, 7.5, fonts.SERIF_ITALIC, fonts.SANS, fonts.SANS_BOLD),
}
