"""Draws where an arrowword's clue squares go, by annealing.

A pattern is one number with a bit for each letter square. Rows follow each other with a spare bit between them, so a
shift by one looks along the rows and a shift by `stride` down the columns, for the whole grid at once.
"""

from collections.abc import Mapping
from random import Random

from generator.autofill.slots import Slot, slots_of

LEAST_LETTERS = 72  # percent of the squares
MOVES_PER_SQUARE = 90
HOTTEST, COLDEST = 75, 12  # the most that a move may cost, at the start and at the end

FAULT = 45  # a dead square, a word of two letters, a word with no clue square, or too little crossing
UNCROSSED = 1  # a letter that is in only one word
TOUCHING = 10  # two clue squares side by side
OPEN = 16  # four letters by four, which few words can fill
LENGTH_COSTS = (0, 0, 0, 3, 0, 0, 2, 6, 10, 14, 20)  # by length; any longer word costs FAULT
WISHED = 25  # saved by a slot that one of the user's longer words is waiting for


class Drawer:
    def __init__(self, width: int, height: int, wishes: Mapping[int, int]) -> None:
        """`wishes` counts, by length, words that would like a slot."""
        self.width, self.height, self.stride = width, height, width + 1
        self._bits = [1 << row * self.stride + column for row in range(height) for column in range(width)]
        self._all, self._top, self._left = sum(self._bits), sum(self._bits[:width]), sum(self._bits[::width])
        self._most_clues = width * height * (100 - LEAST_LETTERS) // 100
        self._wishes = [wishes.get(n, 0) for n in range(max(width, height) + 1)]
        self._costs = [LENGTH_COSTS[n] if n < len(LENGTH_COSTS) else FAULT for n in range(len(self._wishes))]

    def draw(self, rng: Random) -> list[Slot] | None:
        """One attempt at a pattern, which may fail."""
        edge = [*self._bits[: self.width : 2], *self._bits[:: 2 * self.width]]
        letters = self._all & ~sum({*edge, *rng.sample(self._bits, len(self._bits) // 7)})
        cost, best, best_cost = self._judge(letters)[0], 0, 0
        moves, steps = MOVES_PER_SQUARE * len(self._bits), (0, 0, 1, self.stride, self.stride + 1, self.stride - 1)
        bits, chance = self._bits, rng.random
        for move in range(moves):
            change = bits[int(chance() * len(bits))]
            other = change << steps[int(chance() * len(steps))] & self._all
            if bool(letters & other) != bool(letters & change):  # a clue square moves, rather than comes or goes
                change |= other
            new_cost, faults = self._judge(letters ^ change)
            heat = HOTTEST - (HOTTEST - COLDEST) * move / moves
            if new_cost - cost <= heat * chance() * chance() * chance():
                letters, cost = letters ^ change, new_cost
                if not faults and (not best or cost < best_cost) and self._is_whole(letters):
                    best, best_cost = letters, cost
        rows = [[best & bit for bit in bits[first : first + self.width]] for first in range(0, len(bits), self.width)]
        return list(slots_of(rows)) or None

    def _judge(self, letters: int) -> tuple[int, int]:
        """Its cost, and its number of faults."""
        stride, top, left, clues = self.stride, self._top, self._left, self._all ^ letters
        pairs_across, pairs_down = letters & letters >> 1, letters & letters >> stride
        across, down = pairs_across & ~(letters << 1), pairs_down & ~(letters << stride)  # where words start
        in_across, in_down = pairs_across | pairs_across << 1, pairs_down | pairs_down << stride
        uncrossed = letters & ~(in_across & in_down)
        hosts = (across & ~left | down & top) >> 1 | (down & ~top | across & left) >> stride
        faulty = (
            clues & ~hosts
            | letters & ~(in_across | in_down)
            | across & left & ~(clues << stride)
            | down & top & ~(clues << 1)
            | across & down & (top | left)  # both arrows would leave one square by the same side
            | uncrossed & (uncrossed >> 1 | uncrossed >> stride)
        )
        blocks = pairs_across & pairs_across >> stride
        blocks &= blocks >> 2
        cost = UNCROSSED * (uncrossed & ~(top | left)).bit_count() + OPEN * (blocks & blocks >> 2 * stride).bit_count()
        cost += TOUCHING * (clues & (clues >> 1 | clues >> stride)).bit_count()
        faults = faulty.bit_count() + max(clues.bit_count() - self._most_clues, 0)
        length, longer = 2, across.bit_count() + down.bit_count()
        while at_least := longer:
            across &= letters >> length
            down &= letters >> length * stride
            longer = across.bit_count() + down.bit_count()
            if length == 2:
                faults += at_least - longer
            elif count := at_least - longer:
                wished = min(count, self._wishes[length])
                cost += self._costs[length] * (count - wished) - WISHED * wished
            length += 1
        return cost + FAULT * faults, faults

    def _is_whole(self, letters: int) -> bool:
        reached, before = letters & -letters, 0
        while reached != before:
            before = reached
            reached |= letters & (reached << 1 | reached >> 1 | reached << self.stride | reached >> self.stride)
        return reached == letters
