"""The body of a fill-in."""

from typing import ClassVar

from model.language import phrase
from model.puzzles.crossword import Crossword
from model.puzzles.grid import Cell, Grid


class FillIn(Grid, frozen=True):
    book_title: ClassVar[str] = phrase("Fill-In Puzzles")

    given: tuple[Cell, ...] = ()  # the squares whose letters are printed
    symmetric: bool = False  # otherwise it is freeform

    def as_crossword(self) -> Crossword:
        return Crossword(self.width, self.height, self.placements)

    def contradictions(self) -> list[str]:
        if found := self.as_crossword().contradictions():
            return found
        return [] if set(self.given) <= set(self.letters()) else ["A given letter is not in any word."]
