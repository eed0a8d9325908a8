"""The words that a search may still lay, as bitsets, and what each would cost."""

from array import array

from generator.freeform import terms as scale
from generator.freeform.board import BITS
from generator.freeform.terms import Lexicon, Terms

# Copied, so that they are C numbers here.
BARRED, ESSENTIAL, BANDS = scale.BARRED, scale.ESSENTIAL, scale.BANDS


class Stock:
    """Each word on offer has a bit. The words of one length fill whole blocks of 64 bits."""

    def __init__(self, lexicon: Lexicon, terms: Terms) -> None:
        self.spellings, self.starts = lexicon.spellings, lexicon.starts
        self.kin, self.kin_starts = lexicon.kin, lexicon.kin_starts
        self.prices, self.tariff, self.history = terms.prices, terms.tariff, terms.history
        self.most_shared = terms.most_shared
        self.longest = terms.side
        self.bit = list(BITS)
        self.first_block = [0] * 64  # by length
        self.laid = [0] * 64  # by band
        self.shared = [0] * 64  # with each earlier puzzle
        self.closed = 0  # the earlier puzzles with which no more may be shared
        self.cost = self.essentials = 0
        self.place = array("i", [0]) * len(self.prices)
        self.holds = array("i", [0]) * len(self.prices)  # by the word itself and its kin, once laid
        self._give_bits()
        self.word_of = array("i", [0]) * (64 * self.blocks + 1)
        self.free = array("Q", [0]) * (self.blocks + 1)
        self.having = array("Q", [0]) * (lexicon.letters * self.longest * self.blocks + 1)
        self.pairs = [0] * 4096
        self._index()

    def _give_bits(self) -> None:
        """The lexicon is in order of length."""
        place = word = 0
        for length in range(self.longest + 1):
            self.first_block[length] = place >> 6
            while word < len(self.prices) and self.starts[word + 1] - self.starts[word] == length:
                if self.prices[word] < BARRED:
                    self.place[word] = place
                    place += 1
                word += 1
            place = (place + 63) & ~63
        self.blocks = self.first_block[self.longest + 1] = place >> 6

    def _index(self) -> None:
        for word in range(len(self.prices)):
            start, length = self.starts[word], self.starts[word + 1] - self.starts[word]
            if self.prices[word] >= BARRED or length > self.longest:
                self.holds[word] = 1
                continue
            place, bit = self.place[word], self.bit[self.place[word] & 63]
            self.word_of[place] = word
            self.free[place >> 6] |= bit
            self.essentials += self.prices[word] < ESSENTIAL
            for index in range(length):
                letter = self.spellings[start + index]
                self.having[(letter * self.longest + index) * self.blocks + (place >> 6)] |= bit
                if index:
                    self.pairs[(self.spellings[start + index - 1] & 63) * 64 + (letter & 63)] += 1

    def offers(self, word: int) -> bool:
        return not self.holds[word] and not self.history[word] & self.closed

    def length_price(self, length: int) -> int:
        """What one more word of this length costs, on top of its own price."""
        band = min(length, BANDS - 1)
        return self.tariff[self.laid[band] * BANDS + band]

    def take(self, word: int) -> None:
        length = self.starts[word + 1] - self.starts[word]
        self.cost += self.prices[word] + self.length_price(length)
        self.laid[min(length, BANDS - 1)] += 1
        self._count(word, 1)

    def give_back(self, word: int) -> None:
        length = self.starts[word + 1] - self.starts[word]
        self.laid[min(length, BANDS - 1)] -= 1
        self.cost -= self.prices[word] + self.length_price(length)
        self._count(word, -1)

    def _count(self, word: int, change: int) -> None:
        self._hold(word, change)
        for index in range(self.kin_starts[word], self.kin_starts[word + 1]):
            self._hold(self.kin[index], change)
        if self.prices[word] < ESSENTIAL:
            self.essentials -= change
        history, back = self.history[word], 0
        while history:
            if history & 1:
                self.shared[back] += change
                self.closed &= ~self.bit[back]
                if self.shared[back] >= self.most_shared:
                    self.closed |= self.bit[back]
            history >>= 1
            back += 1

    def _hold(self, word: int, change: int) -> None:
        was_free = self.holds[word] == 0
        self.holds[word] += change
        if was_free or self.holds[word] == 0:
            self.free[self.place[word] >> 6] ^= self.bit[self.place[word] & 63]
