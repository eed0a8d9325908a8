"""Shares a list among a book's puzzles: no repeat until it runs out, and then few, even and far apart."""

import heapq
from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from random import Random

from generator.planning.batch import Batch, Word

REMEMBERED = 60  # puzzles back over which shared answers are counted; a word's history fits one machine word


class Ledger:
    """How often, and in which of the latest puzzles, each word has appeared. Words go by their index."""

    def __init__(self, uses: Iterable[int]) -> None:
        self.uses = array("i", uses)
        self.history = array("Q", [0]) * len(self.uses)  # bit 0 is the latest puzzle
        self._latest: list[Sequence[int]] = []

    def record(self, words: Sequence[int]) -> None:
        """Add the next puzzle."""
        for word in {word for puzzle in self._latest for word in puzzle}:
            self.history[word] = self.history[word] << 1 & (1 << REMEMBERED) - 1
        for word in words:
            self.uses[word] += 1
            self.history[word] |= 1
        self._latest = [*self._latest[1 - REMEMBERED :], words]


def most_shared(size: int, total: int) -> int:
    """How many answers two puzzles of `size` words may share: half, unless chance alone would come near that."""
    return max(size // 2, 3 * size * size // (2 * total), 1)


def deal(
    batch: Batch, size: int, clashes: Callable[[Word, Sequence[Word]], bool] = lambda word, hand: False
) -> Iterator[list[Word]]:
    """A hand of `size` words for each puzzle, must-use words first. It is short only if all the rest clash with it."""
    rng, words = Random(f"{batch.seed}/deal"), batch.words
    ledger = Ledger(batch.uses.get(word.answer, 0) for word in words)

    def rank(index: int) -> tuple[int, bool, bool, float, int]:
        # Those that came early in one round of the list come early in the next, give or take, so repeats stay apart.
        turn = number + rng.random() * (1 + len(words) / size / 2)
        is_owed = words[index].must_use and not ledger.uses[index]
        # A word from an earlier volume is a lesser repeat than one from this run of puzzles.
        return ledger.uses[index], not is_owed, bool(ledger.history[index]), turn, index

    number = 0
    queue = sorted(map(rank, range(len(words))))
    for number in range(1, batch.count + 1):  # noqa: B007 - rank reads it
        hand = _Hand(words, ledger, clashes, most_shared(size, len(words)))
        passed = []
        while queue and len(hand.indices) < size:
            ranked = heapq.heappop(queue)
            if not hand.take(ranked[-1]):
                passed.append(ranked)
        hand.most_shared = size  # a full hand matters more
        for ranked in passed:
            if len(hand.indices) == size or not hand.take(ranked[-1]):
                heapq.heappush(queue, ranked)
        ledger.record(hand.indices)
        for index in hand.indices:
            heapq.heappush(queue, rank(index))
        yield hand.words


class _Hand:
    def __init__(
        self, words: Sequence[Word], ledger: Ledger, clashes: Callable[[Word, Sequence[Word]], bool], most_shared: int
    ) -> None:
        self.indices: list[int] = []
        self.words: list[Word] = []
        self.most_shared = most_shared
        self._all, self._ledger, self._clashes = words, ledger, clashes
        self._shared = [0] * REMEMBERED

    def take(self, index: int) -> bool:
        history = self._ledger.history[index]
        puzzles = [back for back in range(history.bit_length()) if history >> back & 1]
        if any(self._shared[back] >= self.most_shared for back in puzzles):
            return False
        if self._clashes(self._all[index], self.words):
            return False
        for back in puzzles:
            self._shared[back] += 1
        self.indices.append(index)
        self.words.append(self._all[index])
        return True
