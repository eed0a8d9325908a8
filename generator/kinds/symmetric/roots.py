"""Which English words are forms of one another, so that they stay out of one grid and out of each other's clues."""

import re
from collections.abc import Container, Iterator

from resources import FOLDER

LITTLE_WORDS = frozenset({"THE", "AND", "FOR", "NOT"})
PREFIXES = ("UN", "RE", "DIS", "MIS", "NON", "PRE")
ENDINGS = ("S", "ES", "ED", "ING", "ER", "OR", "EST", "LY", "Y", "NESS", "FUL", "LESS", "MENT", "ABLE", "ISH", "ION")
_ENDINGS_BY_LAST = {last: [e for e in ENDINGS if e[-1] == last] for last in {ending[-1] for ending in ENDINGS}}


class Roots:
    """Errs toward finding a root: CORNER is taken for a form of CORN, which costs a grid nothing."""

    def __init__(self, known: Container[str], compounds: bool = True) -> None:
        self.known, self.compounds = known, compounds
        lines = (FOLDER / "bank" / "irregular-forms.txt").read_text(encoding="utf-8").upper().splitlines()
        self.irregular = {form: forms[0] for forms in map(str.split, lines) for form in forms[1:]}
        self._found: dict[str, frozenset[str]] = {}

    def of_word(self, word: str) -> frozenset[str]:
        """A word in capitals, and each shorter word that it is made from."""
        if (found := self._found.get(word)) is None:
            found = frozenset([word, self.irregular.get(word, word)]).union(*map(self.of_word, self._parts(word)))
            self._found[word] = found
        return found

    def of_phrase(self, text: str) -> frozenset[str]:
        words = (word for word in re.findall(r"[^\W\d_]{3,}", text.upper()) if word not in LITTLE_WORDS)
        return frozenset().union(*map(self.of_word, words))

    def _parts(self, word: str) -> list[str]:
        if bases := [base for base in bases_of(word) if len(base) > 2 and base in self.known]:
            return bases
        for prefix in PREFIXES:
            if word.startswith(prefix) and len(rest := word[len(prefix) :]) > 2 and rest in self.known:
                return [rest]
        for cut in range(3, len(word) - 2 if self.compounds else 0):
            if word[:cut] in self.known and word[cut:] in self.known:
                return [word[:cut], word[cut:]]
        return []


def bases_of(word: str) -> Iterator[str]:
    """What the word would be without an ending, by the rules of spelling; most of these are no words."""
    for ending in _ENDINGS_BY_LAST.get(word[-1], ()):
        if word.endswith(ending) and len(stem := word[: -len(ending)]) > 1:
            if ending != "ES" or stem.endswith(("S", "X", "Z", "H", "O")):
                yield stem
            if stem[-1] == "I":
                yield stem[:-1] + "Y"
            if ending[0] in "AEIOY":
                yield stem + "E"
                if stem[-1] == stem[-2]:
                    yield stem[:-1]
            if ending == "ES" and stem[-1] == "V":
                yield from (stem[:-1] + "F", stem[:-1] + "FE")
            if ending == "ING" and stem[-1] == "Y":
                yield stem[:-1] + "IE"
