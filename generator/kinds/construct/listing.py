"""The words for one slot: which of them are proved, and which the user's list shows."""

from collections.abc import Collection, Iterator
from functools import cached_property

from msgspec import Struct

from generator.kinds.construct.supply import Candidate, Supply

MOST_LISTED = 500  # words for one slot, beside any later ones that are proved; typing a letter narrows the rest down


class Proof(Struct, frozen=True):
    """The grid can be completed with this word."""

    answer: str


class Revision(Struct, frozen=True):
    """A change to the list that is shown."""

    gone: set[str]
    added: list[Candidate]
    total: int


class Listing:
    """`answers` come best first. It leaves out those that are `ruled_out`, and adds to that set."""

    def __init__(self, supply: Supply, answers: list[str], ruled_out: set[str]) -> None:
        self._supply, self._ruled_out = supply, ruled_out
        self.answers = self._all = [answer for answer in answers if answer not in ruled_out]
        self.shown = self.answers[:MOST_LISTED]
        self.proved: set[str] = set()

    def first_words(self) -> list[Candidate]:
        return [self._supply.candidate(answer, rank) for rank, answer in enumerate(self._all[:MOST_LISTED])]

    def prove(self, answer: str) -> Iterator[Proof | Revision]:
        self.proved.add(answer)
        if answer not in self.shown:
            yield self._revised()
        yield Proof(answer)

    def rule_out(self, answers: Collection[str]) -> Revision:
        """The next best words take their places."""
        self._ruled_out.update(answers)
        self.answers = [answer for answer in self.answers if answer not in self._ruled_out]
        return self._revised()

    def _revised(self) -> Revision:
        old, new = set(self.shown), self.proved.union(self.answers[:MOST_LISTED])
        self.shown = sorted(new, key=self._ranks.__getitem__)
        added = [self._supply.candidate(answer, self._ranks[answer]) for answer in self.shown if answer not in old]
        return Revision(old - new, added, len(self.answers))

    @cached_property
    def _ranks(self) -> dict[str, int]:
        return {answer: rank for rank, answer in enumerate(self._all)}
