"""The built-in answers and their model-written clues, read one length at a time when first needed."""

from collections.abc import Mapping
from functools import cache

from msgspec import Struct

from model.language import phrase
from model.words.answers import answer_of
from resources import FOLDER

LENGTHS = range(3, 16)
NOTICE = phrase(
    "Some answers or clues come from a bank whose words were chosen from the SCOWL word lists, "
    "copyright 2000-2011 by Kevin Atkinson, used under their licence."
)


class BankWord(Struct, frozen=True, gc=False):
    word: str  # as typed, so that a phrase shows its lengths
    familiarity: int  # from 2, known to regular solvers, to 5, known to every child
    origin: str  # who wrote the clues
    clues: tuple[str, ...]


@cache
def words_of_length(length: int) -> Mapping[str, BankWord]:
    """By answer, in alphabetical order."""
    if length not in LENGTHS:
        return {}
    text = (FOLDER / "bank" / f"{length:02}-letters.txt").read_text(encoding="utf-8")
    rows = (line.split("|") for line in text.splitlines())
    return {answer_of(word): BankWord(word, int(score), origin, tuple(clues)) for word, score, origin, *clues in rows}


def look_up(answer: str) -> BankWord | None:
    return words_of_length(len(answer)).get(answer)


def clues_for(answer: str) -> tuple[str, ...]:
    """Empty for an answer that the bank lacks."""
    found = look_up(answer)
    return found.clues if found else ()
