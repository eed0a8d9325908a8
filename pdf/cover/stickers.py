"""The book's line drawings, coloured in."""

import re
from functools import cache
from itertools import cycle, islice

from PIL import Image, ImageDraw, ImageFilter

from model.art.drawings import SMALLEST_SIDE, contours_of, drawing_name
from model.art.pictures import art_of
from model.project import Project
from pdf.cover.zone import Zone, turned
from pdf.marks import WHITE, Box, Colour, Drawing, Mark

MOST_DRAWINGS = 24
MASK_SIDE = 72  # pixels; the steps of a fill this coarse stay hidden under the lines
GAP_REACH = 4  # pixels; gaps in an outline of up to twice this are closed
CHILDRENS_DRAWINGS = tuple("🦁🦊🚀🦋🐘🐞🐳🐢🌻🐸")  # for a children's book that has none of its own

GREEN, GOLD, ORANGE = (0.52, 0.0, 0.85, 0.0), (0.0, 0.14, 0.88, 0.0), (0.0, 0.46, 0.85, 0.0)
RED, PINK, LILAC = (0.0, 0.76, 0.62, 0.0), (0.0, 0.45, 0.08, 0.0), (0.28, 0.42, 0.0, 0.0)
BLUE, TAN, SILVER = (0.52, 0.06, 0.02, 0.0), (0.08, 0.36, 0.6, 0.04), (0.18, 0.08, 0.05, 0.06)
ANY_COLOUR = (GOLD, BLUE, ORANGE, GREEN, PINK, LILAC)
# A drawing whose name has one of these words takes the colour that the thing has.
NATURAL_COLOURS = {
    GREEN: "tree herb leaf seedling clover shamrock cactus plant frog turtle crocodile lizard snake sauropod t-rex "
    "dragon broccoli cucumber avocado pear green parrot bug cricket camping park island tennis golf melon",
    GOLD: "sun sunflower star stars moon lemon banana cheese chick honeybee honey corn crown trophy bell lion giraffe "
    "duck key bulb pineapple blossom medal trumpet saxophone face person man woman child angel",
    ORANGE: "fox tiger carrot tangerine peach jack-o-lantern fire maple fallen basketball pizza cat tropical guitar",
    RED: "red apple strawberry cherries tomato rose heart lady crab lobster mushroom pepper watermelon santa engine",
    PINK: "pig tulip hibiscus cherry flamingo cupcake shortcake cake unicorn ribbon shell octopus bouquet",
    LILAC: "grapes eggplant hyacinth butterfly crystal",
    BLUE: "whale dolphin fish wave droplet snowflake globe bird sailboat ship cloud gem blueberries penguin",
    TAN: "dog bear horse monkey owl deer camel chipmunk hedgehog otter beaver eagle bread cookie chestnut violin "
    "croissant pie beverage scroll kangaroo",
    SILVER: "elephant rabbit mouse koala shark wolf rhinoceros sheep ewe cow snowman swan dove panda zebra ghost",
}
_COLOUR_OF_WORD = {word: colour for colour, words in NATURAL_COLOURS.items() for word in words.split()}


def drawings_in(project: Project) -> tuple[str, ...]:
    """The puzzles' and themes' drawings, then those of the words, each once. The user's images are left out."""
    themes = (each.picture or project.theme_named(each.theme or each.section).picture for each in project.puzzles)
    words = (entry.picture for entry in map(project.entry_of, project.used_words()) if entry)
    names = filter(None, dict.fromkeys((*themes, *words)))
    return tuple(islice((name for name in names if isinstance(art_of(project, name), str)), MOST_DRAWINGS))


def repeated(drawings: tuple[str, ...], count: int) -> list[str]:
    return list(islice(cycle(drawings), count))


def sticker(emoji: str, area: Zone, ink: Colour, angle: float = 0) -> list[Mark]:
    """Nothing if it would be so small that its lines are too thin to print."""
    if area.width < SMALLEST_SIDE:
        return []
    pixel, colour = area.width / MASK_SIDE, _colour_of(emoji)
    if drawing_name(emoji).startswith("red "):  # the font draws these solid
        ink, colour = RED, WHITE
    fill = [
        Box(area.x + left * pixel, area.y + (row - 0.25) * pixel, length * pixel, pixel * 1.5, colour)
        for row, left, length in _inside(emoji)
    ]
    return turned([*fill, Drawing(area.x, area.y, area.width, area.width, emoji, ink, colour)], angle, area.hub)


@cache
def _inside(emoji: str) -> list[tuple[int, int, int]]:
    """The row, start and length of each run of pixels within the drawing.

    Many outlines have small gaps, so filling the contours is not enough. Thickening the lines closes the gaps, a flood
    from outside then finds what they enclose, and thinning again draws that back under the lines.
    """
    edge = GAP_REACH + 2
    mask = Image.new("L", (MASK_SIDE + 2 * edge,) * 2)
    for contour in contours_of(emoji):
        points = [(edge + x * MASK_SIDE, edge + y * MASK_SIDE) for step in contour for x, y in step]
        ImageDraw.Draw(mask).polygon([*points, points[0]], fill=255)
    mask = mask.filter(ImageFilter.MaxFilter(2 * GAP_REACH + 1))
    ImageDraw.floodfill(mask, (0, 0), 1)
    mask = mask.point(lambda level: level != 1).filter(ImageFilter.MinFilter(2 * GAP_REACH + 5))
    rows = (mask.crop((edge, edge + row, edge + MASK_SIDE, edge + row + 1)).tobytes() for row in range(MASK_SIDE))
    return [(row, run.start(), len(run[0])) for row, data in enumerate(rows) for run in re.finditer(b"\1+", data)]


def medallion(emoji: str, area: Zone, ink: Colour, rim: Colour) -> list[Mark]:
    """A drawing on a white disc, which shows on any ground."""
    side = area.width
    drawing = sticker(emoji, area.inset(min(side * 0.18, (side - SMALLEST_SIDE - 0.1) / 2)), ink)
    discs: list[Mark] = [area.filled(rim, side), area.inset(side * 0.04).filled(WHITE, side)]
    return discs + drawing if side > SMALLEST_SIDE * 1.35 else []


def _colour_of(emoji: str) -> Colour:
    name = drawing_name(emoji)
    natural = (_COLOUR_OF_WORD[word] for word in name.lower().split() if word in _COLOUR_OF_WORD)
    return next(natural, ANY_COLOUR[sum(map(ord, emoji)) % len(ANY_COLOUR)])
