"""Finds the most promising word to lay on a line.

A word may pass beside a letter of a parallel word. Each such *touch* leaves a debt: two letters side by side that a
word across both must take in. Paid debts make the tightest loops.
"""

from generator.freeform.board import Board
from generator.freeform.stock import Stock

NOTHING = -1_000_000
ALL_BITS = (1 << 64) - 1
MULTIPLIER = 6364136223846793005  # Knuth's, for a 64-bit congruential generator
TOUCH = 60
NOISE = 100
LOOKS = 2
PAIRS = 3
TRIES = 6


class Finder:
    def __init__(self, board: Board, stock: Stock, seed: int) -> None:
        self.board, self.stock = board, stock
        self.state = seed
        self.work = 0  # in units of roughly equal time; the search's clock
        self.shunned_word = self.shunned_spot = -1
        self.slot_value = [0] * 1100
        self.slot_span = [0] * 1100
        self.rows = [0] * 64
        self.touches = self.found = self.found_spot = self.found_price = self.found_value = 0

    def roll(self, sides: int) -> int:
        self.state = (self.state * MULTIPLIER + 1) & ALL_BITS
        return (self.state >> 32) * sides >> 32

    def scan(self, line: int, through: int, most_touches: int) -> bool:
        """Set the line's value, word and spot. If `through` is the mask of a square, the word must cover it."""
        board = self.board
        self.work += 2
        own, crossed = board.own[line], board.crossed[line]
        anchors = crossed & ~own
        if not anchors:
            return False
        empty = ~(own | crossed) & (board.bit[board.side + 1] - 2)
        room = empty & ~(board.crossed[line - 1] | board.crossed[line + 1] | own << 1 | own >> 1)
        self.touches = room & (board.own[line - 1] | board.own[line + 1])
        if not most_touches:
            room &= ~self.touches
        slots = self._list_slots(room | anchors, anchors, through, most_touches)
        while slots:
            best = 0
            for slot in range(1, slots):
                if self.slot_value[slot] > self.slot_value[best]:
                    best = slot
            first, length = self.slot_span[best] >> 6, self.slot_span[best] & 63
            if self._pick(line, first, length):
                self.found_value = self.slot_value[best] - self.found_price
                self.found_spot = line * 64 + first
                return True
            slots -= 1
            self.slot_value[best], self.slot_span[best] = self.slot_value[slots], self.slot_span[slots]
        return False

    def _list_slots(self, room: int, anchors: int, through: int, most_touches: int) -> int:
        """Every span of `room` that takes in an anchor and has no letter just beyond either end."""
        stock = self.stock
        goals = firsts = through if through else anchors
        while firsts >> 1 & room & ~firsts:
            firsts |= firsts >> 1 & room
        firsts &= ~(anchors << 1)
        slots = 0
        while firsts:
            first = last = self.board.lowest(firsts)
            firsts &= firsts - 1
            worth = touches = reached = 0
            while room >> last & 1:
                touches += self.touches >> last & 1
                if touches > most_touches:
                    break
                worth += 100 * (anchors >> last & 1)
                reached |= goals >> last & 1
                last += 1
                length = last - first
                if reached and not anchors >> last & 1 and stock.first_block[length] < stock.first_block[length + 1]:
                    self.slot_value[slots] = worth + TOUCH * touches - stock.length_price(length) + self.roll(NOISE)
                    self.slot_span[slots] = first * 64 + length
                    slots += 1
            self.work += 1 + last - first
        return slots

    def _pick(self, line: int, first: int, length: int) -> bool:
        """Set `found` to the cheapest of a few words that fit."""
        board, stock = self.board, self.stock
        span = board.bit[first + length] - board.bit[first]
        anchors, count = board.crossed[line] & span, 0
        while anchors:
            square = board.lowest(anchors)
            anchors &= anchors - 1
            self.rows[count] = (board.letter[line * 64 + square] * stock.longest + square - first) * stock.blocks
            count += 1
        low, high = stock.first_block[length], stock.first_block[length + 1]
        block, turn = low + self.roll(high - low), self.state >> 26 & 63
        looks = 100_000 if stock.essentials else LOOKS * TRIES
        self.found_price = -NOTHING
        self.work += 6
        for _ in range(low, high):
            block = block + 1 if block + 1 < high else low
            hits = stock.free[block]
            for row in range(count):
                hits &= stock.having[self.rows[row] + block]
            self.work += 1
            hits = (hits >> turn | hits << (63 - turn) << 1) & ALL_BITS
            while hits:
                word = stock.word_of[block * 64 + (board.lowest(hits) + turn & 63)]
                hits &= hits - 1
                self.work += 3
                looks -= 1
                if self._suits(word, line, first, self.touches & span):
                    looks -= TRIES - 1
                    if stock.prices[word] < self.found_price:
                        self.found, self.found_price = word, stock.prices[word]
                if looks <= 0:
                    return self.found_price < -NOTHING
        return self.found_price < -NOTHING

    def _suits(self, word: int, line: int, first: int, touches: int) -> bool:
        board, stock = self.board, self.stock
        if stock.history[word] & stock.closed or (word == self.shunned_word and line * 64 + first == self.shunned_spot):
            return False
        while touches:
            square = board.lowest(touches)
            touches &= touches - 1
            letter = board.spellings[board.starts[word] + square - first] & 63
            before, after = board.letter[(line - 1) * 64 + square] & 63, board.letter[(line + 1) * 64 + square] & 63
            if board.own[line - 1] >> square & 1 and stock.pairs[before * 64 + letter] < PAIRS:
                return False
            if board.own[line + 1] >> square & 1 and stock.pairs[letter * 64 + after] < PAIRS:
                return False
        return True
