"""Sends a book's clues to a proofreader, and takes them back."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

from msgspec import Struct

from desktop.core.clue_table import clue_rows, puzzles_of
from model.clues.rows import ClueRow, Spot
from model.clues.sheet import SheetChange, SheetReading, read_sheet, save_sheet
from model.clues.trouble import Giveaways
from model.edits.clues import with_clues
from model.project import Project
from model.storage.backups import Backup
from model.text.phrasing import counted


class ReturnedSheet(Struct, frozen=True):
    """What a sheet would do to a book."""

    reading: SheetReading
    total: int  # the book's clues
    sharers: tuple[tuple[ClueRow, ...], ...]  # for each change, the other places that are left with the old clue
    giveaways: tuple[str, ...]  # for each change, what its new clue gives away; usually empty

    @property
    def summary(self) -> str:
        fresh = sum(not change.is_stale for change in self.reading.changes)
        part = "all" if self.reading.matched == self.total else f"{self.reading.matched:,} of"
        return f"The sheet has {part} the book's {counted(self.total, 'clue')}, and changes {fresh or 'none'}."

    def applied(self, project: Project, chosen: Sequence[int], everywhere: bool) -> Project:
        return with_clues(project, self.new_clues(chosen, everywhere))

    def new_clues(self, chosen: Sequence[int], everywhere: bool) -> dict[Spot, str]:
        """For the changes at these indices. `everywhere` also makes each wherever the same clue is left."""
        changes = [(self.reading.changes[index], self.sharers[index]) for index in chosen]
        clues = {row.spot: change.clue for change, rows in reversed(changes) for row in rows if everywhere}
        return clues | {change.row.spot: change.clue for change, _ in changes}


def send_clues(project: Project, path: Path) -> tuple[int, Backup | None]:
    """Returns how many clues it wrote."""
    rows = clue_rows(project)
    return len(rows), save_sheet(rows, path)


def returned_sheet(project: Project, path: Path) -> ReturnedSheet:
    rows = clue_rows(project)
    reading = read_sheet(project, rows, path)
    changed = {change.row.spot for change in reading.changes}
    left: dict[str, list[ClueRow]] = {}
    for row in rows:
        if row.clue and row.spot not in changed:
            left.setdefault(row.read_mark, []).append(row)
    shared = {mark: tuple(rows) for mark, rows in left.items()}
    sharers = tuple(shared.get(change.row.read_mark, ()) for change in reading.changes)
    return ReturnedSheet(reading, len(rows), sharers, tuple(_giveaways(project, rows, reading.changes)))


def _giveaways(project: Project, rows: Sequence[ClueRow], changes: Sequence[SheetChange]) -> Iterator[str]:
    by_puzzle = {puzzle: list(own) for puzzle, own in groupby(rows, lambda row: row.puzzle)}
    for puzzle, own in groupby(changes, lambda change: change.row.puzzle):
        giveaways = Giveaways(project, by_puzzle[puzzle])
        yield from (giveaways.made_by(change.row.answer, change.clue) for change in own)


def described(change: SheetChange, sharers: Sequence[ClueRow], everywhere: bool) -> Iterator[str]:
    row = change.row
    if change.is_stale:
        yield f"{row.where} ({row.answer}) keeps “{row.clue}”: the sheet has your earlier “{change.clue}”."
        return
    yield f"{row.where} ({row.answer}): “{row.clue}” becomes “{change.clue}”."
    if sharers:
        yield f"  The same clue {'changes' if everywhere else 'stays as it was'} in {puzzles_of(sharers)}."
