"""Gives each answer of a filled grid its clue: the user's if there is one, or else the bank's next in turn."""

from collections import Counter
from collections.abc import Mapping, Sequence

from generator.order import Word
from generator.symmetric.patterns import Slot
from model import bank
from model.entry import Entry
from model.puzzle import Placement


class Cluer:
    def __init__(self, words: Sequence[Word], uses: Mapping[str, int]) -> None:
        self.rows = {word.answer: word.entries[0].id for word in words}
        self.uses = Counter(uses)

    def placements(self, slots: Sequence[Slot], answers: Sequence[str]) -> tuple[Placement, ...]:
        return tuple(self.placement(slot, answer) for slot, answer in zip(slots, answers, strict=True))

    def placement(self, slot: Slot, answer: str) -> Placement:
        entry = self.rows[answer] if answer in self.rows else self._from_bank(answer)
        return Placement(answer, slot.row, slot.column, slot.direction, entry)

    def _from_bank(self, answer: str) -> Entry:
        word = bank.words_of_length(len(answer))[answer]
        self.uses[answer] += 1
        return Entry(0, word.word, word.clues[(self.uses[answer] - 1) % len(word.clues)], origin="bank")
