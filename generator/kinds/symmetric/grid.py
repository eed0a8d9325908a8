"""One pattern being filled, and then improved by clearing a corner and filling it again."""

from array import array
from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random

from generator.kinds.symmetric.fill import Filler
from generator.kinds.symmetric.patterns import Slot
from model.puzzles.grid import Cell

BARRED, ANY, OWN, MUST = range(4)  # a word's tier; an open slot takes the words of one tier and above
FIRST_GREED, LATER_GREED = 3, 8  # in sixteenths: a first fill minds its crossings more than a word's worth
CORNER_STEPS = 300_000  # the most for one move
MOVE_STEPS = 8_000  # what a move costs outside the fill
SLACK = 80  # the most worth that a move may lose
MARGIN = 5  # the most squares that a move clears on each side of its slot
FORCING = 0.7  # the share of moves that force one of the user's words in; the rest replace a poor word
KEEPING, TRADING = 0.3, 0.3  # the chances that a move keeps one of the user's words, or trades it for another

Area = tuple[int, int, int, int]  # top, left, bottom, right


class Grid:
    """`words` holds a word's number for each slot, or minus a tier while the slot is open."""

    def __init__(
        self, filler: Filler, worth: Sequence[int], tiers: Sequence[int], slots: Sequence[Slot], rng: Random
    ) -> None:
        self.filler, self.worth, self.tiers, self.slots, self.rng = filler, worth, tiers, slots, rng
        self.words = array("i", [-ANY] * len(slots))
        self.areas: list[Area] = [(*slot.cells[0], *slot.cells[-1]) for slot in slots]
        self.layout = array("i", [slot.length for slot in slots]), _crossings(slots)

    def fill(self, steps: int) -> bool:
        self.filler.lay_out(*self.layout)
        return self.filler.fill(self.words, array("i", self.words), steps, self.rng.getrandbits(30), FIRST_GREED)

    def replace(self, slot: int, steps: int) -> bool:
        """Put another word in the slot, clearing as little around it as will do, and the user's words last."""
        self.filler.lay_out(*self.layout)
        for margin in (-1, 0, 1, 2, 3, 5, 15):
            near = self._near(slot, [margin] * 4) if margin >= 0 else [slot]
            for keep in (OWN, MUST) if margin >= 2 else (OWN,):
                cleared = {other: ANY for other in near if other == slot or self.tiers[self.words[other]] < keep}
                if words := self._refilled(cleared, steps, FIRST_GREED):
                    self.words = words
                    return True
        return False

    def improve(self, steps: int, wanted: Counter[tuple[int, int]]) -> None:
        """Work more of the `wanted` words in, counted by length and tier, and more familiar words from the bank."""
        self.filler.lay_out(*self.layout)
        best, best_worth = self.words, self._total(self.words)
        worth, last_step = best_worth, self.filler.steps + steps
        targets = self._targets(wanted)
        while self.filler.steps < last_step:
            last_step -= MOVE_STEPS
            words = self._refilled(self._move(targets), CORNER_STEPS, LATER_GREED)
            if words and words != self.words and (total := self._total(words)) >= worth - self.rng.randrange(SLACK):
                self.words, worth = words, total
                targets = self._targets(wanted)
                if worth > best_worth:
                    best, best_worth = words, worth
        self.words = best

    def merit(self) -> int:
        return self._total(self.words)

    def _total(self, words: Iterable[int]) -> int:
        return sum(map(self.worth.__getitem__, words))

    def _targets(self, wanted: Counter[tuple[int, int]]) -> list[tuple[int, int]]:
        """Each slot that a wanted word could take from a lesser one, with that word's tier."""
        waiting = wanted.copy()
        for word, slot in zip(self.words, self.slots, strict=True):
            if self.tiers[word] >= OWN:
                waiting[slot.length, self.tiers[word]] -= 1
        return [
            (index, tier)
            for tier in (MUST, MUST, MUST, OWN)
            for index, slot in enumerate(self.slots)
            if waiting.get((slot.length, tier)) and self.tiers[self.words[index]] < tier
        ]

    def _move(self, targets: Sequence[tuple[int, int]]) -> dict[int, int]:
        """The slots to clear, each with the tier that its next word must have."""
        rng = self.rng
        if targets and rng.random() < FORCING:
            slot, tier = rng.choice(targets)
        else:
            drawn = (rng.randrange(len(self.slots)) for _ in range(4))
            slot, tier = min(drawn, key=lambda index: self.worth[self.words[index]]), ANY
        cleared = {}
        for other in self._near(slot, [int(rng.random() * (MARGIN + 1)) for _ in range(4)]):
            held = self.tiers[self.words[other]]
            chance = rng.random() if held >= OWN else 1
            if chance >= KEEPING:
                cleared[other] = held if chance < KEEPING + TRADING else ANY
        return cleared | {slot: tier}

    def _near(self, slot: int, margins: Sequence[int]) -> list[int]:
        """The slots that touch the area around this one."""
        top, left, bottom, right = self.areas[slot]
        top, left, bottom, right = top - margins[0], left - margins[1], bottom + margins[2], right + margins[3]
        return [i for i, (t, x, b, r) in enumerate(self.areas) if t <= bottom and b >= top and x <= right and r >= left]

    def _refilled(self, cleared: dict[int, int], steps: int, greed: int) -> "array[int] | None":
        words = array("i", self.words)
        for slot, tier in cleared.items():
            words[slot] = -tier
        found = self.filler.fill(words, array("i", self.words), steps, self.rng.getrandbits(30), greed)
        return words if found else None


def _crossings(slots: Sequence[Slot]) -> "array[int]":
    crossings = array("i", [-1] * 16 * len(slots))
    first: dict[Cell, int] = {}
    for index, slot in enumerate(slots):
        for square, cell in enumerate(slot.cells, 16 * index):
            if (other := first.setdefault(cell, square)) != square:
                crossings[square], crossings[other] = other, square
    return crossings
