"""Makes a batch of word searches, and says which words were left out."""

from collections.abc import Iterable, Iterator, Sequence

from generator.kinds.wordsearch.dealing import deal_hands, deal_spares, hand_size
from generator.kinds.wordsearch.search import Task, search
from generator.kinds.wordsearch.spotter import clashes
from generator.planning.batch import Batch
from generator.planning.reasons import Reason
from model.entry import Difficulty
from model.errors import Refusal
from model.puzzle import LeftOut, Puzzle
from model.puzzles.grid import Placement
from model.puzzles.word_search import WordSearch
from model.workers import Workers

REASONS = {
    "inside_another": Reason(
        "A word and one that contains it, forwards or backwards, cannot share a word search.",
        "Remove one of the two, or make more puzzles with fewer words in each.",
    )
}


def make(batch: Batch, workers: Workers) -> Iterator[Puzzle[WordSearch]]:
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
            difficulty=_level(batch),
            effort=batch.settings.effort,
            seed=f"{batch.seed}/{index}",
            spelling=batch.settings.spelling,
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
        left_out = {word: "inside_another" if clashes(word, placed) else "no_room" for word in missing}
        if task is tasks[-1] and not batch.reserve:
            never_dealt = sorted(owed.difference(*hands, left_out))
            left_out |= {word: "inside_another" if clashes(word, placed) else "no_turn" for word in never_dealt}
        placements = tuple(Placement(*place, ids[place[0]]) for place in hidden.places)
        grid = WordSearch(len(hidden.rows), len(hidden.rows), placements, hidden.rows)
        yield Puzzle(batch.kind, grid, tuple(LeftOut(*each) for each in left_out.items()))


def _level(batch: Batch) -> Difficulty:
    """The level whose directions the words take."""
    asked = batch.settings.search_difficulty
    if batch.level and (asked == "standard" or batch.settings.sections == "difficulty"):
        return batch.level
    return "medium" if asked == "standard" else asked


def _meant_for(task: Task, placed: Sequence[str], answers: Iterable[str]) -> Iterable[str]:
    """The words whose absence the user would notice. One that a spare replaced merely stays in the list."""
    if len(task.words) < (task.count or 0):  # every other word clashed
        return answers
    return task.words if len(placed) < (task.count or 0) else sorted(task.required)
