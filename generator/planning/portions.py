"""Settles which of a section's words one kind gets, how many go in each puzzle, and in how large a grid."""

from msgspec import Struct
from msgspec.structs import replace

from generator.planning.batch import Word
from generator.planning.needs import Needs, largest_grid, may_grow, rules_for
from generator.planning.sections import Section
from model.entry import DIFFICULTIES
from model.settings.puzzles import GridSize, WordCount
from model.words.sentences import is_sentence

LONGEST_WHOLE_LIST = 60  # words; whoever makes one puzzle from a list this short expects to see them all
FEWEST_PICTURED_WORDS = 6  # for a crossword of pictures alone
SQUARES_PER_WORD = 7  # in a full freeform grid


class Portion(Struct, frozen=True):
    words: tuple[Word, ...]
    words_per_puzzle: WordCount
    grid_size: GridSize
    smallest_grid: int = 0  # where the size is auto

    @property
    def words_in_each(self) -> int:
        """An estimate, where the number is not set."""
        if isinstance(self.words_per_puzzle, int):
            return min(self.words_per_puzzle, len(self.words))
        if self.words_per_puzzle == "all" or self.grid_size == "auto":
            return len(self.words)
        return min(self.grid_size**2 // SQUARES_PER_WORD + 1, len(self.words))


def portion_of(section: Section, needs: Needs) -> Portion:
    settings = section.settings
    if not needs.words:
        sentences = tuple(word for word in section.words if needs.sentences and is_sentence(word.entries[0].word))
        return _at_level(Portion(sentences, 1, "auto"), section)
    words = _usable(section.words, needs.clues, rules_for(settings, needs).longest_answer)
    words = tuple(word for word in words if needs.suits(word.answer)) if needs.suits else words
    count = _count(section, needs, len(words))
    if needs.standard_size is None:
        size: GridSize = "auto"
    elif settings.grid_size != "standard":
        size = settings.grid_size
    elif may_grow(settings, needs) and _has_to_grow(section, words, count, needs.standard_size):
        return Portion(words, count, "auto", needs.standard_size)
    else:
        size = needs.standard_size
        words = _usable(words, needs.clues, max(largest_grid(replace(settings, grid_size=size), needs)))
    portion = Portion(words, count, size)
    return _at_level(portion, section) if count != "all" and not section.theme else portion


def with_pictured_words(section: Section) -> Section:
    """For picture clues: without the words that have no picture, where nobody would miss them.

    That is so of the library's words, and of a long list whose pictured words are enough for every puzzle.
    """
    pictured = tuple(word for word in section.words if word.must_use or any(e.picture for e in word.entries))
    asked = section.settings.words_per_puzzle
    is_library = all(entry.origin == "library" for word in section.words for entry in word.entries)
    if is_library:
        is_enough = len(pictured) >= (asked if isinstance(asked, int) else FEWEST_PICTURED_WORDS)
    else:
        is_enough = isinstance(asked, int) and len(pictured) >= asked * section.count
    return replace(section, words=pictured) if is_enough else section


def _usable(words: tuple[Word, ...], needs_clues: bool, longest: int) -> tuple[Word, ...]:
    """Kinds that take turns share a section, so it may hold words that only another of them can use."""
    fitting = [word for word in words if len(word.answer) <= longest and word.answer.isalpha()]
    if needs_clues and not all(entry.is_clued for word in fitting for entry in word.entries):
        clued = (Word(word.answer, tuple(e for e in word.entries if e.is_clued)) for word in fitting)
        return tuple(word for word in clued if word.entries)
    return tuple(fitting)


def _count(section: Section, needs: Needs, total: int) -> WordCount:
    settings = section.settings
    if settings.words_per_puzzle != "standard":
        return settings.words_per_puzzle
    puzzles = settings.per_theme or settings.puzzles
    if puzzles == 1 and total <= LONGEST_WHOLE_LIST:
        return "all"
    if settings.per_theme and total <= puzzles * LONGEST_WHOLE_LIST:
        return max(-(-total // puzzles), min(total, needs.standard_count // 2))
    return needs.standard_count


def _has_to_grow(section: Section, words: tuple[Word, ...], count: WordCount, size: int) -> bool:
    if count == "max":
        return False
    is_long_list = section.settings.words_per_puzzle == "standard" and count != "all" and not section.theme
    return not is_long_list or any(word.must_use and len(word.answer) > size for word in words)


def _at_level(portion: Portion, section: Section) -> Portion:
    """The words of the section's level, and then those of the nearest levels until none need repeat."""
    if section.level is None or section.settings.sections == "difficulty":
        return portion
    wanted = DIFFICULTIES.index(section.level)

    def distance(word: Word) -> int:
        levels = (entry.difficulty for entry in word.entries)
        return 0 if word.must_use else min(abs(DIFFICULTIES.index(level) - wanted) if level else 0 for level in levels)

    needed = section.count * portion.words_in_each
    for reach in (0, 1):
        near = tuple(word for word in portion.words if distance(word) <= reach)
        if len(near) >= needed:
            return Portion(near, portion.words_per_puzzle, portion.grid_size)
    return portion
