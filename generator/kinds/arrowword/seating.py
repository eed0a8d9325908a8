"""Seats the user's words in a filled arrowword, each in a slot where its clue has room."""

from collections.abc import Mapping, Sequence
from random import Random

from generator.autofill.fill import Fill
from generator.autofill.lexicon import MUST, WANTED
from generator.kinds.arrowword.cluing import LINES_IF_SHARED, sharing_a_square
from model.clue_squares import MOST_LINES
from model.puzzles.grid import Cell

STEPS = 3_000_000  # for filling the grid again around one more word
UNASKED = -500  # the worth of a waiting word, so that the filler takes one only where it is told to


class Seating:
    """`lines` has the height of the shortest clue of each word that is to be seated. A seated word is held."""

    def __init__(self, fill: Fill, lines: Mapping[str, int], rng: Random) -> None:
        self._fill, self._lines, self._rng = fill, lines, rng
        self._partners = {slot: square for square in sharing_a_square(fill.slots) for slot in square}
        self._letters: dict[Cell, str] = {}

    def seat(self, answer: str) -> None:
        """Tries this word in each slot of its length."""
        fill = self._fill
        for slot in self._rng.sample(range(len(fill.slots)), len(fill.slots)):
            cells = fill.slots[slot].cells
            if len(cells) == len(answer) and slot not in fill.held and self._lines[answer] <= self._room(slot):
                agrees = all(self._letters.get(cell, own) == own for cell, own in zip(cells, answer, strict=True))
                if agrees and self._refill(slot, answer):
                    return

    def seat_any(self, answers: Sequence[str], steps: int) -> None:
        """Has the filler choose among these for each slot in turn, the longest first."""
        fill, offer = self._fill, self._fill.offer
        fill.offer, filler = offer.copy(), offer.lexicon.filler
        for answer in self._lines:
            fill.offer.bar(answer)
        for answer in answers:  # for now, the higher tier means a clue that can share a square
            worth = UNASKED + offer.worth[offer.lexicon.ids[answer]]
            fill.offer.allow(answer, worth, MUST if self._lines[answer] <= LINES_IF_SHARED else WANTED)
        last_step = filler.steps + steps
        for slot in sorted(range(len(fill.slots)), key=lambda slot: -fill.slots[slot].length - 4 * self._rng.random()):
            if slot not in fill.held and filler.steps < last_step and self._room(slot) >= LINES_IF_SHARED:
                self._refill(slot, MUST if self._room(slot) == LINES_IF_SHARED else WANTED)
        fill.offer = offer

    def _room(self, slot: int) -> int:
        """How many lines this slot's clue can have in its square."""
        others = [other for other in self._partners[slot] if other != slot]
        if not others:
            return MOST_LINES
        taken = self._lines[self._fill.answers[others[0]]] if others[0] in self._fill.held else 0
        return min(LINES_IF_SHARED, MOST_LINES - taken)

    def _refill(self, slot: int, wanted: str | int) -> bool:
        """With this word in the slot, or one of this tier. If there is no such fill, nothing changes."""
        fill, before = self._fill, self._fill.answers
        cleared = set(range(len(before))) - fill.held
        for other in cleared:
            fill.clear(other)
        if isinstance(wanted, str):
            fill.put(slot, wanted)
        else:
            fill.clear(slot, wanted)
        if not fill.complete(STEPS):
            for other in cleared:
                fill.put(other, before[other])
            return False
        fill.held.add(slot)
        self._letters.update(zip(fill.slots[slot].cells, fill.answers[slot], strict=True))
        return True
