"""The cover's words. A long title keeps one large phrase, so that it can be read in a thumbnail."""

import re
import textwrap
from collections.abc import Callable, Sequence
from itertools import cycle

from msgspec import Struct

from model.language import capitals
from pdf.cover.schemes import Scheme
from pdf.cover.zone import Block, Zone, stacked, turned
from pdf.kdp import SMALLEST_TYPE_POINTS
from pdf.marks import WHITE, Colour, Mark
from pdf.text.fonts import CAP_HEIGHT, fit_lines, printable, text_marks, width_of

KEY_PHRASES = (
    r"cross ?words? (?:and|&) word[ -]?search(?:es)?",
    r"(?:cross ?words?|word[ -]?(?:search(?:es)?|finds?))(?: puzzles)?",
    r"(?:sudoku|cryptograms?|code ?words?|arrow ?words?|fill[ -]?ins?|word scrambles?)(?: puzzles)?",
    r"crucigramas?|sopas? de letras|kreuzworträtsel|wortsuch\w+|mots (?:croisés|mêlés|fléchés)|cruciverba"
    r"|parole (?:crociate|intrecciate)|palavras cruzadas|caça-palavras|kruiswoord\w+|woordzoekers?",
    r"(?:word |variety )?puzzles?",
    r"^[^:]+:",
)
TAILS = re.compile(r"[gjpqy,;]")
LONGEST_PLAIN_TITLE = 18  # characters
LONGEST_KEY_PHRASE = 32
SMALLEST_HEADLINE = 14
TILE_TILTS = (-2.5, 1.5, -1, 2.5, 0)  # degrees
SMALLEST_TILE = 0.062  # of the title's width

Headline = Callable[[str, Zone], Block]
"""Sets the key phrase as large as the area allows."""


class Pen(Struct, frozen=True):
    font: str
    colour: Colour
    largest: float
    capitals: bool = False


def split_title(title: str) -> tuple[str, str, str]:
    """What comes before the key phrase, the phrase, and what follows it."""
    title = printable(title)
    if len(title) > LONGEST_PLAIN_TITLE:
        for phrase in KEY_PHRASES:
            found = re.search(rf"(?<!\S)(?:{phrase})[:,!.]?(?!\S)", title, re.IGNORECASE)
            if found and len(found[0]) <= LONGEST_KEY_PHRASE:
                return title[: found.start()].strip(), found[0], title[found.end() :].strip()
    return "", title, ""


def title_block(title: str, room: Zone, headline: Headline, pen: Pen) -> Block:
    """`pen` writes the words around the key phrase."""
    before, key, after = split_title(title)
    around, gap = len(before) + len(after), pen.largest * 0.5
    share = room.height * min(0.56, 0.3 + around / 400) / (1 + 0.3 * bool(before and after))
    parts = [(text, share * (len(text) + 12) / (around + 12)) for text in (before, after)]
    above, below = (lines_block(text, room.between(0, height), pen) for text, height in parts)
    left = room.height - sum(block.height + gap for block in (above, below) if block.height)
    return stacked([above, headline(key, room.between(0, left)), below], gap)


def lines_block(text: str, room: Zone, pen: Pen, smallest: float = SMALLEST_TYPE_POINTS) -> Block:
    """Centred lines, measured from the top of the first line's capitals to the last baseline."""
    text = printable(capitals(text) if pen.capitals else text)
    if not text:
        return Block()
    leading = _leading(text)
    size, lines = fit_lines(text, pen.font, room.width, room.height, pen.largest, smallest, leading)
    return stacked((line_block(line, room, pen, size) for line in lines), size * (leading - CAP_HEIGHT))


def line_block(text: str, room: Zone, pen: Pen, size: float) -> Block:
    height = CAP_HEIGHT * size
    return Block(height, [*text_marks(room.centre, height, text, pen.font, size, pen.colour, "centre")])


def _leading(text: str) -> float:
    """Closer where no accents or tails need the room."""
    return 1.2 if not text.isascii() else 1.14 if TAILS.search(text) else 1.0


def plain_headline(pen: Pen) -> Headline:
    def headline(text: str, room: Zone) -> Block:
        block = lines_block(text, room, pen, SMALLEST_HEADLINE)
        descends = not pen.capitals and TAILS.search(text)
        return Block(block.height + (pen.largest * 0.08 if descends else 0), block.marks)

    return headline


