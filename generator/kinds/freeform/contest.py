"""Makes one puzzle, on every core.

Giving each core its own puzzle would mean splitting the list, which costs every puzzle loops. Instead several rival
searches anneal the same puzzle, and each round begins from the best grid of the last. That finds about as much as one
long search. The number of rivals does not depend on the cores, so neither does the book.
"""

from collections.abc import Iterable, Iterator
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from generator.kinds.freeform.frame import Frame
from generator.kinds.freeform.pricing import Brief, terms_for
from generator.kinds.freeform.search import Search
from generator.kinds.freeform.terms import Draft, Lexicon, Terms
from generator.planning.batch import Batch
from model.workers import Workers

HOT, COLD = 45, 20  # a snug search is a little hotter, since each line of its box costs so much
TRIAL = 6  # a try at another size, or with other words, gets this fraction of a puzzle's work
IDLE_GROWTH = 3  # sides in a row that add no word, after which room is not what is lacking
WIDENINGS = (0, 1, 1_000_000)  # of the offer, for each new try at a poor grid


class Budget(Struct, frozen=True):
    work: int
    rivals: int
    rounds: int


BUDGETS = {  # with the work for each word
    "quick": Budget(400_000, rivals=2, rounds=1),
    "normal": Budget(6_200_000, rivals=8, rounds=2),
    "thorough": Budget(62_000_000, rivals=16, rounds=5),
}
FULL_WORK = 20  # words; a larger puzzle gets no more
WHOLE_WORK = 4  # times as much for a single puzzle that must hold a whole list
SKETCH_WORK = 20_000  # at the most; some dozens of steps
SKETCH_BONUS = 200  # for each word, so that a sketch takes even those that hang by one crossing


def budget_for(batch: Batch, frame: Frame) -> Budget:
    budget = BUDGETS[batch.settings.effort]
    times = WHOLE_WORK if frame.is_whole and batch.count == 1 else 1
    return replace(budget, work=budget.work * min(frame.expected, FULL_WORK) * times, rounds=budget.rounds * times)


def sketches(brief: Brief, count: int) -> Iterator[Draft]:
    """Grids with next to no search behind them, which are therefore of every sort. They are the same for any seed."""
    side = min(brief.frame.largest, 2 * brief.frame.side)
    terms, rng = replace(terms_for(brief, side, WIDENINGS[-1]), area_price=0), Random(0)
    for _ in range(count):
        search = Search(brief.lexicon, terms, Draft(bonus=SKETCH_BONUS), rng.getrandbits(64))
        yield search.anneal(rng.randint(1, SKETCH_WORK), HOT, HOT)


class _Task(Struct, frozen=True):
    lexicon: Lexicon
    terms: Terms
    draft: Draft
    seeds: list[int]  # of the rivals that one core runs, so that the words are sent to it only once
    work: int
    hot: int
    cold: int


def _anneal(task: _Task) -> Draft:
    searches = (Search(task.lexicon, task.terms, task.draft, seed) for seed in task.seeds)
    return _best(search.anneal(task.work, task.hot, task.cold) for search in searches)


def _best(drafts: Iterable[Draft]) -> Draft:
    return max(drafts, key=lambda draft: draft.rank)


class Contest:
    def __init__(self, brief: Brief, budget: Budget, seed: str, workers: Workers) -> None:
        self._brief, self._frame, self._budget, self._workers = brief, brief.frame, budget, workers
        self._rng = Random(seed)
        self._side, self._wider = brief.frame.side, 0  # the terms on which the winner was made

    def winner(self) -> Draft:
        side = self._frame.side
        side, draft = self._grown(side, self._anneal(terms_for(self._brief, side), Draft(), self._budget.work))
        self._side = side
        for wider in WIDENINGS:
            if self._is_poor(draft) and not self._frame.is_whole:
                again = self._trial(side, Draft(), wider)
                # Repeats are worth it only if they cure the grid.
                if not self._is_poor(again) or len(draft.spots) < 2 or (not wider and again.rank > draft.rank):
                    draft, self._wider = again, wider
        return draft

    def improved(self, winner: Draft) -> Draft:
        """After as much work again."""
        return self._anneal(terms_for(self._brief, self._side, self._wider), winner, self._budget.work)

    def _anneal(self, terms: Terms, draft: Draft, work: int) -> Draft:
        rivals, rounds = self._budget.rivals, self._budget.rounds
        for number in range(rounds):
            hot, cold = (HOT - (HOT - COLD) * n // rounds + terms.area_price for n in (number, number + 1))
            shares = self._workers.shared_out([self._rng.getrandbits(64) for _ in range(rivals)])
            tasks = [_Task(self._brief.lexicon, terms, draft, s, work // rivals // rounds, hot, cold) for s in shares]
            draft = _best(self._workers.map(_anneal, tasks))
        return draft

    def _trial(self, side: int, draft: Draft, wider: int = 0) -> Draft:
        return self._anneal(terms_for(self._brief, side, wider), draft, self._budget.work // TRIAL)

    def _grown(self, side: int, draft: Draft) -> tuple[int, Draft]:
        """The smallest side from this one on that holds the most words, and its grid."""
        trial = side
        while len(draft.spots) < self._frame.fewest and trial < min(self._frame.largest, side + IDLE_GROWTH):
            trial += 1
            larger = self._trial(trial, draft)
            if len(larger.spots) > len(draft.spots):
                side, draft = trial, larger
        return side, draft

    def _is_poor(self, draft: Draft) -> bool:
        """The quality floor: half the words that should fit, and a loop for every twelve."""
        words = len(draft.spots)
        return words < max(2, self._frame.expected // 2) or draft.loops < words // 12
