"""The body of a word scramble."""

from collections.abc import Sequence
from typing import Annotated, ClassVar, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from model.entry import Entry
from model.language import phrase
from model.puzzle import Body
from model.settings.book import BookSettings

SHORTEST, LONGEST = 3, 14  # letters; a longer row of boxes would not fit a small page
MOST_WORDS = 30  # that a page can hold


class ScrambledWord(Struct, frozen=True, forbid_unknown_fields=True):
    answer: Annotated[str, Meta(min_length=SHORTEST, max_length=LONGEST)]
    shuffled: str
    given: tuple[int, ...]  # the places in the answer whose letters are printed
    entry: int | Entry  # see UsedWord


class Scramble(Body, frozen=True):
    book_title: ClassVar[str] = phrase("Word Scramble Puzzles")
    writes_in_squares: ClassVar[bool] = True
    is_small: ClassVar[bool] = True

    lines: Annotated[tuple[ScrambledWord, ...], Meta(min_length=1, max_length=MOST_WORDS)]
    clued: bool = False  # the words' clues are printed as hints

    @property
    def words(self) -> tuple[ScrambledWord, ...]:
        return self.lines

    def with_entries(self, entries: Sequence[int | Entry]) -> Self:
        pairs = zip(self.lines, entries, strict=True)
        return replace(self, lines=tuple(replace(word, entry=entry) for word, entry in pairs))

    def prints_clues(self, book: BookSettings) -> bool:
        return self.clued

    def fingerprint(self) -> str:
        return " ".join(sorted(word.shuffled for word in self.lines))

    def contradictions(self) -> list[str]:
        return [
            f"{word.answer} does not match its shuffled or given letters."
            for word in self.lines
            if sorted(word.shuffled) != sorted(word.answer) or not set(word.given) < set(range(len(word.answer)))
        ]
