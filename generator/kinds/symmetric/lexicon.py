"""The bank's words and the user's, numbered and indexed for the fill. Each process builds it once for a batch."""

from array import array
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate, chain

import msgspec

from generator.kinds.symmetric.fill import Filler
from generator.planning.batch import Word
from model.words import bank
from model.words.stems import Roots

MOST_LETTERS = 63  # a set of letters is one machine word
FAMILIAR = {2: -30, 3: -4, 4: 8, 5: 12}  # the worth of a bank word, by its familiarity
FRAGMENT, NAME = 18, 5  # what it loses as an abbreviation or a mere part of a phrase, and as a name


def packed(words: Iterable[Word]) -> bytes:
    """The user's words as they travel to a worker, which is quick to send and to recognise."""
    return msgspec.msgpack.encode({w.answer: (w.entries[0].word, *(e.clue for e in w.entries)) for w in words})


class Lexicon:
    def __init__(self, own: Mapping[str, Sequence[str]], size: int, lattice: bool, with_bank: bool) -> None:
        """`own` gives each of the user's answers as typed, and then its clues."""
        self.own = frozenset(own)
        banked = {a: w for n in range(size + 1) if with_bank for a, w in bank.words_of_length(n).items()}
        texts = {**{answer: (word.word, *word.clues) for answer, word in banked.items()}, **own}
        common = Counter("".join(texts)).most_common(MOST_LETTERS)
        codes = {letter: code for code, letter in enumerate(sorted(letter for letter, _ in common))}
        self.answers, first_block = _in_blocks(answer for answer in texts if codes.keys() >= set(answer))
        self.ids = {answer: word for word, answer in enumerate(self.answers) if answer}
        self.supply = Counter(map(len, self.ids))
        self.worth = array("i", [_worth(banked[a], lattice) if a in banked else 0 for a in self.answers])
        # The user's words are open only to the puzzles that they are dealt to, unless nothing else could fill a grid.
        self.tiers = array("i", [a in banked if with_bank else a != "" for a in self.answers])
        spelling = "".join(answer.ljust(16, "\0") for answer in self.answers).translate(str.maketrans(codes))
        # A themed list may well want SEAWEED beside SEAGULL, so the user's compounds are left whole.
        roots, own_roots = Roots(texts), Roots(texts, compounds=False)
        keys = [_keys(a, texts[a], own_roots if a in own else roots) if a else set() for a in self.answers]
        numbers = {key: number for number, key in enumerate(set().union(*keys))}
        self.filler = Filler(
            array("B", spelling.encode("ascii")),
            first_block,
            array("i", [0, *accumulate(map(len, keys))]),
            array("i", map(numbers.__getitem__, chain.from_iterable(keys))),
        )


@lru_cache(maxsize=2)
def lexicon_of(own: bytes, size: int, lattice: bool, with_bank: bool) -> Lexicon:
    return Lexicon(msgspec.msgpack.decode(own), size, lattice, with_bank)


def _in_blocks(answers: Iterable[str]) -> tuple[list[str], "array[int]"]:
    """By length, each padded with empty answers to whole blocks of 64; and the first block of each length."""
    groups: list[list[str]] = [[] for _ in range(16)]
    for answer in sorted(answers):
        groups[len(answer)].append(answer)
    for group in groups:
        group += [""] * (-len(group) % 64)
    return list(chain.from_iterable(groups)), array("i", [0, *accumulate(len(group) // 64 for group in groups)])


def _keys(answer: str, texts: Sequence[str], roots: Roots) -> set[str]:
    """What no two words of one grid may share: a root, or a clue."""
    typed, *clues = texts
    found = roots.of_phrase(typed) if roots.compounds and not typed.isalpha() else roots.of_word(answer)
    return {answer, *found, *(f" {clue.strip().lower()}" for clue in clues)}


def _worth(word: bank.BankWord, lattice: bool) -> int:
    """A lattice leaves letters uncrossed, so it needs plain words even more than an American grid does."""
    is_fragment = word.word[:2].isupper() or "Abbr." in "".join(word.clues) or all("_" in c for c in word.clues)
    loss = FRAGMENT if is_fragment else NAME * word.word[0].isupper()
    return FAMILIAR[word.familiarity] - loss * (4 if lattice else 1)
