"""The words on which a run of puzzles draws, in the form that the search reads."""

from array import array
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, chain
from random import Random

from generator.kinds.freeform.related_words import kin_of
from generator.kinds.freeform.terms import Lexicon
from generator.planning.batch import Batch, Word
from generator.planning.dealing import Ledger

LARGEST_POOL = 8000  # more words than this slow the search more than they help it


class Pool:
    def __init__(self, words: Sequence[Word], batch: Batch, needed: int) -> None:
        """A puzzle will have about `needed` words."""
        self.words = sorted(words, key=lambda word: len(word.answer))
        self.ledger = Ledger(batch.uses.get(word.answer, 0) for word in self.words)
        self.must_use = tuple(index for index, word in enumerate(self.words) if word.must_use)
        self.kin = kin_of(self.words, needed, batch.settings.spelling.language)
        text = "".join(word.answer for word in self.words)
        counts = Counter(text)
        numbers = {letter: number for number, (letter, _) in enumerate(counts.most_common())}
        self.lexicon = Lexicon(
            letters=len(numbers),
            spellings=array("i", map(numbers.__getitem__, text)),
            starts=array("i", accumulate((len(word.answer) for word in self.words), initial=0)),
            kin=array("i", chain.from_iterable(map(sorted, self.kin))),
            kin_starts=array("i", accumulate(map(len, self.kin), initial=0)),
        )
        # How readily a word crosses others: the mean share of the pool's letters that match one of its own.
        ease = [sum(map(counts.__getitem__, word.answer)) * 100 // len(word.answer) for word in self.words]
        usual = sum(ease) // len(ease)
        self.ease = array("i", (100 * (own - usual) // usual for own in ease))  # percent above the usual


def circles(words: Sequence[Word]) -> list[list[Word]]:
    """The words in groups that share no letter with each other, largest first."""
    found = []
    while words:
        circle, letters = [], set(words[0].answer)
        while joining := [word for word in words if not letters.isdisjoint(word.answer)]:
            words = [word for word in words if letters.isdisjoint(word.answer)]
            letters.update("".join(word.answer for word in joining))
            circle += joining
        found.append(circle)
    return sorted(found, key=len, reverse=True)


def parts(words: Sequence[Word], batch: Batch) -> list[Sequence[Word]]:
    """A long list in even parts, the least used words first. Words that the batch could never reach are dropped."""
    if len(words) <= LARGEST_POOL:
        return [words]
    rng = Random(f"{batch.seed}/parts")
    ranked = sorted(words, key=lambda word: (batch.uses.get(word.answer, 0), not word.must_use, rng.random()))
    count = min(-(-len(words) // LARGEST_POOL), batch.count)
    return [ranked[part : count * LARGEST_POOL : count] for part in range(count)]


def turns(sizes: Sequence[int], count: int) -> list[int]:
    """Which pool each puzzle draws on, so that all run down at the same pace."""
    taken, order = [0] * len(sizes), []
    for _ in range(count):
        order.append(max(range(len(sizes)), key=lambda pool: sizes[pool] / (taken[pool] + 1)))
        taken[order[-1]] += 1
    return order
