"""Every kind of puzzle, and what the rest of the program asks about a puzzle without knowing its kind."""

import pkgutil
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple, TypeVar

from msgspec import Struct

from generator.kinds.cryptogram.options import CryptogramOptions
from generator.kinds.fillin.options import FillInOptions
from generator.kinds.kind import PuzzleKind
from generator.kinds.scramble.options import ScrambleOptions
from generator.kinds.sudoku.options import SudokuOptions
from generator.kinds.symmetric.options import AmericanOptions
from generator.kinds.wordsearch.options import SearchOptions
from generator.planning.reasons import SHARED_REASONS, Reason
from model.figure import Figure
from model.play import Play
from model.project import Project
from model.puzzle import LeftOut, Puzzle
from model.settings.puzzles import PuzzleSettings

T = TypeVar("T")


class NoOptions(Struct, frozen=True):
    """For a kind that has only the shared settings."""


class Listing(NamedTuple):
    record: str  # its module and name. A run seldom needs many kinds, so each is imported when it is first used.
    options: type[Struct] = NoOptions  # declared like any setting, under names that no other has


LISTINGS = {
    "freeform": Listing("generator.kinds.freeform.kind:FREEFORM"),
    "british": Listing("generator.kinds.symmetric.kind:BRITISH"),
    "american": Listing("generator.kinds.symmetric.kind:AMERICAN", AmericanOptions),
    "wordsearch": Listing("generator.kinds.wordsearch.kind:WORD_SEARCH", SearchOptions),
    "fillin": Listing("generator.kinds.fillin.kind:FILL_IN", FillInOptions),
    "codeword": Listing("generator.kinds.codeword.kind:CODEWORD"),
    "arrowword": Listing("generator.kinds.arrowword.kind:ARROWWORD"),
    "scramble": Listing("generator.kinds.scramble.kind:SCRAMBLE", ScrambleOptions),
    "cryptogram": Listing("generator.kinds.cryptogram.kind:CRYPTOGRAM", CryptogramOptions),
    "sudoku": Listing("generator.kinds.sudoku.kind:SUDOKU", SudokuOptions),
}


class _ByKind(Mapping[str, T]):
    """A value for each kind's name, which is looked up when it is first asked for."""

    def __init__(self, look_up: Callable[[str], T]) -> None:
        self._look_up = cache(look_up)

    def __getitem__(self, name: str) -> T:
        return self._look_up(name)

    def __iter__(self) -> Iterator[str]:
        return iter(LISTINGS)

    def __len__(self) -> int:
        return len(LISTINGS)


KINDS: Mapping[str, PuzzleKind[Any]] = _ByKind(lambda name: pkgutil.resolve_name(LISTINGS[name].record))
BODIES = _ByKind(lambda name: KINDS[name].body)


def kinds_in(settings: PuzzleSettings) -> list[PuzzleKind[Any]]:
    """In the order in which they take turns."""
    mixed_in = ["wordsearch"] if settings.mix != "none" and "wordsearch" not in settings.kinds else []
    return [KINDS[name] for name in (*settings.kinds, *mixed_in)]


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