def poster_headline(pen: Pen, second: Colour) -> Headline:
    """Capitals, with each line enlarged towards the full width, in two colours by turns."""

    def headline(text: str, room: Zone) -> Block:
        text = capitals(text)
        leading = _leading(text) - 0.13
        size, lines = fit_lines(text, pen.font, room.width, room.height, pen.largest, SMALLEST_HEADLINE, leading)
        fullest = [min(room.width / width_of(line, pen.font, 1), size * 1.5) for line in lines]
        spare = room.height / leading - size * len(lines)
        growth = max(0, min(1, spare / (sum(fullest) - size * len(lines) + 1e-6)))
        blocks = []
        for number, (line, full) in enumerate(zip(lines, fullest, strict=True)):
            grown = size + (full - size) * growth
            colour = second if number % 2 and len(lines) <= 3 else pen.colour
            blocks.append(line_block(line, room, Pen(pen.font, colour, grown), grown))
        return stacked(blocks, size * (leading - CAP_HEIGHT))

    return headline


def bouncing_headline(pen: Pen, colours: Sequence[Colour]) -> Headline:
    """Capitals in several colours, each tilted and raised a little, as if by a child's hand."""

    def headline(text: str, room: Zone) -> Block:
        text = capitals(text)
        leading = _leading(text)
        size, lines = fit_lines(text, pen.font, room.width, room.height, pen.largest, SMALLEST_HEADLINE, leading)
        inks, blocks = cycle(colours), []
        for line in lines:
            x, marks = room.centre - width_of(line, pen.font, size) / 2, list[Mark]()
            for place, letter in enumerate(line):
                tilt, width = TILE_TILTS[place % len(TILE_TILTS)], width_of(letter, pen.font, size)
                baseline = size * (CAP_HEIGHT + tilt * 0.014)
                if letter != " ":
                    upright = text_marks(x, baseline, letter, pen.font, size, next(inks))
                    marks += turned(upright, tilt * 1.6, (x + width / 2, size * CAP_HEIGHT / 2))
                x += width
            blocks.append(Block(size * CAP_HEIGHT, marks))
        return stacked(blocks, size * (leading - CAP_HEIGHT))

    return headline


def tile_headline(scheme: Scheme, font: str, otherwise: Headline) -> Headline:
    """A letter to a tile, unless the tiles would be too small to read."""

    def headline(text: str, room: Zone) -> Block:
        side, rows = _tile_rows(capitals(text), room)
        if side < room.width * SMALLEST_TILE:
            return otherwise(text, room)
        faces = (WHITE, scheme.deep if scheme.is_light else scheme.highlight)[:: -1 if len(rows) == 1 else 1]
        sides = [min(room.width / _span(row), side * 1.25) for row in rows]
        sides = sides if sum(sides) * 1.2 <= room.height else [side] * len(rows)
        blocks = (_tiles(row, room, sides[n], faces[n % 2], scheme, font) for n, row in enumerate(rows))
        return stacked(blocks, side * 0.08)

    return headline


def _span(row: str) -> float:
    return len(row) - 0.55 * row.count(" ")


def _tile_rows(text: str, room: Zone) -> tuple[float, list[str]]:
    """The breaks between words that give the largest tiles."""
    options = []
    for most in range(1, len(text) + 1):
        rows = textwrap.wrap(text, most, break_long_words=False, break_on_hyphens=False)
        side = min(room.width / max(map(_span, rows)), room.height / len(rows) / 1.2, room.width / 4.5)
        options.append((side, rows))
    return max(options, key=lambda option: (option[0], -len(option[1])))


def _tiles(row: str, room: Zone, side: float, face: Colour, scheme: Scheme, font: str) -> Block:
    ink = WHITE if face == scheme.deep else scheme.deep
    x = room.centre - _span(row) * side / 2
    marks: list[Mark] = []
    for place, letter in enumerate(row):
        if letter != " ":
            tile = Zone(x, 0, side, side * 1.12).inset(side * 0.035)
            size = min(side * 0.9, side * 0.8 / max(width_of(letter, font, 1), 0.1))
            baseline = tile.middle + size * 0.365
            parts = [tile.shifted(0, side * 0.07).filled(scheme.shadow, side * 0.13), tile.filled(face, side * 0.13)]
            letters = text_marks(tile.centre, baseline, letter, font, size, ink, "centre")
            marks += turned([*parts, *letters], TILE_TILTS[(place + len(row)) % len(TILE_TILTS)], tile.hub)
        x += side * _span(letter)
    return Block(side * 1.12, marks)
