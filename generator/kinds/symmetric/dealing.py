"""Shares the user's words among a book's puzzles, so that the last has its part as well as the first."""

from collections.abc import Mapping, Sequence
from random import Random

from generator.kinds.symmetric.search import Draft, Limits
from generator.planning.batch import Batch, Word

FEWEST_IN_EACH = 3  # a list too short for this many in each puzzle is used again, past the usual limit
LARGEST_HAND = 4000

Hand = tuple[tuple[str, ...], tuple[str, ...]]  # the words to work in if they fit, and the must-use words


class Dealer:
    def __init__(self, words: Sequence[Word], batch: Batch, limit: int) -> None:
        self.answers = dict.fromkeys(word.answer for word in words)
        self.musts = [word.answer for word in words if word.must_use]
        self.reserve, self.rng, self.limit = batch.reserve, Random(batch.seed), limit
        needed = min(FEWEST_IN_EACH, len(words) // 4) * (batch.count + batch.reserve)
        while self._uses_left(batch.uses) < needed:
            self.limit += 1
        self.limits = Limits(bank=limit, own=self.limit)

    def deal(self, uses: Mapping[str, int], puzzles: int, remaining: int) -> list[Hand]:
        """Hands for the next `puzzles` of the `remaining`. The least used words go first."""
        share = -(-self._uses_left(uses) // (remaining + self.reserve))
        size = min(share + share * share // 10, LARGEST_HAND)  # the fuller the grid, the more words fail to fit
        musts = [answer for answer in self.musts if not uses.get(answer)]
        deck = sorted(self.answers.keys() - musts)
        self.rng.shuffle(deck)
        hands: list[list[str]] = [[] for _ in range(puzzles)]
        cards = [(use, answer) for answer in deck for use in range(uses.get(answer, 0), self.limit)[:puzzles]]
        cards.sort(key=lambda card: card[0])
        copies: dict[str, int] = {}
        for _, answer in cards[: size * puzzles]:
            copies[answer] = copies.get(answer, 0) + 1
        for turn, answer in enumerate(answer for answer, count in copies.items() for _ in range(count)):
            hands[turn % puzzles].append(answer)
        self.rng.shuffle(musts)
        return [(tuple(hand), tuple(musts[index::puzzles])) for index, hand in enumerate(hands)]

    def allows(self, draft: Draft, uses: Mapping[str, int]) -> bool:
        return all(uses.get(a, 0) < self.limits.most_uses(a, a in self.answers, draft.easing) for a in draft.answers)

    def _uses_left(self, uses: Mapping[str, int]) -> int:
        return sum(max(self.limit - uses.get(answer, 0), 0) for answer in self.answers)
