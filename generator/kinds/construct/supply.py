"""The words that a hand-built grid may draw on: the user's list, the book's fill lists and the bank."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from generator.autofill.bank_words import bank_words
from generator.autofill.families import Families
from generator.autofill.lexicon import LONGEST_ANSWER, WANTED, Lexicon, Offer
from generator.kinds.symmetric.style import Style
from generator.planning.batch import words_of
from generator.planning.needs import Needs, rules_for
from model.entry import Entry
from model.project import Project
from model.puzzle import Puzzle
from model.puzzles.crossword import Crossword
from model.puzzles.unfinished import is_lattice
from model.settings.fill_list import FillList
from model.storage.fill_lists import ListedWord, listed_words
from model.words import bank
from model.words.answers import Spelling
from model.words.bank import BankWord
from model.words.giveaways import clue_key
from model.words.stems import new_stem_finder

OWN_WORTH, MUST_WORTH = 120, 400  # of a word of the user's list
CLUED = 3  # added for a listed word that has a clue, which settles a tie between scores
REUSE, OWN_REUSE = 25, 90  # what a word loses for being in another of the book's puzzles

Origin = Literal["own", "list", "bank"]


class Candidate(Struct, frozen=True, array_like=True, gc=False):
    answer: str
    word: str  # as typed
    rank: int  # among the words for its slot, from 0 for the best
    origin: Origin
    score: int | None  # in a fill list
    is_clued: bool
    is_used: bool  # in another of the book's puzzles


class ClueChoice(Struct, frozen=True):
    text: str
    source: str  # for the window, such as "Bank, easy"
    entry: int | Entry  # what the grid's word holds if this is chosen


class _Index(Struct, frozen=True):
    """The part of a supply that is slow to build."""

    banked: Mapping[str, BankWord]
    listed: Mapping[str, ListedWord]
    lexicon: Lexicon


@lru_cache(maxsize=1)
def _index_of(own: frozenset[str], lists: tuple[FillList, ...], spelling: Spelling, bank_language: str) -> _Index:
    banked = dict(bank_words(bank_language, LONGEST_ANSWER)) if bank_language else {}
    listed = listed_words(lists, spelling)
    answers = [*listed, *(answer for answer in own.union(banked) if answer not in listed)]  # a list comes sorted
    # Only plain forms of one word are kept apart here, so that no fair word goes missing from a list of choices.
    return _Index(banked, listed, Lexicon(answers, new_stem_finder(spelling.language)))


class Supply:
    """For one puzzle of a book. With `clued_only`, a word that has no clue anywhere is left out."""

    def __init__(self, project: Project, puzzle: Puzzle[Crossword], clued_only: bool = False) -> None:
        settings = project.settings_of(project.part_of(puzzle))
        rows = project.screened(rules_for(settings, Needs(standard_size=None))).usable
        self.project, self.language = project, project.spelling.language
        self.own = {word.answer: word for word in words_of(rows, project.spelling)}
        bank_language = settings.language_code if settings.uses_bank else ""
        index = _index_of(frozenset(self.own), settings.fill_lists, project.spelling, bank_language)
        self.banked, self.listed, self.lexicon = index.banked, index.listed, index.lexicon
        self.region = bank.region_of(settings.language_code)
        self.style = Style(is_lattice(puzzle.kind), max(puzzle.body.width, puzzle.body.height), puzzle.level)
        elsewhere = [word for other in project.puzzles if other is not puzzle for word in other.body.words]
        self.uses = Counter(word.answer for word in elsewhere)
        self.printed = {clue_key(word.entry.clue) for word in elsewhere if isinstance(word.entry, Entry)}
        self.offer = self._offer(settings.least_score, clued_only)

    def _offer(self, least_score: int, clued_only: bool) -> Offer:
        offer = Offer(self.lexicon)
        for answer, word in self.banked.items():
            if answer not in self.listed:  # a list's score counts for the bank's word too
                offer.allow(answer, self.style.word_worth(answer, word, last_resort=True) or 0)
        for answer, listed in self.listed.items():
            is_clued = bool(listed.clues) or answer in self.banked
            if listed.score >= least_score and (is_clued or not clued_only):
                offer.allow(answer, listed.worth + CLUED * is_clued)
        for answer in self.project.banned:
            offer.bar(answer)
        for answer, own in self.own.items():
            if not clued_only or self.clue_choices(answer):
                offer.allow(answer, MUST_WORTH if own.must_use and not self.uses[answer] else OWN_WORTH, WANTED)
        for answer, uses in self.uses.items():
            offer.add_worth(answer, -(OWN_REUSE if answer in self.own else REUSE) * min(uses, 3))
        return offer

    def typed(self, answer: str) -> str:
        """With a phrase's spaces, if anyone has given them."""
        if own := self.own.get(answer):
            return own.entries[0].word
        known = self.banked.get(answer) or self.listed.get(answer)
        return known.word if known else answer

    def candidate(self, answer: str, rank: int) -> Candidate:
        listed, own = self.listed.get(answer), self.own.get(answer)
        is_clued = answer in self.banked or (listed and listed.clues) or (own and own.entries[0].is_clued)
        origin: Origin = "own" if own else "list" if listed else "bank"
        score = listed.score if listed else None
        return Candidate(answer, self.typed(answer), rank, origin, score, bool(is_clued), answer in self.uses)

    def clue_choices(self, answer: str, typed: str = "") -> list[ClueChoice]:
        """The user's own first, and the bank's in the order in which they suit the puzzle's level."""
        typed, own, listed = typed or self.typed(answer), self.own.get(answer), self.listed.get(answer)
        rows = [row for row in own.entries if row.is_clued] if own else []
        banked = self.banked[answer].clues_in(self.region) if answer in self.banked else []
        choices = [ClueChoice(row.clue or "(A picture)", "Your list", row.id) for row in rows]
        choices += (ClueChoice(clue, "Fill list", Entry(0, typed, clue)) for clue in (listed.clues if listed else ()))
        for clue in sorted(banked, key=self.style.clue_cost):
            source = f"Bank, {clue.level}" if clue.level else "Bank"
            choices.append(ClueChoice(clue.text, source, Entry(0, typed, clue.text, origin="bank")))
        return choices

    def families_among(self, typed: Mapping[str, str]) -> Families:
        """For a grid's answers: a wider view of which words are related than the lexicon takes."""
        return Families({answer: word.word for answer, word in self.banked.items()} | dict(typed), self.language)
