"""Makes a batch of freeform crosswords, one after another, each from the words that those before it have left."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from generator.kinds.freeform.frame import frame_for
from generator.kinds.freeform.pool import circles, hands, parts, turns
from generator.kinds.freeform.reasons import NO_CROSSING, outsiders
from generator.kinds.freeform.series import Series
from generator.planning.batch import Batch, Word
from model.errors import Refusal
from model.puzzle import LeftOut, Puzzle
from model.puzzles.crossword import Crossword
from model.workers import Workers

LONGEST_WHOLE_LIST = 1000  # words; the largest grid holds under half as many


def make(batch: Batch, workers: Workers) -> Iterator[Puzzle[Crossword]]:
    if batch.words_per_puzzle == "all" and len(batch.words) > LONGEST_WHOLE_LIST:
        raise Refusal(f"No grid holds all {len(batch.words):,} words; choose a number of words per puzzle, or max.")
    workers.poll()
    shares, order, never = _share_out(batch)
    workers.poll()
    counts = Counter(order)
    is_whole = len(shares) == 1 and frame_for(batch, shares[0]).is_whole
    series: dict[int, Series] = {}
    for index, share in enumerate(order):
        if share not in series:
            series[share] = Series(shares[share], counts[share], batch.reserve // len(counts), batch, workers)
        puzzle = series[share].next_puzzle(f"{batch.seed}/{index}")
        yield replace(puzzle, left_out=(*never, *puzzle.left_out)) if is_whole or not index else puzzle


def _is_dealt_out(batch: Batch, words: Sequence[Word]) -> bool:
    """True for a theme whose puzzles are to hold all its words between them, each word once."""
    each = batch.words_per_puzzle
    if batch.settings.words_per_puzzle != "standard" or not isinstance(each, int) or batch.reserve:
        return False
    return batch.count > 1 and batch.settings.per_theme == batch.count and each == -(-len(words) // batch.count)


def _share_out(batch: Batch) -> tuple[list[Sequence[Word]], list[int], list[LeftOut]]:
    """The list in shares, the share of each puzzle, and the words that can join none.

    Words that have no letter in common with the rest get puzzles of their own, if there are enough to fill one.
    """
    groups = circles(batch.words)
    if not groups or len(groups[0]) < 2:
        raise Refusal(NO_CROSSING)
    if _is_dealt_out(batch, groups[0]):
        return hands(groups[0], batch), list(range(batch.count)), list(outsiders(groups[1:]))
    frame = frame_for(batch, groups[0])
    able = 1 if frame.is_whole else 1 + sum(len(group) > frame.expected for group in groups[1:])
    shares = [(number, part) for number, group in enumerate(groups[:able]) for part in parts(group, batch)]
    order = turns([len(part) for _, part in shares], batch.count)
    passed = sorted(set(range(able)).difference(shares[share][0] for share in order))
    owed = (LeftOut(word.answer, "apart") for number in passed for word in groups[number] if word.must_use)
    return [part for _, part in shares], order, [*outsiders(groups[able:]), *owed]
