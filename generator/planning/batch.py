"""What the book asks of the maker of each kind of puzzle."""

from collections.abc import Iterable, Mapping

from msgspec import Struct, field

from model.entry import Difficulty, Entry
from model.figure import Art
from model.puzzle import Puzzle
from model.settings.book import BookSettings
from model.settings.puzzles import GridSize, PuzzleSettings, WordCount
from model.words.answers import Spelling, answer_of


class Word(Struct, frozen=True):
    """An answer with every usable row that clues it."""

    answer: str
    entries: tuple[Entry, ...]

    @property
    def must_use(self) -> bool:
        return any(entry.must_use for entry in self.entries)


def words_of(entries: Iterable[Entry], spelling: Spelling) -> tuple[Word, ...]:
    rows: dict[str, list[Entry]] = {}
    for entry in entries:
        rows.setdefault(answer_of(entry.word, spelling), []).append(entry)
    return tuple(Word(answer, tuple(clued)) for answer, clued in rows.items())


class Batch(Struct, frozen=True):
    """Puzzles of one kind that draw on the same words: a whole book, a section, or one puzzle made again."""

    kind: str
    count: int
    words: tuple[Word, ...]  # each meets the kind's needs, and none is longer than the grid
    grid_size: GridSize
    words_per_puzzle: WordCount
    seed: str
    settings: PuzzleSettings = field(
        default_factory=PuzzleSettings
    )  # of the part; the sizes above are the settled ones
    level: Difficulty | None = None
    smallest_grid: int = 0  # where the size is auto
    earlier: tuple[Puzzle, ...] = ()  # the puzzles that the book has so far
    uses: Mapping[str, int] = {}  # how often each answer, the bank's too, is already in the book
    printed: tuple[tuple[str, str], ...] = ()  # each use so far of an answer from the bank, with its clue
    reserve: int = 0  # later puzzles that will draw on these words too, and need their share of the good ones
    intro: str = ""  # of the theme whose own puzzles these are, as is the picture
    picture: Art | None = None
    banned: frozenset[str] = frozenset()
    book: BookSettings = field(default_factory=BookSettings)  # for a kind whose size follows the page's
    used_themes: frozenset[str] = frozenset()  # titles of the bank's themes to avoid, besides those of `earlier`

    @property
    def language(self) -> str:
        """The code of the answers' language."""
        return self.settings.spelling.language
