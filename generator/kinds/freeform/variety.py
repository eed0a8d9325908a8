"""Keeps the puzzles of a book from being copies of each other, as those from a short list tend to be."""

from collections import deque
from collections.abc import Iterable

from generator.planning.dealing import REMEMBERED
from model.puzzle import Puzzle
from model.puzzles.crossword import Crossword
from model.puzzles.grid import Cell

ALIKE = 75  # the percentage of its crossings that a grid may have in common with another

Letter = tuple[str, int]  # an answer, and a place in it
Crossing = frozenset[Letter]


class Layouts:
    """The grids that the book has so far."""

    def __init__(self, earlier: Iterable[Puzzle]) -> None:
        self._fingerprints: set[str] = set()
        self._latest: deque[set[Crossing]] = deque(maxlen=REMEMBERED)
        for puzzle in earlier:
            if puzzle.kind == "freeform" and isinstance(puzzle.body, Crossword):
                self.add(puzzle.body)

    def __len__(self) -> int:
        return len(self._fingerprints)

    def add(self, grid: Crossword) -> None:
        self._fingerprints.add(grid.fingerprint())
        self._latest.append(_crossings(grid))

    def has_copy_of(self, grid: Crossword) -> bool:
        return grid.fingerprint() in self._fingerprints

    def has_like_of(self, grid: Crossword) -> bool:
        own = _crossings(grid)
        return any(100 * len(own & other) > ALIKE * len(own) for other in self._latest) or self.has_copy_of(grid)


def _crossings(grid: Crossword) -> set[Crossing]:
    letters: dict[Cell, list[Letter]] = {}
    for word in grid.placements:
        for place, cell in enumerate(word.cells):
            letters.setdefault(cell, []).append((word.answer, place))
    return {frozenset(pair) for pair in letters.values() if len(pair) > 1}
