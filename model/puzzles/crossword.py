"""The body of every kind of crossword. Squares with no letter are blocks."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import ClassVar

from msgspec import Struct

from model.language import phrase
from model.puzzles.ambiguity import interchangeable
from model.puzzles.grid import Direction, Grid, runs


class CrosswordTheme(Struct, frozen=True, forbid_unknown_fields=True):
    """What ties a grid's long answers together."""

    title: str
    idea: str  # a sentence, printed beside the solution
    answers: tuple[str, ...]


class Crossword(Grid, frozen=True):
    theme: CrosswordTheme | None = None

    book_title: ClassVar[str] = phrase("Crossword Puzzles")
    needs_clues: ClassVar[bool] = True

    @property
    def own_title(self) -> str:
        return self.theme.title if self.theme else ""

    @property
    def loops(self) -> int:
        """The crossings beyond those that merely hold the grid together."""
        return self.crossings - len(self.placements) + 1

    def interchangeable(self, clues: Mapping[str, str]) -> list[str]:
        return interchangeable(self.placements, clues)

    def contradictions(self) -> list[str]:
        return Grid.contradictions(self) or list(self._unmatched_runs())

    def _unmatched_runs(self) -> Iterator[str]:
        letters = self.letters()
        read = Counter([*runs(letters, Direction.ACROSS), *runs(letters, Direction.DOWN)])
        placed = Counter(((p.row, p.column), p.direction, p.answer) for p in self.placements)
        yield from (f"The letters {text} stand together but have no clue." for _, _, text in read - placed)
        yield from (f"{text} does not have a slot of its own." for _, _, text in placed - read)
