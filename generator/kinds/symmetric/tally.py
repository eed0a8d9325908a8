"""Counts what a book holds so far, so that its next puzzle can be different."""

from collections import Counter
from collections.abc import Container, Iterable
from copy import copy
from typing import Self

from generator.kinds.symmetric.job import REPEATS_FROM, BookSoFar, Draft, Limits, outline_of_slots
from model.words.giveaways import clue_key


class Tally:
    def __init__(self, uses: Counter[str], clues: Iterable[str], outlines: Iterable[int], own: Container[str]) -> None:
        """`own` holds the user's answers, whose clues are the user's affair."""
        self.uses, self.clues, self.outlines, self._own = uses, set(map(clue_key, clues)), set(outlines), own

    def add(self, draft: Draft) -> None:
        self.uses.update(draft.answers)
        self.clues.update(self._bank_clues(draft))
        if outline := outline_of_slots(draft.slots):
            self.outlines.add(outline)

    def allows(self, draft: Draft, limits: Limits) -> bool:
        """Whether the draft overuses no answer and repeats no clue."""
        if any(self.uses[a] >= limits.most_uses(a, a in self._own, draft.easing) for a in _filled(draft)):
            return False
        return draft.easing >= REPEATS_FROM or self.clues.isdisjoint(self._bank_clues(draft, themed=False))

    def copy(self) -> Self:
        other = copy(self)
        other.uses, other.clues, other.outlines = self.uses.copy(), set(self.clues), set(self.outlines)
        return other

    def frozen(self) -> BookSoFar:
        return BookSoFar(dict(self.uses), frozenset(self.clues), frozenset(self.outlines))

    def _bank_clues(self, draft: Draft, themed: bool = True) -> list[str]:
        answers = draft.answers if themed else _filled(draft)
        pairs = zip(draft.answers, draft.clues, strict=True)
        return [clue_key(clue) for answer, clue in pairs if answer in answers and answer not in self._own]


def _filled(draft: Draft) -> set[str]:
    """The answers that a search can change."""
    return set(draft.answers) - {word.answer for word in (draft.theme.words if draft.theme else ())}
