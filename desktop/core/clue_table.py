"""Every clue of a book, with its likely trouble. See docs/proofreading.md."""

from collections.abc import Generator, Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct

from generator.kinds.registry import figure_of
from model.clues.rows import ClueRow, refreshed, rows_of
from model.clues.spelling import Speller
from model.clues.trouble import NAMED_PLACES, TROUBLE_NAMES, Trouble, troubles_in
from model.project import Project
from model.puzzle import Puzzle
from model.text.phrasing import numbered
from model.words import bank

RANKS = {kind: rank for rank, kind in enumerate(TROUBLE_NAMES)}
NO_TROUBLE = len(RANKS)


def clue_rows(project: Project) -> list[ClueRow]:
    return [row for index in range(len(project.puzzles)) for row in _rows(project, index)]


def _rows(project: Project, index: int) -> list[ClueRow]:
    puzzle = project.puzzles[index]
    prints_clues = puzzle.body.prints_clues(project.book)
    return rows_of(project, index, figure_of(project, puzzle, solved=False)) if prints_clues else []


class Selection(NamedTuple):
    """Which rows to show."""

    search: str = ""
    which: str = ""  # "trouble", a kind of trouble, "unread" or "read"
    source: str = ""
    puzzle: int | None = None


class ClueTable(Struct, frozen=True):
    """The lists run side by side, in the book's order. A row goes by its index in them."""

    rows: Sequence[ClueRow] = ()
    troubles: Sequence[Trouble | None] = ()  # within the row's own puzzle
    ranks: Sequence[int] = ()  # of its worst trouble, repeats in other puzzles included
    texts: Sequence[str] = ()  # to search in; each begins with its clue
    answers: Sequence[str] = ()  # equal for two tables whose clues alone differ
    twins: dict[str, list[int]] = {}  # by their read mark, the rows that share both answer and clue

    def sharing(self, index: int) -> list[ClueRow]:
        """The other rows that have this one's answer and clue."""
        return [self.rows[other] for other in self.twins.get(self.rows[index].read_mark, ()) if other != index]

    def trouble_at(self, index: int) -> Trouble | None:
        if self.troubles[index] or self.ranks[index] == NO_TROUBLE:
            return self.troubles[index]
        return Trouble("repeat", f"Also in {puzzles_of(self.sharing(index))}")

    def selected(self, selection: Selection, read: frozenset[str]) -> list[int]:
        found: Sequence[int] = range(len(self.rows))
        rows, ranks, which = self.rows, self.ranks, selection.which
        for word in searchable(selection.search).split():
            found = [index for index in found if word in self.texts[index]]
        if selection.puzzle is not None:
            found = [index for index in found if rows[index].puzzle == selection.puzzle]
        if selection.source:
            found = [index for index in found if rows[index].source == selection.source]
        if which in ("read", "unread"):
            return [index for index in found if (rows[index].read_mark in read) == (which == "read")]
        if which:
            wanted = {rank for kind, rank in RANKS.items() if which in (kind, "trouble")}
            return [index for index in found if ranks[index] in wanted]
        return list(found)

    def trouble_first(self, indices: Sequence[int], read: frozenset[str]) -> list[int]:
        """A clue that has been read has been judged, so it stays in the book's order."""
        rows, ranks = self.rows, self.ranks
        return sorted(indices, key=lambda index: NO_TROUBLE if rows[index].read_mark in read else ranks[index])


def searchable(text: str) -> str:
    """A typed apostrophe finds a printer's one."""
    return text.casefold().replace("’", "'").replace("‘", "'").replace("“", '"').replace("”", '"')


def puzzles_of(rows: Sequence[ClueRow]) -> str:
    return numbered("puzzle", list(dict.fromkeys(row.puzzle + 1 for row in rows)), NAMED_PLACES)


class _Checked(NamedTuple):
    puzzle: Puzzle
    rows: list[ClueRow]
    troubles: list[Trouble | None]
    texts: list[str]


class TableMaker:
    """Makes a book's table in steps short enough for a window. The next time, it checks only what has changed."""

    def __init__(self) -> None:
        self._checked: dict[int, _Checked] = {}
        self._basis: object = None
        self._speller: Speller | None = None

    def steps(self, project: Project) -> Generator[int, None, ClueTable]:
        """Yields the number of puzzles that are done. It may be abandoned at any step."""
        basis = (project.book, project.language, project.spelling, project.earlier)
        if self._speller is None or basis != self._basis:
            self._checked, self._basis, self._speller = {}, basis, Speller(project.language.code)
            yield from _load_bank(project)
        rows: list[ClueRow] = []
        troubles: list[Trouble | None] = []
        texts: list[str] = []
        ranks: list[int] = []
        first: dict[str, int] = {}
        twins: dict[str, list[int]] = {}
        for index in range(len(project.puzzles)):
            checked = self._check(project, index, self._speller)
            ranks += [RANKS[trouble.kind] if trouble else NO_TROUBLE for trouble in checked.troubles]
            for number, row in enumerate(checked.rows, len(rows)):
                if (earliest := first.setdefault(row.read_mark, number)) != number and row.clue:
                    twins.setdefault(row.read_mark, [earliest]).append(number)
                    for each in (earliest, number):
                        ranks[each] = min(ranks[each], RANKS["repeat"])
            rows += checked.rows
            troubles += checked.troubles
            texts += checked.texts
            yield index + 1
        return ClueTable(rows, troubles, ranks, texts, [row.answer for row in rows], twins)

    def _check(self, project: Project, index: int, speller: Speller) -> _Checked:
        puzzle, known = project.puzzles[index], self._checked.get(index)
        is_same_grid = known and known.puzzle is puzzle and len(known.rows) == len(puzzle.body.words)
        if known and is_same_grid and all(refreshed(project, row) is row for row in known.rows if row.entry.id):
            return known
        rows = _rows(project, index)
        texts = [searchable(f"{row.clue}\n{row.answer}\n{row.entry.word}") for row in rows]
        self._checked[index] = _Checked(puzzle, rows, troubles_in(project, rows, speller), texts)
        return self._checked[index]


def _load_bank(project: Project) -> Iterator[int]:
    """One file at a time; the first unknown words would otherwise load them all in one step."""
    for length in bank.LENGTHS if project.settings.is_english else ():
        yield 0
        bank.words_of_length(length)
