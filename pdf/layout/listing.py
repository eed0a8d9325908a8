"""A figure's list of clues or words, measured for columns."""

from statistics import fmean

from msgspec import Struct

from model.figure import Figure, Item
from pdf.layout.flow import indent_for, widest_heading
from pdf.looks.base import Look
from pdf.text.fonts import printable, width_of

NARROWEST_CLUES = (10.5, 13.5)  # ems, with the number: for short clues, and for long ones
NARROWEST_WORDS = 6
BEST_FOR_CLUES = 20
BEST_FOR_WORDS = 9
CARD_TEXT = 7  # the width of a written clue that stands in a row of pictures


class Listing(Struct, frozen=True):
    items: tuple[Item, ...]
    indent: float  # in ems, as are the next two
    narrowest: float
    best: float
    of_words: bool = False
    bank: tuple[str, ...] = ()
    card: float = 0  # see TextStyle

    @property
    def headed(self) -> bool:
        return bool(self.items) and self.items[0].role == "heading"


def listing_of(figure: Figure, look: Look) -> Listing:
    items, bank = figure.items, tuple(map(printable, figure.word_bank))
    indent = indent_for(items, look)
    widths = [width_of(printable(item.running_text), look.body, 1) for item in items] or [0]
    unpictured = sum(item.role != "heading" and not item.picture for item in items)
    if sum(bool(item.picture) for item in items) > unpictured:
        words = min(CARD_TEXT, max(widths) + 0.1) if not figure.has_clues else CARD_TEXT if unpictured else 1
        return Listing(items, indent, NARROWEST_CLUES[1], BEST_FOR_CLUES, bank=bank, card=words)
    if not figure.has_clues:
        narrowest = min(max(NARROWEST_WORDS, indent + 0.1 + max(widths)), BEST_FOR_CLUES * 1.5)
        return Listing(items, indent, narrowest, BEST_FOR_WORDS, of_words=True, bank=bank)
    two_lines_each = indent + fmean(widths) * 0.95
    narrowest = min(max(NARROWEST_CLUES[0], two_lines_each), NARROWEST_CLUES[1])
    return Listing(items, indent, max(narrowest, widest_heading(items, look)), BEST_FOR_CLUES, bank=bank)
