"""The words that a search may still lay, as bitsets, and what each would cost.

Each word on offer has a bit in a *block*, which is one mask. The words of one length fill whole blocks:

    block        0           1           2           3
            | 3 letters | 4 letters | 4 letters | 5 letters | ...      first_block[4] is 1, and first_block[5] is 3

So the words that fit a slot are those blocks of `free`, and of the row of `having` for each of its anchors, all ANDed.
"""

from array import array

from generator import bits
from generator.kinds.freeform.search import shapes, spots
from generator.kinds.freeform.search.terms import BANDS, BARRED, BLOCK, NEVER, Lexicon, Terms

HISTORY_BITS = 64  # one for each of the latest puzzles


class Stock:
    def __init__(self, lexicon: Lexicon, terms: Terms) -> None:
        count = len(terms.prices)
        self.spellings, self.starts = lexicon.spellings, lexicon.starts
        self.rivals, self.rival_starts, self.clash_prices = lexicon.rivals, lexicon.rival_starts, lexicon.clash_prices
        self.longest = min(max(terms.sides), self._length(count - 1))
        # Prices.
        self.prices = terms.prices[:]  # by word, with what it would pay for its clashes with those laid
        self.tariff = terms.tariff
        self.laid = array("i", [0]) * BANDS  # by band
        self.next_price = terms.tariff[:BANDS]  # by band: what one more word costs, on top of its own price
        self.cost = 0  # of the words laid
        # Essential words.
        self.essential = array("i", [0]) * count  # by word: 1 or 0
        for word in terms.essential:
            self.essential[word] = 1
        self.lacking = len(terms.essential)
        # Earlier puzzles.
        self.history, self.most_shared = terms.history, terms.most_shared
        self.shared = array("i", [0]) * HISTORY_BITS  # words, with each of them
        self.closed = 0  # those with which no more may be shared
        # The words' bits.
        self.first_block = array("i", [0]) * spots.PLACES  # by length
        self.block = array("i", [0]) * count  # by word
        self.bit = array("Q", [0]) * count  # by word, in its block
        self.word_of = array("i", [0]) * (count + BLOCK * (self.longest + 1))  # by block * BLOCK + place
        self._give_bits()
        # The bitsets.
        self.holds = array("i", [0]) * count  # by word: what keeps it from being free, as a laid rival does
        self.free = array("Q", [0]) * (self.blocks + 1)
        self.having = array("Q", [0]) * (lexicon.letters * self.longest * self.blocks + 1)  # by letter, offset, block
        self.pair_shapes = array("Q", [0]) * shapes.PAIRS  # by pair: how words have those letters; see shapes.py
        self._index()

    def _length(self, word: int) -> int:
        return self.starts[word + 1] - self.starts[word]

    def _give_bits(self) -> None:
        """The lexicon is in order of length."""
        place = word = 0
        for length in range(self.longest + 1):
            self.first_block[length] = place // BLOCK
            while word < len(self.prices) and self._length(word) == length:
                if self.prices[word] < BARRED:
                    self.block[word], self.bit[word] = place // BLOCK, bits.bit(place % BLOCK)
                    self.word_of[place] = word
                    place += 1
                word += 1
            place = (place + BLOCK - 1) // BLOCK * BLOCK
        self.blocks = self.first_block[self.longest + 1] = place // BLOCK

    def _index(self) -> None:
        for word in range(len(self.prices)):
            start, length = self.starts[word], self._length(word)
            if self.prices[word] >= BARRED or length > self.longest:
                self.holds[word] = 1
                continue
            block, bit = self.block[word], self.bit[word]
            self.free[block] |= bit
            for index in range(length):
                letter = self.spellings[start + index]
                self.having[(letter * self.longest + index) * self.blocks + block] |= bit
                for later in range(index, length):
                    pair = shapes.pair(letter, self.spellings[start + later], later - index)
                    self.pair_shapes[pair] |= bits.bit(shapes.shape(index, length - 1 - later))

    def offers(self, word: int) -> bool:
        return not self.holds[word] and not self.history[word] & self.closed

    def take(self, word: int) -> None:
        band = min(self._length(word), BANDS - 1)
        self.cost += self.prices[word] + self.next_price[band]
        self.laid[band] += 1
        self.next_price[band] = self.tariff[self.laid[band] * BANDS + band]
        self._count(word, 1)

    def give_back(self, word: int) -> None:
        band = min(self._length(word), BANDS - 1)
        self.laid[band] -= 1
        self.next_price[band] = self.tariff[self.laid[band] * BANDS + band]
        self.cost -= self.prices[word] + self.next_price[band]
        self._count(word, -1)

    def _count(self, word: int, change: int) -> None:
        """The change is 1 for a word taken, and -1 for one given back."""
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
