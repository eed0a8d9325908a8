"""Edits to a book's list of puzzles, and to their clues."""

from collections.abc import Collection, Iterable
from itertools import groupby

from msgspec.structs import replace

from model.edits.clues import with_clues
from model.errors import Refusal
from model.limits import LONGEST_TITLE
from model.project import Project
from model.puzzle import Puzzle, UsedWord


def with_puzzle(project: Project, index: int, puzzle: Puzzle) -> Project:
    return replace(project, puzzles=(*project.puzzles[:index], puzzle, *project.puzzles[index + 1 :]))


def with_title(project: Project, index: int, title: str) -> Project:
    title = " ".join(title.split())
    if len(title) > LONGEST_TITLE:
        raise Refusal(f"A puzzle's name can have {LONGEST_TITLE} characters; shorten it.")
    return with_puzzle(project, index, replace(project.puzzles[index], title=title))


def with_locks(project: Project, indices: Collection[int], locked: bool) -> Project:
    chosen = set(indices)
    puzzles = (replace(p, locked=locked) if i in chosen else p for i, p in enumerate(project.puzzles))
    return replace(project, puzzles=tuple(puzzles))


def without_puzzles(project: Project, indices: Collection[int]) -> Project:
    chosen = set(indices)
    return replace(project, puzzles=tuple(p for i, p in enumerate(project.puzzles) if i not in chosen))


def with_puzzles_moved(project: Project, indices: Collection[int], start: int) -> Project:
    """The puzzles keep their order, and the first of them ends up at `start`."""
    rest = without_puzzles(project, indices).puzzles
    moved = (project.puzzles[index] for index in sorted(indices))
    puzzles = (*rest[:start], *moved, *rest[start:])
    if _part_starts(puzzles) > _part_starts(project.puzzles):
        raise Refusal("A puzzle stays in its own part; to reorder the parts, move them in the outline.")
    if _section_starts(puzzles) > _section_starts(project.puzzles):
        raise Refusal("That would split a section; move a puzzle within its own section, or select the whole section.")
    return replace(project, puzzles=puzzles)


def _part_starts(puzzles: Iterable[Puzzle]) -> int:
    return len(list(groupby(puzzle.part for puzzle in puzzles)))


def _section_starts(puzzles: Iterable[Puzzle]) -> int:
    return sum(bool(name) for name, _ in groupby(puzzle.section for puzzle in puzzles))


def with_clue(project: Project, index: int, word: UsedWord, clue: str) -> Project:
    """The new clue shows wherever the old one did."""
    old = project.entry_in(project.puzzles[index], word)
    is_shared = isinstance(word.entry, int) or word.entry.clue.strip()  # two missing clues are not the same clue
    spots = (
        (other, number)
        for other in (range(len(project.puzzles)) if is_shared else [index])
        for number, each in enumerate(project.puzzles[other].body.words)
        if each.entry == word.entry and project.entry_in(project.puzzles[other], each) == old
    )
    return with_clues(project, dict.fromkeys(spots, clue))


def with_ban(project: Project, answer: str) -> Project:
    return replace(project, banned=tuple(sorted({*project.banned, answer})))


def without_bans(project: Project, answers: Collection[str]) -> Project:
    return replace(project, banned=tuple(answer for answer in project.banned if answer not in answers))
