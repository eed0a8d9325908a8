"""The rules of a word scramble, checked afresh. Nothing here is shared with the maker."""

from collections import Counter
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
        for other in _words_by_alphabet().get(frozenset(word.answer), ()):
            is_rival = other != word.answer and Counter(other) == Counter(word.answer)
            if is_rival and all(other[place] == word.answer[place] for place in word.given):
                yield f"{word.shuffled} could be {other} as well as {word.answer}."


@cache
def _words_by_alphabet() -> dict[frozenset[str], list[str]]:
    words: dict[frozenset[str], list[str]] = {}
    for word in common_words():
        words.setdefault(frozenset(word), []).append(word)
    return words
