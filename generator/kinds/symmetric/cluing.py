"""Gives each answer of a filled grid its clue: the user's if there is one, or else the bank's least used."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from generator.kinds.symmetric.patterns import Slot
from generator.planning.batch import Word
from model.entry import Entry
from model.puzzles.grid import Placement
from model.words import bank


class Cluer:
    def __init__(self, words: Sequence[Word], printed: Iterable[tuple[str, str]]) -> None:
        """`printed` holds the answers that are in the book already, each with its clue."""
        self.rows = {word.answer: word.entries[0].id for word in words}
        self.printed = Counter(printed)

    def placement(self, slot: Slot, answer: str, answers: Collection[str]) -> Placement:
        """`answers` are the whole grid's."""
        entry = self.rows[answer] if answer in self.rows else self._from_bank(answer, answers)
        return Placement(answer, slot.row, slot.column, slot.direction, entry)

    def _from_bank(self, answer: str, answers: Collection[str]) -> Entry:
        word = bank.words_of_length(len(answer))[answer]
        clue = min(word.clues, key=lambda clue: (self.printed[answer, clue], _names_any(clue, answers)))
        self.printed[answer, clue] += 1
        return Entry(0, word.word, clue, origin="bank")


def _names_any(clue: str, answers: Collection[str]) -> bool:
    return any(word in answers for word in re.findall("[A-Z]+", clue.upper()))
