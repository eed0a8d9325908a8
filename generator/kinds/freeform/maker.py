"""Makes a batch of freeform crosswords, one after another, each from the words that those before it have left."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from generator.kinds.freeform.contest import Budget, Contest
from generator.kinds.freeform.frame import Frame, frame_for
from generator.kinds.freeform.pool import Pool, circles, parts, turns
from generator.kinds.freeform.pricing import Brief
from generator.kinds.freeform.reasons import outsiders, unplaced
from generator.kinds.freeform.terms import DOWN, Draft
from generator.planning.batch import Batch, Word
from model.errors import Refusal
from model.puzzle import LeftOut, Puzzle
from model.puzzles.crossword import Crossword
from model.puzzles.grid import Direction, Placement
from model.workers import Workers

BUDGETS = {  # with the work for each word
    "quick": Budget(400_000, rivals=2, rounds=1),
    "normal": Budget(6_200_000, rivals=8, rounds=2),
    "thorough": Budget(62_000_000, rivals=16, rounds=5),
}
FULL_WORK = 20  # words; a larger puzzle gets no more
WHOLE_WORK = 4  # times as much for a single puzzle that must hold a whole list
PAR = 82  # percent of the mean loops so far, under which a puzzle is worked on again
PUZZLES_PER_SECOND_TRY = 8
LONGEST_WHOLE_LIST = 1000

NO_CROSSING = "No two words of the list can cross; add words that have letters in common."


def make(batch: Batch, workers: Workers) -> Iterator[Puzzle[Crossword]]:
    if batch.words_per_puzzle == "all" and len(batch.words) > LONGEST_WHOLE_LIST:
        raise Refusal(f"No grid holds all {len(batch.words):,} words; choose a number of words per puzzle, or max.")
    workers.poll()
    shares, order, never = _share_out(batch)
    workers.poll()
    pools: dict[int, tuple[Pool, Frame]] = {}
    to_make = Counter(order)
    loops = second_tries = 0
    for index, share in enumerate(order):
        if share not in pools:
            frame = frame_for(batch, shares[share])
            pools[share] = Pool(shares[share], batch, _needed(frame)), frame
        pool, frame = pools[share]
        remaining = to_make[share] + batch.reserve // len(to_make)
        brief = Brief(pool.lexicon, pool.ease, pool.must_use, pool.ledger, frame, to_make[share], remaining)
        contest = Contest(brief, _budget(batch, frame), f"{batch.seed}/{index}", workers)
        draft = contest.winner()
        if 100 * draft.loops * index < PAR * loops and second_tries < batch.count // PUZZLES_PER_SECOND_TRY:
            draft = contest.improved(draft)
            second_tries += 1
        loops += draft.loops
        if len(draft.spots) < 2:
            raise Refusal(NO_CROSSING)
        pool.ledger.record(draft.words)
        to_make[share] -= 1
        missing = unplaced(_meant(pool, frame, is_last=remaining == 1), draft.words, pool, frame)
        yield _puzzle(pool, draft, (*(never if frame.is_whole or not index else ()), *missing))


def _share_out(batch: Batch) -> tuple[list[Sequence[Word]], list[int], list[LeftOut]]:
    """The list in shares, the share of each puzzle, and the words that can join none.

    Words that have no letter in common with the rest get puzzles of their own, if there are enough to fill one.
    """
    groups = circles(batch.words)
    if not groups or len(groups[0]) < 2:
        raise Refusal(NO_CROSSING)
    frame = frame_for(batch, groups[0])
    able = 1 if frame.is_whole else 1 + sum(len(group) > frame.expected for group in groups[1:])
    shares = [(number, part) for number, group in enumerate(groups[:able]) for part in parts(group, batch)]
    order = turns([len(part) for _, part in shares], batch.count)
    passed = sorted(set(range(able)).difference(shares[share][0] for share in order))
    owed = (LeftOut(word.answer, "apart") for number in passed for word in groups[number] if word.must_use)
    return [part for _, part in shares], order, [*outsiders(groups[able:]), *owed]


def _budget(batch: Batch, frame: Frame) -> Budget:
    budget = BUDGETS[batch.settings.effort]
    times = WHOLE_WORK if frame.is_whole and batch.count == 1 else 1
    return replace(budget, work=budget.work * min(frame.expected, FULL_WORK) * times, rounds=budget.rounds * times)


def _meant(pool: Pool, frame: Frame, is_last: bool) -> Iterable[int]:
    """The words whose absence the user would notice. Any other merely stays in the list."""
    if frame.is_whole:
        return range(len(pool.words))
    return [word for word in pool.must_use if is_last and not pool.ledger.uses[word]]


def _needed(frame: Frame) -> int:
    return frame.most if frame.is_whole else min(frame.fewest, frame.expected)


def _puzzle(pool: Pool, draft: Draft, left_out: tuple[LeftOut, ...]) -> Puzzle[Crossword]:
    laid = []
    for word, spot in draft.spots:
        line, square = divmod(spot, DOWN)
        start = (line, square, Direction.ACROSS) if line < DOWN else (square, line - DOWN, Direction.DOWN)
        laid.append((*start, word))
    top, left = min(row for row, *_ in laid), min(column for _, column, *_ in laid)
    placements = tuple(
        Placement(pool.words[word].answer, row - top, column - left, direction, pool.words[word].entries[0].id)
        for row, column, direction, word in sorted(laid)
    )
    rows, columns = zip(*(placement.cells[-1] for placement in placements), strict=True)
    return Puzzle("freeform", Crossword(max(columns) + 1, max(rows) + 1, placements), left_out)
