"""Which words are forms of one another, so that they stay out of one grid and out of each other's clues.

Words and stems are in capitals. A language goes by its code, such as "en-GB".
"""

import re
import threading
from collections.abc import Collection, Mapping, Sequence
from copy import copy
from functools import cache, lru_cache
from typing import Any, Self

from model.language.conventions import conventions_of, is_english
from resources import FOLDER

ENGLISH = "en-US"
SHORTEST_ROOT = 3  # letters

# What Snowball leaves on an English word, since it was made for search engines and not for puzzles.
PREFIXES = ("UN", "RE", "DIS", "MIS", "NON", "PRE")
ENDINGS = re.compile(r"(?P<vowel>ERS?|ORS?|EST|Y|ISH|ABLE|IONS?)$|(?:LESS|FUL|MENTS?|LY)$")

_stemming = threading.Lock()  # a stemmer keeps its word in itself while it works


def stems_of(word: str, language: str = ENGLISH) -> frozenset[str]:
    """Two words are forms of one another if they have a stem in common. SAW has two: its own, and that of SEE."""
    stem = _stem(word, language)
    base = irregular_forms(language).get(word)
    return frozenset((stem, _stem(base, language)) if base else (stem,))


@cache
def irregular_forms(language: str) -> Mapping[str, str]:
    """Each form with its plain word: MICE gives MOUSE."""
    if not is_english(language):
        return {}
    lines = (FOLDER / "bank" / "irregular-forms.txt").read_text(encoding="utf-8").upper().splitlines()
    return {form: forms[0] for forms in map(str.split, lines) for form in forms[1:]}


class Roots:
    """Finds the stems of a word, and of the known words that it is built from: BAKER, UNHAPPY, SUNLIGHT.

    It errs toward finding a root. CORNER is taken for a form of CORN, which costs a grid nothing.
    """

    def __init__(self, known: Collection[str], language: str = ENGLISH) -> None:
        self.known, self.language, self.compounds = known, language, True
        self._is_english, self._irregular = is_english(language), irregular_forms(language)
        # In alphabetical order first, since a set's order changes from run to run.
        longest_first = sorted(sorted(known), key=len, reverse=True)
        stems = _stems(longest_first, language)
        self._stem_by_word = dict(zip(longest_first, stems, strict=True))
        self._shortest_by_stem = dict(zip(stems, longest_first, strict=True))
        self._found: dict[str, frozenset[str]] = {}

    def without_compounds(self) -> Self:
        """One that does not split SUNLIGHT."""
        other = copy(self)
        other.compounds, other._found = False, {}
        return other

    def of_word(self, word: str) -> frozenset[str]:
        if (found := self._found.get(word)) is None:
            stem = self._stem_by_word.get(word) or _stem(word, self.language)
            found = stems_of(word, self.language) if word in self._irregular else frozenset((stem,))
            for part in self._parts(word, stem):
                found |= self.of_word(part)
            self._found[word] = found
        return found

    def _parts(self, word: str, stem: str) -> list[str]:
        """The known words that this one is built from. Each is shorter than the word, so the recursion ends."""
        if base := self._base(word, stem):
            return [base]
        # Before a vowel the spelling changes as it does before -ED (BAKER, RUNNER), which the stemmer can undo.
        ending = ENDINGS.search(word) if self._is_english else None
        if ending:
            form = word[: ending.start()] + ("ED" if ending["vowel"] else "")
            if base := self._base(word, _stem(form, self.language)):
                return [base]
        for prefix in PREFIXES if self._is_english and word.startswith(PREFIXES) else ():
            if word.startswith(prefix) and len(rest := word[len(prefix) :]) >= SHORTEST_ROOT and rest in self.known:
                return [rest]
        for cut in range(SHORTEST_ROOT, len(word) - SHORTEST_ROOT + 1 if self.compounds else 0):
            if word[:cut] in self.known and word[cut:] in self.known:
                return [word[:cut], word[cut:]]
        return []

    def _base(self, word: str, stem: str) -> str:
        """The shortest known word with this stem, if it is shorter than `word`."""
        base = self._shortest_by_stem.get(stem, "")
        return base if SHORTEST_ROOT <= len(base) < len(word) else ""


@lru_cache(maxsize=1 << 14)  # more would cost 10 MB with a long list, whose words are each stemmed about once
def _stem(word: str, language: str) -> str:
    return _stems([word], language)[0]


def _stems(words: Sequence[str], language: str) -> Sequence[str]:
    if not conventions_of(language).stemmer:
        return words
    with _stemming:
        stems = _stemmer(language).stemWords([word.lower().replace("ĳ", "ij") for word in words])
    return list(map(str.upper, stems))


@cache
def _stemmer(language: str) -> Any:
    import snowballstemmer

    stemmer = snowballstemmer.stemmer(conventions_of(language).stemmer)
    stemmer.maxCacheSize = 0  # its own cache is too small for the bank, and then costs more than stemming does
    return stemmer
