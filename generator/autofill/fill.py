"""One pattern being filled, and then improved by clearing a corner and filling it again.

Budgets are in steps, so that a seed gives the same grid on any computer. A step takes about a nanosecond.
"""

from array import array
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import NamedTuple

from generator.autofill.lexicon import ANY, LONGEST_ANSWER, MUST, STRIDE, WANTED, Lexicon, Offer
from generator.autofill.slots import Slot
from model.puzzles.grid import Cell

FIRST_GREED, LATER_GREED = 5, 12  # in sixteenths: a first fill minds its crossings more than a word's worth
CORNER_STEPS = 800_000  # the most for one move
MOVE_STEPS = 25_000  # what a move costs outside the filler
SLACK = 30  # the most worth that the first move may lose; the last may lose none
MARGIN = 5  # the most squares that a move clears on each side of its slot
DRAWN = 3  # slots, of which the one with the poorest word is refilled
FORCING = 0.7  # the share of moves that force a wanted word in, while one is waiting
KEEPING, TRADING = 0.3, 0.3  # the chances that a move keeps a wanted word where it is, or trades it for another
ANY_WORTH = -(10**8)  # a least worth that every fill reaches
NO_WORD = -1

Area = tuple[int, int, int, int]  # top, left, bottom, right


class Choices(NamedTuple):
    counts: list[int]  # by slot, of the words that an open one can still take
    letters: dict[Cell, str]  # that each square can still hold


