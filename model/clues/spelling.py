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
ENDING = re.compile(r"(.{3,}?)(S|ER|ED|EST|ISH|IST|LESS|LIKE|NESS|Y)")
VOWELS = "AEIOU"
SHORTEST = 4  # letters; nearly any three are one slip from a word
SHORTEST_PART = 4  # of a word that is built from others
MIDDLING = 6  # below this, too many words differ from another in one letter
LONG = 8  # a shorter word with a capital is too likely to be a name
COMMON_SHORT_SLIPS = {"TEH": "THE", "HTE": "THE", "ADN": "AND", "WTH": "WITH"}


class Speller:
    """It finds nothing in a language that has no dictionary."""

    def __init__(self, language: str) -> None:
        self._common, self._ordinary = common_words(language), ordinary_words(language)
        self._meant: dict[tuple[str, bool], str] = {}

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
        if len(word) < SHORTEST:
            return "" if may_be_name else COMMON_SHORT_SLIPS.get(word, "")
        if bank.look_up(word) or self._is_built_from_words(word):
            return ""
        slips = [word.replace("IE", "EI"), word.replace("EI", "IE")]
        if not may_be_name or len(word) >= LONG:
            slips += _slips(word, is_cautious=may_be_name)
        return next((each for each in slips if each in self._common), "")

    def _is_built_from_words(self, word: str) -> bool:
        cuts = range(SHORTEST_PART, len(word) - SHORTEST_PART + 1)
        if any(word[:cut] in self._common and word[cut:] in self._common for cut in cuts):
            return True
        bare = PREFIX.sub("", word)
        return (len(bare) >= SHORTEST_PART and bare in self._common) or not self._ordinary.isdisjoint(self._roots(word))

    def _roots(self, word: str) -> list[str]:
        """What it is if an ending has been added by the rules. OCCURED has none, since OCCURRED is a word."""
        if not (match := ENDING.fullmatch(word)):
            return []
        stem, ending = match.groups()
        is_doubled = stem[-1] == stem[-2]
        if ending == "S":
            return [] if stem.endswith("Y") else [stem, *self._roots(stem)]
        rivals = (stem + stem[-1] + ending, stem[:-1] + ending if ending == "ED" else "", stem[:-1] + "I" + ending)
        plain = [] if any(rival in self._common for rival in rivals) else [stem, *[stem[:-1]] * is_doubled]
        return [*plain, stem + "E"]


def _slips(word: str, is_cautious: bool) -> Iterator[str]:
    """The words of which this may be a slip, the likeliest first. Slips seldom come at the ends, where names differ."""
    inside = range(1, len(word) - 1)
    yield from (word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in inside)
    yield from (word[:at] + word[at] + word[at:] for at in inside)
    yield from (word[:at] + word[at + 1 :] for at in inside if word[at] == word[at + 1])
    if len(word) > SHORTEST:
        yield from (word[:at] + letter + word[at:] for at in range(1, len(word)) for letter in ascii_uppercase)
    if len(word) >= MIDDLING:
        yield from (word[:at] + vowel + word[at + 1 :] for at in inside[1:] if word[at] in VOWELS for vowel in VOWELS)
    if len(word) >= MIDDLING and not is_cautious:
        yield from (word[:at] + word[at + 1 :] for at in inside)
        yield from (word[:at] + letter + word[at + 1 :] for at in inside for letter in ascii_uppercase)
