"""Keeps a list of promising slots, and finds a word for the best of them.

A listed slot is a *span*: its spot on the board, and its length.

    bit   18     17 .. 12        11 .. 6        5 .. 0
        | down | row or column | first square | length |
"""

from generator import bits
from generator.kinds.freeform.search.board import Board
from generator.kinds.freeform.search.slots import Slots
from generator.kinds.freeform.search.stock import Stock
from generator.kinds.freeform.search.terms import BANDS, CROSSING, ESSENTIAL

TOUCH = 120  # what a slot gains by touching another word, since paying the debt takes two crossings more
NOISE = 65  # so that slots of much the same value take turns
TRIES = 6  # unsuitable words that count as one look
NO_PRICE = 1_000_000
MOST_LISTED = 4096  # the length of the lists, which Cython needs as a plain number


class Finder:
    def __init__(self, board: Board, stock: Stock, looks: int) -> None:
        self.board, self.stock, self.slots = board, stock, Slots(board, stock)
        self.looks = looks
        self.value = [0] * 4096
        self.span = [0] * 4096
        self.rows = [0] * 64  # of Stock.having, for the anchors of one slot
        self.listed = self.word = self.spot = 0
        self.shunned_word = self.shunned_spot = 0  # a word that may not go back where it was

    def add(self, through: int, fewest: int, most_touches: int) -> None:
        """List the slots of the line in view."""
        slots, listed, state = self.slots, self.listed, self.board.state
        start = slots.recall(through, fewest, most_touches)
        for index in range(start + 1, start + 1 + min(slots.memory[start], MOST_LISTED - listed)):
            slot = slots.memory[index]
            anchors, is_touching, length = slot >> 13, slot >> 12 & 1, slot & 63
            state = bits.scrambled(state)  # Board.roll, which is too slow to call from here
            noise = (state >> 32) * NOISE >> 32
            price = self.stock.next_price[min(length, BANDS - 1)]
            self.value[listed] = CROSSING * anchors + TOUCH * is_touching - price + noise
            self.span[listed] = slots.line << 12 | slot & bits.run(0, 12)
            listed += 1
        self.listed, self.board.state = listed, state

    def drop_changed(self) -> None:
        kept = 0
        for index in range(self.listed):
            span = self.span[index]
            self.span[kept], self.value[kept] = span, self.value[index]
            kept += ~self.board.changed[span >> 18] >> (span >> 12 & 63) & 1
        self.listed = kept

    def choose(self, since: int) -> bool:
        """Use up the slots listed from `since` on, best first, until a word fits one. Sets `word` and `spot`."""
        while self.listed > since:
            best = self.value[since] * MOST_LISTED + since  # value and index in one number, for a loop with no branch
            for index in range(since + 1, self.listed):
                best = max(best, self.value[index] * MOST_LISTED + index)
            best &= MOST_LISTED - 1
            span = self.span[best]
            self.listed -= 1
            self.value[best], self.span[best] = self.value[self.listed], self.span[self.listed]
            self.spot = span >> 6
            if self._pick(span >> 12, span >> 6 & 63, span & 63):
                return True
        return False

    def _pick(self, line: int, first: int, length: int) -> bool:
        """Set `word` to the cheapest of a few that fit, looking from a random one on."""
        board, stock = self.board, self.stock
        squares = bits.run(first, length)
        anchors = board.crossed[line] & squares
        touches = (board.own[line - 1] | board.own[line + 1]) & squares & ~anchors
        rows = self._find_rows(line, first, anchors)
        low, high = stock.first_block[length], stock.first_block[length + 1]
        block, turn = low + self.board.roll(high - low), board.state >> 26 & 63
        looks, cheapest = (MOST_LISTED if stock.lacking else self.looks) * TRIES, NO_PRICE
        for _ in range(low, high):
            block = block + 1 if block + 1 < high else low
            hits = stock.free[block]
            for row in range(rows):
                hits &= stock.having[self.rows[row] + block]
            hits = bits.rotated(hits, turn)
            while hits and looks > 0:
                word = stock.word_of[block * 64 + (bits.lowest(hits) + turn & 63)]
                hits &= hits - 1
                price = stock.prices[word] - ESSENTIAL * stock.essential[word]
                looks -= 1
                if price < cheapest and self._suits(word, line, first, touches):
                    self.word, cheapest = word, price
                    looks -= TRIES - 1
            if looks <= 0:
                break
        return cheapest < NO_PRICE

    def _find_rows(self, line: int, first: int, anchors: int) -> int:
        board, stock, count = self.board, self.stock, 0
        while anchors:
            square = bits.lowest(anchors)
            anchors &= anchors - 1
            self.rows[count] = (board.letter[line * 64 + square] * stock.longest + square - first) * stock.blocks
            count += 1
        return count

    def _suits(self, word: int, line: int, first: int, touches: int) -> bool:
        board, stock = self.board, self.stock
        if stock.history[word] & stock.closed or (word == self.shunned_word and self.spot == self.shunned_spot):
            return False
        while touches:
            square = bits.lowest(touches)
            touches &= touches - 1
            letter = board.spellings[board.starts[word] + square - first]
            if not self.slots.could_pay((~line & 64) + square, line & 63, letter):
                return False
        return True
