"""Each kind of puzzle, and who makes and mends it. A new kind is added here and to model.puzzle.Kind."""

from collections.abc import Callable

from msgspec import Struct

from generator import handwork
from generator.freeform import maker as freeform
from generator.order import Maker
from generator.symmetric import maker as symmetric
from generator.symmetric.refill import refill
from generator.wordsearch import maker as wordsearch
from model.errors import Refusal
from model.project import Project
from model.puzzle import Kind, Puzzle
from model.puzzle_edits import with_puzzle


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
    "freeform": Craft(freeform.make, handwork.mend),
    "british": Craft(symmetric.make, _refill_outdated),
    "american": Craft(symmetric.make, _refill_outdated),
    "wordsearch": Craft(wordsearch.make),
}
