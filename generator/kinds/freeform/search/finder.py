"""Keeps a list of promising slots, and finds a word for the best of them."""

from generator import bits
from generator.kinds.freeform.search import spots
from generator.kinds.freeform.search.board import Board
from generator.kinds.freeform.search.shapes import FAR, SPAN_BITS
from generator.kinds.freeform.search.slots import Slots
from generator.kinds.freeform.search.stock import Stock
from generator.kinds.freeform.search.terms import BANDS, BLOCK, CROSSING, ESSENTIAL

TOUCH = 140  # what a slot gains by touching another word, since paying the debt takes two crossings more
OPEN_END = 70  # what it loses by each end that stops short of a free square, which no word can then use
NOISE = 50  # so that slots of much the same value take turns
TRIES = 6  # unsuitable words that count as one look
PATIENCE = 8  # while essential words are lacking, one slot in so many that have a single anchor takes any other word
NO_PRICE = 1_000_000
MOST_LISTED = 4096  # the length of the lists, which Cython needs as a plain number


class Finder:
    def __init__(self, board: Board, stock: Stock, looks: int) -> None:
        self.board, self.stock, self.slots = board, stock, Slots(board, stock)
        self.looks = looks
        self.listed = 0
        self.value = [0] * 4096  # by listed slot
        self.first = [0] * 4096  # its first spot
        self.length = [0] * 4096
        self.crossings = [0] * 4096
        self.rows = [0] * 64  # of Stock.having, for the anchors of one slot
        self.row_count = self.word = self.spot = 0
        self.shunned_word = self.shunned_spot = 0  # a word that may not go back where it was

    def add(self, through: int, fewest: int, most_touches: int) -> None:
        """List the slots of the line in view; the terms are those of Slots.find."""
        self.slots.find(through, fewest, most_touches)
        for group in range(self.slots.groups):
            shapes, crossings = self.slots.shapes[group], self.slots.crossings[group]
            while shapes:
                shape = bits.lowest(shapes)
                shapes &= shapes - 1
                head, tail = shape >> SPAN_BITS, shape & FAR
                first, last = self.slots.start[group] - head, self.slots.end[group] + tail
                if max(head, tail) < FAR:
                    self._add_slot(first, last, crossings)
                else:
                    self._add_far_slots(first, last, crossings, head == FAR, tail == FAR)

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
        index, length = self.listed, last - first + 1
        if index < MOST_LISTED:
            is_touching = self.slots.touches & bits.run(first, length) != 0
            open_ends = (self.slots.empty >> (first - 1) & 1) + (self.slots.empty >> (last + 1) & 1)
            price = self.stock.next_price[min(length, BANDS - 1)] + OPEN_END * open_ends
            self.value[index] = CROSSING * crossings + TOUCH * is_touching - price + self._roll(NOISE)
            self.first[index] = spots.at(self.slots.line, first)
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
        touches = (self.board.own[line - 1] | self.board.own[line + 1]) & squares & ~crossed
        touches &= touches - 1
        faults = squares & (own | own << 1 | own >> 1 | word_ends) | touches & (touches - 1)  # or a third touch
        faults |= crossed & (squares << 1 | squares >> 1) & ~squares
        return (faults == 0) & (bits.count(crossed & squares) == self.crossings[index])

    def _move(self, index: int, to: int) -> None:
        self.value[to], self.first[to] = self.value[index], self.first[index]
        self.length[to], self.crossings[to] = self.length[index], self.crossings[index]

    def choose(self, since: int) -> bool:
        """Use up the slots listed from `since` on, best first, until a word fits one. Sets `word` and `spot`."""
        while self.listed > since:
            best = self.value[since] * MOST_LISTED + since  # value and index in one number, for a loop with no branch
            for index in range(since + 1, self.listed):
                best = max(best, self.value[index] * MOST_LISTED + index)
            best &= MOST_LISTED - 1
            self.spot, length = self.first[best], self.length[best]
            self.listed -= 1
            self._move(self.listed, best)
            if self._pick(spots.line_of(self.spot), spots.square_of(self.spot), length):
                return True
        return False

    def _pick(self, line: int, first: int, length: int) -> bool:
        """Set `word` to the cheapest of a few that fit, looking from a random one on."""
        squares = bits.run(first, length)
        anchors = self.board.crossed[line] & squares
        touches = (self.board.own[line - 1] | self.board.own[line + 1]) & squares & ~anchors
        self._find_rows(line, first, anchors)
        low, high = self.stock.first_block[length], self.stock.first_block[length + 1]
        block, turn = low + self._roll(high - low), self._roll(BLOCK)
        looks, limit = self.looks * TRIES, NO_PRICE
        if self.stock.lacking:
            looks = MOST_LISTED * TRIES
            if self.row_count == 1 and self._roll(PATIENCE):
                limit = -(ESSENTIAL // 2)
        cheapest = limit
        for _ in range(low, high):
            block = block + 1 if block + 1 < high else low
            hits = bits.rotated(self._matches(block), turn)
            while hits:
                word = self.stock.word_of[block * BLOCK + (bits.lowest(hits) + turn & BLOCK - 1)]
                hits &= hits - 1
                price = self.stock.prices[word] - ESSENTIAL * self.stock.essential[word]
                looks -= 1
                if price < cheapest and self._suits(word, line, first, touches):
                    self.word, cheapest = word, price
                    looks -= TRIES - 1
                if looks <= 0:
                    return cheapest < limit
        return cheapest < limit

    def _find_rows(self, line: int, first: int, anchors: int) -> None:
        count = 0
        while anchors:
            square = bits.lowest(anchors)
            anchors &= anchors - 1
            letter = self.board.letter[spots.at(line, square)]
            self.rows[count] = (letter * self.stock.longest + square - first) * self.stock.blocks
            count += 1
        self.rows[count] = self.rows[count + 1] = self.rows[0]  # so that there are always three
        self.row_count = count

    def _matches(self, block: int) -> int:
        """The free words of a block that have the letters of the anchors. Three rows are read at once, for speed."""
        hits = self.stock.free[block] & self.stock.having[self.rows[0] + block]
        hits &= self.stock.having[self.rows[1] + block] & self.stock.having[self.rows[2] + block]
        for row in range(3, self.row_count):
            hits &= self.stock.having[self.rows[row] + block]
        return hits

    def _roll(self, sides: int) -> int:
        """Board.roll, which is too slow to call from another module."""
        self.board.state = bits.scrambled(self.board.state)
        return (self.board.state >> 32) * sides >> 32

    def _suits(self, word: int, line: int, first: int, touches: int) -> bool:
        is_shunned = word == self.shunned_word and self.spot == self.shunned_spot
        if is_shunned or self.stock.history[word] & self.stock.closed:
            return False
        while touches:
            square = bits.lowest(touches)
            touches &= touches - 1
            letter = self.board.spellings[self.board.starts[word] + square - first]
            if not self.slots.could_pay(spots.across(line, square), spots.place_of(line), letter):
                return False
        return True
