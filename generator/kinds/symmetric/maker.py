"""Makes a batch of British or American grids, within the book's limit on using an answer again.

Puzzles are drafted side by side in waves of a fixed size, so that the book is the same for any number of jobs.
A draft that shares too much with the earlier ones of its wave goes back to have those corners filled again.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import median_low

from msgspec.structs import replace

from generator.kinds.symmetric import reasons
from generator.kinds.symmetric.cluing import Cluer
from generator.kinds.symmetric.dealing import Dealer
from generator.kinds.symmetric.lexicon import packed
from generator.kinds.symmetric.search import Draft, Job, run
from generator.planning.batch import Batch, Word
from generator.planning.needs import Needs
from model.puzzle import Puzzle
from model.puzzles.crossword import Crossword
from model.settings.puzzles import PuzzleSettings
from model.words.answers import script_of
from model.workers import Workers

WAVE = 8
MOST_USES = {"british": 1, "american": 3}
STEPS_PER_SQUARE = {"british": 900_000, "american": 4_000_000}
EFFORT_TENTHS = {"quick": 2, "normal": 10, "thorough": 60}
STANDARD_SIZE = {"british": 13, "american": 15}


def needs_of(kind: str, settings: PuzzleSettings) -> Needs:
    return Needs(clues=True, standard_size=STANDARD_SIZE[kind], fixed_pattern=True, list_optional=settings.uses_bank)


def make(batch: Batch, workers: Workers) -> Iterator[Puzzle[Crossword]]:
    size = _size(batch)
    words = fitting(batch.words, size)
    with_bank = can_use_bank(batch.settings.uses_bank, words)
    reasons.check_possible(batch, size, words, with_bank)
    uses, easing = Counter(batch.uses), 0
    dealer, cluer = Dealer(words, batch, MOST_USES[batch.kind]), Cluer(words, batch.printed)
    steps = STEPS_PER_SQUARE[batch.kind] * size * size * EFFORT_TENTHS[batch.settings.effort] // 10
    banned = batch.banned.difference(dealer.answers)
    job = Job(batch.kind == "british", size, packed(words), with_bank, dealer.limits, banned, steps=steps)
    for first in range(0, batch.count, WAVE):
        hands = dealer.deal(uses, min(WAVE, batch.count - first), batch.count - first)
        jobs = [
            replace(job, seed=f"{batch.seed}/{index}", easing=easing, hand=hand, musts=musts)
            for index, (hand, musts) in enumerate(hands, first)
        ]
        easings = []
        for index, draft in enumerate(_wave(jobs, uses, dealer, workers), first + 1):
            if draft is None:
                raise reasons.unfillable(batch, size, words, with_bank)
            easings.append(draft.easing)
            left_out = reasons.left_out(batch, size, uses) if index == batch.count else ()
            pairs = zip(draft.slots, draft.answers, strict=True)
            placements = tuple(cluer.placement(slot, answer, draft.answers) for slot, answer in pairs)
            yield Puzzle(batch.kind, Crossword(size, size, placements), left_out)
        easing = median_low(easings)


def fitting(words: Sequence[Word], size: int) -> list[Word]:
    return [word for word in words if 3 <= len(word.answer) <= size]


def can_use_bank(allowed: bool, words: Sequence[Word]) -> bool:
    """English words cannot cross Greek or Cyrillic ones, and would take the grid for themselves."""
    return allowed and 2 * sum(script_of(word.answer[0]) != "Latin" for word in words) <= len(words)


def _size(batch: Batch) -> int:
    if batch.grid_size == "auto":
        return 15 if any(len(word.answer) > 13 for word in batch.words) else 13
    return batch.grid_size


def _wave(jobs: Sequence[Job], uses: Counter[str], dealer: Dealer, workers: Workers) -> Iterator[Draft | None]:
    """Yields the final drafts in order, each once it is counted in `uses`."""
    drafts: dict[int, Draft] = {}
    todo = {index: replace(job, uses=dict(uses)) for index, job in enumerate(jobs)}
    final = 0
    while todo:
        for index, draft in zip(todo, workers.map(run, todo.values()), strict=True):
            if draft is None:
                yield None
                return
            drafts[index] = draft
            while final in drafts and dealer.allows(drafts[final], uses):
                uses.update(drafts[final].answers)
                yield drafts.pop(final)
                final += 1
        todo, expected = {}, uses.copy()
        for index, draft in sorted(drafts.items()):
            if not dealer.allows(draft, expected):
                todo[index] = replace(jobs[index], uses=dict(expected), draft=drafts.pop(index))
            expected.update(draft.answers)
