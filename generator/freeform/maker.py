"""Makes a batch of freeform crosswords."""

from collections.abc import Iterator
from math import isqrt

from generator.freeform.pool import Pool, shares
from generator.freeform.pricing import Brief
from generator.freeform.stages import Stage, advance
from generator.freeform.terms import Draft
from generator.order import Batch
from generator.workers import Workers
from model.errors import Refusal
from model.puzzle import LARGEST_GRID, Direction, Placement, Puzzle

WORK = {"quick": 300_000, "normal": 4000 * 1000, "thorough": 40_000_000}
STAGES = {"quick": 2, "normal": 8, "thorough": 8}


def make(batch: Batch, workers: Workers) -> Iterator[Puzzle]:
    total, asked = len(batch.words), batch.words_per_puzzle
    wanted = total if asked == "all" else 0 if asked == "max" else min(asked, total)
    pools = [Pool(words, batch, wanted == total) for words in shares(batch.words, batch)]
    letters = len(pools[0].lexicon.spellings) * (wanted or total) // len(pools[0].words)
    longest = len(pools[0].words[-1].answer)
    side = min(LARGEST_GRID, max(longest, isqrt(letters * 2))) if batch.grid_size == "auto" else batch.grid_size
    expected = min(wanted or total, (side + 1) ** 2 // 8)
    stages = STAGES[batch.effort]
    drafts: dict[int, Draft] = {}
    for tick in range(batch.count + stages - 1):
        active = range(max(0, tick - stages + 1), min(tick + 1, batch.count))
        tasks = []
        for index in active:
            pool = pools[index % len(pools)]
            ahead = [
                [w for w, _ in drafts[i].spots] for i in range(active.start, index) if (index - i) % len(pools) == 0
            ]
            remaining = -(-(batch.count + batch.reserve - index) // len(pools))
            brief = Brief(
                pool.lexicon, pool.ease, pool.must_use, pool.ledger.after(ahead), side, wanted, expected, remaining
            )
            work = WORK[batch.effort] * min(expected, 30) // stages
            tasks.append(
                Stage(brief, drafts.get(index, Draft()), f"{batch.seed}/{index}/{tick}", work, tick - index, stages)
            )
        drafts.update(zip(active, workers.map(advance, tasks), strict=True))
        if (index := tick - stages + 1) >= 0:
            pool, draft = pools[index % len(pools)], drafts.pop(index)
            if len(draft.spots) < 2:
                raise Refusal("No two words of the list can cross; add words that share letters.")
            pool.ledger.record([word for word, _ in draft.spots])
            yield _puzzle(pool, draft)


def _puzzle(pool: Pool, draft: Draft) -> Puzzle:
    laid = []
    for index, spot in draft.spots:
        line, square = divmod(spot, 64)
        laid.append(
            (line, square, Direction.ACROSS, index) if line < 64 else (square, line - 64, Direction.DOWN, index)
        )
    top, left = min(row for row, *_ in laid), min(column for _, column, *_ in laid)
    placements = tuple(
        Placement(pool.words[index].answer, row - top, column - left, direction, pool.words[index].entries[0].id)
        for row, column, direction, index in sorted(laid)
    )
    rows, columns = zip(*(placement.cells[-1] for placement in placements), strict=True)
    return Puzzle("freeform", max(columns) + 1, max(rows) + 1, placements)
