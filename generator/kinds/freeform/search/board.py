"""The grid under construction, as bit masks.

Rows and columns are both *lines*. Row r is line r and column c is line 64 + c; both count from 1, so that every line
has neighbours. Bit p of a line's mask is its square p. A word's *spot* is where it begins:

    bit   12     11 .. 6          5 .. 0
        | down | row or column | first square |
        |<------- line ------->|
"""

from array import array

from generator import bits
from generator.kinds.freeform.search.terms import Draft, Lexicon

LONE_END = 3  # letters; a word that runs on for more after its last crossing sticks out as a spur


class Board:
    def __init__(self, side: int, lexicon: Lexicon) -> None:
        self.side = side
        self.spellings, self.starts = lexicon.spellings, lexicon.starts
        self.inside = bits.run(1, side)  # the squares of a line
        self.own = [0] * 128  # squares of words that lie along the line
        self.crossed = [0] * 128  # squares of words that cross it
        self.digest = [0] * 128  # a hash of the letters on the crossed squares
        self.letter = [0] * 8192  # by line * 64 + square; stale where the square is empty
        self.word_at = [0] * 8192  # stale outside `own`
        self.changed = [0, 0]  # the rows and the columns whose openings may have changed
        self.spot = array("i", [0]) * len(lexicon.starts)  # of each word, or 0 if it is not laid
        self.position = array("i", [0]) * len(lexicon.starts)  # of each word, in `words`
        self.seen = array("i", [0]) * len(lexicon.starts)  # by word: the visit that last reached it
        self.words = [0] * 2048  # more than the largest grid holds
        self.queue = [0] * 2048
        self.size = self.crossings = self.hanging = self.reached = self.visit = self.state = 0

    def roll(self, sides: int) -> int:
        """A random number below `sides`. It is the same on every machine."""
        self.state = bits.scrambled(self.state)
        return (self.state >> 32) * sides >> 32

    def allowance(self, heat: int) -> int:
        """How much worse a step may leave the grid: each further `heat` is half as likely."""
        halvings = bits.lowest(self.roll(1 << 20) | 1 << 20)
        return heat * halvings + self.roll(heat)

    def draft(self, rank: int, bonus: int, urges: tuple[int, ...]) -> Draft:
        spots = []
        for index in range(self.size):
            spots.append((self.words[index], self.spot[self.words[index]]))
        return Draft(tuple(spots), self.crossings, rank, bonus, urges)

    def length(self, word: int) -> int:
        return self.starts[word + 1] - self.starts[word]

    def lay(self, word: int, spot: int) -> None:
        self.spot[word] = spot
        self.position[word] = self.size
        self.words[self.size] = word
        self.size += 1
        self.crossings += self._flip(word, spot)
        line, first, start = spot >> 6, spot & 63, self.starts[word]
        crossing = ((~line & 64) + first) * 64 + (line & 63)  # the same square, as the lines across it know it
        for index in range(self.length(word)):
            letter = self.spellings[start + index]
            self.letter[spot + index] = letter
            self.letter[crossing + index * 64] = letter
            self.word_at[spot + index] = word

    def lift(self, word: int) -> None:
        self.crossings -= self._flip(word, self.spot[word])
        self.spot[word] = 0
        self.size -= 1
        last = self.words[self.size]
        self.words[self.position[word]] = last
        self.position[last] = self.position[word]

    def _flip(self, word: int, spot: int) -> int:
        """Switch the word's squares on or off, and count the words that cross it."""
        line, first, length = spot >> 6, spot & 63, self.length(word)
        squares, own_bit, across = bits.run(first, length), bits.bit(line & 63), ~line & 64
        self.own[line] ^= squares
        offset = self.starts[word] - first
        for square in range(first, first + length):
            self.crossed[across + square] ^= own_bit
            self.digest[across + square] ^= self.stamp(self.spellings[offset + square], line & 63)
        self.changed[line >> 6] |= own_bit | own_bit << 1 | own_bit >> 1
        self.changed[across >> 6] |= squares | squares << 1 | squares >> 1
        return bits.count(self.crossed[line] & squares)

    def stamp(self, letter: int, square: int) -> int:
        """What a letter on a square adds to a line's digest."""
        stamp = bits.scrambled((letter << 6 | square) + 1)
        return bits.scrambled(stamp ^ stamp >> 29)

    def squares(self, word: int) -> int:
        """Those of its line that a laid word covers."""
        return bits.run(self.spot[word] & 63, self.length(word))

    def crossers(self, word: int) -> int:
        """The squares of its line at which other words cross a laid word."""
        return self.crossed[self.spot[word] >> 6] & self.squares(word)

    def crosser(self, line: int, square: int) -> int:
        return self.word_at[((~line & 64) + square) * 64 + (line & 63)]

    def debts(self, line: int) -> int:
        """The first squares of pairs of letters that stand together on this line outside any word."""
        loose = self.crossed[line] & ~self.own[line]
        return loose & loose >> 1

    def weak_word(self, among: int) -> int:
        """Of some laid words taken at random, the one with the fewest crossings for its length."""
        weakest = self.words[self.roll(self.size)]
        for _ in range(among - 1):
            word = self.words[self.roll(self.size)]
            if bits.count(self.crossers(word)) * self.length(weakest) < bits.count(
                self.crossers(weakest)
            ) * self.length(word):
                weakest = word
        return weakest

    def word_near(self, spot: int, reach: int) -> int:
        """The word on a random square within `reach` of this one, or -1 if that square is empty."""
        place = (spot >> 6 & 63) + self.roll(2 * reach + 1) - reach
        square = (spot & 63) + self.roll(2 * reach + 1) - reach
        if min(place, square) < 1 or max(place, square) > self.side:
            return -1
        line = (spot >> 6 & 64) + place
        if self.own[line] >> square & 1:
            return self.word_at[line * 64 + square]
        return self.crosser(line, square) if self.crossed[line] >> square & 1 else -1

    def is_connected(self) -> bool:
        return not self.size or self.visit_piece(self.words[0]) == self.size

    def visit_piece(self, word: int) -> int:
        """Count the words joined to this one, and those of them `hanging` by one crossing. `queue` then lists them."""
        self.visit += 1
        self.queue[0], self.seen[word] = word, self.visit
        reached, done, hanging = 1, 0, 0
        while done < reached:
            word = self.queue[done]
            done += 1
            squares, line = self.crossers(word), self.spot[word] >> 6
            hanging += squares & (squares - 1) == 0
            while squares:
                other = self.crosser(line, bits.lowest(squares))
                squares &= squares - 1
                self.queue[reached] = other  # and kept if it is new; a test here would often be mispredicted
                reached += self.seen[other] != self.visit
                self.seen[other] = self.visit
        self.reached, self.hanging = reached, hanging
        return reached

    def holes(self, width: int, columns: int, rows: int) -> int:
        """In how many places among these columns and rows an empty square of this width fits."""
        count = 0
        for top in range(bits.lowest(rows), bits.highest(rows) - width + 2):
            taken = 0
            for row in range(top, top + width):
                taken |= self.own[row] | self.crossed[row]
            empty = fits = ~taken & columns
            for shift in range(1, width):
                fits &= empty >> shift
            count += bits.count(fits)
        return count

    def spurs(self) -> int:
        """The letters by which the lone ends of words are too long."""
        count = 0
        for index in range(self.size):
            word = self.words[index]
            squares, crossers = self.squares(word), self.crossers(word)
            if crossers:
                count += max(0, bits.lowest(crossers) - bits.lowest(squares) - LONE_END)
                count += max(0, bits.highest(squares) - bits.highest(crossers) - LONE_END)
        return count
