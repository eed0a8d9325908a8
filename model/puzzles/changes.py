"""Says what an update did to a book's grids, beyond the corrections that the user asked for."""

from collections import Counter
from collections.abc import Iterator

from model.project import Project
from model.puzzle import Puzzle, UsedWord
from model.puzzles.grid import Grid
from model.text.phrasing import listed
from model.words.answers import answer_of

MOST_NAMED = 8


def changes(before: Project, after: Project) -> list[str]:
    """A sentence for each puzzle that has other words now, or a new layout."""
    notes = []
    for number, (old, new) in enumerate(zip(before.puzzles, after.puzzles, strict=True), 1):
        if old is not new and (facts := "; ".join(_facts(before, old, new))):
            notes.append(f"Puzzle {number}{' (locked)' * old.locked}: {facts}.")
    return notes


def _facts(project: Project, old: Puzzle, new: Puzzle) -> Iterator[str]:
    if isinstance(old.body, Grid) and isinstance(new.body, Grid) and _is_laid_out_afresh(old.body, new.body):
        yield "the grid had to be laid out afresh"
    for verb, words in (("left out", _only_in(old, new)), ("added", _only_in(new, old))):
        if words:
            yield f"{verb} {listed([_spelling(project, word) for word in words], MOST_NAMED)}"


def _spelling(project: Project, word: UsedWord) -> str:
    """The word's answer as the list now spells it."""
    entry = project.entry_of(word)
    return (entry and answer_of(entry.word, project.spelling)) or word.answer


def _only_in(puzzle: Puzzle, other: Puzzle) -> list[UsedWord]:
    """The words that `other` lacks. A word that was merely respelled counts as in both."""
    known = {name for word in other.body.words for name in (word.entry, word.answer)}
    return [word for word in puzzle.body.words if known.isdisjoint((word.entry, word.answer))]


def _is_laid_out_afresh(old: Grid, new: Grid) -> bool:
    """True unless most words stand as they did to one another. The grid as a whole may have shifted."""
    places = {(word.answer, word.direction): word for word in new.placements}
    pairs = ((word, places.get((word.answer, word.direction))) for word in old.placements)
    shifts = Counter((now.row - was.row, now.column - was.column) for was, now in pairs if now)
    return 2 * max(shifts.values(), default=0) < len(old.placements)
