"""Estimates how likely each letter is in each square, by belief propagation between the slots.

To weigh a slot is to give each of its candidates the product of the odds that the crossing slots give its letters, and
to add those weights up by square and letter. The odds only guide a search, so they may be out of date: a slot is
weighed again when it has changed enough to repay the work, which grows with its number of candidates.

A slot's odds are a table in one stack: COUNT, SPREAD, and then a row of letters for each square. As with the records of
`Crossings`, a table is copied before it changes, so that taking back a choice brings back the old one.

This module is compiled. The search in `prover.py` is built on it.
"""

from array import array

from generator import bits
from generator.autofill.crossings import Crossings
from generator.autofill.word_index import WordIndex, zeros

STRIDE = 32  # as in the index
# Places in a table: the candidates when it was weighed; how many equally likely words they amount to; the first row.
COUNT, SPREAD, ROWS = 0, 1, 2
COPIES = 24  # of every table, that the stack has room for
UNWEIGHED = 1e9  # in place of a count
FIRST_DRIFT = 10.0  # so that even the longest slots are weighed once before the short ones are weighed again
DOUBT = 0.003  # added to the odds, whose greatest in a square is 1, since loops in the grid make them too sure
RULED_OUT = 1e-7  # the odds of a letter that the crossing slot has lost
SETTLED = 0.05  # a slot that has changed by less than this share is left alone
ECHO = 0.3  # how much a change in one square's odds counts as a change to the slot that crosses there
OVERHEAD = 100  # what weighing costs beside the candidates, in words
TINY = 1e-150  # keeps a sum from being 0


def _reals(count: int) -> "array[float]":
    return array("d", [0.0]) * count


