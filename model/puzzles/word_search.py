"""The body of a word search."""

from typing import ClassVar

from model.language import phrase
from model.puzzles.grid import Cell, Grid
from model.settings.book import BookSettings


class WordSearch(Grid, frozen=True):
    book_title: ClassVar[str] = phrase("Word Search Puzzles")

    rows: tuple[str, ...]  # every letter, filler included

    def letters(self) -> dict[Cell, str]:
        return {(r, c): letter for r, row in enumerate(self.rows) for c, letter in enumerate(row)}

    def prints_clues(self, book: BookSettings) -> bool:
        return book.search_clues

    def contradictions(self) -> list[str]:
        if [len(row) for row in self.rows] != [self.width] * self.height:
            return ["The letters do not match the grid's size."]
        return Grid.contradictions(self)
