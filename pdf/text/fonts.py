"""The bundled fonts: which has a character, how wide text is, and where its lines break.

A font's name is its file's name in resources/fonts. A character that a font lacks comes from the first fallback that
has it, so one line may become several Text marks.
"""

import io
import unicodedata
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from pdf.marks import BLACK, Colour, Text
from pdf.text.hyphenation import breaks_in
from resources import FOLDER

if TYPE_CHECKING:
    from reportlab.pdfbase.ttfonts import TTFont

SERIF, SERIF_BOLD, SERIF_ITALIC = "Literata-Regular", "Literata-Bold", "Literata-Italic"
SANS, SANS_BOLD, SANS_HEAVY = "FiraSans-Regular", "FiraSans-SemiBold", "FiraSans-ExtraBold"
SANS_ITALIC = "FiraSans-Italic"
ROUND, ROUND_BOLD, ROUND_HEAVY = "MPLUSRounded-Medium", "MPLUSRounded-Bold", "MPLUSRounded-Black"

_BOLD = (SERIF_BOLD, SANS_BOLD, SANS_HEAVY, ROUND_BOLD, ROUND_HEAVY)
_FALLBACKS = ("NotoSans-Regular", "NotoSansSymbols-Regular", "NotoSansSymbols2-Regular", "NotoSansMath-Regular")
_OWN_FONTS: dict[str, bytes] = {}

CAP_HEIGHT = 0.71  # of the type size; all three families are within 0.02 of it
DESCENT = 0.25
LONGEST_WORD = 80  # characters; anything longer is no word, and has no syllables to look for

Align = Literal["left", "centre", "right"]
_SHIFT: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}


def font_file(font: str) -> Path:
    return FOLDER / "fonts" / f"{font}.ttf"


def italic_of(font: str) -> str:
    """The rounded family has no italic, and borrows that of the other sans."""
    return SERIF_ITALIC if font in (SERIF, SERIF_BOLD, SERIF_ITALIC) else SANS_ITALIC


def add_font(font: str, data: bytes) -> None:
    """Make one of the user's TrueType fonts known by this name. See own_font.py."""
    _OWN_FONTS[font] = data
    loaded(font)


def font_source(font: str) -> str | io.BytesIO:
    return io.BytesIO(_OWN_FONTS[font]) if font in _OWN_FONTS else str(font_file(font))


@cache
def loaded(font: str) -> "TTFont":
    from reportlab.pdfbase.ttfonts import TTFont

    return TTFont(font, font_source(font))


def printable(text: str) -> str:
    """One line as it is printed: accents composed, single spaces, and none of the characters that have no shape."""
    if not (text.isascii() and text.isprintable()):
        text = "".join(map(_shaped, unicodedata.normalize("NFC", text)))
    return " ".join(filter(None, text.split(" ")))


@cache
def _shaped(character: str) -> str:
    if character.isspace():
        return "\u00a0" if character in "\u00a0\u2007\u202f" else " "
    is_selector = "\ufe00" <= character <= "\ufe0f"
    return "" if is_selector or unicodedata.category(character) in ("Cc", "Cf") else character


@cache
def _font_with(character: str, font: str) -> str | None:
    choices = (font, *(["NotoSans-Bold"] if font in _BOLD else []), *_FALLBACKS)
    return next((choice for choice in choices if loaded(choice).face.charToGlyph.get(ord(character))), None)


def missing_characters(text: str) -> list[str]:
    """The characters that cannot be printed in every look, each once, in order."""
    if text.isascii():
        return []
    return [character for character in dict.fromkeys(printable(text)) if not _font_with(character, _FALLBACKS[0])]


class _Advances(dict[str, float]):
    """Each character's width at size 1, looked up when first asked for."""

    def __init__(self, font: str) -> None:
        self.font = font

    def __missing__(self, character: str) -> float:
        font = _font_with(character, self.font) or self.font
        self[character] = width = loaded(font).stringWidth(character.replace("\u00a0", " "), 1)
        return width


_advances = cache(_Advances)


@lru_cache(maxsize=1 << 15)
def _unit_width(text: str, font: str) -> float:
    return sum(map(_advances(font).__getitem__, text))


def width_of(text: str, font: str, size: float) -> float:
    return _unit_width(text, font) * size


def wrap(text: str, font: str, size: float, width: float, language: str = "") -> list[str]:
    """Breaks at spaces, and inside a word only if it is wider than a whole line. Empty text has no lines.

    Given a language's code, it breaks such a word between syllables, and adds a hyphen.
    """
    text, room = printable(text), width / size + 1e-9
    if _unit_width(text, font) <= room:
        return [text] if text else []
    space = _unit_width(" ", font)
    lines: list[str] = []
    used = room
    for word in text.split(" "):
        needed = _unit_width(word, font)
        if used + space + needed <= room:
            lines[-1] += " " + word
            used += space + needed
        elif needed <= room:
            lines.append(word)
            used = needed
        else:
            lines += _pieces(word, font, room, language)
            used = _unit_width(lines[-1], font)
    return lines


def _pieces(word: str, font: str, room: float, language: str) -> list[str]:
    pieces = []
    while _unit_width(word, font) > room and len(word) <= LONGEST_WORD:
        fitting = (each for each in breaks_in(word, language) if _unit_width(each[0], font) <= room)
        if not (best := next(fitting, None)):
            break
        pieces.append(best[0])
        word = best[1]
    return pieces + _cut_anywhere(word, font, room)


def _cut_anywhere(word: str, font: str, room: float) -> list[str]:
    pieces, used = [""], 0.0
    for character in word:
        advance = _advances(font)[character]
        if pieces[-1] and used + advance > room:
            pieces.append("")
            used = 0
        pieces[-1] += character
        used += advance
    return pieces


def wrap_evenly(text: str, font: str, size: float, width: float) -> list[str]:
    """As few lines as `wrap` gives, but of like length, for titles."""
    lines = wrap(text, font, size, width)
    narrowest = widest_word(text, font, size)
    while len(lines) > 1 and (width := width * 0.96) >= narrowest:
        narrower = wrap(text, font, size, width)
        if len(narrower) > len(lines):
            break
        lines = narrower
    return lines


def widest_word(text: str, font: str, size: float) -> float:
    return max(width_of(word, font, size) for word in printable(text).split(" "))


def fit_lines(
    text: str, font: str, width: float, height: float, largest: float, smallest: float, leading: float = 1.2
) -> tuple[float, list[str]]:
    """The largest size at which the text fits the box with no word broken, and its lines.

    At `smallest` the lines still fit the width, but may be taller than the box.
    """
    size = max(largest, smallest)
    while size > smallest:
        if widest_word(text, font, size) <= width and len(wrap(text, font, size, width)) * size * leading <= height:
            break
        size = max(smallest, size - 0.5)
    return size, wrap_evenly(text, font, size, width)


def text_marks(
    x: float, y: float, text: str, font: str, size: float, colour: Colour = BLACK, align: Align = "left"
) -> list[Text]:
    """One line with its baseline at y, and its left end, centre or right end at x."""
    text = printable(text)
    x -= _SHIFT[align] * width_of(text, font, size)
    if text.isascii() and font not in _OWN_FONTS:
        return [Text(x, y, text, font, size, colour)] if text else []
    marks = []
    for name, characters in groupby(text, lambda character: _font_with(character, font) or font):
        marks.append(Text(x, y, "".join(characters), name, size, colour))
        x += width_of(marks[-1].text, name, size)
    return marks
