"""What a solver can type into a grid: the keys for a touch screen, and how typed letters are folded."""

from collections.abc import Set
from functools import cache
from textwrap import wrap

from model.words.answers import Spelling, answer_of, script_of

LAYOUTS = (
    ("QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"),
    ("ΕΡΤΥΘΙΟΠ", "ΑΣΔΦΓΗΞΚΛ", "ΖΧΨΩΒΝΜ"),
    ("ЙЦУКЕНГШЩЗХЪ", "ФЫВАПРОЛДЖЭ", "ЯЧСМИТЬБЮ"),
)
LONGEST_ROW = 12  # keys that a narrow phone has room for
# The Unicode blocks that hold the capitals of Latin, Greek and Cyrillic, beyond A to Z.
LETTER_CODES = (range(0xC0, 0x530), range(0x1E00, 0x2000))


def keyboard_rows(alphabet: Set[str]) -> list[str]:
    """The usual keyboard for the grid's letters, under a row of any that it lacks. Digits get a row of their own."""
    layout = max(LAYOUTS, key=lambda rows: len(alphabet & set("".join(rows))))
    extras = wrap("".join(sorted(alphabet - set("".join(layout)))), LONGEST_ROW)
    return [*extras, *layout] if any(map(str.isalpha, alphabet)) else extras


def folding_table(alphabet: Set[str], language: str) -> dict[str, str]:
    """What each capital of the grid's scripts becomes in an answer, unless it stays or the grid has it as it is."""
    folded = _folded_capitals(frozenset(map(script_of, alphabet)), language)
    return {capital: letters for capital, letters in folded.items() if capital not in alphabet}


@cache
def _folded_capitals(scripts: frozenset[str], language: str) -> dict[str, str]:
    characters = (chr(code) for codes in LETTER_CODES for code in codes)
    capitals = (each for each in characters if each.isalpha() and each.upper() == each and script_of(each) in scripts)
    return {capital: folded for capital in capitals if (folded := answer_of(capital, Spelling(language))) != capital}
