"""A finished grid."""

from enum import StrEnum
from typing import Annotated, Literal

from msgspec import Meta, Struct

from model.entry import Difficulty, Entry

LARGEST_GRID = 45

Cell = tuple[int, int]  # row, column
Side = Annotated[int, Meta(ge=1, le=LARGEST_GRID)]
Kind = Literal["freeform", "british", "american", "wordsearch"]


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


class Placement(Struct, frozen=True, forbid_unknown_fields=True):
    answer: Annotated[str, Meta(max_length=LARGEST_GRID)]
    row: int
    column: int
    direction: Direction
    # The id of a row of the word list, so that a corrected clue shows everywhere; or, for a word that is not in the
    # list (from the bank, or from a grid made elsewhere), the entry itself.
    entry: int | Entry

    @property
    def cells(self) -> list[Cell]:
        down, across = self.direction.step
        return [(self.row + down * i, self.column + across * i) for i in range(len(self.answer))]


class LeftOut(Struct, frozen=True, forbid_unknown_fields=True):
    """A word meant for this puzzle that is not in it. Reason and remedy are whole sentences."""

    answer: str
    reason: str
    remedy: str


class Credits(Struct, frozen=True, forbid_unknown_fields=True):
    """What the file of a puzzle made elsewhere says about it."""

    author: str = ""
    copyright: str = ""
    notes: str = ""


class Puzzle(Struct, frozen=True, forbid_unknown_fields=True):
    kind: Kind | Literal["imported"]
    width: Side
    height: Side
    placements: tuple[Placement, ...]
    rows: tuple[str, ...] = ()  # a word search's letters, filler included; a crossword's follow from its placements
    left_out: tuple[LeftOut, ...] = ()
    title: str = ""  # the user's own name for it
    section: str = ""
    difficulty: Difficulty | None = None
    locked: bool = False
    credits: Credits | None = None

    @property
    def is_crossword(self) -> bool:
        return self.kind != "wordsearch"

    def letters(self) -> dict[Cell, str]:
        """Every cell that holds a letter. The others are blocks."""
        if self.rows:
            return {(r, c): letter for r, row in enumerate(self.rows) for c, letter in enumerate(row)}
        return {cell: letter for p in self.placements for cell, letter in zip(p.cells, p.answer, strict=True)}

    @property
    def crossings(self) -> int:
        cells = [cell for placement in self.placements for cell in placement.cells]
        return len(cells) - len(set(cells))

    @property
    def loops(self) -> int:
        """The crossings beyond those that merely hold the grid together."""
        return self.crossings - len(self.placements) + 1
