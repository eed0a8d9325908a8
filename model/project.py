"""Everything that a book is made from. An edit returns a new Project, and undo keeps the old one."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from model.clue_change import ClueChange
from model.earlier import EarlierVolume, theme_keys
from model.entry import Entry
from model.language import Language
from model.language.conventions import is_english, shipped_codes
from model.part import Part
from model.puzzle import Credits, Puzzle, UsedWord
from model.settings.attachment import Attachment
from model.settings.book import BookSettings
from model.settings.cover import CoverSettings
from model.settings.poster import PosterSettings
from model.settings.puzzles import PuzzleSettings
from model.theme import Theme, theme_key
from model.words.answers import Spelling, answer_of
from model.words.screening import Screened, WordRules, screen
from model.words.sentences import is_sentence


class Project(Struct, frozen=True, dict=True, forbid_unknown_fields=True):
    entries: tuple[Entry, ...] = ()
    puzzles: tuple[Puzzle[Any], ...] = ()
    settings: PuzzleSettings = field(default_factory=PuzzleSettings)
    book: BookSettings = field(default_factory=BookSettings)
    cover: CoverSettings = field(default_factory=CoverSettings)
    banned: tuple[str, ...] = ()  # answers that the bank may not supply
    parts: tuple[Part, ...] = (Part(1),)
    themes: tuple[Theme, ...] = ()
    pictures: dict[str, Attachment] = {}  # see model/art/pictures.py
    wording: dict[str, tuple[str, ...]] = {}  # the user's own for printed phrases; see model/edits/rewording.py
    poster: PosterSettings = field(default_factory=PosterSettings)
    earlier: tuple[EarlierVolume, ...] = ()  # the volumes that its puzzles keep clear of
    clue_changes: tuple[ClueChange, ...] = ()  # the oldest first
    read: tuple[str, ...] = ()  # the clues that are ticked as read; see model/clues/rows.py

    @cached_property
    def entries_by_id(self) -> dict[int, Entry]:
        return {entry.id: entry for entry in self.entries}

    @cached_property
    def _themes_by_key(self) -> dict[str, Theme]:
        return {theme_key(theme.name): theme for theme in self.themes}

    @cached_property
    def _screenings(self) -> dict[WordRules, Screened]:
        return {}

    def screened(self, rules: WordRules) -> Screened:
        """The usable rows and the others. A long list takes a while, so the result is kept."""
        if rules not in self._screenings:
            self._screenings[rules] = screen(self.entries, rules)
        return self._screenings[rules]

    @cached_property
    def categories(self) -> dict[str, str]:
        """The list's categories by their keys, each as it is first written."""
        categories: dict[str, str] = {}
        for name in filter(None, map(str.strip, dict.fromkeys(entry.category for entry in self.entries))):
            categories.setdefault(theme_key(name), name)
        return categories

    def theme_named(self, category: str) -> Theme:
        return self._themes_by_key.get(theme_key(category)) or Theme(category)

    @cached_property
    def spent_themes(self) -> frozenset[str]:
        """The keys of the themes that an earlier volume has had, unless this book's puzzles have them already."""
        return theme_keys(self.earlier).difference(theme_key(puzzle.theme) for puzzle in self.puzzles)

    def part_of(self, puzzle: Puzzle) -> Part:
        """A puzzle that has outlived its part follows the book's own settings."""
        return next((part for part in self.parts if part.id == puzzle.part), Part(puzzle.part))

    def settings_of(self, part: Part) -> PuzzleSettings:
        return self.settings.overridden(part.settings)

    @property
    def puzzle_count(self) -> int:
        """How many the parts ask for, apart from those whose number follows from the themes."""
        return sum(settings.puzzles for settings in map(self.settings_of, self.parts) if not settings.per_theme)

    def used_words(self) -> Iterator[UsedWord]:
        return (word for puzzle in self.puzzles for word in puzzle.body.words)

    def without_unused_rows(self) -> "Project":
        """All that printing the puzzles needs. A long list is slow to send to a worker, and takes its memory."""
        used = {word.entry for word in self.used_words()}
        return replace(self, entries=tuple([entry for entry in self.entries if entry.id in used]))

    @property
    def next_entry_id(self) -> int:
        """Past the ids that puzzles still hold too, so that a new row never takes a deleted row's place."""
        placed = (word.entry for word in self.used_words() if isinstance(word.entry, int))
        return max(max(self.entries_by_id, default=0), max(placed, default=0)) + 1

    def entry_of(self, word: UsedWord) -> Entry | None:
        """None if the row has been deleted."""
        return self.entries_by_id.get(word.entry) if isinstance(word.entry, int) else word.entry

    def entry_in(self, puzzle: Puzzle, word: UsedWord) -> Entry | None:
        """A hand-built grid never follows its rows, so there a word whose row is gone or respelled has no clue."""
        entry = self.entry_of(word)
        if puzzle.source != "built" or not isinstance(word.entry, int):
            return entry
        return entry if entry and answer_of(entry.word, self.spelling) == word.answer else Entry(0, word.answer)

    def outdated(self, puzzle: Puzzle) -> list[Any]:
        """The words whose row was deleted, respelled or left without its clue. A puzzle with any is never exported.

        No search may change a puzzle that was built by hand, so that is unfinished instead; see puzzles/unfinished.py.
        """
        if puzzle.source == "built":
            return []
        # A word search from a file has no clues, and prints its words in any book.
        requires_clue = puzzle.body.requires_clues(self.book) if puzzle.source == "made" else puzzle.body.needs_clues
        return [word for word in puzzle.body.words if not self._is_current(word, puzzle, requires_clue)]

    @cached_property
    def outdated_puzzles(self) -> frozenset[int]:
        """The indices of those that have an outdated word."""
        return frozenset(index for index, puzzle in enumerate(self.puzzles) if self.outdated(puzzle))

    def _is_current(self, word: UsedWord, puzzle: Puzzle, requires_clue: bool) -> bool:
        entry = self.entry_of(word)
        if entry is None or (requires_clue and not entry.is_clued):
            return False
        # A grid made elsewhere keeps its letters, whatever this book does with accents.
        is_foreign = puzzle.source == "imported" and isinstance(word.entry, Entry)
        return is_foreign or answer_of(entry.word, self.spelling) == word.answer

    @cached_property
    def uses_bank(self) -> bool:
        """For its words or clues. The built-in sentences owe nothing to it."""
        entries = map(self.entry_of, self.used_words())
        return any(entry and entry.origin == "bank" and not is_sentence(entry.word) for entry in entries)

    def credits_of(self, puzzle: Puzzle) -> Credits:
        """A puzzle made elsewhere keeps its own maker's name."""
        return puzzle.credits or Credits(self.book.author)

    @cached_property
    def language(self) -> Language:
        return Language(self.settings.language_code, tuple(self.wording.items()), self.book.readers == "children")

    @cached_property
    def spelling(self) -> Spelling:
        return self.settings.spelling

    @property
    def needs_letter_rule(self) -> bool:
        """Whether How to Solve gives the language's rule, such as AE for Ä. Each translation words its own."""
        code = self.language.code
        return code in shipped_codes() and not is_english(code) and self.spelling == Spelling(code)

    def section_name(self, puzzle: Puzzle) -> str:
        return self.language.say(puzzle.section) if puzzle.stock_section else puzzle.section

    @property
    def prints_clues(self) -> bool:
        return any(puzzle.body.prints_clues(self.book) for puzzle in self.puzzles)

    @property
    def shown_title(self) -> str:
        """The poster's own title while the poster stands in for the book, and otherwise the book's."""
        return (self.poster.is_chosen and self.poster.title.strip()) or self.book.title

    def title_of(self, puzzle: Puzzle) -> str:
        """The user's name for it, or else its theme or section. It may have none."""
        return puzzle.title.strip() or puzzle.theme or puzzle.body.own_title or self.section_name(puzzle)

    def puzzle_name(self, index: int) -> str:
        """'Puzzle 3', or 'Puzzle 3: Animals'."""
        if title := self.title_of(self.puzzles[index]):
            return self.language.say("Puzzle {number}: {title}", number=index + 1, title=title)
        return self.language.say("Puzzle {number}", number=index + 1)
