"""Asks each puzzle's kind for its figures and its wording, so that the pages need know no kind."""

from collections.abc import Callable, Sequence
from typing import Any

from generator.kinds.registry import KINDS, figure_of
from model.manuscript import Guide, Manuscript
from model.project import Project
from model.puzzle import Puzzle


def manuscript_of(project: Project) -> Manuscript:
    by_guide: dict[Callable[[Project, Sequence[Puzzle[Any]]], Guide], list[Puzzle]] = {}
    for puzzle in project.puzzles:  # kinds that are solved alike share a guide
        by_guide.setdefault(KINDS[puzzle.kind].guide, []).append(puzzle)
    return Manuscript(
        project,
        figures=[figure_of(project, puzzle, solved=False) for puzzle in project.puzzles],
        solutions=[figure_of(project, puzzle, solved=True) for puzzle in project.puzzles],
        guides=tuple(guide(project, puzzles) for guide, puzzles in by_guide.items()),
    )
