"""Words placed in a grid of squares, as crosswords and word searches both have them."""

from collections.abc import Container, Iterator, Mapping, Sequence
from enum import StrEnum
from functools import lru_cache
from typing import Annotated, ClassVar, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from model.entry import Entry
from model.limits import LARGEST_GRID
from model.puzzle import Body

Cell = tuple[int, int]  # row, column
Bar = tuple[Cell, Cell]  # a heavy line that ends a word between these neighbours, which are in reading order
Side = Annotated[int, Meta(ge=1, le=LARGEST_GRID)]


class Direction(StrEnum):
    ACROSS = "across"
    DOWN = "down"
    DOWN_RIGHT = "down-right"
    UP_RIGHT = "up-right"
    BACK = "back"
    UP = "up"
    UP_LEFT = "up-left"
    DOWN_LEFT = "down-left"

    @property
    def step(self) -> Cell:
        return _STEPS[self]


_STEPS = dict(zip(Direction, [(0, 1), (1, 0), (1, 1), (-1, 1), (0, -1), (-1, 0), (-1, -1), (1, -1)], strict=True))


class Placement(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    answer: Annotated[str, Meta(max_length=LARGEST_GRID)]
    row: int
    column: int
    direction: Direction
    entry: int | Entry  # see UsedWord

    @property
    def cells(self) -> list[Cell]:
        return list(_line_of_cells(self.row, self.column, self.direction, len(self.answer)))


@lru_cache(maxsize=1 << 14)  # so that the hundreds of grids in a book share their cells, and do not each hold their own
def _line_of_cells(row: int, column: int, direction: Direction, length: int) -> tuple[Cell, ...]:
    down, across = direction.step
    return tuple((row + down * i, column + across * i) for i in range(length))


class Grid(Body, frozen=True):
    writes_in_squares: ClassVar[bool] = True

    width: Side
    height: Side
    placements: tuple[Placement, ...]

    @property
    def words(self) -> tuple[Placement, ...]:
        return self.placements

    def with_entries(self, entries: Sequence[int | Entry]) -> Self:
        pairs = zip(self.placements, entries, strict=True)
        return replace(self, placements=tuple(replace(placement, entry=entry) for placement, entry in pairs))

    def letters(self) -> dict[Cell, str]:
        """Every square that holds a letter."""
        return {cell: letter for p in self.placements for cell, letter in zip(p.cells, p.answer, strict=True)}

    def fingerprint(self) -> str:
        """The same for a grid that is mirrored about its diagonal, which only swaps Across and Down."""
        letters = self.letters()
        mirrored = {(column, row): letter for (row, column), letter in letters.items()}
        return min(str(sorted(squares.items())) for squares in (letters, mirrored))

    @property
    def crossings(self) -> int:
        cells = [cell for placement in self.placements for cell in placement.cells]
        return len(cells) - len(set(cells))

    def contradictions(self) -> list[str]:
        return list(self._misplaced_words()) if self.placements else ["The grid has no words."]

    def is_word(self, placement: Placement) -> bool:
        return placement.answer.isalpha()

    def _misplaced_words(self) -> Iterator[str]:
        letters = self.letters()
        for placement in self.placements:
            if len(placement.answer) < 2 or not self.is_word(placement):
                yield f"“{placement.answer}” is not a word of two or more letters."
            elif not all(0 <= row < self.height and 0 <= column < self.width for row, column in placement.cells):
                yield f"{placement.answer} runs off the grid."
            elif "".join(letters.get(cell, "") for cell in placement.cells) != placement.answer:
                yield f"{placement.answer} disagrees with the letters in the grid."


def runs(
    letters: Mapping[Cell, str], direction: Direction, bars: Container[Bar] = ()
) -> Iterator[tuple[Cell, Direction, str]]:
    """The start, direction and text of each unbroken line of two or more letters."""
    down, across = direction.step
    for start in letters:
        before = (start[0] - down, start[1] - across)
        if before not in letters or (before, start) in bars:
            cell, text = start, letters[start]
            while (after := (cell[0] + down, cell[1] + across)) in letters and (cell, after) not in bars:
                cell, text = after, text + letters[after]
            if len(text) > 1:
                yield start, direction, text
