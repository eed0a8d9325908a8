"""Finds the fewest letters to print so that a fill-in has one solution.

Each wrong solution differs from the right one in some squares, and a given letter must lie in one of them. So the
smallest set that meets all the differences found so far is tried, until it leaves no wrong solution.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from generator.autofill.fill import Fill
from generator.autofill.lexicon import Lexicon, Offer
from generator.autofill.slots import Slot
from model.puzzles.grid import Cell, Grid

MOST_STEPS = 60_000_000  # of the filler; a grid that takes it longer is too hard for any reader
MOST_GIVEN = 12  # a grid that needs more is too loose to be worth solving

Difference = frozenset[Cell]


class _GaveUp(Exception):
    pass


def fewest_givens(grid: Grid) -> tuple[Cell, ...] | None:
    """None if the grid makes no fair puzzle."""
    wrong_solutions, differences, given = _WrongSolutions(grid), list[Difference](), list[Cell]()
    try:
        while found := wrong_solutions.differences(given):
            differences = sorted([*differences, *found], key=len)
            sizes = range(len(given), MOST_GIVEN + 1)
            given = next(filter(None, (_hitting_set(differences, size) for size in sizes)), [])
            if not given:
                return None
    except _GaveUp:
        return None
    return tuple(sorted(given))


def _hitting_set(differences: Sequence[Difference], size: int) -> list[Cell] | None:
    """No more than `size` squares, with one in each difference."""
    if not differences:
        return []
    if _count_disjoint(differences) > size:
        return None
    tried: list[set[int]] = []
    reaches = {cell: {n for n, each in enumerate(differences) if cell in each} for cell in sorted(differences[0])}
    for cell, reach in sorted(reaches.items(), key=lambda pair: -len(pair[1])):
        if not any(reach <= other for other in tried):
            tried.append(reach)
            if (rest := _hitting_set([each for each in differences if cell not in each], size - 1)) is not None:
                return [cell, *rest]
    return None


def _count_disjoint(differences: Sequence[Difference]) -> int:
    """Differences that share no square need a given letter each."""
    taken, apart = set[Cell](), 0
    for difference in differences:
        if taken.isdisjoint(difference):
            taken |= difference
            apart += 1
    return apart


class _WrongSolutions:
    """Has the filler look for a wrong solution, with only the grid's own words on offer."""

    def __init__(self, grid: Grid) -> None:
        alike = Counter(len(word.answer) for word in grid.placements)
        words = sorted(grid.placements, key=lambda word: alike[len(word.answer)])
        self._letters, self._answers = grid.letters(), [word.answer for word in words]
        self._slots = [Slot(word.row, word.column, word.direction, len(word.answer)) for word in words]
        self._offer = Offer(Lexicon(self._answers))
        for answer in self._answers:
            self._offer.allow(answer)

    def differences(self, given: Sequence[Cell]) -> list[Difference]:
        """Of some wrong solutions that have the given letters; empty if there is none."""
        fill = Fill(self._offer, self._slots, Random(0), {cell: self._letters[cell] for cell in given})
        if len(self._offer.lexicon.ids) < len(self._answers):  # it has more letters than any alphabet
            raise _GaveUp
        for slot, answer in enumerate(self._answers):
            for rival in fill.candidates(slot):
                if rival != answer:
                    fill.put(slot, rival)
                    if fill.complete(steps := MOST_STEPS - self._offer.lexicon.filler.steps):
                        return list(self._separate(fill.answers))
                    if fill.gave_up or steps < 0:
                        raise _GaveUp
            fill.put(slot, answer)
        return []

    def _separate(self, wrong: Sequence[str]) -> Iterator[Difference]:
        """A wrong solution may be several swaps that have nothing to do with each other, each wrong by itself."""
        groups: list[set[Cell | str]] = []  # the squares that a swap changes, and the words that it moves
        for slot, right, other in zip(self._slots, self._answers, wrong, strict=True):
            if right != other:
                changed = (
                    cell for cell, letter in zip(slot.cells, other, strict=True) if letter != self._letters[cell]
                )
                group: set[Cell | str] = {right, other, *changed}
                joined = group.union(*(each for each in groups if each & group))
                groups = [*(each for each in groups if not each & group), joined]
        return (frozenset(cell for cell in group if not isinstance(cell, str)) for group in groups)
