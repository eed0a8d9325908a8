"""Makes the puzzles that draw on one pool, each with a single solution and a layout of its own."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, combinations

from msgspec.structs import replace

from generator.kinds.freeform.contest import Budget, Contest, budget_for, sketches
from generator.kinds.freeform.frame import frame_for
from generator.kinds.freeform.pool import Pool
from generator.kinds.freeform.pricing import Brief
from generator.kinds.freeform.reasons import NO_CROSSING, unplaced
from generator.kinds.freeform.related_words import Pair
from generator.kinds.freeform.search.terms import Draft
from generator.kinds.freeform.variety import Layouts
from generator.planning.batch import Batch, Word
from generator.planning.cluing import chosen_rows
from model.errors import Refusal
from model.puzzle import LeftOut, Puzzle
from model.puzzles.ambiguity import interchangeable
from model.puzzles.crossword import Crossword
from model.text.phrasing import counted
from model.words.giveaways import clue_key
from model.workers import Workers

PAR = 82  # percent of the mean loops so far, under which a puzzle is worked on again
PUZZLES_PER_SECOND_TRY = 4  # most go to a book's last puzzles, which have the words that were hard to place
# The work of further tries at a grid that is no good, in percent. A shorter search ends in more varied places.
RETRIES = (25, 25, 10, 10, 3, 3, 1, 1)
FEW_WORDS = 10  # a list this short may have fewer layouts than the book has puzzles
SKETCHES = 300  # tried in counting them, and ten more for each puzzle
EXHAUSTED = 5  # times that each layout must have come up, on average, before we believe that there are no more


class Series:
    def __init__(self, words: Sequence[Word], count: int, reserve: int, batch: Batch, workers: Workers) -> None:
        """Refuses at once if the words cannot give `count` different puzzles. `reserve` more will come later."""
        self._batch, self._workers, self._reserve = batch, workers, reserve
        self._frame = frame = frame_for(batch, words)
        needed = frame.most if frame.is_whole else min(frame.fewest, frame.expected)
        self._pool = Pool(words, batch, needed, workers.poll)
        self._budget = budget_for(batch.settings.effort, frame, len(words))
        self._layouts = Layouts(batch.earlier)
        self._to_make = count
        self._loops: list[int] = []
        self._second_tries = count // PUZZLES_PER_SECOND_TRY
        # The user will look for every word in a book that has as many places as the list has words.
        self._needs_all = self._pool.ledger.uses.count(0) <= (count + reserve) * frame.expected
        self._spares = self._spare_layouts() if len(words) <= FEW_WORDS and count + len(self._layouts) > 1 else []

    def next_puzzle(self, seed: str) -> Puzzle[Crossword]:
        draft = self._sound_draft(seed)
        grid = self._pool.grid_of(draft)
        self._pool.ledger.record(draft.words)
        self._layouts.add(grid)
        self._loops.append(draft.loops)
        self._to_make -= 1
        return Puzzle("freeform", grid, tuple(self._left_out(draft)))

    def _brief(self) -> Brief:
        pool, to_make = self._pool, self._to_make
        return Brief(pool.lexicon, pool.ease, pool.must_use, pool.ledger, self._frame, to_make, to_make + self._reserve)

    def _sound_draft(self, seed: str) -> Draft:
        """Where no layout tells the answers to a shared clue apart, only one of them goes in."""
        while True:
            first = self._searched(seed)
            drafts = []  # that have one solution
            smaller = []
            swapping: list[Pair] = []
            for draft in chain([first], self._retries(seed)):
                if len(draft.spots) < len(first.spots):
                    smaller.append(draft)
                elif pairs := self._swapping_pairs(draft):
                    swapping = swapping or pairs
                elif not self._layouts.has_like_of(self._pool.grid_of(draft)):
                    return draft
                else:
                    drafts.append(draft)
            if drafts and (new := self._first_new(chain(drafts, self._spares))):
                return new
            if not swapping:  # failing all else, a copy, which the book will not take
                return self._first_new(self._stand_ins(first, smaller)) or drafts[0]
            self._pool.keep_apart(swapping)

    def _retries(self, seed: str) -> Iterator[Draft]:
        for number, percent in enumerate(RETRIES):
            budget = replace(self._budget, steps=self._budget.steps * percent // 100, rivals=1, rounds=1)
            yield self._contest(budget, f"{seed}/{number}").winner()

    def _stand_ins(self, best: Draft, smaller: list[Draft]) -> Iterator[Draft]:
        """Where the grid cannot hold all the words anyway, few layouts hold the most, and a word fewer will do."""
        if len(best.spots) < self._frame.most:
            sound = (draft for draft in smaller if len(draft.spots) > 1 and not self._swapping_pairs(draft))
            yield from sorted(sound, key=lambda draft: -draft.rank)

    def _first_new(self, drafts: Iterable[Draft]) -> Draft | None:
        return next((draft for draft in drafts if not self._layouts.has_copy_of(self._pool.grid_of(draft))), None)

    def _searched(self, seed: str) -> Draft:
        contest = self._contest(self._budget, seed)
        draft = contest.winner()
        if len(draft.spots) < 2:
            raise Refusal(self._why_no_grid())
        if self._second_tries and 100 * draft.loops * len(self._loops) < PAR * sum(self._loops):
            self._second_tries -= 1
            return contest.improved(draft)
        return draft

    def _contest(self, budget: Budget, seed: str) -> Contest:
        return Contest(self._brief(), budget, seed, self._workers)

    def _why_no_grid(self) -> str:
        if any(self._pool.clashes):
            return "The only words that can cross would spoil each other, as two with one clue do; add other words."
        return NO_CROSSING

    def _swapping_pairs(self, draft: Draft) -> list[Pair]:
        """Words with one clue that trade places in a second solution of the grid."""
        words = self._pool.words
        rows = chosen_rows({words[word].answer: words[word].entries for word in draft.words}, self._batch.language)
        clues = {answer: row.clue for answer, row in rows.items()}
        moved = interchangeable(self._pool.grid_of(draft).placements, clues)
        keys = {w: (clue_key(clues[a]), len(a)) for w in draft.words if (a := words[w].answer) in moved}
        return [(first, second) for first, second in combinations(keys, 2) if keys[first] == keys[second]]

    def _spare_layouts(self) -> list[Draft]:
        """Different ones for the puzzles whose searches find only copies; those with the most words first."""
        found: dict[str, Draft] = {}
        sketched: Counter[int] = Counter()  # these two go by the number of words
        new: Counter[int] = Counter()
        for draft in sketches(self._brief(), SKETCHES + 10 * self._to_make):
            self._workers.poll()
            if len(draft.spots) > 1 and not self._swapping_pairs(draft):
                grid = self._pool.grid_of(draft)
                sketched[len(draft.spots)] += 1
                if not self._layouts.has_copy_of(grid) and found.setdefault(grid.fingerprint(), draft) is draft:
                    new[len(draft.spots)] += 1
            if new[self._frame.most] >= self._to_make:
                break
        most = max(sketched, default=0)
        if new[most] < self._to_make and sketched[most] > EXHAUSTED * new[most]:
            grids = counted(new[most], "new grid" if self._layouts else "different grid")
            fewer = f", or make no more than {counted(new[most], 'puzzle')} of them" if new[most] else ""
            raise Refusal(f"These {len(self._pool.words)} words give only {grids}; add words{fewer}.")
        return sorted(found.values(), key=lambda draft: (-len(draft.spots), -draft.rank))

    def _left_out(self, draft: Draft) -> Iterator[LeftOut]:
        """The words whose absence the user would notice. Any other merely stays in the list."""
        pool = self._pool
        everything = range(len(pool.words))
        if self._frame.is_whole:
            meant: Sequence[int] = everything
        elif self._to_make + self._reserve:
            meant = ()
        else:
            meant = [word for word in (everything if self._needs_all else pool.must_use) if not pool.ledger.uses[word]]
        return unplaced(meant, draft, pool, self._frame) if meant else iter(())
