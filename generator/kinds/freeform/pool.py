"""The words on which a run of puzzles draws, in the form that the search reads."""

from array import array
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate, chain
from random import Random

from generator.kinds.freeform.related_words import Pair, clashes_of, with_price
from generator.kinds.freeform.search import spots
from generator.kinds.freeform.search.terms import NEVER, Draft, Lexicon
from generator.planning.batch import Batch, Word
from generator.planning.dealing import Ledger
from model.puzzles.crossword import Crossword
from model.puzzles.grid import Direction, Placement

LARGEST_POOL = 8000  # more words than this slow the search more than they help it


class Pool:
    def __init__(self, words: Sequence[Word], batch: Batch, needed: int, poll: Callable[[], None]) -> None:
        """A puzzle will have about `needed` words."""
        self.words = sorted(words, key=lambda word: len(word.answer))
        self.ledger = Ledger(batch.uses.get(word.answer, 0) for word in self.words)
        self.must_use = tuple(index for index, word in enumerate(self.words) if word.must_use)
        self.clashes = clashes_of(self.words, needed, batch.language, poll)
        text = "".join(word.answer for word in self.words)
        counts = Counter(text)
        numbers = {letter: number for number, (letter, _) in enumerate(counts.most_common())}
        self._letters = len(numbers)
        self._spellings = array("i", map(numbers.__getitem__, text))
        self.lexicon = self._lexicon()
        # How readily a word crosses others: the mean share of the pool's letters that match one of its own.
        ease = [sum(map(counts.__getitem__, word.answer)) * 100 // len(word.answer) for word in self.words]
        usual = sum(ease) // len(ease)
        self.ease = array("i", (100 * (own - usual) // usual for own in ease))  # percent above the usual

    def keep_apart(self, pairs: Iterable[Pair]) -> None:
        self.clashes = with_price(self.clashes, pairs, NEVER)
        self.lexicon = self._lexicon()

    def grid_of(self, draft: Draft) -> Crossword:
        laid = []
        for word, spot in draft.spots:
            line, square = spots.line_of(spot), spots.square_of(spot)
            place = spots.place_of(line)
            start = (square, place, Direction.DOWN) if spots.way_of(line) else (place, square, Direction.ACROSS)
            laid.append((*start, word))
        top, left = min(row for row, *_ in laid), min(column for _, column, *_ in laid)
        placements = tuple(
            Placement(self.words[word].answer, row - top, column - left, direction, self.words[word].entries[0].id)
            for row, column, direction, word in sorted(laid)
        )
        rows, columns = zip(*(placement.cells[-1] for placement in placements), strict=True)
        return Crossword(max(columns) + 1, max(rows) + 1, placements)

    def _lexicon(self) -> Lexicon:
        return Lexicon(
            letters=self._letters,
            spellings=self._spellings,
            starts=array("i", accumulate((len(word.answer) for word in self.words), initial=0)),
            rivals=array("i", chain.from_iterable(self.clashes)),
            clash_prices=array("i", chain.from_iterable(map(dict.values, self.clashes))),
            rival_starts=array("i", accumulate(map(len, self.clashes), initial=0)),
        )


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


def hands(words: Sequence[Word], batch: Batch) -> list[Sequence[Word]]:
    """The words dealt out whole, one hand to each puzzle, with lengths alike and words that clash apart."""
    clashes = clashes_of(words, len(words) // batch.count, batch.language)
    rng = Random(f"{batch.seed}/hands")
    dealt: list[list[int]] = [[] for _ in range(batch.count)]
    fullest = -(-len(words) // batch.count)
    for word in sorted(range(len(words)), key=lambda w: (-len(clashes[w]), -len(words[w].answer), rng.random())):
        harms = [(len(hand) == fullest, sum(clashes[word].get(held, 0) for held in hand), len(hand)) for hand in dealt]
        dealt[harms.index(min(harms))].append(word)
    return [[words[word] for word in hand] for hand in dealt]


def turns(sizes: Sequence[int], count: int) -> list[int]:
    """Which pool each puzzle draws on, so that all run down at the same pace."""
    taken, order = [0] * len(sizes), []
    for _ in range(count):
        order.append(max(range(len(sizes)), key=lambda pool: sizes[pool] / (taken[pool] + 1)))
        taken[order[-1]] += 1
    return order
