"""Finds the other ways in which a coded sentence can be read as words, and the letters that rule them out."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import islice

from generator.kinds.cryptogram.body import WORD
from model.words.dictionary import common_words

READINGS_COMPARED = 12  # in choosing the letter that rules out the most
MOST_STEPS = 600  # words tried in one search; past that, another letter is given instead

Reading = dict[str, str]  # for each true letter, the one that a solver could take it for
Choices = Mapping[str, Sequence[str]]  # for each word of the sentence, the words that it could still be


class _TooManyWays(Exception):
    """A sentence of short words with few letters in common can take minutes to search to the end."""


def settling_letters(text: str, given: str, language: str) -> str:
    """Letters to give as well, so that common words allow one reading. Rare ones come first, and few are spare."""
    counts, dictionary = Counter(filter(str.isalpha, text)), _by_pattern(language)
    words = dict.fromkeys(WORD.findall(text))
    # A name or a contraction is in no dictionary, but a solver can be expected to know it.
    choices = {word: list(dict.fromkeys([*dictionary.get(_pattern(word), ()), word])) for word in words}
    added = ""
    while doubts := _doubts(choices, given + added, READINGS_COMPARED):
        added += max(sorted(doubts), key=lambda letter: doubts[letter] / counts[letter])
    for letter in sorted(added, key=counts.__getitem__, reverse=True):
        if not _doubts(choices, given + added.replace(letter, ""), 1):
            added = added.replace(letter, "")
    return added


def _doubts(choices: Choices, given: str, most_readings: int) -> Counter[str]:
    """How many of the first few other readings get each letter wrong. Empty only if there is proved to be none."""
    known, doubts = {letter: letter for letter in given}, Counter[str]()
    readings = _readings(_narrowed(choices, known), known, iter(range(MOST_STEPS)))
    mistakes = ([letter for letter, taken in reading.items() if taken != letter] for reading in readings)
    try:
        for letters in islice(filter(None, mistakes), most_readings):
            doubts.update(letters)
    except _TooManyWays:
        return doubts or Counter(
            letter for word in choices for letter in word if letter.isalpha() and letter not in given
        )
    return doubts


def _pattern(word: str) -> tuple[int, ...]:
    """LEVEL is (0, 1, 2, 1, 0)."""
    return tuple(map(word.index, word)) if word.isalpha() else ()


@cache
def _by_pattern(language: str) -> dict[tuple[int, ...], list[str]]:
    words: dict[tuple[int, ...], list[str]] = {}
    for word in sorted(common_words(language)):
        words.setdefault(_pattern(word), []).append(word)
    return words


def _readings(choices: Choices | None, known: Reading, steps: Iterator[int]) -> Iterator[Reading]:
    """Tries each choice of the word that has the fewest."""
    if not choices:
        yield from () if choices is None else (known,)
        return
    word = min(choices, key=lambda word: len(choices[word]))
    others = {other: left for other, left in choices.items() if other != word}
    for choice in choices[word]:
        if next(steps, None) is None:
            raise _TooManyWays
        new = {letter: taken for letter, taken in zip(word, choice, strict=True) if letter not in known}
        yield from _readings(_narrowed(others, new), known | new, steps)


def _narrowed(choices: Choices, new: Reading) -> Choices | None:
    """What agrees with these newly settled letters, or None if some word has nothing left."""
    narrowed = {}
    for word in sorted(choices, key=lambda word: len(choices[word])):  # so that a dead end shows soon
        left = choices[word]
        for letter, taken in new.items():
            if (place := word.find(letter)) >= 0:
                left = [choice for choice in left if choice[place] == taken]
        spent = {taken for letter, taken in new.items() if letter not in word}
        narrowed[word] = list(filter(spent.isdisjoint, left))
        if not narrowed[word]:
            return None
    return narrowed
