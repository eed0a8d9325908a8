"""Which squares a shaped grid has. A shape is drawn large, and then reduced to one pixel a square."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from generator.kinds.wordsearch.options import Shape
from model.art.drawings import Contour, Point, contours_of
from model.figure import Art
from model.puzzles.regions import joined_to
from model.settings.attachment import Attachment

if TYPE_CHECKING:
    from PIL.Image import Image

Outline = tuple[str, ...]  # a line for each row, with INSIDE for a square and a space for bare paper
INSIDE = "#"
CANVAS = 360  # pixels: eight to a square of the largest grid
LEAST_COVER = 110  # of 255; a little under half, so that points and stems keep their squares
PALEST_INK = 235  # of 255; anything lighter in the user's picture is its background
PEN = 9  # pixels; closes the small gaps of a line drawing, so that its inside can be filled
LEAST_SOLID = 0.33  # of its box; a thinner outline, such as a ladder's, would hold few words and look like nothing
CURVE_STEPS = 8


def rectangle(width: int, height: int) -> Outline:
    return (INSIDE * width,) * height


def area_of(outline: Outline) -> int:
    return sum(row.count(INSIDE) for row in outline)


@lru_cache(maxsize=256)
def outline_of(shape: Shape, picture: Art | None, width: int, height: int) -> Outline:
    """As large as fits these squares. With no picture, or one too thin, a picture's shape is a circle."""
    if shape == "rectangle":
        return rectangle(width, height)
    from PIL import Image, ImageOps

    reduced = ImageOps.contain(_silhouette(shape, picture), (width, height), Image.Resampling.BOX)
    levels = reduced.tobytes()
    inside = {divmod(index, reduced.width) for index, level in enumerate(levels) if level >= LEAST_COVER}
    if shape != "picture":  # rounding must not leave it lopsided
        inside |= {(row, reduced.width - 1 - column) for row, column in inside}
    piece = max(_pieces(inside), key=len)
    rows, columns = (range(min(each), max(each) + 1) for each in zip(*piece, strict=True))
    return tuple("".join(INSIDE if (row, column) in piece else " " for column in columns) for row in rows)


@lru_cache(maxsize=64)
def _silhouette(shape: Shape, picture: Art | None) -> "Image":
    """White on black, cut to its own box."""
    if shape != "picture":
        return _solid([list(_POLYGONS[shape]())], pen=0)
    if picture:
        image = _traced(picture) if isinstance(picture, Attachment) else _solid(_polygons(contours_of(picture)), PEN)
        if image.histogram()[255] >= LEAST_SOLID * max(image.size) ** 2:
            return image
    return _silhouette("circle", None)


def _solid(polygons: Sequence[Sequence[Point]], pen: int) -> "Image":
    """The polygons lie in a square of side 1."""
    from PIL import Image, ImageDraw

    image = Image.new("L", (CANVAS + 4 * PEN,) * 2)
    for polygon in polygons:
        points = [(x * CANVAS + 2 * PEN, y * CANVAS + 2 * PEN) for x, y in polygon]
        ImageDraw.Draw(image).polygon(points, fill=255)
        if pen:
            ImageDraw.Draw(image).line(points, fill=255, width=pen)
    return _without_holes(image)


def _traced(picture: Attachment) -> "Image":
    from PIL import ImageFilter, ImageOps

    from model.art.images import opaque, upright_size

    width, height = upright_size(picture)
    scale = CANVAS / max(width, height)
    grey = opaque(picture, max(1, round(width * scale)), max(1, round(height * scale))).convert("L")
    ink = ImageOps.expand(grey.point(lambda level: 255 * (level < PALEST_INK)), 2 * PEN)
    return _without_holes(ink.filter(ImageFilter.MaxFilter(PEN)))


def _without_holes(image: "Image") -> "Image":
    from PIL import Image, ImageDraw

    small = image.resize((image.width // 3, image.height // 3), Image.Resampling.NEAREST)  # flooding is slow
    outside = 128
    ImageDraw.floodfill(small, (0, 0), outside)
    solid = small.point(lambda level: 255 * (level != outside))
    return solid.crop(solid.getbbox())


def _polygons(contours: Sequence[Contour]) -> list[list[Point]]:
    polygons = []
    for contour in contours:
        points = list(contour[0])
        for step in contour[1:]:
            points += step if len(step) == 1 else _along_curve((points[-1], *step))
        polygons.append([*points, points[0]])
    return polygons


def _along_curve(controls: Sequence[Point]) -> list[Point]:
    points = []
    for share in (step / CURVE_STEPS for step in range(1, CURVE_STEPS + 1)):
        weights = [math.comb(3, n) * share**n * (1 - share) ** (3 - n) for n in range(4)]
        x, y = (sum(map(float.__mul__, weights, each)) for each in zip(*controls, strict=True))
        points.append((x, y))
    return points


def _pieces(cells: set[tuple[int, int]]) -> Iterator[set[tuple[int, int]]]:
    while cells:
        piece = joined_to([min(cells)], cells)
        cells = cells - piece
        yield piece


def _turns(count: int) -> Iterator[float]:
    return (2 * math.pi * step / count for step in range(count))


def _circle() -> Iterator[Point]:
    return ((0.5 + math.sin(turn) / 2, 0.5 + math.cos(turn) / 2) for turn in _turns(72))


def _diamond() -> Iterator[Point]:
    return iter([(0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)])


def _heart() -> Iterator[Point]:
    """The usual heart curve, which is 32 units wide and runs from 12 above its centre to 17 below."""
    for turn in _turns(96):
        rise = 13 * math.cos(turn) - 5 * math.cos(2 * turn) - 2 * math.cos(3 * turn) - math.cos(4 * turn)
        yield 0.5 + math.sin(turn) ** 3 / 2, (12 - rise) / 32


def _star() -> Iterator[Point]:
    """Plump, so that its points hold words."""
    for index, turn in enumerate(_turns(10)):
        radius = 0.24 if index % 2 else 0.5
        yield 0.5 + radius * math.sin(turn), 0.5 - radius * math.cos(turn)


def _tree() -> Iterator[Point]:
    """A fir of three tiers on a trunk."""
    edge = [(0, 0), (0.27, 0.3), (0.16, 0.3), (0.39, 0.58), (0.26, 0.58), (0.5, 0.87), (0.11, 0.87), (0.11, 1)]
    return iter([(0.5 + reach, y) for reach, y in edge] + [(0.5 - reach, y) for reach, y in reversed(edge)])


_POLYGONS = {"circle": _circle, "diamond": _diamond, "heart": _heart, "star": _star, "tree": _tree}
