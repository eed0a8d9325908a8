"""The rules of a word scramble, checked afresh. Nothing here is shared with the maker."""

from collections.abc import Iterator
from functools import cache

from generator.kinds.scramble.body import Scramble
from model.puzzles.verifier import repeated_answers
from model.words.dictionary import common_words
from model.words.rude import avoided_words


def faults(scramble: Scramble) -> Iterator[str]:
    yield from repeated_answers(scramble)
    rude = avoided_words()
    for word in scramble.lines:
        if word.shuffled == word.answer or word.shuffled in common_words():
            yield f"{word.answer} is not shuffled, for {word.shuffled} is a word."
        if any(each in word.shuffled for each in rude):
            yield f"The shuffle of {word.answer} may offend."
        for other in _words_by_sum().get(_sum_of(word.answer), ()):
            is_rival = other != word.answer and sorted(other) == sorted(word.answer)
            if is_rival and all(other[place] == word.answer[place] for place in word.given):
                yield f"{word.shuffled} could be {other} as well as {word.answer}."


def _sum_of(word: str) -> int:
    """The same for anagrams, and for a few other words. An exact key for each word would take many megabytes."""
    return sum(ord(letter) ** 2 for letter in word)


@cache
def _words_by_sum() -> dict[int, list[str]]:
    words: dict[int, list[str]] = {}
    for word in common_words():
        words.setdefault(_sum_of(word), []).append(word)
    return words
