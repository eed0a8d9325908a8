"""Each kind of puzzle, and who makes and mends it. A new kind is added here and to model.puzzle.Kind."""

from collections.abc import Callable

from msgspec import Struct

from generator.kinds.freeform import editing
from generator.kinds.freeform import maker as freeform
from generator.kinds.symmetric import maker as symmetric
from generator.kinds.symmetric.refill import refill
from generator.kinds.wordsearch import maker as wordsearch
from generator.planning.batch import Maker
from model.errors import Refusal
from model.project import Project
from model.puzzle import Kind, Puzzle
from model.puzzles.edits import with_puzzle


class Craft(Struct, frozen=True):
    make: Maker
    mend: Callable[[Project, int], Puzzle | None] = lambda project, index: None  # None: it must be made again


def _refill_outdated(project: Project, index: int) -> Puzzle | None:
    for placement in project.outdated(project.puzzles[index]):
        if placement in project.puzzles[index].placements:
            try:
                project = with_puzzle(project, index, refill(project, index, placement.answer))
            except Refusal:
                return None
    return None if project.outdated(project.puzzles[index]) else project.puzzles[index]


CRAFTS: dict[Kind, Craft] = {
    "freeform": Craft(freeform.make, editing.mend),
    "british": Craft(symmetric.make, _refill_outdated),
    "american": Craft(symmetric.make, _refill_outdated),
    "wordsearch": Craft(wordsearch.make),
}
