"""The rules of a codeword, checked afresh. Nothing here is shared with the maker."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from string import ascii_uppercase

from generator.kinds.codeword.body import Codeword
from model.language.conventions import is_english
from model.puzzles.verifier import newspaper_faults, repeated_answers, separate_pieces
from model.words.dictionary import ordinary_words

GIVEN = range(2, 5)
PATTERNS_KEPT = 512  # the common ones, and those of the latest grids


def faults(codeword: Codeword) -> Iterator[str]:
    yield from repeated_answers(codeword)
    yield from separate_pieces(codeword)
    yield from newspaper_faults(codeword, fully_crossed=False)
    if len(set(codeword.given)) not in GIVEN:
        yield f"A codeword gives from {GIVEN[0]} to {GIVEN[-1]} letters."
    if is_english(codeword.language) and sorted(codeword.key) != list(ascii_uppercase):
        yield "The grid does not use just the 26 letters."
    answers, dictionary = [word.answer for word in codeword.placements], ordinary_words(codeword.language)
    yield from (
        f"{answer} is not in an ordinary dictionary." for answer in answers if dictionary and answer not in dictionary
    )
    for reading in _Decoder(answers, codeword.given, codeword.language).readings():
        for answer in answers:
            if (other := "".join(map(reading.__getitem__, answer))) != answer:
                yield f"The code has a second reading, in which {answer} is {other}."
                return


class _Decoder:
    """Takes the words in a fixed order, and tries each with the letters that those before it have settled."""

    def __init__(self, answers: Sequence[str], given: str, language: str) -> None:
        self._given, self._language, self._answers = given, language, answers
        self._order: list[str] = []
        alike = {answer: len(_words_with(language, _letter_pattern(answer))) + 1 for answer in answers}
        while alike:
            known = set(given).union(*self._order)
            # Each known letter leaves about a tenth of the words.
            self._order.append(min(alike, key=lambda answer: alike[answer] / 10 ** len(known.intersection(answer))))
            del alike[self._order[-1]]

    def readings(self) -> Iterator[Mapping[str, str]]:
        """Each way to turn every word into a word, as the letter that is read for each right letter."""
        return self._from(0, {letter: letter for letter in self._given})

    def _from(self, step: int, reading: dict[str, str]) -> Iterator[Mapping[str, str]]:
        if step == len(self._order):
            yield reading
            return
        answer = self._order[step]
        repeats = _letter_pattern(answer)
        words = {other for other in self._answers if len(other) == len(answer) and _letter_pattern(other) == repeats}
        known = [(place, reading[letter]) for place, letter in enumerate(answer) if letter in reading]
        if known:
            words.update(_words_by_letter(self._language, repeats, known[0][0]).get(known[0][1], ()))
        else:
            words.update(_words_with(self._language, repeats))
        for place, letter in known:
            words = {word for word in words if word[place] == letter}
        for word in sorted(words):
            extended = reading | dict(zip(answer, word, strict=True))
            if len(set(extended.values())) == len(extended):
                yield from self._from(step + 1, extended)


def _letter_pattern(word: str) -> tuple[int, ...]:
    """Where each letter first stands, which is all that a code lets one see of a word."""
    return tuple(map(word.find, word))


def _outline(pattern: tuple[int, ...]) -> tuple[int, int]:
    """Few patterns have the same one. An index by whole patterns would take many megabytes."""
    return len(pattern), sum(pattern)


@cache
def _words_by_outline(language: str) -> dict[tuple[int, int], list[str]]:
    words: dict[tuple[int, int], list[str]] = {}
    for word in ordinary_words(language):
        words.setdefault(_outline(_letter_pattern(word)), []).append(word)
    return words


@lru_cache(maxsize=PATTERNS_KEPT)
def _words_with(language: str, repeats: tuple[int, ...]) -> list[str]:
    alike = _words_by_outline(language).get(_outline(repeats), ())
    return [word for word in alike if _letter_pattern(word) == repeats]


@lru_cache(maxsize=PATTERNS_KEPT)
def _words_by_letter(language: str, repeats: tuple[int, ...], place: int) -> dict[str, list[str]]:
    words: dict[str, list[str]] = {}
    for word in _words_with(language, repeats):
        words.setdefault(word[place], []).append(word)
    return words
