"""A puzzle is an envelope, which is the same for every kind, around a body that belongs to its kind."""

import re
from collections.abc import Hashable, Mapping, Sequence
from typing import ClassVar, Generic, Literal, Protocol, Self

import msgspec
from msgspec import Struct
from typing_extensions import TypeVar

from model.entry import Difficulty, Entry
from model.language import Language, phrase
from model.settings.book import BookSettings

Source = Literal["made", "imported", "built"]  # by a search, from a file, or by hand
LARGEST_MINI = 7  # squares a side; a grid this small may share a page whatever its kind


class UsedWord(Hashable, Protocol):
    """A word in a puzzle's body."""

    @property
    def answer(self) -> str: ...

    @property
    def entry(self) -> int | Entry:
        """The id of a row of the list, so that a corrected clue shows everywhere.

        A word that is not in the list (from the bank, or from a grid made elsewhere) holds its entry itself.
        """


class Body(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """What a kind makes. Code outside the kind sees only these members."""

    book_title: ClassVar[str] = phrase("Word Puzzles")  # for a book of these that the user has not named
    needs_clues: ClassVar[bool] = False  # it cannot be printed once a word has lost its clue
    writes_in_squares: ClassVar[bool] = False  # its answers follow the language's rule for accents in a grid
    is_small: ClassVar[bool] = False  # several of these suit one page
    keeps_clues: ClassVar[bool] = False  # its maker has chosen among each word's rows, so the book must not

    @property
    def words(self) -> Sequence[UsedWord]:
        return ()

    @property
    def own_title(self) -> str:
        """What the puzzle is called if neither the user nor its category names it."""
        return ""

    def with_entries(self, entries: Sequence[int | Entry]) -> Self:
        """A copy whose words, in the order of `words`, have these entries."""
        return self

    def holders_of_clue(self, word: int) -> list[int]:
        """This word's index, and those of any others that hold its clue without printing it."""
        return [word]

    def prints_clues(self, book: BookSettings) -> bool:
        return self.needs_clues

    def interchangeable(self, clues: Mapping[str, str]) -> list[str]:
        """Given its clues by answer: the answers that could trade places, and so give a second solution."""
        return []

    @property
    def secret(self) -> str:
        """A text that the solver is to find, which the puzzle's intro must therefore not print."""
        return ""

    def requires_clues(self, book: BookSettings) -> bool:
        """True if, in this book, it cannot be printed once a word has lost its clue."""
        return self.needs_clues

    def fingerprint(self) -> str:
        """Equal for two puzzles that a solver would call the same."""
        return msgspec.json.encode(self).decode()

    def contradictions(self) -> list[str]:
        """The faults that make it no puzzle at all.

        A saved book is held only to these, so that a stricter rule in a kind's `faults` locks nobody out.
        """
        return []


BodyType = TypeVar("BodyType", bound=Body, default=Body, covariant=True)


class LeftOut(Struct, frozen=True, forbid_unknown_fields=True):
    """A word meant for this puzzle that is not in it."""

    answer: str
    reason: str  # a short name, such as "no_room"; the puzzle's kind has the sentences


class Credits(Struct, frozen=True, forbid_unknown_fields=True):
    """What the file of a puzzle made elsewhere says about it."""

    author: str = ""
    copyright: str = ""
    notes: str = ""

    def byline(self, language: Language) -> str:
        """Many files start with their own 'by', in English or the book's language, or with such as 'Set by'."""
        if re.match(r"\w+(?: (?:and|&) \w+)? by\b", self.author.strip(), flags=re.IGNORECASE):
            return self.author.strip()
        by = re.escape(language.say("By {author}", author="").strip())
        author = re.sub(rf"^(?:by|{by})(?:[: ]+|$)", "", self.author.strip(), flags=re.IGNORECASE)
        return language.say("By {author}", author=author) if author else ""


class Puzzle(Struct, Generic[BodyType], frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    kind: str
    body: BodyType
    left_out: tuple[LeftOut, ...] = ()
    title: str = ""  # the user's own name for it
    theme: str = ""  # the category that it was made from, if it is that theme's own puzzle
    intro: str = ""  # this and the picture replace the theme's
    picture: str = ""
    part: int = 1  # the id of its part of the book
    section: str = ""  # the heading that it stands under
    stock_section: bool = False  # the heading is one of our phrases, not the user's
    level: Difficulty | None = None
    locked: bool = False
    source: Source = "made"
    credits: Credits | None = None

    @property
    def is_kept(self) -> bool:
        """Making the book again leaves it as it is."""
        return self.locked or self.source != "made"
