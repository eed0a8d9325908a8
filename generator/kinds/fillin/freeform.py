"""Fill-ins from the user's words alone, laid out as freeform crosswords are."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random

from msgspec.structs import replace

from generator.kinds.autofilled.orders import levels_apart
from generator.kinds.fillin.body import FillIn
from generator.kinds.fillin.grading import graded
from generator.kinds.freeform import maker
from generator.planning.batch import Batch, Word
from model.entry import Difficulty
from model.errors import Refusal
from model.puzzle import Puzzle
from model.puzzles.crossword import Crossword
from model.settings.puzzles import Effort
from model.workers import Workers

TRIES = 6  # layouts, before the one nearest to the level is taken
TRIES_WITHOUT_CHOICE = 2  # for another layout of the same words seldom has another level
# Words are picked for a level: this percentage of a puzzle's number, so that the search has some to choose from, and of
# so many lengths. The words of an easy puzzle have any length.
PICKED: dict[Difficulty, int] = {"easy": 1000, "medium": 200, "hard": 140}
LENGTHS: dict[Difficulty, int] = {"medium": 4, "hard": 2}
LONGEST_FAVOURED = 7  # letters; longer words soon fill the grid
# A solver looks for lengths and letters, and gains less than a crossword's from the last few crossings.
SEARCH_EFFORT: dict[Effort, Effort] = {"quick": "quick", "normal": "quick", "thorough": "normal"}


def make_freeform(batch: Batch, workers: Workers) -> Iterator[Puzzle[FillIn]]:
    # With no clues to print, none can give an answer away.
    words = tuple(Word(word.answer, tuple(replace(row, clue="") for row in word.entries)) for word in batch.words)
    earlier = tuple(_as_crossword(puzzle) for puzzle in batch.earlier if isinstance(puzzle.body, FillIn))
    settings = replace(batch.settings, effort=SEARCH_EFFORT[batch.settings.effort], grid_height="square")
    batch = replace(batch, words=words, earlier=earlier, settings=settings)
    if batch.level:
        yield from _at_level(batch, batch.level, workers)
        return
    for number, laid in enumerate(maker.make(batch, workers)):
        yield _fill_in(laid, workers) or next(_at_level(_batch_of_one(batch, number), "easy", workers))


def _at_level(batch: Batch, level: Difficulty, workers: Workers) -> Iterator[Puzzle[FillIn]]:
    uses, earlier = Counter(batch.uses), batch.earlier
    for number in range(batch.count):
        puzzle = _nearest(replace(_batch_of_one(batch, number), uses=uses, earlier=earlier), level, workers)
        uses.update(word.answer for word in puzzle.body.words)
        earlier += (_as_crossword(puzzle),)
        yield puzzle


def _batch_of_one(batch: Batch, number: int) -> Batch:
    return replace(
        batch, count=1, seed=f"{batch.seed}/{number}/alone", reserve=batch.reserve + batch.count - number - 1
    )


def _nearest(batch: Batch, level: Difficulty, workers: Workers) -> Puzzle[FillIn]:
    """Where the words cannot give the level, the puzzle is labelled with the one that it has."""
    found: list[tuple[int, int, int, Puzzle[FillIn]]] = []
    wanted = batch.words_per_puzzle if isinstance(batch.words_per_puzzle, int) else 0
    for attempt in range(TRIES):
        seed = f"{batch.seed}/{attempt}"
        picked = replace(batch, seed=seed, words=_picked(batch, level, Random(seed)))
        laid = None
        with suppress(Refusal):  # the words that were picked may not cross, although the list's do
            laid = next(maker.make(picked, workers))
        if puzzle := _fill_in(laid or next(maker.make(replace(batch, seed=seed), workers)), workers):
            miss = levels_apart(puzzle.level, level)
            lacking = max(min(wanted, len(batch.words)) - len(puzzle.body.words), 0)
            found.append((miss, lacking, attempt, puzzle))
            if not (miss or lacking) or (picked.words is batch.words and len(found) == TRIES_WITHOUT_CHOICE):
                break
    if not found:
        raise Refusal(
            "Too many of these words are alike for a fill-in with one solution; "
            "add words of other lengths, or put fewer words in each puzzle."
        )
    return min(found)[-1]


def _picked(batch: Batch, level: Difficulty, rng: Random) -> tuple[Word, ...]:
    """The least used words. The fewer lengths they have, the harder the puzzle."""
    if not isinstance(batch.words_per_puzzle, int) or len(batch.words) <= 2 * batch.words_per_puzzle:
        return batch.words
    wanted = min(PICKED[level] * batch.words_per_puzzle // 100, len(batch.words) * 3 // 4)
    words = sorted(batch.words, key=lambda word: (batch.uses.get(word.answer, 0), rng.random()))
    musts = [word for word in words if word.must_use and not batch.uses.get(word.answer)]
    most_uses = batch.uses.get(words[wanted].answer, 0)
    fresh = [word for word in words if batch.uses.get(word.answer, 0) <= most_uses]
    return tuple(dict.fromkeys([*musts, *_by_length(fresh, level, wanted, rng)[:wanted]]))


def _by_length(words: Sequence[Word], level: Difficulty, wanted: int, rng: Random) -> list[Word]:
    if level not in LENGTHS:
        return list(words)
    groups: dict[int, list[Word]] = {}
    for word in words:
        groups.setdefault(len(word.answer), []).append(word)
    fullest = sorted(groups.values(), key=lambda group: -min(len(group), wanted) * (1 + rng.random()))
    fullest.sort(key=lambda group: len(group[0].answer) > LONGEST_FAVOURED)
    few = fullest[: LENGTHS[level]]
    return _in_turn(few, wanted) + [word for group in fullest[len(few) :] for word in group]


def _in_turn(groups: Sequence[Sequence[Word]], most: int) -> list[Word]:
    return [group[turn] for turn in range(most) for group in groups if turn < len(group)]


def _fill_in(laid: Puzzle[Crossword], workers: Workers) -> Puzzle[FillIn] | None:
    puzzle = workers.call(graded, FillIn(laid.body.width, laid.body.height, laid.body.placements))
    return replace(puzzle, left_out=laid.left_out) if puzzle else None


def _as_crossword(puzzle: Puzzle) -> Puzzle:
    """The freeform maker keeps clear of the layouts of its own kind."""
    return Puzzle("freeform", puzzle.body.as_crossword()) if isinstance(puzzle.body, FillIn) else puzzle
