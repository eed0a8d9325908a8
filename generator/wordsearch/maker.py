"""Makes a batch of word searches."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from generator.order import Batch
from generator.wordsearch.search import Task, search
from generator.wordsearch.spotter import hides
from generator.workers import Workers
from model.errors import Refusal
from model.puzzle import Placement, Puzzle


def make(batch: Batch, workers: Workers) -> Iterator[Puzzle]:
    ids = {word.answer: word.entries[0].id for word in batch.words}
    for hidden in workers.map(search, _tasks(batch)):
        if hidden is None:
            raise Refusal("These words have too few different letters to hide each just once; add more varied words.")
        placements = tuple(Placement(*place, ids[place[0]]) for place in hidden.places)
        yield Puzzle("wordsearch", len(hidden.rows), len(hidden.rows), placements, hidden.rows)


def _tasks(batch: Batch) -> Iterator[Task]:
    rng, uses = Random(batch.seed), Counter(batch.uses)
    count = batch.words_per_puzzle if isinstance(batch.words_per_puzzle, int) else len(batch.words)
    for index in range(batch.count):
        hand: list[str] = []
        for word in sorted((word.answer for word in batch.words), key=lambda word: uses[word] + rng.random()):
            if len(hand) < count and not any(hides(word, other) or hides(other, word) for other in hand):
                hand.append(word)
        uses.update(hand)
        yield Task(tuple(hand), (), count, batch.grid_size, batch.difficulty, batch.effort, f"{batch.seed}/{index}")
