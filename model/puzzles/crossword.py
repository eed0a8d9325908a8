"""The body of every kind of crossword. Squares with no letter are blocks."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import ClassVar, Literal

from msgspec import Struct
from msgspec.structs import replace

from model.entry import Entry
from model.language import phrase
from model.puzzles.ambiguity import interchangeable
from model.puzzles.grid import Cell, Direction, Grid, runs

BLANK = "_"  # in an answer: a square of a hand-built grid that has no letter yet

Symmetry = Literal["turn", "mirror", "none"]  # the blocks are the same after a half turn, or from left to right


class CrosswordTheme(Struct, frozen=True, forbid_unknown_fields=True):
    """What ties a grid's long answers together."""

    title: str
    idea: str  # a sentence, printed beside the solution
    answers: tuple[str, ...]


class Construction(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """What a grid that is built by hand remembers, besides its words."""

    symmetry: Symmetry = "turn"
    pinned: tuple[str, ...] = ()  # answers that no refill replaces
    strays: tuple[tuple[int, int, str], ...] = ()  # the row, column and letter of each white square that is in no word
    spare: tuple[tuple[str, int | Entry], ...] = ()  # answers that have left the grid, with the clues that they had


class Crossword(Grid, frozen=True):
    theme: CrosswordTheme | None = None
    circled: tuple[Cell, ...] = ()
    shaded: tuple[Cell, ...] = ()
    construction: Construction | None = None  # only with this may answers hold BLANK

    book_title: ClassVar[str] = phrase("Crossword Puzzles")
    needs_clues: ClassVar[bool] = True

    @property
    def own_title(self) -> str:
        return self.theme.title if self.theme else ""

    @property
    def symmetry(self) -> Symmetry:
        return self.construction.symmetry if self.construction else "turn"

    def partner_of(self, cell: Cell) -> Cell:
        """The square that the symmetry makes a block together with this one."""
        row = self.height - 1 - cell[0] if self.symmetry == "turn" else cell[0]
        return cell if self.symmetry == "none" else (row, self.width - 1 - cell[1])

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.height and 0 <= cell[1] < self.width

    def letters(self) -> dict[Cell, str]:
        strays = self.construction.strays if self.construction else ()
        return {(row, column): letter for row, column, letter in strays} | Grid.letters(self)

    @property
    def loops(self) -> int:
        """The crossings beyond those that merely hold the grid together."""
        return self.crossings - len(self.placements) + 1

    def interchangeable(self, clues: Mapping[str, str]) -> list[str]:
        return interchangeable(self.placements, clues)

    def contradictions(self) -> list[str]:
        if not all(map(self.holds, (*self.circled, *self.shaded))):
            return ["A circled or shaded square lies outside the grid."]
        if self.construction:
            return self._contradictions_while_built(self.construction)
        return Grid.contradictions(self) or list(self._unmatched_runs())

    def _contradictions_while_built(self, construction: Construction) -> list[str]:
        if not all(self.holds((row, column)) and len(letter) == 1 for row, column, letter in construction.strays):
            return ["A square that is in no word lies outside the grid, or does not hold one letter."]
        lettered = tuple(replace(word, answer=word.answer.replace(BLANK, "X")) for word in self.placements)
        return Grid.contradictions(replace(self, placements=lettered)) or list(self._unmatched_runs())

    def _unmatched_runs(self) -> Iterator[str]:
        letters = self.letters()
        read = Counter([*runs(letters, Direction.ACROSS), *runs(letters, Direction.DOWN)])
        placed = Counter(((p.row, p.column), p.direction, p.answer) for p in self.placements)
        yield from (f"The letters {text} stand together but have no clue." for _, _, text in read - placed)
        yield from (f"{text} does not have a slot of its own." for _, _, text in placed - read)
