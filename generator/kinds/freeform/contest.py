"""Makes one puzzle, on every core.

Giving each core its own puzzle would mean splitting the list, which costs every puzzle loops. Instead several rival
searches work on the same puzzle, and after each round the better half go on in place of the worse. That finds about as
much as one long search. The number of rivals does not depend on the cores, so neither does the book.
"""

from collections.abc import Iterator
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from generator.kinds.freeform.frame import Frame
from generator.kinds.freeform.pricing import Brief, terms_for
from generator.kinds.freeform.search.annealer import Annealer
from generator.kinds.freeform.search.task import Search, Task
from generator.kinds.freeform.search.terms import WHOLE_WAY, Box, Draft, Sides, Stage, Terms
from model.settings.puzzles import Effort
from model.workers import Workers


class Budget(Struct, frozen=True):
    steps: int  # of all the rivals together
    rivals: int
    rounds: int


BUDGETS = {  # with the steps for each word
    "quick": Budget(140, rivals=2, rounds=1),
    "normal": Budget(1800, rivals=4, rounds=8),
    "thorough": Budget(16_000, rivals=16, rounds=16),
}
FULL_WORK = 27  # words; the annealer gives a larger puzzle no more steps
# A longer list than the usual makes each step slower and more fruitful; the steps halve at this many words more.
USUAL_LIST, HALVING_LIST = 1000, 10_000
# The packer gives each word steps in proportion to their number: those of the budget at this many, and most at that.
USUAL_PACKING, FULL_PACKING = 18, 29
TRIAL = 6  # a try at another size, or with other words, gets this fraction of a puzzle's steps
IDLE_GROWTH = 3  # sides in a row that add no word, after which room is not what is lacking
BOX_GROWTH = (1, 2, 3, 5, 8, 16, 90)  # the lines that each try adds to a box that has left words out
WIDENINGS = (0, 1, 1_000_000)  # of the offer, for each new try at a poor grid
WORDS_FOR_A_LOOP = 12  # a grid with fewer loops than this gives is poor
SKETCH_STEPS = 12  # at the most
SKETCH_BONUS = 200  # for each word, so that a sketch takes even those that hang by one crossing


def budget_for(effort: Effort, frame: Frame, words: int) -> Budget:
    budget = BUDGETS[effort]
    if frame.box:
        return replace(budget, steps=budget.steps * frame.most * min(frame.most, FULL_PACKING) // USUAL_PACKING)
    steps = budget.steps * min(frame.expected, FULL_WORK)
    return replace(budget, steps=steps * HALVING_LIST // (HALVING_LIST + max(0, words - USUAL_LIST)))


def sketches(brief: Brief, count: int) -> Iterator[Draft]:
    """Grids with next to no search behind them, which are therefore of every sort. They are the same for any seed."""
    side, rng = min(max(brief.frame.largest), 2 * brief.frame.side), Random(0)
    annealer = Annealer(brief.lexicon, terms_for(brief, side, WIDENINGS[-1]))
    for _ in range(count):
        stage = Stage(rng.randint(1, SKETCH_STEPS), end=0)
        yield annealer.search(Draft(bonus=SKETCH_BONUS), rng.getrandbits(64), stage).best


class Contest:
    def __init__(self, brief: Brief, budget: Budget, seed: str, workers: Workers) -> None:
        self._brief, self._frame, self._budget, self._workers = brief, brief.frame, budget, workers
        self._rng = Random(seed)
        self._terms: Terms | Box = (  # on which the winner was made
            Box(brief.frame.box, brief.must_use) if brief.frame.box else terms_for(brief, brief.frame.side)
        )

    def winner(self) -> Draft:
        draft = self._best(self._terms, Draft(), self._budget.steps)
        if isinstance(self._terms, Box):
            return self._in_larger_box(self._terms, draft)
        side, draft = self._on_larger_side(self._frame.side, draft)
        return draft if self._frame.is_whole else self._cured(side, draft)

    def improved(self, winner: Draft) -> Draft:
        """After as much work again."""
        return self._best(self._terms, winner, self._budget.steps)

    def _best(self, terms: Terms | Box, start: Draft, steps: int) -> Draft:
        rivals, rounds = self._budget.rivals, self._budget.rounds
        best, drafts = Draft(), [start] * rivals
        search = Search(self._brief.lexicon, terms)
        for number in range(rounds):
            stage = Stage(max(1, steps // rivals // rounds), *(WHOLE_WAY * n // rounds for n in (number, number + 1)))
            shares = self._workers.shared_out([(draft, self._rng.getrandbits(64)) for draft in drafts])
            tasks = [Task(stage, share) for share in shares]
            results = [result for share in self._workers.map(search, tasks) for result in share]
            best = max([best, *(result.best for result in results)], key=lambda draft: draft.rank)
            leaders = sorted((result.last for result in results), key=lambda draft: -draft.rank)
            drafts = [leaders[rival // 2] for rival in range(rivals)]
        return best

    def _trial(self, terms: Terms | Box, start: Draft) -> Draft:
        return self._best(terms, start, self._budget.steps // TRIAL)

    def _in_larger_box(self, box: Box, draft: Draft) -> Draft:
        """The grid in the smallest box from this one on that holds the most words."""
        tried = box
        for lines in BOX_GROWTH:
            larger = _grown(box, lines, self._frame.largest)
            if len(draft.spots) < self._frame.fewest and larger != tried:
                tried, again = larger, self._trial(larger, draft)
                if len(again.spots) > len(draft.spots):
                    self._terms, draft = larger, again
        return draft

    def _on_larger_side(self, side: int, draft: Draft) -> tuple[int, Draft]:
        """The smallest side from this one on that holds the most words, and its grid."""
        trial = side
        while self._shortfall(draft) and trial < min(max(self._frame.largest), side + IDLE_GROWTH):
            trial += 1
            terms = terms_for(self._brief, trial)
            larger = self._trial(terms, draft)
            if self._shortfall(larger) < self._shortfall(draft):
                self._terms, side, draft = terms, trial, larger
        return side, draft

    def _shortfall(self, draft: Draft) -> int:
        """In words, and in essential words."""
        lacking = set(self._terms.essential).difference(draft.words)
        return max(0, self._frame.fewest - len(draft.spots)) + len(lacking)

    def _cured(self, side: int, draft: Draft) -> Draft:
        """A poor grid is made again, from more and more of the list."""
        for wider in WIDENINGS:
            if self._is_poor(draft):
                terms = terms_for(self._brief, side, wider)
                again = self._trial(terms, Draft())
                # Repeats are worth it only if they cure the grid.
                if not self._is_poor(again) or len(draft.spots) < 2 or (not wider and again.rank > draft.rank):
                    self._terms, draft = terms, again
        return draft

    def _is_poor(self, draft: Draft) -> bool:
        """It has under half the words that should fit, or too few loops."""
        words = len(draft.spots)
        return words < max(2, self._frame.expected // 2) or draft.loops < words // WORDS_FOR_A_LOOP


def _grown(box: Box, lines: int, largest: Sides) -> Box:
    """Each line goes to the shorter side, of those that can grow."""
    width, height = box.sides
    for _ in range(lines):
        if height < largest.height and (height < width or width == largest.width):
            height += 1
        elif width < largest.width:
            width += 1
    return Box(Sides(width, height), box.essential)
