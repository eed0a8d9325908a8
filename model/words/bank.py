"""The built-in answers and their model-written clues, read one length at a time when first needed.

docs/clue-bank.md describes the files. A line's clues are split only when they are asked for, since a book prints few
of them.
"""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Literal, NamedTuple

from msgspec import Struct

from model.entry import Difficulty
from model.language import phrase
from resources import FOLDER

LENGTHS = range(3, 22)
NOTICE = phrase(
    "Some answers or clues come from a bank whose words were chosen from the SCOWL word lists, "
    "copyright 2000-2011 by Kevin Atkinson, used under their licence."
)
REGIONS = ("us", "gb")
CLUE_FIELDS: tuple[Difficulty | None, ...] = ("easy", "medium", "hard", None)
CLUE_SEPARATOR = " // "

Region = Literal["us", "gb"]


class BankClue(NamedTuple):
    text: str  # with straight quotes
    level: Difficulty | None  # None for a plain definition, which is short and suits any level
    region: str  # "us" or "gb" if only solvers there would know it, or else empty


class BankWord(Struct, frozen=True, gc=False):
    word: str  # as typed, so that a phrase shows its lengths
    familiarity: int  # from 2, known to regular solvers, to 5, known to every child
    liveliness: int  # from 1, filler, to 3, a pleasure to find
    region: str  # "us" or "gb" if only books for there may use it, or else empty
    clue_fields: str  # the rest of its line

    @property
    def answer(self) -> str:
        return _answers(self.word)

    @property
    def clues(self) -> tuple[str, ...]:
        """Every clue, whatever its level and region."""
        return tuple(clue.text for clue in self.graded_clues())

    def graded_clues(self) -> Iterator[BankClue]:
        for level, field in zip(CLUE_FIELDS, self.clue_fields.split("|"), strict=False):
            for text in field.split(CLUE_SEPARATOR) if field else ():
                if text.startswith(("us:", "gb:")):
                    yield BankClue(text[3:], level, text[:2])
                else:
                    yield BankClue(text, level, "")

    def suits(self, region: Region) -> bool:
        return self.region in ("", region)


def parse_line(line: str) -> BankWord:
    word, familiarity, liveliness, region, clue_fields = line.split("|", 4)
    return BankWord(word, int(familiarity), int(liveliness), region, clue_fields)


@cache
def words_of_length(length: int) -> Mapping[str, BankWord]:
    """By answer, in alphabetical order, for both regions."""
    path = FOLDER / "bank" / f"{length:02}-letters.txt"
    if not path.exists():
        return {}
    words = [parse_line(line) for line in path.read_text(encoding="utf-8").splitlines()]
    answers = _answers("\n".join(word.word for word in words)).split("\n")
    return dict(zip(answers, words, strict=True))


def look_up(answer: str) -> BankWord | None:
    return words_of_length(len(answer)).get(answer)


def clues_for(answer: str) -> tuple[str, ...]:
    """Clues to suggest for a user's word, plain ones first and hard ones last. Empty if the bank lacks the answer."""
    found = look_up(answer)
    if not found:
        return ()
    order = (None, "easy", "medium", "hard")
    clues = sorted(found.graded_clues(), key=lambda clue: (bool(clue.region), order.index(clue.level)))
    return tuple(clue.text for clue in clues)


def _answers(typed: str) -> str:
    """The bank's words hold only plain letters and these marks, so they need none of the care that a user's do."""
    return typed.upper().replace(" ", "").replace("-", "").replace("'", "")
