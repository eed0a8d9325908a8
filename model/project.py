"""Everything that a book is made from. An edit returns a new Project, and undo keeps the old one."""

from functools import cached_property

from msgspec import Struct, field

from model.entry import Entry
from model.puzzle import Credits, Placement, Puzzle
from model.settings.book import BookSettings
from model.settings.cover import CoverSettings
from model.settings.puzzles import PuzzleSettings
from model.words.answers import answer_of


class Project(Struct, frozen=True, dict=True, forbid_unknown_fields=True):
    entries: tuple[Entry, ...] = ()
    puzzles: tuple[Puzzle, ...] = ()
    settings: PuzzleSettings = field(default_factory=PuzzleSettings)
    book: BookSettings = field(default_factory=BookSettings)
    cover: CoverSettings = field(default_factory=CoverSettings)
    banned: tuple[str, ...] = ()  # answers that the bank may not supply

    @cached_property
    def entries_by_id(self) -> dict[int, Entry]:
        return {entry.id: entry for entry in self.entries}

    @property
    def next_entry_id(self) -> int:
        """Past the ids that puzzles still hold too, so that a new row never takes a deleted row's place."""
        placed = (p.entry for puzzle in self.puzzles for p in puzzle.placements if isinstance(p.entry, int))
        return max(max(self.entries_by_id, default=0), max(placed, default=0)) + 1

    def entry_of(self, placement: Placement) -> Entry | None:
        """None if the row has been deleted."""
        return self.entries_by_id.get(placement.entry) if isinstance(placement.entry, int) else placement.entry

    def outdated(self, puzzle: Puzzle) -> list[Placement]:
        """The words whose row was deleted, respelled or left without its clue. A puzzle with any is never exported."""
        return [placement for placement in puzzle.placements if not self._is_current(placement, puzzle)]

    def _is_current(self, placement: Placement, puzzle: Puzzle) -> bool:
        entry = self.entry_of(placement)
        if entry is None or (puzzle.is_crossword and not entry.clue.strip()):
            return False
        # A grid made elsewhere keeps its letters, whatever this book does with accents.
        return puzzle.kind == "imported" or answer_of(entry.word, self.settings.keep_accents) == placement.answer

    @property
    def uses_bank(self) -> bool:
        entries = (self.entry_of(placement) for puzzle in self.puzzles for placement in puzzle.placements)
        return any(entry and entry.origin == "bank" for entry in entries)

    def credits_of(self, puzzle: Puzzle) -> Credits:
        """A puzzle made elsewhere keeps its own maker's name."""
        return puzzle.credits or Credits(self.book.author)

    def puzzle_name(self, index: int) -> str:
        """'Puzzle 3', or 'Puzzle 3: Animals' when it has a title or a category."""
        puzzle = self.puzzles[index]
        title = puzzle.title.strip() or puzzle.section
        return f"Puzzle {index + 1}: {title}" if title else f"Puzzle {index + 1}"
