"""The grid under construction, as bit masks.

Rows and columns are both *lines*. Row r is line r and column c is line 64 + c; both count from 1, so that every line
has neighbours. Bit p of a line's mask is its square p, which is also on the line `(~line & 64) + p`. A word's *spot*
is 64 * line + its first square.
"""

from array import array

from generator.kinds.freeform.terms import ALL_BITS, MULTIPLIER, Lexicon

BITS = tuple(map(pow, [2] * 64, range(64)))
PLACES = {bit % 67: place for place, bit in enumerate(BITS)}  # no two bits leave the same remainder


class Board:
    def __init__(self, side: int, lexicon: Lexicon) -> None:
        self.side = side
        self.spellings, self.starts = lexicon.spellings, lexicon.starts
        self.bit: list[int] = list(BITS)
        self.bit_place = [PLACES.get(remainder, 0) for remainder in range(67)]
        self.inside = self.bit[side + 1] - 2  # the squares of a line
        self.window = [self.inside, self.inside]  # those of a row, and of a column, on which words may be laid
        self.own = [0] * 128  # squares of words that lie along the line
        self.crossed = [0] * 128  # squares of words that cross it
        self.digest = [0] * 128  # a hash of the letters on the crossed squares
        self.letter = [0] * 8192  # by line * 64 + square; stale where the square is empty
        self.word_at = [0] * 8192  # stale outside `own`
        self.changed = [0, 0]  # the rows and the columns whose openings may have changed
        self.spot = array("i", [0]) * len(lexicon.starts)  # of each word: line * 64 + first square, or 0
        self.rank = array("i", [0]) * len(lexicon.starts)  # of each word, in `words`
        self.seen = array("i", [0]) * len(lexicon.starts)
        self.words = [0] * 2048
        self.queue = [0] * 2048
        self.size = 0
        self.crossings = self.hanging = self.reached = self.visit = 0

    def lowest(self, mask: int) -> int:
        """The place of the lowest set bit."""
        return self.bit_place[(mask & (~mask + 1)) % 67]

    def length(self, word: int) -> int:
        return self.starts[word + 1] - self.starts[word]

    def lay(self, word: int, spot: int) -> None:
        self.spot[word] = spot
        self.rank[word] = self.size
        self.words[self.size] = word
        self.size += 1
        self.crossings += self._flip(word, spot)
        line, first = spot >> 6, spot & 63
        crossing = ((~line & 64) + first) * 64 + (line & 63)
        for index in range(self.length(word)):
            letter = self.spellings[self.starts[word] + index]
            self.letter[spot + index] = letter
            self.letter[crossing + index * 64] = letter
            self.word_at[spot + index] = word

    def lift(self, word: int) -> None:
        self.crossings -= self._flip(word, self.spot[word])
        self.spot[word] = 0
        self.size -= 1
        last = self.words[self.size]
        self.words[self.rank[word]] = last
        self.rank[last] = self.rank[word]

    def _flip(self, word: int, spot: int) -> int:
        """Switch the word's squares on or off, and count the words that cross it."""
        line, first, length = spot >> 6, spot & 63, self.length(word)
        squares = self.bit[first + length] - self.bit[first]
        own_bit, other = self.bit[line & 63], ~line & 64
        self.own[line] ^= squares
        crossings, offset = 0, self.starts[word] - first
        for square in range(first, first + length):
            self.crossed[other + square] ^= own_bit
            self.digest[other + square] ^= self.stamp(self.spellings[offset + square], line & 63)
            crossings += self.crossed[line] >> square & 1
        self.changed[line >> 6] |= own_bit | own_bit << 1 | own_bit >> 1
        self.changed[other >> 6] |= squares | squares << 1 | squares >> 1
        return crossings

    def stamp(self, letter: int, square: int) -> int:
        """What a letter on a square adds to a line's digest."""
        stamp = ((letter << 6 | square) + 1) * MULTIPLIER & ALL_BITS
        return (stamp ^ stamp >> 29) * MULTIPLIER & ALL_BITS

    def squares(self, word: int) -> int:
        """Those of its line that a laid word covers."""
        first = self.spot[word] & 63
        return self.bit[first + self.length(word)] - self.bit[first]

    def crossers(self, word: int) -> int:
        """The squares of its line at which other words cross a laid word."""
        return self.crossed[self.spot[word] >> 6] & self.squares(word)

    def count(self, squares: int) -> int:
        count = 0
        while squares:
            squares &= squares - 1
            count += 1
        return count

    def crosser(self, line: int, square: int) -> int:
        return self.word_at[((~line & 64) + square) * 64 + (line & 63)]

    def debts(self, line: int) -> int:
        """The first squares of pairs of letters that stand together on this line outside any word."""
        loose = self.crossed[line] & ~self.own[line]
        return loose & loose >> 1

    def is_connected(self) -> bool:
        """Also counts the words `reached` from the first, and those of them `hanging` by a single crossing."""
        self.visit += 1
        self.hanging = reached = done = 0
        if self.size:
            self.queue[0] = self.words[0]
            self.seen[self.words[0]] = self.visit
            reached = 1
        while done < reached:
            word = self.queue[done]
            done += 1
            squares = self.crossers(word)
            self.hanging += squares & (squares - 1) == 0
            while squares:
                other = self.crosser(self.spot[word] >> 6, self.lowest(squares))
                squares &= squares - 1
                if self.seen[other] != self.visit:
                    self.seen[other] = self.visit
                    self.queue[reached] = other
                    reached += 1
        self.reached = reached
        return reached == self.size

    def extent(self, half: int) -> int:
        """The squares of a row (half 0) or column (half 1) that the box round the words covers."""
        squares = 0
        for line in range(64 * half + 1, 64 * half + self.side + 1):
            squares |= self.own[line] | self.crossed[line]
        return squares

    def holes(self, width: int) -> int:
        """In how many places an empty square of this width fits."""
        count = 0
        for top in range(1, self.side - width + 2):
            taken = 0
            for row in range(top, top + width):
                taken |= self.own[row] | self.crossed[row]
            empty = fits = ~taken & self.inside
            for shift in range(1, width):
                fits &= empty >> shift
            count += self.count(fits)
        return count
