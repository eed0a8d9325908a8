"""The body of a cryptogram."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Annotated, ClassVar, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from model.entry import Entry
from model.language import phrase
from model.puzzle import Body
from model.settings.book import BookSettings
from model.words.answers import APOSTROPHES, UNSEEN, Spelling, answer_of
from model.words.sentences import LONGEST_SENTENCE

WORD = re.compile(r"[^\W\d_]+(?:’[^\W\d_]+)*")  # of a text in capitals; a contraction is one word

_LETTERS = re.compile(r"[^\W\d_]+")
_PLAIN_MARKS = str.maketrans(dict.fromkeys(APOSTROPHES.replace("‘", ""), "’") | dict.fromkeys(UNSEEN, ""))


class Sentence(Struct, frozen=True, forbid_unknown_fields=True):
    answer: str
    entry: int | Entry  # see UsedWord


class Cryptogram(Body, frozen=True):
    book_title: ClassVar[str] = phrase("Cryptogram Puzzles")
    is_small: ClassVar[bool] = True

    sentence: Sentence
    text: Annotated[str, Meta(max_length=2 * LONGEST_SENTENCE)]  # in capitals, with its spaces and marks
    key: str  # the code letter for each of `letters`
    given: str  # the letters that are filled in wherever they occur
    language: str  # whose dictionary gives no second reading

    @property
    def letters(self) -> str:
        """Those of the text, each once, in order."""
        return "".join(sorted(set(filter(str.isalpha, self.text))))

    @property
    def codes(self) -> dict[str, str]:
        return dict(zip(self.letters, self.key, strict=True))

    @property
    def words(self) -> tuple[Sentence]:
        return (self.sentence,)

    def with_entries(self, entries: Sequence[int | Entry]) -> Self:
        return replace(self, sentence=replace(self.sentence, entry=entries[0]))

    def prints_clues(self, book: BookSettings) -> bool:
        return True

    def fingerprint(self) -> str:
        return self.sentence.answer

    def contradictions(self) -> list[str]:
        if not self.letters or letters_in(self.text) != letters_in(self.sentence.answer):
            return ["The text is not its sentence."]
        if not len(set(self.key)) == len(self.key) == len(self.letters) or not self.key.isalpha():
            return ["The code does not have one letter for each of the sentence's."]
        return [] if set(self.given) < set(self.letters) else ["The given letters are not some of the sentence's."]


def letters_in(text: str) -> str:
    return "".join(filter(str.isalpha, text))


def in_capitals(sentence: str, spelling: Spelling) -> str:
    """Each word as a grid would spell it, with the spaces and marks between them kept."""
    text = " ".join(unicodedata.normalize("NFC", sentence).translate(_PLAIN_MARKS).split())
    text = re.sub(r"(?<=\w)‘(?=\w)", "’", re.sub(r"(?<![^\s(])’", "‘", text))
    return _LETTERS.sub(lambda word: answer_of(word[0], spelling), text)
