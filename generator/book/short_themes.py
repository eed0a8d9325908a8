"""A large-print puzzle takes only part of a library theme, since the whole would shrink its letters."""

from collections.abc import Iterable

from msgspec.structs import replace

from generator.planning.sections import Section
from model.entry import Entry
from model.project import Project
from model.puzzle import Puzzle
from model.settings.book import BookSettings
from model.settings.puzzles import PuzzleSettings

# The largest word search whose letters are 22 pt on a Letter page, and what it holds with room for diagonals.
LARGEST_GRID, MOST_WORDS, MOST_LETTERS = 15, 21, 160


def takes_short_themes(book: BookSettings, settings: PuzzleSettings) -> bool:
    """True if each theme is one large-print puzzle, and the user has not said how many words it takes."""
    return book.large_print and settings.per_theme == 1 and settings.words_per_puzzle == "standard"


def shortened(entries: Iterable[Entry]) -> list[Entry]:
    """The first of a theme's rows that fit a large-print grid."""
    taken: list[Entry] = []
    room = MOST_LETTERS
    for entry in entries:
        letters = sum(map(str.isalpha, entry.word))
        if letters <= min(room, LARGEST_GRID) and len(taken) < MOST_WORDS:
            taken.append(entry)
            room -= letters
    return taken


def with_short_theme(section: Section) -> Section:
    """For a theme that was added whole, before large print was chosen. The user's own words all stay."""
    optional = [word.entries[0] for word in section.words if all(map(_is_optional, word.entries))]
    if len(optional) <= MOST_WORDS:
        return section
    dropped = set(optional).difference(shortened(optional))
    return replace(section, words=tuple(word for word in section.words if word.entries[0] not in dropped))


def has_long_theme(project: Project, puzzle: Puzzle) -> bool:
    """True if the puzzle has more of its theme than it would get if it were made now."""
    if not (puzzle.theme and takes_short_themes(project.book, project.settings_of(project.part_of(puzzle)))):
        return False
    entries = filter(None, map(project.entry_of, puzzle.body.words))
    return sum(map(_is_optional, entries)) > MOST_WORDS


def _is_optional(entry: Entry) -> bool:
    return entry.origin == "library" and not entry.must_use
