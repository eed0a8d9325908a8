"""A clue in more than one font: its italics, and the bold numbers that start a linked clue."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from msgspec import Struct

from model.figure import Item
from model.text.italics import carried_over, italic_flags
from pdf.marks import BLACK, Colour, Text
from pdf.text.fonts import italic_of, printable, text_marks, width_of

Pieces = list[tuple[str, str]]  # of one line, each with its font


class StyledText(Struct, frozen=True):
    text: str  # as it is printed
    fonts: tuple[str, ...]  # one for each character

    def wrapped(self, wrap: Callable[[float], Sequence[str]], size: float, width: float) -> Sequence[str]:
        """`wrap` breaks the text for a width as if it were all plain. That is narrowed until the real lines fit."""
        room = width
        while True:
            lines = wrap(room)
            excess = max((_width(pieces, size) for pieces in self._pieces(lines)), default=0) - width
            if excess <= 0 or room < size:
                return lines
            room -= max(excess, size / 4)

    def marks(
        self, lines: Sequence[str], x: float, baseline: float, size: float, pitch: float, colour: Colour = BLACK
    ) -> Iterator[Text]:
        for index, pieces in enumerate(self._pieces(lines)):
            left = x
            for text, font in pieces:
                indent = width_of(" ", font, size) * text.startswith(" ")
                yield from text_marks(left + indent, baseline + index * pitch, text, font, size, colour)
                left += width_of(text, font, size)

    def _pieces(self, lines: Sequence[str]) -> Iterator[Pieces]:
        at = 0
        for line in lines:
            at += self.text.startswith(" ", at)  # where the line before broke
            fonts = list(self.fonts[at : at + len(line)])
            if not self.text.startswith(line, at):  # it ends in the hyphen of a broken word
                fonts[-1], at = fonts[-2], at - 1
            at += len(line)
            runs = groupby(zip(line, fonts, strict=True), lambda pair: pair[1])
            yield [("".join(character for character, _ in run), font) for font, run in runs]


@lru_cache(maxsize=1024)
def styled_text(item: Item, font: str, bold: str) -> StyledText:
    text, lead = printable(item.running_text), len(printable(item.continued))
    slants = italic_flags(text, carried_over(item.running_italics, item.running_text, text))
    fonts = (bold if at < lead else italic_of(font) if is_italic else font for at, is_italic in enumerate(slants))
    return StyledText(text, tuple(fonts))


def _width(pieces: Pieces, size: float) -> float:
    return sum(width_of(text, font, size) for text, font in pieces)
