"""Makes a batch of word searches, and says which words were left out."""

from collections.abc import Iterable, Iterator, Sequence

from generator.kinds.wordsearch.dealing import deal_hands, deal_spares, hand_size
from generator.kinds.wordsearch.search import Task, search
from generator.kinds.wordsearch.spotter import clashes
from generator.planning.batch import NO_ROOM, NO_TURN, Batch
from model.errors import Refusal
from model.puzzle import LeftOut, Placement, Puzzle
from model.workers import Workers

CLASH = (
    "A word and one that contains it, forwards or backwards, cannot share a word search.",
    "Remove one of the two, or make more puzzles with fewer words in each.",
)


def make(batch: Batch, workers: Workers) -> Iterator[Puzzle]:
    ids = {word.answer: word.entries[0].id for word in batch.words}
    owed = {word.answer for word in batch.words if word.must_use and not batch.uses.get(word.answer)}
    hands, size = deal_hands(batch), hand_size(batch)
    tasks = [
        Task(
            words=tuple(hand),
            spares=tuple(spares),
            required=frozenset(owed.intersection(hand)),
            count=None if batch.words_per_puzzle == "max" else size,
            size=batch.grid_size,
            difficulty=batch.difficulty,
            effort=batch.effort,
            seed=f"{batch.seed}/{index}",
        )
        for index, (hand, spares) in enumerate(zip(hands, deal_spares(batch, hands), strict=True))
    ]
    for task, hidden in zip(tasks, workers.map(search, tasks), strict=True):
        if hidden is None:
            raise Refusal(
                "These words cannot be hidden so that each is found just once; add longer, more varied words."
            )
        placed = [place[0] for place in hidden.places]
        owed.difference_update(placed)
        missing = [word for word in _meant_for(task, placed, ids) if word not in placed]
        left_out = {word: CLASH if clashes(word, placed) else NO_ROOM for word in missing}
        if task is tasks[-1] and not batch.reserve:
            never_dealt = sorted(owed.difference(*hands, left_out))
            left_out |= {word: CLASH if clashes(word, placed) else NO_TURN for word in never_dealt}
        yield Puzzle(
            kind="wordsearch",
            width=len(hidden.rows),
            height=len(hidden.rows),
            placements=tuple(Placement(*place, ids[place[0]]) for place in hidden.places),
            rows=hidden.rows,
            left_out=tuple(LeftOut(word, *cause) for word, cause in left_out.items()),
        )


def _meant_for(task: Task, placed: Sequence[str], answers: Iterable[str]) -> Iterable[str]:
    """The words whose absence the user would notice. One that a spare replaced merely stays in the list."""
    if len(task.words) < (task.count or 0):  # every other word clashed
        return answers
    return task.words if len(placed) < (task.count or 0) else sorted(task.required)
