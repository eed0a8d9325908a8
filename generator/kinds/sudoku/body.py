"""The body of a sudoku."""

from collections.abc import Sequence
from typing import ClassVar, Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from model.entry import Entry
from model.language import phrase
from model.puzzle import Body

BOXES = {4: (2, 2), 6: (2, 3), 9: (3, 3)}  # the height and width of a box, by the grid's size
EMPTY = "."

# From the easiest: the only place in a box, the only place or symbol anywhere, a symbol that must be where a box and
# a line meet, and two or three squares that share as many symbols.
Technique = Literal["box", "single", "pointing", "pair", "triple"]


class HiddenWord(Struct, frozen=True, forbid_unknown_fields=True):
    answer: str
    row: int  # that spells it
    entry: int | Entry  # see UsedWord


class Sudoku(Body, frozen=True):
    book_title: ClassVar[str] = phrase("Sudoku Puzzles")
    is_small: ClassVar[bool] = True

    solution: tuple[str, ...]  # its rows
    givens: tuple[str, ...]  # the same, with EMPTY for each square to fill in
    technique: Technique  # the hardest that it needs
    turning_point: tuple[int, int]  # the first square that this technique leads to
    word: HiddenWord | None = None

    @property
    def size(self) -> int:
        return len(self.solution)

    @property
    def symbols(self) -> str:
        return "".join(sorted(self.solution[0]))

    @property
    def words(self) -> tuple[HiddenWord, ...]:
        return (self.word,) if self.word else ()

    def with_entries(self, entries: Sequence[int | Entry]) -> Self:
        return replace(self, word=replace(self.word, entry=entries[0])) if self.word else self

    def fingerprint(self) -> str:
        return " ".join(self.givens)

    def contradictions(self) -> list[str]:
        size = self.size
        if size not in BOXES or len(self.givens) != size or {*map(len, self.solution + self.givens)} != {size}:
            return ["The sudoku is not 4, 6 or 9 squares a side."]
        pairs = zip("".join(self.givens), "".join(self.solution), strict=True)
        if any(given not in (EMPTY, right) for given, right in pairs):
            return ["A given square disagrees with the solution."]
        if not all(0 <= place < size for place in self.turning_point):
            return ["The hint is outside the grid."]
        if self.word and self.solution[self.word.row : self.word.row + 1] != (self.word.answer,):
            return [f"The marked row does not spell {self.word.answer}."]
        return []
