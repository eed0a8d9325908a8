"""Keeps a list of promising slots, and finds a word for the best of them."""

from generator.kinds.freeform.board import Board
from generator.kinds.freeform.slots import Slots
from generator.kinds.freeform.stock import Stock
from generator.kinds.freeform.terms import ALL_BITS, MULTIPLIER

TOUCH = 70  # what a slot gains by touching another word; an anchor is 100
NOISE = 50
TRIES = 6  # unsuitable words that count as one look
NO_PRICE = 1_000_000


class Finder:
    def __init__(self, board: Board, stock: Stock, looks: int, seed: int) -> None:
        self.board, self.stock, self.slots = board, stock, Slots(board, stock)
        self.looks, self.state = looks, seed
        self.value = [0] * 4096
        self.span = [0] * 4096  # spot * 64 + length
        self.rows = [0] * 64  # of Stock.having, for the anchors of one slot
        self.listed = self.word = self.spot = 0
        self.shunned_word = self.shunned_spot = 0  # a word that may not go back where it was

    def roll(self, sides: int) -> int:
        self.state = (self.state * MULTIPLIER + 1) & ALL_BITS
        return (self.state >> 32) * sides >> 32

    def add(self, through: int, fewest: int, most_touches: int) -> None:
        """List the slots of the line in view."""
        slots = self.slots
        start = slots.recall(through, fewest, most_touches)
        for index in range(start + 1, start + 1 + min(slots.memory[start], 4096 - self.listed)):
            slot = slots.memory[index]
            value = 100 * (slot >> 13) + TOUCH * (slot >> 12 & 1) - self.stock.next_price[min(slot & 63, 9)]
            self.value[self.listed], self.span[self.listed] = value + self.roll(NOISE), slots.line << 12 | slot & 4095
            self.listed += 1
        slots.work += 2 * slots.memory[start]

    def drop_changed(self) -> None:
        kept = 0
        for index in range(self.listed):
            span = self.span[index]
            self.span[kept], self.value[kept] = span, self.value[index]
            kept += ~self.board.changed[span >> 18] >> (span >> 12 & 63) & 1
        self.slots.work += self.listed >> 1
        self.listed = kept

    def choose(self, since: int) -> bool:
        """Use up the slots listed from `since` on, best first, until a word fits one. Sets `word` and `spot`."""
        while self.listed > since:
            best = 0
            for index in range(since, self.listed):
                best = max(best, (self.value[index] + 9999) << 12 | index)
            best &= 4095
            span = self.span[best]
            self.slots.work += (self.listed - since) >> 2
            self.listed -= 1
            self.value[best], self.span[best] = self.value[self.listed], self.span[self.listed]
            self.spot = span >> 6
            if self._pick(span >> 12, span >> 6 & 63, span & 63):
                return True
        return False

    def _pick(self, line: int, first: int, length: int) -> bool:
        """Set `word` to the cheapest of a few that fit, looking from a random one on."""
        board, stock = self.board, self.stock
        squares = board.bit[first + length] - board.bit[first]
        anchors = board.crossed[line] & squares
        touches = (board.own[line - 1] | board.own[line + 1]) & squares & ~anchors
        rows = self._find_rows(line, first, anchors)
        low, high = stock.first_block[length], stock.first_block[length + 1]
        block, turn = low + self.roll(high - low), self.state >> 26 & 63
        looks, cheapest = (4096 if stock.lacking else self.looks) * TRIES, NO_PRICE
        self.slots.work += 8
        for _ in range(low, high):
            block = block + 1 if block + 1 < high else low
            hits = stock.free[block]
            for row in range(rows):
                hits &= stock.having[self.rows[row] + block]
            hits = (hits >> turn | hits << (63 - turn) << 1) & ALL_BITS
            self.slots.work += 1
            while hits and looks > 0:
                word = stock.word_of[block * 64 + (board.lowest(hits) + turn & 63)]
                hits &= hits - 1
                price = stock.prices[word] - 9999 * stock.essential[word]
                self.slots.work += 5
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
            square = board.lowest(anchors)
            anchors &= anchors - 1
            self.rows[count] = (board.letter[line * 64 + square] * stock.longest + square - first) * stock.blocks
            count += 1
        return count

    def _suits(self, word: int, line: int, first: int, touches: int) -> bool:
        board, stock = self.board, self.stock
        if stock.history[word] & stock.closed or (word == self.shunned_word and self.spot == self.shunned_spot):
            return False
        while touches:
            square = board.lowest(touches)
            touches &= touches - 1
            letter = board.spellings[board.starts[word] + square - first]
            if not self.slots.could_pay((~line & 64) + square, line & 63, letter):
                return False
        return True
