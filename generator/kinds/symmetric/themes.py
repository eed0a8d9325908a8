"""The bank's themes as an American grid takes them: which fit, in which orders, and which words they keep out."""

import re
from functools import lru_cache
from itertools import permutations

from msgspec.structs import replace

from generator.autofill.patterns import ThemeRow
from model.words import bank
from model.words.bank import GridTheme

SMALLEST_THEMED = 13  # squares a side
FEWEST_ANSWERS = 3
TITLE_WORD = re.compile(r"[A-Za-z]{3,}")
LITTLE_WORDS = frozenset({"THE", "AND", "FOR", "NOT"})
KEY_WORD = re.compile(r"\b[A-Z]{3,}\b|\w+(?=\W*$)")  # an idea has it in capitals, or else ends with it


def themes_for(size: int, language: str) -> list[GridTheme]:
    """The bank's themes that fit an American grid of this size, and suit this kind of English."""
    region = bank.region_of(language)
    suited = (theme for theme in bank.grid_themes() if all(word.suits(region) for word in theme.words))
    return [theme for theme in suited if _fits(theme, size) or arrangements(theme, size)]


@lru_cache(maxsize=64)
def arrangements(theme: GridTheme, size: int) -> list[GridTheme]:
    """The theme in each order that fits, with all of its answers or with fewer. They differ much in the fill."""
    counts = range(FEWEST_ANSWERS, len(theme.words) + 1)
    orders = [theme.words] if theme.is_fixed else [order for n in counts for order in permutations(theme.words, n)]
    arranged = (replace(theme, words=order) for order in orders)
    return [each for each in arranged if _fits(each, size)]


def rows_of(theme: GridTheme) -> list[ThemeRow]:
    answers = [word.answer for word in theme.words]
    rows = [ThemeRow(len(answers[i]), (answers[i], answers[-1 - i])) for i in range(len(answers) // 2)]
    if len(answers) % 2:
        middle = answers[len(answers) // 2]
        rows.append(ThemeRow(len(middle), (middle,), central=True))
    return rows


def key_words(theme: GridTheme) -> set[str]:
    """The words of its title, and the one that its idea turns on. An ordinary answer built on one would spoil it."""
    words = {*TITLE_WORD.findall(theme.title), *KEY_WORD.findall(theme.idea)}
    return set(map(str.upper, words)) - LITTLE_WORDS


def _fits(theme: GridTheme, size: int) -> bool:
    lengths = [len(word.answer) for word in theme.words]
    if size < SMALLEST_THEMED or lengths != lengths[::-1] or len(lengths) > (size - 2) // 3 + (size >= 15):
        return False
    is_centred = len(lengths) % 2 == 0 or size % 2 == lengths[len(lengths) // 2] % 2 == 1
    return is_centred and lengths[0] <= size - 3 and max(lengths) <= size
