"""The words of the bank, its themes, the fill lists and the user's list in one lexicon.

Each process builds it once for a batch.
"""

from collections.abc import Container, Iterable, Mapping, Sequence
from functools import lru_cache

import msgspec
from msgspec import Struct

from generator.autofill.bank_words import Families, bank_words, is_obscure
from generator.autofill.lexicon import BARRED, Lexicon, Offer
from generator.kinds.symmetric.style import Style, is_favourite
from generator.kinds.symmetric.themes import key_words, themes_for
from generator.planning.batch import Word
from model.puzzles.unfinished import SHORTEST_ANSWER
from model.settings.fill_list import FillList
from model.storage.fill_lists import ListedWord, listed_words
from model.words import bank
from model.words.answers import PLAIN, Spelling
from model.words.bank import BankClue, BankWord
from model.words.giveaways import clue_key

SPOKEN_FOR = -16  # the worth of one of the user's words in the puzzles that it was not dealt to
LISTED = 15  # added to the worth of a fill list's word, which the user has chosen over the bank's


class WordSource(Struct, frozen=True):
    """What a vocabulary is built from. It travels to a worker, so it is quick to send and to recognise."""

    own: bytes  # from `packed`
    size: int
    language: str
    with_bank: bool
    fill_lists: tuple[FillList, ...] = ()
    least_score: int = 0
    spelling: Spelling = PLAIN

    def listed(self) -> Mapping[str, ListedWord]:
        return listed_words(self.fill_lists, self.spelling)

    def can_use(self, answer: str, word: ListedWord) -> bool:
        """Nobody is there to write a missing clue."""
        return bool(word.clues) and word.score >= self.least_score and SHORTEST_ANSWER <= len(answer) <= self.size


class ListedClue(BankClue, frozen=True, gc=False):
    @property
    def text(self) -> str:
        """A user's clue is printed as it was typed."""
        return self.typed


def packed(words: Iterable[Word]) -> bytes:
    """Each of the user's answers with the way that it is typed, and then its clues."""
    return msgspec.msgpack.encode({w.answer: (w.entries[0].word, *(e.clue for e in w.entries)) for w in words})


class Vocabulary:
    def __init__(self, source: WordSource) -> None:
        own: Mapping[str, Sequence[str]] = msgspec.msgpack.decode(source.own)
        self.language, self.region = source.language, bank.region_of(source.language)
        self.own_clues = {answer: clues for answer, (_, *clues) in own.items()}
        self.banked = bank_words(source.language, source.size) if source.with_bank else {}
        themes = themes_for(source.size, source.language) if source.with_bank else []
        self._themed = {word.answer: word for theme in themes for word in theme.words}
        self._scored, self._least_score = source.listed(), source.least_score
        self.listed = {answer: word for answer, word in self._scored.items() if source.can_use(answer, word)}
        typed = self.typed = {answer: word.word for answer, word in self.listed.items()}
        typed |= {answer: word.word for answer, word in (self._themed | self.banked).items()}
        typed |= {answer: texts[0] for answer, texts in own.items()}
        self.families = Families(typed, source.language, own)
        for theme in themes:
            self.families.keep_apart({word.answer for word in theme.words} - own.keys(), key_words(theme))
        obscure = {answer for answer, word in self.banked.items() if is_obscure(word) and answer not in own}
        self.lexicon = Lexicon(typed, self.families, obscure)
        fragments = {answer for answer, word in self.banked.items() if word.form in bank.FRAGMENTS}
        self.rough = obscure | (fragments - own.keys())  # what an editor counts against a grid
        self.favourites = [a for a, word in self.banked.items() if is_favourite(a, word)]
        self._offers: dict[tuple[Style, bool], Offer] = {}
        self._costs: dict[tuple[Style, str], list[tuple[int, str]]] = {}

    def offer(self, style: Style, last_resort: bool) -> Offer:
        """The bank's words as a book's first puzzle values them. A theme's answers are kept for that theme."""
        if (style, last_resort) not in self._offers:
            offer = self._offers[style, last_resort] = Offer(self.lexicon)
            for answer, word in self.banked.items():
                worth = style.word_worth(answer, word, last_resort)
                if worth is not None and (style.lattice or answer not in self._themed):
                    offer.allow(answer, worth - min(map(style.clue_cost, word.clues_in(self.region))))
            self._follow_fill_lists(offer)
            for answer in self.own_clues:
                # With the bank to fill from, the user's rarer words are kept for the puzzles that they are dealt to.
                if not self.banked or offer.tier_of(answer) != BARRED:
                    offer.allow(answer, SPOKEN_FOR)
        return self._offers[style, last_resort].copy()

    def _follow_fill_lists(self, offer: Offer) -> None:
        """A list's score counts for the bank's word too."""
        for answer in self.banked.keys() & self._scored.keys():
            offer.add_worth(answer, self._scored[answer].worth // 2)
            if self._scored[answer].score < self._least_score:
                offer.bar(answer)
        for answer, word in self.listed.items():
            offer.allow(answer, word.worth + LISTED)

    def bank_clues(self, answer: str) -> list[BankClue]:
        """A fill list's clues take the place of the bank's."""
        if listed := self.listed.get(answer):
            return [ListedClue(clue, None, "") for clue in listed.clues]
        word: BankWord | None = self.banked.get(answer)
        return word.clues_in(self.region) if word else []

    def clue_loss(self, style: Style, answer: str, printed: Container[str]) -> int | None:
        """How much more its best unprinted clue costs than its best of all. None if every clue has been printed."""
        if (style, answer) not in self._costs:
            clues = self.bank_clues(answer)
            self._costs[style, answer] = sorted((style.clue_cost(clue), clue_key(clue.typed)) for clue in clues)
        costs = self._costs[style, answer]
        return next((cost - costs[0][0] for cost, key in costs if key not in printed), None)


@lru_cache(maxsize=2)
def vocabulary_of(source: WordSource) -> Vocabulary:
    return Vocabulary(source)