class Fill:
    """Slots go by their index in `slots`. They may be any runs of squares, so long as at most two share a square.

    `letters` are squares that are already written. The offer is read afresh by each method, so it may be changed
    between calls.
    """

    def __init__(self, offer: Offer, slots: Sequence[Slot], rng: Random, letters: Mapping[Cell, str] = {}) -> None:
        if any(slot.length > LONGEST_ANSWER for slot in slots):
            raise ValueError(f"A slot may have at most {LONGEST_ANSWER} squares.")
        self.offer, self.slots, self.rng = offer, slots, rng
        self.held: set[int] = set()  # the slots whose words nothing moves
        self._filler = offer.lexicon.filler
        self._words = array("i", [-ANY] * len(slots))  # a word's number, or minus a tier while the slot is open
        self._areas: list[Area] = [(*slot.cells[0], *slot.cells[-1]) for slot in slots]
        self._layout = layout_of(slots, letters, offer.lexicon)

    @property
    def answers(self) -> list[str]:
        """By slot; empty where the slot is open."""
        return [self.offer.lexicon.answers[word] if word >= 0 else "" for word in self._words]

    @property
    def worth(self) -> int:
        """Of a complete fill."""
        return self._total(self._words)

    @property
    def gave_up(self) -> bool:
        """Straight after `complete` has failed: True if more steps might do, False if there is no fill."""
        return self._filler.gave_up

    def put(self, slot: int, answer: str, held: bool = False) -> None:
        """The answer must be in the lexicon, but need not be on offer."""
        self._words[slot] = self.offer.lexicon.ids[answer]
        if held:
            self.held.add(slot)

    def clear(self, slot: int, tier: int = ANY) -> None:
        """Opens the slot for a word of this tier or above."""
        self._words[slot] = -tier
        self.held.discard(slot)

    def candidates(self, slot: int) -> list[str]:
        """The answers for this slot that leave a word for every open slot, best first. Some may lead to no fill."""
        self._prepare()
        words = array("i", self._words)
        words[slot] = min(words[slot], -ANY)
        found = sorted(self._filler.candidates(words, slot, ANY_WORTH), key=self.offer.worth.__getitem__, reverse=True)
        return [self.offer.lexicon.answers[word] for word in found]

    def choices(self) -> Choices | None:
        """What the crossings leave open, with no search. None if they leave some slot with no word."""
        self._prepare()
        if not (found := self._filler.choices(self._words, ANY_WORTH)):
            return None
        numbers, counts, codes = iter(found), [], dict[Cell, int]()
        for slot in self.slots:
            counts.append(next(numbers))
            codes.update(zip(slot.cells, numbers, strict=False))
        return Choices(counts, {cell: self.offer.lexicon.letters_in(each) for cell, each in codes.items()})

    def complete(self, steps: int) -> bool:
        """Fills every open slot, or else changes nothing."""
        self._prepare()
        words = self._refilled({}, steps, FIRST_GREED)
        self._words = words or self._words
        return words is not None

    def replace(self, slot: int, steps: int) -> bool:
        """Puts another word in a slot of a complete fill, clearing as little as will do, and wanted words last."""
        self._prepare()
        tiers = [self.offer.tiers[word] for word in self._words]
        for margin in (-1, 0, 1, 2, 3, 5, STRIDE):
            near = self._near(slot, [margin] * 4) if margin >= 0 else []
            for kept in (WANTED, MUST) if margin >= 2 else (WANTED,):
                cleared = {other: ANY for other in near if tiers[other] < kept} | {slot: ANY}
                if words := self._refilled(cleared, steps, LATER_GREED, shunned=self._words[slot]):
                    self._words = words
                    return True
        return False

    def improve(self, steps: int) -> None:
        """Raises the worth of a complete fill, and works in more of the offer's wanted words."""
        self._prepare()
        wanted = self.offer.count_wanted()
        movable = [slot for slot in range(len(self.slots)) if slot not in self.held]
        best, best_worth = self._words, self.worth
        openings, last_step = self._openings(wanted), self._filler.steps + steps
        while movable and (steps_left := last_step - self._filler.steps) > 0:
            last_step -= MOVE_STEPS
            slot, tier = self._focus(movable, openings)
            cleared = self._corner(slot) | {slot: tier}
            loss = int(self.rng.random() * SLACK * steps_left / steps)
            least = self._total(self._words[other] for other in cleared) - loss
            if words := self._refilled(cleared, CORNER_STEPS, LATER_GREED, least, self._words[slot]):
                self._words = words
                openings = self._openings(wanted)
                if self.worth > best_worth:
                    best, best_worth = words, self.worth
        self._words = best

    def _prepare(self) -> None:
        """Other fills share the lexicon's filler, so it is told about this one each time."""
        self._filler.offer(self.offer.worth, self.offer.tiers)
        self._filler.lay_out(*self._layout)

    def _total(self, words: Iterable[int]) -> int:
        return sum(map(self.offer.worth.__getitem__, words))

    def _openings(self, wanted: Counter[tuple[int, int]]) -> list[tuple[int, int]]:
        """Each slot that a wanted word could take from a lesser one, with that word's tier."""
        if not wanted:
            return []
        waiting, tiers = wanted.copy(), [self.offer.tiers[word] for word in self._words]
        waiting.subtract((slot.length, tier) for slot, tier in zip(self.slots, tiers, strict=True) if tier >= WANTED)
        return [
            (index, tier)
            for tier in (MUST, MUST, MUST, WANTED)  # so that a must-use word is tried three times as often
            for index, slot in enumerate(self.slots)
            if waiting.get((slot.length, tier), 0) > 0 and tiers[index] < tier and index not in self.held
        ]

    def _focus(self, movable: Sequence[int], openings: Sequence[tuple[int, int]]) -> tuple[int, int]:
        """The slot that a move changes, and the tier that its next word must have."""
        if openings and self.rng.random() < FORCING:
            return self.rng.choice(openings)
        return min(self.rng.choices(movable, k=DRAWN), key=lambda slot: self.offer.worth[self._words[slot]]), ANY

    def _corner(self, slot: int) -> dict[int, int]:
        """Slots to clear around this one, each with the tier that its next word must have."""
        cleared = {}
        for other in self._near(slot, [int(self.rng.random() * (MARGIN + 1)) for _ in range(4)]):
            tier = self.offer.tiers[self._words[other]]
            chance = self.rng.random() if tier >= WANTED else 1
            if chance >= KEEPING:
                cleared[other] = tier if chance < KEEPING + TRADING else ANY
        return cleared

    def _near(self, slot: int, margins: Sequence[int]) -> list[int]:
        """The slots that touch the area around this one and are not held."""
        top, left, bottom, right = self._areas[slot]
        top, left, bottom, right = top - margins[0], left - margins[1], bottom + margins[2], right + margins[3]
        return [
            other
            for other, area in enumerate(self._areas)
            if area[0] <= bottom and area[2] >= top and area[1] <= right and area[3] >= left and other not in self.held
        ]

    def _refilled(
        self, cleared: Mapping[int, int], steps: int, greed: int, least: int = ANY_WORTH, shunned: int = NO_WORD
    ) -> "array[int] | None":
        words, hints = array("i", self._words), array("i", self._words)
        for slot, tier in cleared.items():
            words[slot] = -tier
        found = self._filler.fill(words, hints, steps, self.rng.getrandbits(30), greed, least, shunned)
        return words if found else None


def layout_of(slots: Sequence[Slot], letters: Mapping[Cell, str], lexicon: Lexicon) -> list["array[int]"]:
    """The arguments of `Crossings.lay_out`."""
    crossers, places, given = (array("i", [-1]) * (STRIDE * len(slots)) for _ in range(3))
    first: dict[Cell, int] = {}
    for index, slot in enumerate(slots):
        for square, cell in enumerate(slot.cells, STRIDE * index):
            given[square] = lexicon.code_of(letters[cell]) if cell in letters else -1
            if (other := first.setdefault(cell, square)) != square:
                crossers[square], places[square] = divmod(other, STRIDE)
                crossers[other], places[other] = divmod(square, STRIDE)
    return [array("i", [slot.length for slot in slots]), crossers, places, given]
