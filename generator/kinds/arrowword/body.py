"""The body of an arrowword. Every square with no letter is a clue square."""

from collections import Counter
from typing import ClassVar

from model.figure import Arrow
from model.language import phrase
from model.puzzles.crossword import Crossword
from model.puzzles.grid import Cell, Direction
from model.words.answers import Spelling, is_phrase, lengths_of


def clue_place(row: int, column: int, direction: Direction) -> tuple[Cell, Arrow]:
    """A clue stands just before its answer. At the edge of the grid it stands alongside, with a bent arrow."""
    if direction is Direction.ACROSS:
        return ((row, column - 1), "right") if column else ((row - 1, column), "down-right")
    return ((row - 1, column), "down") if row else ((row, column - 1), "right-down")


def clue_text(word: str, clue: str, spelling: Spelling) -> str:
    """As it is printed. A phrase's lengths are added, unless the clue ends in brackets already."""
    clue = clue.strip()
    return f"{clue} {lengths_of(word, spelling)}" if clue and is_phrase(word) and not clue.endswith(")") else clue


class Arrowword(Crossword, frozen=True):
    book_title: ClassVar[str] = phrase("Arrowword Puzzles")
    keeps_clues: ClassVar[bool] = True

    def contradictions(self) -> list[str]:
        if found := Crossword.contradictions(self):
            return found
        letters = self.letters()
        places = [clue_place(word.row, word.column, word.direction) for word in self.placements]
        exits = Counter((cell, arrow.startswith("right")) for cell, arrow in places)
        return [
            f"{word.answer} has no square for its clue."
            for word, (cell, arrow) in zip(self.placements, places, strict=True)
            if cell in letters or min(cell) < 0 or exits[cell, arrow.startswith("right")] > 1
        ]
