"""Takes one answer out of a finished grid, and changes as few of the others as will do."""

from collections import Counter
from collections.abc import Callable
from random import Random
from typing import Generic

from msgspec import Struct
from msgspec.structs import replace

from generator.autofill.fill import Fill
from generator.autofill.slots import Slot
from generator.kinds.autofilled.offers import Valuer, offer_for
from generator.kinds.autofilled.orders import GridType, Order
from generator.kinds.symmetric.maker import EFFORT_TENTHS, word_source
from generator.planning.batch import Word
from model.edits.puzzles import with_puzzle
from model.entry import Difficulty, Entry
from model.errors import Refusal
from model.project import Project
from model.puzzle import Puzzle

TRIES = 8  # corners, each with other words
STEPS = 6_000_000


class Refiller(Struct, Generic[GridType], frozen=True):
    """`finish` makes a puzzle of a complete fill, or gives None. The methods suit a `PuzzleKind`."""

    valuer: Callable[[Difficulty], Valuer]
    finish: Callable[[Order, Fill, Random], Puzzle[GridType] | None]

    def refill(self, project: Project, index: int, answer: str) -> Puzzle[GridType]:
        puzzle = project.puzzles[index]
        order, words = _order(project, puzzle, answer), puzzle.body.placements
        slots = [Slot(word.row, word.column, word.direction, len(word.answer)) for word in words]
        for attempt in range(TRIES if order.words.with_bank else 0):
            fill = Fill(offer_for(order, self.valuer(order.level)), slots, rng := Random(attempt))
            for slot, word in enumerate(words):
                fill.put(slot, word.answer)
            if fill.replace(fill.answers.index(answer), STEPS) and (made := self.finish(order, fill, rng)):
                kept = {word.answer: word.entry for word in words}
                body = made.body.with_entries([kept.get(word.answer, word.entry) for word in made.body.words])
                return replace(puzzle, body=body, level=made.level)
        raise Refusal(f"No other words fit around {answer}; make the puzzle again.")

    def mend(self, project: Project, index: int) -> Puzzle[GridType] | None:
        """Refills the corner of each outdated word. None if one of them cannot be refilled."""
        for word in project.outdated(project.puzzles[index]):
            if word in project.puzzles[index].body.words:
                try:
                    project = with_puzzle(project, index, self.refill(project, index, word.answer))
                except Refusal:
                    return None
        return None if project.outdated(project.puzzles[index]) else project.puzzles[index]


def _order(project: Project, puzzle: Puzzle[GridType], answer: str) -> Order:
    """Every word of the grid counts as one of the user's, so that it stays if it can, and keeps its clue."""
    grid, settings = puzzle.body, project.settings_of(project.part_of(puzzle))
    words = [Word(word.answer, (project.entry_of(word) or Entry(0, word.answer),)) for word in grid.placements]
    staying = [word.answer for word in words if word.answer != answer]
    elsewhere = [word for word in project.used_words() if word.answer not in staying]
    return Order(
        word_source(words, max(grid.width, grid.height), settings),
        grid.width,
        grid.height,
        puzzle.level or "medium",
        EFFORT_TENTHS[settings.effort],
        banned=frozenset({answer, *project.banned}),
        hand=tuple(staying),
        uses=Counter(word.answer for word in elsewhere),
        printed=frozenset(word.entry.clue for word in elsewhere if isinstance(word.entry, Entry)),
    )
