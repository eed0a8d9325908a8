"""Finds any of a set of words in a line of letters, read either way."""

from collections.abc import Iterable
from functools import cache

from model.rude import avoided_words


class Spotter:
    """Looks up the few letters that start at each place, so the size of the set hardly matters."""

    def __init__(self, words: Iterable[str], key_length: int) -> None:
        self._key_length = key_length  # no word is shorter
        self._spellings: dict[str, tuple[str, ...]] = {}
        for word in words:
            self.add(word)

    def add(self, word: str) -> None:
        for spelling in (word, word[::-1]):
            key = spelling[: self._key_length]
            if spelling not in (known := self._spellings.get(key, ())):
                self._spellings[key] = (*known, spelling)

    def spans(self, text: str) -> list[tuple[int, int]]:
        """The start and end of every occurrence."""
        spellings, length = self._spellings, self._key_length
        return [
            (start, start + len(spelling))
            for start in range(len(text) - length + 1)
            if (key := text[start : start + length]) in spellings and text.startswith(spellings[key], start)
            for spelling in spellings[key]
            if text.startswith(spelling, start)
        ]


@cache
def rude_spotter() -> Spotter:
    return Spotter(sorted(avoided_words()), 3)


def clashes(word: str, others: Iterable[str]) -> bool:
    """True if it lies inside one of the others or holds one, either way round: the shorter would be found twice."""
    backwards = word[::-1]
    return any(word in other or backwards in other or other in word or other in backwards for other in others)
