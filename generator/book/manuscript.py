"""Asks each puzzle's kind for its figures and its wording, so that the pages need know no kind."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from generator.kinds.registry import KINDS, figure_of
from model.figure import Figure
from model.manuscript import Guide, Manuscript
from model.project import Project
from model.puzzle import Puzzle


def manuscript_of(project: Project, earlier: Manuscript | None = None) -> Manuscript:
    """The figures of an `earlier` manuscript are used again wherever they still hold."""
    same = unchanged_puzzles(earlier.project, project) if earlier else set()

    def figures(known: Sequence[Figure], solved: bool) -> list[Figure]:
        puzzles = enumerate(project.puzzles)
        return [known[index] if index in same else figure_of(project, puzzle, solved) for index, puzzle in puzzles]

    return Manuscript(
        project,
        figures=figures(earlier.figures if earlier else (), solved=False),
        solutions=figures(earlier.solutions if earlier else (), solved=True),
        guides=_guides(project),
    )


def lazy_manuscript_of(project: Project) -> Manuscript:
    """For a cover or a listing, which look at only a few puzzles: a figure is made each time that it is asked for."""
    return Manuscript(project, _Figures(project, solved=False), _Figures(project, solved=True), _guides(project))


class _Figures(Sequence[Figure]):
    def __init__(self, project: Project, solved: bool) -> None:
        self._project, self._solved = project, solved

    def __len__(self) -> int:
        return len(self._project.puzzles)

    def __getitem__(self, index: int) -> Figure:  # type: ignore[override]  # it takes no slices
        return figure_of(self._project, self._project.puzzles[index], self._solved)


def _guides(project: Project) -> tuple[Guide, ...]:
    by_guide: dict[Callable[[Project, Sequence[Puzzle[Any]]], Guide], list[Puzzle]] = {}
    for puzzle in project.puzzles:  # kinds that are solved alike share a guide
        by_guide.setdefault(KINDS[puzzle.kind].guide, []).append(puzzle)
    return tuple(_with_grid_rule(project, puzzles, guide(project, puzzles)) for guide, puzzles in by_guide.items())


def unchanged_puzzles(before: Project, after: Project) -> set[int]:
    """The indices at which both books have the same puzzle, with the same rows and under the same settings."""
    if _setting_of(before) != _setting_of(after):
        return set()
    pairs = enumerate(zip(before.puzzles, after.puzzles, strict=False))
    same = {index for index, (old, new) in pairs if old == new}
    if before.entries == after.entries:
        return same
    edited = {entry.id for entry in set(before.entries).symmetric_difference(after.entries)}
    return {index for index in same if edited.isdisjoint([word.entry for word in after.puzzles[index].body.words])}


def _setting_of(project: Project) -> Project:
    """All that bears on a figure, apart from its puzzle and that puzzle's rows."""
    project = replace(project, read=(), clue_changes=(), entries=(), puzzles=(), cover=Project().cover)
    return replace(project, book=project.book.without_texts())


def _with_grid_rule(project: Project, puzzles: Sequence[Puzzle], guide: Guide) -> Guide:
    if not (project.needs_letter_rule and puzzles[0].body.writes_in_squares):
        return guide
    rule = project.language.say("Accents are left out in the grid.")
    return replace(guide, instructions=(*guide.instructions, rule))
