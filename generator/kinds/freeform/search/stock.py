"""The words that a search may still lay, as bitsets, and what each would cost.

A table says at a glance where the words have two letters a given gap apart. Its index, a *pair*, is

    bit   13 .. 9        8 .. 4          3 .. 0
        | first letter | second letter | gap |

It holds a set of shapes, as in shapes.py. Letters count modulo 32 and gaps modulo 16, so the table may raise false
hopes but never misses a word.
"""

from array import array

from generator import bits
from generator.kinds.freeform.search.shapes import FAR, SPAN
from generator.kinds.freeform.search.terms import BANDS, BARRED, BLOCK, NEVER, Lexicon, Terms

PAIRS = 1 << 14


class Stock:
    """Each word on offer has a bit. The words of one length fill whole blocks."""

    def __init__(self, lexicon: Lexicon, terms: Terms) -> None:
        self.spellings, self.starts = lexicon.spellings, lexicon.starts
        self.rivals, self.rival_starts = lexicon.rivals, lexicon.rival_starts
        self.clash_prices = lexicon.clash_prices
        self.prices = terms.prices[:]  # with what each word would pay for its clashes with those laid
        self.tariff, self.history = terms.tariff, terms.history
        self.most_shared = terms.most_shared
        self.longest = min(max(terms.sides), self.starts[len(self.prices)] - self.starts[len(self.prices) - 1])
        self.first_block = [0] * 64  # by length
        self.laid = [0] * 64  # by band
        self.shared = [0] * 64  # with each earlier puzzle
        self.closed = 0  # the earlier puzzles with which no more may be shared
        self.cost = 0  # of the words laid
        self.lacking = len(terms.essential)
        self.essential = essential = array("i", [0]) * len(self.prices)
        for word in terms.essential:
            essential[word] = 1
        self.block = array("i", [0]) * len(self.prices)  # by word
        self.bit = array("Q", [0]) * len(self.prices)  # in its block
        self.word_of = array("i", [0]) * (len(self.prices) + BLOCK * (self.longest + 1))  # by block * BLOCK + place
        self.holds = array("i", [0]) * len(self.prices)  # by the word itself and its rivals, once laid
        self._give_bits()
        self.free = array("Q", [0]) * (self.blocks + 1)
        # By letter, then its place in the word, then block.
        self.having = array("Q", [0]) * (lexicon.letters * self.longest * self.blocks + 1)
        self.shapes = array("Q", [0]) * PAIRS
        self.next_price = [0] * 64  # by band: what one more word costs, on top of its own price
        for band in range(BANDS):
            self.next_price[band] = self.tariff[band]
        self._index()

    def _give_bits(self) -> None:
        """The lexicon is in order of length."""
        place = word = 0
        for length in range(self.longest + 1):
            self.first_block[length] = place // BLOCK
            while word < len(self.prices) and self.starts[word + 1] - self.starts[word] == length:
                if self.prices[word] < BARRED:
                    self.block[word], self.bit[word] = place // BLOCK, bits.bit(place % BLOCK)
                    self.word_of[place] = word
                    place += 1
                word += 1
            place = (place + BLOCK - 1) // BLOCK * BLOCK
        self.blocks = self.first_block[self.longest + 1] = place // BLOCK

    def _index(self) -> None:
        for word in range(len(self.prices)):
            start, length = self.starts[word], self.starts[word + 1] - self.starts[word]
            if self.prices[word] >= BARRED or length > self.longest:
                self.holds[word] = 1
                continue
            block, bit = self.block[word], self.bit[word]
            self.free[block] |= bit
            for index in range(length):
                letter = self.spellings[start + index]
                self.having[(letter * self.longest + index) * self.blocks + block] |= bit
                for later in range(index, length):
                    pair = (letter & 31) << 9 | (self.spellings[start + later] & 31) << 4 | (later - index) & 15
                    self.shapes[pair] |= bits.bit(min(index, FAR) * SPAN + min(length - 1 - later, FAR))

    def offers(self, word: int) -> bool:
        return not self.holds[word] and not self.history[word] & self.closed

    def take(self, word: int) -> None:
        band = min(self.starts[word + 1] - self.starts[word], BANDS - 1)
        self.cost += self.prices[word] + self.next_price[band]
        self.laid[band] += 1
        self.next_price[band] = self.tariff[self.laid[band] * BANDS + band]
        self._count(word, 1)

    def give_back(self, word: int) -> None:
        band = min(self.starts[word + 1] - self.starts[word], BANDS - 1)
        self.laid[band] -= 1
        self.next_price[band] = self.tariff[self.laid[band] * BANDS + band]
        self.cost -= self.prices[word] + self.next_price[band]
        self._count(word, -1)

    def _count(self, word: int, change: int) -> None:
        self._hold(word, change)
        for index in range(self.rival_starts[word], self.rival_starts[word + 1]):
            if self.clash_prices[index] == NEVER:
                self._hold(self.rivals[index], change)
            else:
                self.prices[self.rivals[index]] += change * self.clash_prices[index]
        self.lacking -= change * self.essential[word]
        history, back = self.history[word], 0
        while history:
            if history & 1:
                self.shared[back] += change
                self.closed &= ~bits.bit(back)
                if self.shared[back] >= self.most_shared:
                    self.closed |= bits.bit(back)
            history >>= 1
            back += 1

    def _hold(self, word: int, change: int) -> None:
        was_free = self.holds[word] == 0
        self.holds[word] += change
        if was_free or self.holds[word] == 0:
            self.free[self.block[word]] ^= self.bit[word]
