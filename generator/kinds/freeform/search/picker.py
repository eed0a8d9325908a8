"""Picks a word for a slot, from the stock's bitsets."""

from array import array

from generator import bits
from generator.kinds.freeform.search import spots
from generator.kinds.freeform.search.board import Board
from generator.kinds.freeform.search.slots import Slots
from generator.kinds.freeform.search.stock import Stock
from generator.kinds.freeform.search.terms import BARRED, BLOCK, ESSENTIAL, NO_WORD

TRIES = 4  # unsuitable words that count as one look
EVERY_WORD = 1_000_000  # tries, which is more than any list has words
PATIENCE = 8  # while essential words are lacking, one slot in so many that have a single anchor takes any other word
ESSENTIAL_ONLY = -(ESSENTIAL // 2)  # a price that only an essential word is under


class Picker:
    def __init__(self, board: Board, stock: Stock, slots: Slots, looks: int) -> None:
        """`looks` is how many words that suit a slot are compared by price."""
        self.board, self.stock, self.slots = board, stock, slots
        self.looks = looks
        self.rows = array("i", [0]) * spots.PLACES  # where Stock.having has the words that suit each anchor of a slot
        self.row_count = 0

    def pick(self, spot: int, length: int) -> int:
        """The cheapest of a few words that suit the slot, looking from a random one on; or NO_WORD."""
        line = spots.line_of(spot)
        squares = bits.run(spots.square_of(spot), length)
        anchors = self.board.crossed[line] & squares
        touches = self.board.touches(line) & squares
        self._find_rows(spot, anchors)
        low, high = self.stock.first_block[length], self.stock.first_block[length + 1]
        block, turn = low + self.board.roll(high - low), self.board.roll(BLOCK)
        picked, cheapest, tries = NO_WORD, BARRED, self.looks * TRIES
        if self.stock.lacking:
            tries = EVERY_WORD
            if self.row_count == 1 and self.board.roll(PATIENCE):
                cheapest = ESSENTIAL_ONLY
        for _ in range(low, high):
            block = block + 1 if block + 1 < high else low
            hits = bits.rotated(self._matches(block), turn)
            while hits:
                word = self.stock.word_of[block * BLOCK + (bits.lowest(hits) + turn & BLOCK - 1)]
                hits &= hits - 1
                price = self.stock.prices[word] - ESSENTIAL * self.stock.essential[word]
                if price < cheapest and self._suits(word, spot, touches):
                    picked, cheapest = word, price
                    tries -= TRIES
                else:
                    tries -= 1
                if tries <= 0:
                    return picked
        return picked

    def _find_rows(self, spot: int, anchors: int) -> None:
        count = 0
        while anchors:
            offset = bits.lowest(anchors) - spots.square_of(spot)
            anchors &= anchors - 1
            self.rows[count] = (self.board.letter[spot + offset] * self.stock.longest + offset) * self.stock.blocks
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

    def _suits(self, word: int, spot: int, touches: int) -> bool:
        """Whether the word may go there, and each debt that it would make seems payable."""
        is_shunned = word == self.board.shunned_word and spot == self.board.shunned_spot
        if is_shunned or self.stock.history[word] & self.stock.closed:
            return False
        line = spots.line_of(spot)
        while touches:
            square = bits.lowest(touches)
            touches &= touches - 1
            letter = self.board.spellings[self.board.starts[word] + square - spots.square_of(spot)]
            if not self.slots.could_pay(spots.across(line, square), spots.place_of(line), letter):
                return False
        return True
