"""The built-in answers and their model-written clues, read one length at a time when first needed.

docs/content.md describes the files. Every worker holds the whole bank, so it stays text: a line becomes a word, and
its clues are split, only when they are asked for.
"""

from array import array
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import accumulate

from msgspec import Struct

from model.entry import Difficulty
from model.language import phrase
from model.text.typography import curly
from resources import FOLDER

LENGTHS = range(3, 16)
NOTICE = phrase(
    "Some answers or clues come from a bank whose words were chosen from the SCOWL word lists, "
    "copyright 2000-2011 by Kevin Atkinson, used under their licence."
)
CLUE_FIELDS: tuple[Difficulty | None, ...] = ("easy", "medium", "hard", None)
CLUE_SEPARATOR = " // "
FRAGMENTS = frozenset({"abbreviation", "partial", "foreign"})  # the forms that are no English word or phrase


class BankClue(Struct, frozen=True, gc=False):
    typed: str  # with straight quotes
    level: Difficulty | None  # None for a plain definition, which is short and suits any level
    region: str  # "us" or "gb" if only books for there may print it, or else empty
    is_of_name: bool = False  # whether its answer is a name

    @property
    def text(self) -> str:
        """As it is printed."""
        return curly(self.typed)


class BankWord(Struct, frozen=True, gc=False):
    word: str  # as typed, so that a phrase shows its lengths
    familiarity: int  # from 2, known to regular solvers, to 5, known to every child
    liveliness: int  # from 1, mere filling, to 3, a pleasure to find
    region: str  # as for a clue
    form: str  # "inflected", one of FRAGMENTS, or empty
    clue_fields: str  # the rest of its line

    @property
    def answer(self) -> str:
        return _answers(self.word)

    @property
    def is_phrase(self) -> bool:
        return " " in self.word or "-" in self.word

    @property
    def is_name(self) -> bool:
        return self.word[0].isupper() and not self.is_phrase and self.form != "abbreviation"

    @property
    def clues(self) -> tuple[str, ...]:
        """Every clue as it is printed, whatever its level and region."""
        return tuple(clue.text for clue in self.graded_clues())

    def graded_clues(self) -> list[BankClue]:
        clues, is_name = [], self.is_name
        for level, field in zip(CLUE_FIELDS, self.clue_fields.split("|"), strict=False):
            for typed in field.split(CLUE_SEPARATOR) if field else ():
                if typed.startswith(("us:", "gb:")):
                    clues.append(BankClue(typed[3:], level, typed[:2], is_name))
                else:
                    clues.append(BankClue(typed, level, "", is_name))
        return clues

    def clues_in(self, region: str) -> list[BankClue]:
        clues = self.graded_clues()
        return [clue for clue in clues if clue.region in ("", region)] if ":" in self.clue_fields else clues

    def suits(self, region: str) -> bool:
        """Whether a book for this region may use the answer. If so, it has a clue there."""
        return self.region in ("", region)


class GridTheme(Struct, frozen=True):
    """Three to five long answers with an idea behind them."""

    title: str
    idea: str
    words: tuple[BankWord, ...]  # from the top of the grid; their lengths read the same backwards
    is_fixed: bool = False  # its idea needs all of its words, or needs them in this order


class WordsOfLength(Mapping[str, BankWord]):
    """One file's words by answer, in alphabetical order, for both regions."""

    def __init__(self, text: str) -> None:
        lines = text.splitlines(keepends=True)
        self._text = text
        self._starts = array("i", accumulate(map(len, lines), initial=0))
        self._answers = _answers("\n".join([line.partition("|")[0] for line in lines])).split()

    def __getitem__(self, answer: str) -> BankWord:
        place = bisect_left(self._answers, answer)
        if self._answers[place : place + 1] != [answer]:
            raise KeyError(answer)
        return _parsed(self._text[self._starts[place] : self._starts[place + 1]].rstrip("\n"))

    def __iter__(self) -> Iterator[str]:
        return iter(self._answers)

    def __len__(self) -> int:
        return len(self._answers)

    def in_order(self) -> Iterator[tuple[str, BankWord]]:
        """The same as `items`, without a search for each."""
        return zip(self._answers, map(_parsed, self._text.splitlines()), strict=True)


def region_of(language: str) -> str:
    return "gb" if language == "en-GB" else "us"


@cache
def words_of_length(length: int) -> WordsOfLength:
    return WordsOfLength(_text_of(f"{length:02}-letters.txt") if length in LENGTHS else "")


@cache
def grid_themes() -> tuple[GridTheme, ...]:
    themes = []
    for paragraph in _text_of("themes.txt").split("\n\n"):
        heading, *lines = paragraph.splitlines()
        title, idea, *marks = map(curly, heading.removeprefix("# ").split("|"))
        themes.append(GridTheme(title, idea, tuple(map(_parsed, lines)), is_fixed="fixed" in marks))
    return tuple(themes)


def families() -> list[list[str]]:
    """Answers that belong together although no rule of spelling shows it, such as TEL and AVIV."""
    return [line.split() for line in _text_of("families.txt").upper().splitlines()]


def look_up(answer: str) -> BankWord | None:
    return words_of_length(len(answer)).get(answer)


def clues_for(answer: str) -> tuple[str, ...]:
    """Clues to suggest for a user's word, easy ones first and regional ones last. Empty if the bank lacks it."""
    found = look_up(answer)
    order = ("easy", None, "medium", "hard")
    clues = sorted(found.graded_clues() if found else (), key=lambda c: (bool(c.region), order.index(c.level)))
    return tuple(clue.text for clue in clues)


def _text_of(name: str) -> str:
    return (FOLDER / "bank" / name).read_text(encoding="utf-8")


def _parsed(line: str) -> BankWord:
    word, familiarity, liveliness, region, form, clue_fields = line.split("|", 5)
    return BankWord(word, int(familiarity), int(liveliness), region, form, clue_fields)


def _answers(typed: str) -> str:
    """The bank's words hold only plain letters and these marks, so they need none of the care that a user's do."""
    return typed.upper().replace(" ", "").replace("-", "").replace("'", "")
