"""The body of a codeword."""

from typing import ClassVar

from model.language import phrase
from model.puzzles.crossword import Crossword
from model.puzzles.grid import Grid


class Codeword(Grid, frozen=True):
    book_title: ClassVar[str] = phrase("Codeword Puzzles")

    key: str  # the grid's letters, in the order of their numbers
    given: str  # those that are printed
    language: str  # of the answers, whose dictionary holds no second reading

    def number_of(self, letter: str) -> int:
        return self.key.index(letter) + 1

    def contradictions(self) -> list[str]:
        if found := Crossword(self.width, self.height, self.placements).contradictions():
            return found
        if sorted(self.key) != sorted(set(self.letters().values())):
            return ["The key does not give each letter of the grid one number."]
        return [] if set(self.given) < set(self.key) else ["The given letters do not match the key."]
