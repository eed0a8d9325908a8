"""The words on which a run of puzzles draws, in the form that the search reads."""

from array import array
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, chain
from random import Random

from generator.freeform.kin import kin_of
from generator.freeform.terms import Lexicon
from generator.order import Batch, Word
from generator.plan import Ledger

LARGEST_POOL = 8000  # more words than this slow the search more than they help it


class Pool:
    def __init__(self, words: Sequence[Word], batch: Batch, whole: bool) -> None:
        """In a list that is used `whole`, kin have to share a puzzle."""
        self.words = sorted(words, key=lambda word: len(word.answer))
        self.ledger = Ledger(batch.uses.get(word.answer, 0) for word in self.words)
        self.must_use = tuple(index for index, word in enumerate(self.words) if word.must_use)
        self.kin = [[] for _ in words] if whole else kin_of(self.words)
        text = "".join(word.answer for word in self.words)
        counts = Counter(text)
        numbers = {letter: number for number, (letter, _) in enumerate(counts.most_common())}
        self.lexicon = Lexicon(
            letters=len(numbers),
            spellings=array("i", map(numbers.__getitem__, text)),
            starts=array("i", accumulate((len(word.answer) for word in self.words), initial=0)),
            kin=array("i", chain.from_iterable(self.kin)),
            kin_starts=array("i", accumulate(map(len, self.kin), initial=0)),
        )
        # How readily a word crosses others: the mean share of the pool's letters that match one of its own.
        ease = [sum(map(counts.__getitem__, word.answer)) * 1000 // len(word.answer) for word in self.words]
        usual = sum(ease) // len(ease)
        self.ease = array("i", (100 * (own - usual) // usual for own in ease))  # percent above the usual


def shares(words: Sequence[Word], batch: Batch) -> list[Sequence[Word]]:
    """A long list in even parts for the puzzles to use in turn. Parts that no puzzle would reach are dropped."""
    count = -(-len(words) // LARGEST_POOL)
    if count == 1:
        return [words]
    rng = Random(f"{batch.seed}/shares")
    ranked = sorted(words, key=lambda word: (batch.uses.get(word.answer, 0), not word.must_use, rng.random()))
    used = min(count, batch.count)
    return [ranked[part : used * LARGEST_POOL : used] for part in range(used)]
