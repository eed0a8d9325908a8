"""What a filler needs to know of the bank: which words a book may use, and which must keep apart."""

import re
from collections.abc import Iterable, Mapping

from model.words import bank
from model.words.bank import FRAGMENTS, BankWord
from model.words.stems import Roots

SHORTEST_START = 4  # letters; a shorter word begins too many others by chance (CAR, CARROT)
WORD_BREAK = re.compile(r"[\s-]+")
APOSTROPHE = re.compile(r"['’]")
# As in SUED, ICY, TENTH, OWLET, ARTIST and DOSAGE.
ENDING = re.compile(r"(?:E?S|ED|ING|Y|TH|TY|TEEN|EN|(?:ET|IST|AGE|AL|URE|ITY|IVE|OUS|ANCE|ATION|IC)S?)$")
PREFIX = re.compile(r"(?:BE|EN|IN|ON|A)(?=...)|E(?=....)")  # ENACT, INLET, ATOP, EMAIL
JOINED_PARTICLE = re.compile(r"^(?:UP(?=.{3})|(?:IN|ON|UN)TO$)|(?<=.{3})UP$")  # UPSET, ONTO, SETUP


def bank_words(language: str, longest: int) -> dict[str, BankWord]:
    """By answer, the words of up to this length that a book in this kind of English may use."""
    region = bank.region_of(language)
    lengths = (bank.words_of_length(length) for length in range(longest + 1))
    return {answer: word for words in lengths for answer, word in words.items() if word.suits(region)}


def is_obscure(word: BankWord) -> bool:
    """A solver who does not know it cannot guess a letter of it, so it must not cross another such answer."""
    return word.familiarity == 2 or (word.familiarity == 3 and (word.is_name or word.form in FRAGMENTS))


class Families:
    """Names the words that an answer is built on, for `Lexicon`. It errs toward finding one, which costs a grid little.

    `typed` has each answer as it is written, with a phrase's spaces. The user's answers, `own`, are judged more
    gently, since a themed list may well want SEAWEED beside SEAGULL.
    """

    def __init__(self, typed: Mapping[str, str], language: str, own: Iterable[str] = ()) -> None:
        self._typed, self._own = typed, frozenset(own)
        self._single = {answer for answer, word in typed.items() if word.isalpha() or not WORD_BREAK.search(word)}
        self._roots = Roots(self._single, language)
        self._own_roots = self._roots.without_compounds()
        self._listed: dict[str, list[str]] = {}
        for number, family in enumerate(bank.families() if language.startswith("en") else ()):
            for answer in family:
                self._listed.setdefault(answer, []).append(f"family {number}")
        self._found: dict[str, frozenset[str]] = {}
        self._shunned: dict[str, frozenset[str]] = {}

    def keep_apart(self, answers: Iterable[str], words: Iterable[str]) -> None:
        """Counts these answers as built on these words too."""
        names = frozenset[str]().union(*map(self._of_word, words))
        for answer in answers:
            self._shunned[answer] = names.union(self._shunned.get(answer, ()))

    def __call__(self, answer: str) -> frozenset[str]:
        names = self._own_roots.of_word(answer) if answer in self._own else self.in_full(answer)
        return names | self._shunned[answer] if answer in self._shunned else names

    def in_full(self, answer: str) -> frozenset[str]:
        if answer in self._single and "'" not in self._typed[answer]:
            return self._of_word(answer)
        words = [APOSTROPHE.split(word)[0] for word in WORD_BREAK.split(self._typed[answer].upper())]
        return frozenset(self._listed.get(answer, ())).union(*map(self._of_word, filter(None, words)))

    def _of_word(self, word: str) -> frozenset[str]:
        if (found := self._found.get(word)) is None:
            found = self._roots.of_word(word)
            if word in self._listed:
                found = found.union(self._listed[word])
            for part in self._parts(word):
                found |= self._of_word(part)
            if ("UP" in word or "TO" in word) and (particle := JOINED_PARTICLE.search(word)):
                found |= {particle[0][-2:]} | self._roots.of_word(word.replace(particle[0], "") or word[:2])
            self._found[word] = found
        return found

    def _parts(self, word: str) -> list[str]:
        """Answers that the word may be built on, by more than the stemmer knows."""
        parts = []
        for end in range(len(word) - 1, SHORTEST_START - 1, -1):
            if word[:end] in self._single:  # HEROINE begins with HERO
                parts.append(word[:end])
                break
        if ending := ENDING.search(word, 2):
            bare = word[: ending.start()]
            with_e = bare + "E" if ending[0] != "S" else ""  # HAZY is built on HAZE, but HATS not on HATE
            undoubled = bare[:-1] if bare[-1] == bare[-2] else ""
            parts += [form for form in (bare, with_e, undoubled) if form in self._single]
        if (prefix := PREFIX.match(word)) and word[prefix.end() :] in self._single:
            parts.append(word[prefix.end() :])
        return parts
