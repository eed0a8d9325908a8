"""Every kind of puzzle, and what the rest of the program asks about a puzzle without knowing its kind."""

from collections.abc import Sequence
from typing import Any

from generator.kinds.arrowword.kind import ARROWWORD
from generator.kinds.codeword.kind import CODEWORD
from generator.kinds.cryptogram.kind import CRYPTOGRAM
from generator.kinds.fillin.kind import FILL_IN
from generator.kinds.freeform.kind import FREEFORM
from generator.kinds.kind import PuzzleKind
from generator.kinds.scramble.kind import SCRAMBLE
from generator.kinds.sudoku.kind import SUDOKU
from generator.kinds.symmetric.kind import AMERICAN, BRITISH
from generator.kinds.wordsearch.kind import WORD_SEARCH
from generator.planning.reasons import SHARED_REASONS, Reason
from model.figure import Figure
from model.play import Play
from model.project import Project
from model.puzzle import LeftOut, Puzzle
from model.settings.puzzles import PuzzleSettings

_ALL: Sequence[PuzzleKind[Any]] = (
    FREEFORM,
    BRITISH,
    AMERICAN,
    WORD_SEARCH,
    FILL_IN,
    CODEWORD,
    ARROWWORD,
    SCRAMBLE,
    CRYPTOGRAM,
    SUDOKU,
)
KINDS = {kind.name: kind for kind in _ALL}
BODIES = {kind.name: kind.body for kind in _ALL}


def kinds_in(settings: PuzzleSettings) -> list[PuzzleKind[Any]]:
    """In the order in which they take turns."""
    kinds = [KINDS[name] for name in settings.kinds]
    return [*kinds, WORD_SEARCH] if settings.mix != "none" and WORD_SEARCH.name not in settings.kinds else kinds


def faults(puzzle: Puzzle) -> list[str]:
    """Empty for a sound puzzle. Another maker's puzzle is printed as its maker meant it, whatever our rules."""
    found = puzzle.body.contradictions()
    return found if found or puzzle.source == "imported" else list(KINDS[puzzle.kind].faults(puzzle.body))


def verified(puzzle: Puzzle) -> Puzzle:
    """For a puzzle that a search has just made, where a fault is our bug and not the user's mistake."""
    if found := faults(puzzle):
        raise RuntimeError(f"The search made a faulty puzzle: {found[0]}")
    return puzzle


def figure_of(project: Project, puzzle: Puzzle, solved: bool) -> Figure:
    return KINDS[puzzle.kind].figure(project, puzzle, solved)


def play_of(project: Project, puzzle: Puzzle) -> Play:
    return Play(figure_of(project, puzzle, solved=False), figure_of(project, puzzle, solved=True))


def reason_for(puzzle: Puzzle, word: LeftOut) -> Reason:
    return (SHARED_REASONS | dict(KINDS[puzzle.kind].reasons)).get(word.reason, SHARED_REASONS["no_room"])
