"""What the book asks of the maker of each kind of puzzle."""

from collections.abc import Callable, Iterable, Iterator, Mapping

from msgspec import Struct

from model.entry import Difficulty, Entry
from model.puzzle import Kind, Puzzle
from model.settings.puzzles import Effort, GridSize, WordCount
from model.words.answers import answer_of
from model.workers import Workers

# The reason and the remedy for a word that any maker may leave out.
NO_ROOM = ("There was no room left in the grid.", "Choose a larger grid or fewer words.")
NO_TURN = ("There are more must-use words than the puzzles hold.", "Make more puzzles, or put more words in each.")


class Word(Struct, frozen=True):
    """An answer with every usable row that clues it."""

    answer: str
    entries: tuple[Entry, ...]

    @property
    def must_use(self) -> bool:
        return any(entry.must_use for entry in self.entries)


def words_of(entries: Iterable[Entry], keep_accents: bool) -> tuple[Word, ...]:
    rows: dict[str, list[Entry]] = {}
    for entry in entries:
        rows.setdefault(answer_of(entry.word, keep_accents), []).append(entry)
    return tuple(Word(answer, tuple(clued)) for answer, clued in rows.items())


class Batch(Struct, frozen=True):
    """Puzzles of one kind that draw on the same words: a whole book, a section, or one puzzle made again."""

    kind: Kind
    count: int
    words: tuple[Word, ...]  # none is longer than the grid
    grid_size: GridSize
    words_per_puzzle: WordCount
    seed: str
    effort: Effort = "normal"
    difficulty: Difficulty = "medium"
    uses: Mapping[str, int] = {}  # how often each answer, the bank's too, is already in the book
    printed: tuple[tuple[str, str], ...] = ()  # each use so far of an answer from the bank, with its clue
    reserve: int = 0  # later puzzles that will draw on these words too, and need their share of the good ones
    bank: bool = True
    banned: frozenset[str] = frozenset()


Maker = Callable[[Batch, Workers], Iterator[Puzzle]]
"""Yields the batch's puzzles in order, each as soon as it is final, or raises Refusal.

A placement of a Word refers to its first entry; the book rotates the clues afterwards.
"""
