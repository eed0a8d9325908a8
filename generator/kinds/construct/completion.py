"""Whether a grid's blank squares can be filled and, if they cannot, which corner is at fault.

The long searches are generators that pause after each short run of the filler, so that a caller can stop them.
"""

from collections.abc import Collection, Generator, Iterable, Mapping, Sequence
from enum import Enum
from itertools import product
from random import Random
from typing import TypeVar

from generator.autofill.fill import Choices, Fill
from generator.autofill.lexicon import Offer
from generator.autofill.slots import Slot
from generator.kinds.construct.editing import slot_of
from model.puzzles.crossword import BLANK, Crossword

Result = TypeVar("Result")
Pausing = Generator[None, None, Result]

CORNER_STEPS = 8_000_000  # for proving that a few slots have no fill
CORNER_SLOTS = (12, 24)


class Outcome(Enum):
    FILLED = "filled"
    IMPOSSIBLE = "impossible"  # the search has tried everything
    UNKNOWN = "unknown"  # it has run out of steps


def to_the_end(search: Pausing[Result]) -> Result:
    try:
        while True:
            next(search)
    except StopIteration as end:
        result: Result = end.value
        return result


class Completion:
    """One grid as it stands. `example` is the latest fill of it, by slot.

    With `only`, the other open slots are left out of account.
    """

    def __init__(self, offer: Offer, grid: Crossword, rng: Random, only: Collection[Slot] | None = None) -> None:
        self.offer, self.rng = offer, rng
        self.size = grid.height, grid.width
        self.example: Mapping[Slot, str] = {}
        self.squares = grid.letters().keys()
        self.letters = {cell: letter for cell, letter in grid.letters().items() if letter != BLANK}
        texts = {slot_of(word): word.answer for word in grid.placements}
        self.texts = {slot: text for slot, text in texts.items() if BLANK in text and (only is None or slot in only)}
        self.slots = list(self.texts)  # the open ones
        self.written = {slot: text for slot, text in texts.items() if text in offer.lexicon.ids}
        self.fill = self._fill_of(self.slots)

    def _fill_of(self, slots: Sequence[Slot]) -> Fill:
        """The written words come last, and are there so that none is used again."""
        fill = Fill(self.offer, [*slots, *self.written], self.rng, self.letters)
        for index, answer in enumerate(self.written.values(), len(slots)):
            fill.put(index, answer, held=True)
        return fill

    def _set(self, answers: Mapping[Slot, str]) -> None:
        for index, slot in enumerate(self.slots):
            if slot in answers:
                self.fill.put(index, answers[slot])
            else:
                self.fill.clear(index)

    def choices(self) -> Choices | None:
        self._set({})
        return self.fill.choices()

    def candidates(self, slot: Slot) -> list[str]:
        """Best first, without those that plainly leave some slot with no word."""
        self._set({})
        return self.fill.candidates(self.slots.index(slot))

    def local_candidates(self, slot: Slot) -> list[str]:
        """For a grid that has no fill: those that suit the slot's crossings, or else only its letters."""
        cells = set(slot.cells)
        crossers = [other for other in self.slots if other != slot and not cells.isdisjoint(other.cells)]
        return self._fill_of([slot, *crossers]).candidates(0) or self._fill_of([slot]).candidates(0)

    def around(self, slot: Slot, count: int) -> list[Slot]:
        """So many open slots, from this one outwards. The next is the one that they and the letters bind most."""
        near, covered = [slot], set(slot.cells)

        def bound_share(other: Slot) -> float:
            return sum(cell in covered or cell in self.letters for cell in other.cells) / other.length

        while len(near) < count:
            touching = [other for other in self.slots if not covered.isdisjoint(other.cells) and other not in near]
            if not touching:
                break
            near.append(max(touching, key=bound_share))
            covered.update(near[-1].cells)
        return near

    def attempt(self, steps: int) -> Outcome:
        """One search for a fill with good words."""
        self._set({})
        if not self.fill.complete(steps):
            return Outcome.UNKNOWN if self.fill.gave_up else Outcome.IMPOSSIBLE
        self.example = dict(zip(self.slots, self.fill.answers, strict=False))
        return Outcome.FILLED

    def adopt(self, answers: Mapping[Slot, str]) -> None:
        """Takes a fill that another search has found."""
        self._set(answers)
        self.example = answers

    def slots_at_fault(self, is_impossible: bool) -> Pausing[list[Slot]]:
        """A few slots that have no fill even on their own. Empty if none are found, and the whole may have one."""
        is_plain = self.choices() is None  # then the fault shows with no search
        steps, suspects = 0 if is_plain else CORNER_STEPS, self.slots if is_impossible or is_plain else []
        for slot in self.slots if is_plain else ():
            if self.texts[slot].strip(BLANK) and self._has_no_fill([slot], 0):
                return [slot]
            yield
        for corner in self._corners():
            if self._has_no_fill(corner, steps):
                suspects = corner
                break
            yield
        size = len(suspects) // 2
        while size:
            for start in reversed(range(0, len(suspects), size)):
                if (rest := suspects[:start] + suspects[start + size :]) and self._has_no_fill(rest, steps):
                    suspects = rest
                yield
            size //= 2
        return suspects

    def _has_no_fill(self, slots: Sequence[Slot], steps: int) -> bool:
        fill = self._fill_of(slots)
        return not fill.complete(steps) and not fill.gave_up

    def _corners(self) -> Iterable[list[Slot]]:
        """The slots nearest to each corner, to the middle of each side and to the centre; the nearest come first."""
        rows, columns = ((0, side // 2, side - 1) for side in self.size)
        for count, (row, column) in product(CORNER_SLOTS, product(rows, columns)):
            if count < len(self.slots):
                far = {slot: min(abs(r - row) + abs(c - column) for r, c in slot.cells) for slot in self.slots}
                yield sorted(self.slots, key=far.__getitem__)[:count]