class Odds(Crossings):
    def __init__(self, index: WordIndex) -> None:
        super().__init__(index)
        self.odds = _reals(0)
        # For the slot that is being weighed: its crossings that have a choice, and two rows of letters for each.
        self.open_squares = zeros("i", STRIDE)
        self.heard, self.sums = _reals(STRIDE * 64), _reals(STRIDE * 64)

    def _begin_odds(self) -> None:
        self.tables = zeros("i", self.slots * (self.most_choices + 1))  # where each starts, by depth and slot
        self.odds_top = zeros("i", self.most_choices + 1)  # by depth
        self.drift = _reals(self.slots)  # how far its crossings' odds have moved since a slot was weighed
        self.depth = size = 0
        for slot in range(self.slots):
            self.tables[slot], self.drift[slot] = size, FIRST_DRIFT
            size += self._table_size(slot)
        if len(self.odds) < COPIES * size:
            self.odds = _reals(COPIES * size)
        for at in range(size):
            self.odds[at] = 1
        for slot in range(self.slots):
            self.odds[self._table(slot) + COUNT] = self.odds[self._table(slot) + SPREAD] = UNWEIGHED
        self.odds_top[0] = size

    def _descend(self) -> None:
        for slot in range(self.slots):
            self.tables[(self.depth + 1) * self.slots + slot] = self._table(slot)
        self.odds_top[self.depth + 1] = self.odds_top[self.depth]
        self.depth += 1

    def _ascend(self) -> None:
        self.depth -= 1
        self._forget_drift()

    def _forget_drift(self) -> None:
        for slot in range(self.slots):
            self.drift[slot] = 0

    def _table(self, slot: int) -> int:
        return self.tables[self.depth * self.slots + slot]

    def _table_size(self, slot: int) -> int:
        return ROWS + self.length[slot] * self.alphabet

    def _odds_row(self, slot: int, square: int) -> int:
        """Add a letter's code to get the place of its odds."""
        return self._table(slot) + ROWS + square * self.alphabet

    def _spread(self, slot: int) -> float:
        return min(self.odds[self._table(slot) + SPREAD], self.count[slot])

    def _reweigh(self, most_words: int) -> bool:
        """Weighs the slot that most repays it, if any does. One that has wholly changed is worth `most_words`."""
        best, best_need = -1, 1.0 / most_words
        for slot in range(self.slots):
            if self.word[slot] < 0 and self.count[slot] > 1:
                lost = 1 - self.count[slot] / self.odds[self._table(slot) + COUNT]
                need = (self.drift[slot] + lost - SETTLED) / (self.count[slot] + OVERHEAD)
                if need > best_need:
                    best, best_need = slot, need
        self.steps += 3 * self.slots
        if best < 0 or not self._own_table(best):
            return False
        self._weigh(best)
        return True

    def _own_table(self, slot: int) -> bool:
        """Copies it unless it was made since the last choice. False if there is no room."""
        table, top, size = self._table(slot), self.odds_top[self.depth], self._table_size(slot)
        if self.depth and table < self.odds_top[self.depth - 1]:
            if top + size > len(self.odds):
                return False
            for index in range(size):
                self.odds[top + index] = self.odds[table + index]
            self.tables[self.depth * self.slots + slot], self.odds_top[self.depth] = top, top + size
        return True

    def _weigh(self, slot: int) -> None:
        listed = self._listen(slot)
        total = total_of_squares = TINY
        for pair in range(self.start[slot] + self.length[slot], self.end[slot], 2):
            members = self.stack[pair + 1]
            while members:
                spelled = (64 * self.stack[pair] + bits.lowest(members)) * STRIDE
                members &= members - 1
                weight = 1.0
                for index in range(listed):
                    weight *= self.heard[index * 64 + self.spelling[spelled + self.open_squares[index]]]
                for index in range(listed):
                    self.sums[index * 64 + self.spelling[spelled + self.open_squares[index]]] += weight
                total += weight
                total_of_squares += weight * weight
        self.odds[self._table(slot) + COUNT] = self.count[slot]
        self.odds[self._table(slot) + SPREAD] = total * total / total_of_squares
        self.drift[slot] = 0
        for index in range(listed):
            self._tell(slot, index, total)
        self.steps += 2 * (self.count[slot] + OVERHEAD // 2) * listed

    def _listen(self, slot: int) -> int:
        """Lists the slot's open squares, with the odds that the crossing slots give. Returns how many there are."""
        listed = 0
        for square in range(self.length[slot]):
            other, place = self.crosser[slot * STRIDE + square], self.place[slot * STRIDE + square]
            letters = self.stack[self.start[slot] + square]
            if other >= 0 and letters & (letters - 1):
                theirs, row = self.stack[self.start[other] + place], self._odds_row(other, place)
                while letters:
                    letter = bits.lowest(letters)
                    letters &= letters - 1
                    heard = self.odds[row + letter] + DOUBT if theirs & bits.bit(letter) else RULED_OUT
                    self.heard[listed * 64 + letter], self.sums[listed * 64 + letter] = heard, 0
                self.open_squares[listed] = square
                listed += 1
        return listed

    def _tell(self, slot: int, index: int, total: float) -> None:
        """Sets the odds of one open square. They leave out what the crossing slot said, or it would hear itself."""
        square = self.open_squares[index]
        row, letters = self._odds_row(slot, square), self.stack[self.start[slot] + square]
        old_total, greatest, change, rest = TINY, TINY, 0.0, letters
        while rest:
            letter = bits.lowest(rest)
            rest &= rest - 1
            weight, heard = self.sums[index * 64 + letter], self.heard[index * 64 + letter]
            old_total += self.odds[row + letter] * heard
            greatest = max(greatest, weight / heard)
        while letters:
            letter = bits.lowest(letters)
            letters &= letters - 1
            weight, heard = self.sums[index * 64 + letter], self.heard[index * 64 + letter]
            change += abs(weight / total - self.odds[row + letter] * heard / old_total)
            self.odds[row + letter] = weight / (heard * greatest)
        self.drift[self.crosser[slot * STRIDE + square]] += ECHO * change
