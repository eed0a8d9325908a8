"""The words of the bank, its themes, the fill lists and the user's list in one lexicon.

Each process builds it once for a batch, so it keeps as little as it can for each word, and reads the word's spelling
and clues only once a grid has it.
"""

from collections.abc import Container, Hashable, Iterable, Iterator, Mapping, Sequence
from typing import cast

import msgspec
from msgspec import Struct

from generator.autofill.bank_words import bank_words, is_obscure
from generator.autofill.families import Families
from generator.autofill.lexicon import BARRED, Lexicon, Offer
from generator.kinds.symmetric.style import Style, is_favourite
from generator.kinds.symmetric.themes import key_words, themes_for
from generator.planning.batch import Word
from model.puzzles.unfinished import SHORTEST_ANSWER
from model.settings.fill_list import FillList
from model.storage.fill_lists import ListedWord, listed_words
from model.words import bank
from model.words.answers import PLAIN, Spelling
from model.words.bank import BankClue, BankWord, GridTheme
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


class OwnClues(Mapping[str, Sequence[str]]):
    """The clues of the user's answers, from `packed`. Each answer's are unpacked when they are asked for."""

    def __init__(self, own: bytes) -> None:
        self._rows = msgspec.msgpack.decode(own, type=dict[str, msgspec.Raw])

    def __getitem__(self, answer: str) -> Sequence[str]:
        return self._texts(answer)[1:]

    def __contains__(self, answer: object) -> bool:
        return answer in self._rows

    def __iter__(self) -> Iterator[str]:
        return iter(self._rows)

    def __len__(self) -> int:
        return len(self._rows)

    def typed(self, answer: str) -> str:
        return self._texts(answer)[0]

    def _texts(self, answer: str) -> Sequence[str]:
        return cast(list[str], msgspec.msgpack.decode(self._rows[answer]))


class Vocabulary:
    def __init__(self, source: WordSource) -> None:
        self.source, self.language, self.region = source, source.language, bank.region_of(source.language)
        self.own_clues = OwnClues(source.own)
        themes = themes_for(source.size, source.language) if source.with_bank else []
        self._themed = {word.answer: word for theme in themes for word in theme.words}
        self._scored = source.listed()
        self.listed = {answer: word for answer, word in self._scored.items() if source.can_use(answer, word)}
        self.rough: set[str] = set()  # what an editor counts against a grid
        self.favourites: list[str] = []
        self.lexicon = self._indexed(themes)
        self.families.free_memory()
        self.offers: dict[Hashable, Offer] = {}  # to be copied; each is kept under whatever values its words
        self._costs: dict[tuple[Style, str], list[tuple[int, str]]] = {}

    def _indexed(self, themes: Iterable[GridTheme]) -> Lexicon:
        """It finds the families, the rough words and the favourites on the way."""
        own, obscure = self.own_clues, set()
        typed = {answer: word.word for answer, word in self.listed.items()}
        typed |= {answer: word.word for answer, word in self._themed.items()}
        for answer, word in self.bank_words():
            typed[answer] = word.word
            if is_favourite(answer, word):
                self.favourites.append(answer)
            if is_obscure(word) and answer not in own:
                obscure.add(answer)
            elif word.form in bank.FRAGMENTS and answer not in own:
                self.rough.add(answer)
        self.rough |= obscure
        typed.update((answer, own.typed(answer)) for answer in own)
        self.families, answers = Families(typed, self.language, own), list(typed)
        del typed  # so that the lexicon can have its memory
        for theme in themes:
            self.families.keep_apart([word.answer for word in theme.words if word.answer not in own], key_words(theme))
        return Lexicon(answers, self.families, obscure)

    def bank_words(self) -> Iterator[tuple[str, BankWord]]:
        return bank_words(self.language, self.source.size if self.source.with_bank else 0)

    def _bank_word(self, answer: str) -> BankWord | None:
        word = bank.look_up(answer) if self.source.with_bank and len(answer) <= self.source.size else None
        return word if word and word.suits(self.region) else None

    def typed(self, answer: str) -> str:
        """As it is written, with a phrase's spaces."""
        if answer in self.own_clues:
            return self.own_clues.typed(answer)
        return (self._bank_word(answer) or self._themed.get(answer) or self.listed[answer]).word

    def offer(self, style: Style, last_resort: bool) -> Offer:
        """The bank's words as a book's first puzzle values them. A theme's answers are kept for that theme."""
        if (style, last_resort) not in self.offers:
            offer = self.offers[style, last_resort] = Offer(self.lexicon)
            for answer, word in self.bank_words():
                worth = style.word_worth(answer, word, last_resort)
                if worth is not None and (style.lattice or answer not in self._themed):
                    offer.allow(answer, worth - min(map(style.clue_cost, word.clues_in(self.region))))
            self._follow_fill_lists(offer)
            for answer in self.own_clues:
                # With the bank to fill from, the user's rarer words are kept for the puzzles that they are dealt to.
                if not self.source.with_bank or offer.tier_of(answer) != BARRED:
                    offer.allow(answer, SPOKEN_FOR)
        return self.offers[style, last_resort].copy()

    def _follow_fill_lists(self, offer: Offer) -> None:
        """A list's score counts for the bank's word too."""
        for answer, _ in self.bank_words() if self._scored else ():
            if scored := self._scored.get(answer):
                offer.add_worth(answer, scored.worth // 2)
                if scored.score < self.source.least_score:
                    offer.bar(answer)
        for answer, word in self.listed.items():
            offer.allow(answer, word.worth + LISTED)

    def bank_clues(self, answer: str) -> list[BankClue]:
        """A fill list's clues take the place of the bank's."""
        if listed := self.listed.get(answer):
            return [ListedClue(clue, None, "") for clue in listed.clues]
        word = self._bank_word(answer)
        return word.clues_in(self.region) if word else []

    def clue_loss(self, style: Style, answer: str, printed: Container[str]) -> int | None:
        """How much more its best unprinted clue costs than its best of all. None if every clue has been printed."""
        if (style, answer) not in self._costs:
            clues = self.bank_clues(answer)
            self._costs[style, answer] = sorted((style.clue_cost(clue), clue_key(clue.typed)) for clue in clues)
        costs = self._costs[style, answer]
        return next((cost - costs[0][0] for cost, key in costs if key not in printed), None)


_latest: dict[WordSource, Vocabulary] = {}


def vocabulary_of(source: WordSource) -> Vocabulary:
    """Only the latest is kept, since batches are made one after another."""
    if (vocabulary := _latest.get(source)) is None:
        _latest.clear()  # first, so that the new one can have its memory
        vocabulary = _latest[source] = Vocabulary(source)
    return vocabulary
