"""The body of a word search."""

from typing import ClassVar

from msgspec import Struct

from model.language import phrase
from model.puzzles.grid import Cell, Grid
from model.settings.book import BookSettings

OUTSIDE = " "  # in `rows`, a place beyond the edge of a shaped grid


class HiddenMessage(Struct, frozen=True, forbid_unknown_fields=True):
    text: str  # as typed
    letters: str  # as in the grid


class WordSearch(Grid, frozen=True):
    book_title: ClassVar[str] = phrase("Word Search Puzzles")

    rows: tuple[str, ...]  # every letter, filler included
    message: HiddenMessage | None = None  # spelt by the first of the letters that no word uses

    @property
    def secret(self) -> str:
        return self.message.text if self.message else ""

    def letters(self) -> dict[Cell, str]:
        cells = (((r, c), letter) for r, row in enumerate(self.rows) for c, letter in enumerate(row))
        return {cell: letter for cell, letter in cells if letter != OUTSIDE}

    def unused_letters(self) -> str:
        """In reading order."""
        used = {cell for placement in self.placements for cell in placement.cells}
        return "".join(letter for cell, letter in self.letters().items() if cell not in used)

    def prints_clues(self, book: BookSettings) -> bool:
        return book.search_clues

    def requires_clues(self, book: BookSettings) -> bool:
        return book.search_clues

    def contradictions(self) -> list[str]:
        if [len(row) for row in self.rows] != [self.width] * self.height:
            return ["The letters do not match the grid's size."]
        return Grid.contradictions(self)
