"""Finds likely slips of spelling. It speaks only when a known word is one slip away, so rare words and names pass."""

import re
from collections.abc import Iterator
from string import ascii_uppercase

from model.words import bank
from model.words.dictionary import common_words, ordinary_words

WORD = re.compile(r"(?<![\w'’@/.])[^\W\d_]+(?:['’][^\W\d_]+)*(?![\w@/])")
DOUBLED = re.compile(r"(?<![\w-])(a|an|the|of|to|and|for|with|at|from)\s+\1(?![\w-])", re.IGNORECASE)
QUOTED = re.compile(r"[“\"][^“”\"]*[”\"]")  # titles, dialect and foreign words stand in quotation marks
PREFIX = re.compile(r"^(?:UN|RE|NON|PRE|ANTI|OVER|UNDER|SUB|MINI|SEMI|MIS|OUT|CO)")
ENDING = re.compile(r"(?:S|ERS?|EST|ISH|LESS|LIKE|Y)$")
VOWELS = "AEIOU"
SHORTEST = 4  # letters; nearly any three are one slip from a word
SHORTEST_PART = 4  # of a word that is built from others
SHORTEST_CAPITALISED = 6  # a shorter word with a capital is too likely to be a name
COMMON_SHORT_SLIPS = {"TEH": "THE", "HTE": "THE", "ADN": "AND", "WTH": "WITH"}


class Speller:
    """It finds nothing in a language that has no dictionary."""

    def __init__(self, language: str) -> None:
        self._common, self._ordinary = common_words(language), ordinary_words(language)
        self._meant: dict[tuple[str, bool], str] = {}

    @property
    def has_dictionary(self) -> bool:
        return bool(self._ordinary)

    def slip_in(self, clue: str) -> str:
        """What seems wrong with the clue, if anything does."""
        if not self._ordinary:
            return ""
        if doubled := DOUBLED.search(clue):
            return f"“{doubled[1]}” is there twice"
        text = QUOTED.sub("…", clue)
        for match in WORD.finditer(text):
            word = match[0]
            opens = not match.start() and word.istitle() and not text[match.end() :].lstrip()[:1].isupper()
            if (word.islower() or opens) and (meant := self._meant_by(word.upper(), may_be_name=opens)):
                return f"“{word}” may be “{meant.capitalize() if opens else meant.lower()}”"
        return ""

    def slip_in_answer(self, typed: str) -> str:
        """An answer that is typed with one capital is taken for a name."""
        for word in WORD.findall(typed) if self._ordinary else ():
            if (word.islower() or word.isupper()) and (meant := self._meant_by(word.upper(), may_be_name=True)):
                return f"The answer {word.upper()} may be {meant}"
        return ""

    def _meant_by(self, word: str, may_be_name: bool) -> str:
        if word in self._ordinary or not (word.isascii() and word.isalpha()):
            return ""
        if (word, may_be_name) not in self._meant:
            self._meant[word, may_be_name] = self._search(word, may_be_name)
        return self._meant[word, may_be_name]

    def _search(self, word: str, may_be_name: bool) -> str:
        if len(word) < (SHORTEST_CAPITALISED if may_be_name else SHORTEST):
            return "" if may_be_name else COMMON_SHORT_SLIPS.get(word, "")
        if bank.look_up(word):
            return ""
        if meant := next((each for each in _typical_slips(word, may_be_name) if each in self._common), ""):
            return meant
        if may_be_name or self._is_built_from_words(word):
            return ""
        return next((each for each in _other_slips(word) if each in self._common), "")

    def _is_built_from_words(self, word: str) -> bool:
        roots = (PREFIX.sub("", word), ENDING.sub("", word), ENDING.sub("E", word))
        cuts = range(SHORTEST_PART, len(word) - SHORTEST_PART + 1)
        is_compound = any(word[:cut] in self._common and word[cut:] in self._common for cut in cuts)
        return is_compound or any(len(root) >= SHORTEST_PART and root in self._ordinary for root in roots)


def _typical_slips(word: str, may_be_name: bool) -> Iterator[str]:
    """Two letters swapped, a letter doubled or left single, or a wrong vowel inside the word.

    Names differ from words in just these ways at their ends (Greene, Farrar), so those are left alone.
    """
    places = range(1, len(word) - 2) if may_be_name else range(len(word))
    for at in places:
        yield word[:at] + word[at + 1 : at + 2] + word[at] + word[at + 2 :]
    for at in places:
        yield word[:at] + word[at + 1 :] if word[at : at + 2] == word[at] * 2 else word[:at] + word[at] + word[at:]
    for at in places:
        if word[at] in VOWELS and at > 1 and len(word) > SHORTEST_CAPITALISED:
            yield from (word[:at] + vowel + word[at + 1 :] for vowel in VOWELS)


def _other_slips(word: str) -> Iterator[str]:
    """A letter too few, too many, or wrong. A slip seldom comes in the first."""
    places = range(1, len(word) + 1)
    yield from (word[:at] + letter + word[at:] for at in places for letter in ascii_uppercase)
    yield from (word[:at] + word[at + 1 :] for at in places)
    yield from (word[:at] + letter + word[at + 1 :] for at in places for letter in ascii_uppercase)
