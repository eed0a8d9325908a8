"""Reads a coded grid as a solver with a dictionary would: to find its wrong readings, and to measure its level.

A word's readings are the dictionary's words with the same pattern of repeated letters, kept as the bits of a number.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from model.entry import Difficulty

# A step's cost is the word's unknown letters, and one more for each doubling of the words that would fit.
# A puzzle's level goes by the costliest step that a solver cannot avoid.
HARDEST_IF_EASY, HARDEST_IF_MEDIUM = 3, 5


def level_of(hardest_step: int) -> Difficulty:
    return "easy" if hardest_step <= HARDEST_IF_EASY else "medium" if hardest_step <= HARDEST_IF_MEDIUM else "hard"


class Lookalikes:
    """Words that look the same in code."""

    def __init__(self, words: Sequence[str]) -> None:
        self.words = words

    @cached_property
    def having(self) -> list[dict[str, int]]:
        """By place and letter, the words that have it there. After the places come those that have it anywhere."""
        having: list[dict[str, int]] = [{} for _ in range(len(self.words[0]) + 1)]
        for place, letters in enumerate(zip(*reversed(self.words), strict=True)):
            column = "".join(letters)
            zeros = dict.fromkeys(map(ord, set(column)), "0")
            for letter in set(column):
                having[place][letter] = bits = int(column.translate(zeros | {ord(letter): "1"}), 2)
                having[-1][letter] = having[-1].get(letter, 0) | bits
        return having


class Dictionary:
    """Most patterns are never asked for, so until then words are sorted only by their numbers of letters."""

    def __init__(self, words: Iterable[str]) -> None:
        self._by_counts: dict[tuple[int, int], list[str]] = {}
        for word in words:
            self._by_counts.setdefault((len(word), len(set(word))), []).append(word)
        self._groups: dict[bytes, Lookalikes] = {}

    def like(self, word: str) -> Lookalikes:
        if (pattern := bytes(map(word.index, word))) not in self._groups:
            near = self._by_counts[len(word), len(set(word))]
            repeated = [(first, place) for place, first in enumerate(pattern) if first != place]
            for first, place in repeated:
                near = [other for other in near if other[first] == other[place]]
            self._groups[pattern] = Lookalikes(near)
        return self._groups[pattern]


class Reader:
    """For a grid whose answers are all in the dictionary. Each number goes by its right letter."""

    def __init__(self, answers: Sequence[str], dictionary: Dictionary) -> None:
        self._answers, self._groups = answers, [dictionary.like(answer) for answer in answers]
        self._all = [(1 << len(group.words)) - 1 for group in self._groups]

    def mistakes(self) -> Iterator[frozenset[str]]:
        """For each wrong reading of the whole grid, with no letter given, the letters that it gets wrong."""
        for reading in self._readings(self._all, {}):
            if wrong := frozenset(letter for letter, read in reading.items() if letter != read):
                yield wrong

    def hardest_step(self, given: str) -> int:
        known, hardest = set(given), 0
        fitting = self._narrowed(self._all, {letter: letter for letter in given})
        while steps := [
            (len(unknown) + (bits.bit_count() - 1).bit_length(), answer)
            for answer, bits in zip(self._answers, fitting, strict=True)
            if (unknown := set(answer) - known)
        ]:
            cost, answer = min(steps)
            fitting = self._narrowed(fitting, {letter: letter for letter in answer if letter not in known})
            known, hardest = known.union(answer), max(hardest, cost)
        return hardest

    def _readings(self, fitting: Sequence[int], reading: dict[str, str]) -> Iterator[dict[str, str]]:
        if not all(fitting):
            return
        unread = [index for index, answer in enumerate(self._answers) if not reading.keys() >= set(answer)]
        if not unread:
            yield reading
            return
        index = min(unread, key=lambda index: fitting[index].bit_count())
        bits = fitting[index]
        while bits:
            bits ^= 1 << (highest := bits.bit_length() - 1)
            pairs = zip(self._answers[index], self._groups[index].words[highest], strict=True)
            new = {letter: read for letter, read in pairs if letter not in reading}
            yield from self._readings(self._narrowed(fitting, new), reading | new)

    def _narrowed(self, fitting: Sequence[int], new: Mapping[str, str]) -> list[int]:
        """It stops at the first word that is left with no reading."""
        narrowed = []
        for answer, group, bits in zip(self._answers, self._groups, fitting, strict=True):
            for letter, read in new.items():
                place = answer.find(letter)
                bits &= group.having[place].get(read, 0) if place >= 0 else ~group.having[-1].get(read, 0)
            narrowed.append(bits)
            if not bits:
                break
        return narrowed
