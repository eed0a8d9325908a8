"""Finds any of a set of words in a line of letters, read either way."""

from collections.abc import Iterable
from functools import cache

from model.words.answers import Spelling
from model.words.rude import avoided_words


class Spotter:
    """Watches for rude words and for those added. It looks up the three letters at each place, so many cost no more."""

    def __init__(self, words: Iterable[str], spelling: Spelling) -> None:
        self._spellings = _rude_spellings(spelling).copy()
        self._pairs: set[str] = set()
        for word in words:
            self.add(word)

    def add(self, word: str) -> None:
        if len(word) == 2:
            self._pairs |= {word, word[::-1]}
        else:
            _enter(word, self._spellings)

    def spans(self, text: str) -> list[tuple[int, int]]:
        """The start and end of every occurrence."""
        found, spellings = [], self._spellings
        for start in range(len(text) - 2):
            if (key := text[start : start + 3]) in spellings and text.startswith(spellings[key], start):
                found += [(start, start + len(each)) for each in spellings[key] if text.startswith(each, start)]
        if self._pairs:
            found += [(start, start + 2) for start in range(len(text)) if text[start : start + 2] in self._pairs]
        return found


def _enter(word: str, spellings: dict[str, tuple[str, ...]]) -> None:
    for spelling in (word, word[::-1]):
        if spelling not in (known := spellings.get(spelling[:3], ())):
            spellings[spelling[:3]] = (*known, spelling)


@cache
def _rude_spellings(spelling: Spelling) -> dict[str, tuple[str, ...]]:
    spellings: dict[str, tuple[str, ...]] = {}
    for word in sorted(avoided_words(spelling)):
        _enter(word, spellings)
    return spellings


def clashes(word: str, others: Iterable[str]) -> bool:
    """True if it lies inside one of the others or holds one, either way round."""
    backwards = word[::-1]
    return any(word in other or backwards in other or other in word or other in backwards for other in others)
