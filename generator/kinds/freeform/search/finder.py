"""Keeps a list of promising slots, and finds a word for the best of them."""

from array import array

from generator import bits
from generator.kinds.freeform.search import shapes, spots
from generator.kinds.freeform.search.board import Board
from generator.kinds.freeform.search.picker import Picker
from generator.kinds.freeform.search.slots import Slots
from generator.kinds.freeform.search.stock import Stock
from generator.kinds.freeform.search.terms import BANDS, NO_WORD

# The value of a slot, against the price of a word of its length.
ANCHOR = 150  # for each word that it crosses
TOUCH = 200  # if it touches another word, since paying the debt takes two crossings more
OPEN_END = 90  # off for each end that stops short of a free square, which no word can then use
VACATED = 70  # off if the ruin has just lifted a word from it, which is then the fallback and not the first choice
NOISE = 115  # so that slots of much the same value take turns

MOST_LISTED = 4096  # a power of two, for `_best`; a gap seldom has a hundred slots


class Finder:
    def __init__(self, board: Board, stock: Stock, looks: int) -> None:
        self.board, self.stock = board, stock
        self.slots = Slots(board, stock)
        self.picker = Picker(board, stock, self.slots, looks)
        # By listed slot.
        self.listed = 0
        self.value = array("i", [0]) * MOST_LISTED
        self.first = array("i", [0]) * MOST_LISTED  # its first spot
        self.length = array("i", [0]) * MOST_LISTED
        self.crossings = array("i", [0]) * MOST_LISTED
        self.word = self.spot = 0  # what `choose` chose

    def add(self, through: int, fewest: int, most_touches: int) -> None:
        """List the slots of the line in view; the terms are those of Slots.find."""
        self.slots.find(through, fewest, most_touches)
        for group in range(self.slots.groups):
            fitting, crossings = self.slots.group_shapes[group], self.slots.crossings[group]
            while fitting:
                shape = bits.lowest(fitting)
                fitting &= fitting - 1
                head, tail = shapes.head_of(shape), shapes.tail_of(shape)
                first, last = self.slots.start[group] - head, self.slots.end[group] + tail
                if max(head, tail) < shapes.FAR:
                    self._add_slot(first, last, crossings)
                else:
                    self._add_far_slots(first, last, crossings, head == shapes.FAR, tail == shapes.FAR)

    def _add_far_slots(self, first: int, last: int, crossings: int, may_go_back: bool, may_go_on: bool) -> None:
        """This slot, and those that reach further over clear squares."""
        anchors = self.slots.anchors
        stops = ~self.slots.empty | self.slots.touches | anchors << 1 | anchors >> 1
        earliest = bits.highest(stops & bits.run(0, first)) + 1 if may_go_back else first
        latest = last + bits.lowest(stops >> (last + 1)) if may_go_on else last
        for begin in range(earliest, first + 1):
            for end in range(last, min(latest + 1, begin + self.stock.longest)):
                self._add_slot(begin, end, crossings)

    def _add_slot(self, first: int, last: int, crossings: int) -> None:
        index, spot, length = self.listed, spots.at(self.slots.line, first), last - first + 1
        if index == MOST_LISTED:
            return
        squares = bits.run(first, length)
        is_touching = self.slots.touches & squares != 0
        is_vacated = self.board.vacated[self.slots.line] & (squares << 1 | squares | squares >> 1) == squares
        open_ends = (self.slots.empty >> (first - 1) & 1) + (self.slots.empty >> (last + 1) & 1)
        gain = ANCHOR * crossings + TOUCH * is_touching + self.board.roll(NOISE)
        loss = self.stock.next_price[min(length, BANDS - 1)] + OPEN_END * open_ends + VACATED * is_vacated
        self.value[index], self.first[index] = gain - loss, spot
        self.length[index], self.crossings[index] = length, crossings
        self.listed += 1

    def drop_spoiled(self) -> None:
        """Keep the slots that the words laid since have left as they were."""
        kept = 0
        for index in range(self.listed):
            self._move(index, kept)
            kept += self._is_intact(kept)
        self.listed = kept

    def _is_intact(self, index: int) -> bool:
        """Without a branch, since the processor could not guess which way it goes."""
        line = spots.line_of(self.first[index])
        squares = bits.run(spots.square_of(self.first[index]), self.length[index])
        own, crossed = self.board.own[line], self.board.crossed[line]
        word_ends = (self.board.crossed[line - 1] | self.board.crossed[line + 1]) & ~crossed
        blocked = squares & (own | own << 1 | own >> 1 | word_ends)
        run_on = crossed & (squares << 1 | squares >> 1) & ~squares
        later_touches = (self.board.own[line - 1] | self.board.own[line + 1]) & squares & ~crossed
        later_touches &= later_touches - 1
        third_touch = later_touches & (later_touches - 1)
        return (blocked | run_on | third_touch == 0) & (bits.count(crossed & squares) == self.crossings[index])

    def _move(self, index: int, to: int) -> None:
        self.value[to], self.first[to] = self.value[index], self.first[index]
        self.length[to], self.crossings[to] = self.length[index], self.crossings[index]

    def choose(self, since: int) -> bool:
        """Use up the slots listed from `since` on, best first, until a word suits one. Sets `word` and `spot`."""
        while self.listed > since:
            best = self._best(since)
            self.spot = self.first[best]
            self.word = self.picker.pick(self.spot, self.length[best])
            self.listed -= 1
            self._move(self.listed, best)
            if self.word != NO_WORD:
                return True
        return False

    def _best(self, since: int) -> int:
        """The index of the slot of most value. The two go in one number, so that the loop needs no branch:

        bit   31 .. 12   11 .. 0
            |  value   |  index  |
        """
        best = self.value[since] * MOST_LISTED + since
        for index in range(since + 1, self.listed):
            best = max(best, self.value[index] * MOST_LISTED + index)
        return best & MOST_LISTED - 1
