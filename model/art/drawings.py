"""The built-in line drawings. Each is named by its emoji, and is an outline taken from the Noto Emoji font."""

import re
import threading
from functools import cache
from typing import Any, NamedTuple

from resources import FOLDER

FONT_FILE = FOLDER / "fonts" / "NotoEmoji-Regular.ttf"
NAMES_FILE = FOLDER / "fonts" / "NotoEmoji-names.txt"
USUAL_SIDE = 2200  # font units; a smaller drawing is not enlarged, so that all have lines of one weight
SMALLEST_SIDE = 30  # points; at this size the lines are 0.75 pt or more, as KDP asks

_WITHOUT_SHAPE = re.compile("[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff]")  # presentation selectors and skin tones
_ONE_AT_A_TIME = threading.Lock()  # a font reads its tables when first asked for them

Point = tuple[float, float]
Contour = tuple[tuple[Point, ...], ...]
"""A closed path: its starting point, then steps of one point for a line or of three for a cubic curve."""


class NamedDrawing(NamedTuple):
    emoji: str
    name: str  # in English: 'sunflower'
    group: str  # 'Animals & Nature'


@cache
def named_drawings() -> tuple[NamedDrawing, ...]:
    """The drawings to choose from, with related ones together."""
    lines = NAMES_FILE.read_text(encoding="utf-8").splitlines()
    return tuple(NamedDrawing(*line.split("|")) for line in lines)


def drawing_name(emoji: str) -> str:
    """Empty if the list does not name it."""
    return _names().get(_WITHOUT_SHAPE.sub("", emoji), "")


@cache
def _names() -> dict[str, str]:
    return {_WITHOUT_SHAPE.sub("", drawing.emoji): drawing.name for drawing in named_drawings()}


def has_drawing(emoji: str) -> bool:
    return bool(drawing_name(emoji) or contours_of(emoji))  # the list answers without loading the font


@cache
def contours_of(emoji: str) -> tuple[Contour, ...]:
    """Centred in a square of side 1, with y growing downward; filled by the non-zero rule. Empty if there is none."""
    from fontTools.pens.boundsPen import BoundsPen
    from fontTools.pens.recordingPen import DecomposingRecordingPen, RecordingPen
    from fontTools.pens.transformPen import TransformPen

    with _ONE_AT_A_TIME:
        name = _glyph_names().get(_WITHOUT_SHAPE.sub("", emoji))
        if name is None or emoji.isascii():
            return ()
        glyphs = _font().getGlyphSet()
        glyph = DecomposingRecordingPen(glyphs)
        glyphs[name].draw(glyph)
    glyph.replay(bounds := BoundsPen(None))
    if bounds.bounds is None:
        return ()
    left, bottom, right, top = bounds.bounds
    scale = 1 / max(USUAL_SIDE, right - left, top - bottom)
    centred = (scale, 0, 0, -scale, 0.5 - scale * (left + right) / 2, 0.5 + scale * (bottom + top) / 2)
    cubic = RecordingPen()
    glyph.replay(TransformPen(_cubic_pen(cubic), centred))
    contours: list[list[tuple[Point, ...]]] = []
    for operator, points in cubic.value:
        if operator == "moveTo":
            contours.append([])
        if points:
            contours[-1].append(tuple(points))
    return tuple(map(tuple, contours))


def _cubic_pen(output: Any) -> Any:
    """Passes a glyph on with its quadratic curves as cubic ones, which are all that PDF has."""
    from fontTools.pens.basePen import BasePen

    class CubicPen(BasePen):  # type: ignore[misc]
        _moveTo, _lineTo, _curveToOne = output.moveTo, output.lineTo, output.curveTo

    return CubicPen()


def svg_path(contour: Contour) -> str:
    steps = (" ".join(f"{x:.4f} {y:.4f}" for x, y in points) for points in contour)
    letters = ("M", *("L" if len(points) == 1 else "C" for points in contour[1:]))
    return "".join(map(str.__add__, letters, steps)) + "Z"


@cache
def _font() -> Any:
    from fontTools.ttLib import TTFont

    return TTFont(FONT_FILE)


@cache
def _glyph_names() -> dict[str, str]:
    """By emoji. One that is typed as several characters, such as a polar bear, is a ligature of the font."""
    single = {chr(code): name for code, name in _font().getBestCmap().items()}
    characters = {name: character for character, name in single.items()}
    joined: dict[str, str] = {}
    for lookup in _font()["GSUB"].table.LookupList.Lookup:
        for table in lookup.SubTable:
            for first, ligatures in getattr(table, "ligatures", {}).items():
                for ligature in ligatures:
                    parts = (first, *ligature.Component)
                    if all(part in characters for part in parts):
                        emoji = _WITHOUT_SHAPE.sub("", "".join(characters[part] for part in parts))
                        joined.setdefault(emoji, ligature.LigGlyph)
    return joined | single
