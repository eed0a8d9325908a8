"""The grid under construction, as bit masks. Bit p of a line's mask is its square p; spots.py explains lines."""

from array import array

from generator import bits
from generator.kinds.freeform.search import spots
from generator.kinds.freeform.search.terms import Draft, Lexicon, Sides

LONE_END = 3  # letters; a word that runs on for more after its last crossing sticks out as a spur


class Board:
    def __init__(self, sides: Sides, lexicon: Lexicon) -> None:
        self.sides = [sides.width, sides.height]  # by way: the length of a line
        self.spellings, self.starts = lexicon.spellings, lexicon.starts
        self.inside = [bits.run(1, sides.width), bits.run(1, sides.height)]  # by way: the squares of a line
        self.own = [0] * 128  # squares of words that lie along the line
        self.crossed = [0] * 128  # squares of words that cross it
        self.letter = [0] * 8192  # by spot; stale where the square is empty
        self.word_at = [0] * 8192  # stale outside `own`
        self.changed = [0, 0]  # by way: the places of the lines whose openings may have changed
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
        laid = []
        for index in range(self.size):
            laid.append((self.words[index], self.spot[self.words[index]]))
        return Draft(tuple(laid), self.crossings, rank, bonus, urges)

    def length(self, word: int) -> int:
        return self.starts[word + 1] - self.starts[word]

    def lay(self, word: int, spot: int) -> None:
        self.spot[word] = spot
        self.position[word] = self.size
        self.words[self.size] = word
        self.size += 1
        self.crossings += self._flip(word, spot)
        line, first, start = spots.line_of(spot), spots.square_of(spot), self.starts[word]
        for index in range(self.length(word)):
            letter = self.spellings[start + index]
            self.letter[spot + index] = letter
            self.letter[spots.at(spots.across(line, first + index), spots.place_of(line))] = letter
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
        line, first, length = spots.line_of(spot), spots.square_of(spot), self.length(word)
        squares, place, way = bits.run(first, length), bits.bit(spots.place_of(line)), spots.way_of(line)
        self.own[line] ^= squares
        for across in range(spots.across(line, first), spots.across(line, first + length)):
            self.crossed[across] ^= place
        self.changed[way] |= place | place << 1 | place >> 1
        self.changed[1 - way] |= squares | squares << 1 | squares >> 1
        return bits.count(self.crossed[line] & squares)

    def squares(self, word: int) -> int:
        """Those of its line that a laid word covers."""
        return bits.run(spots.square_of(self.spot[word]), self.length(word))

    def crossers(self, word: int) -> int:
        """The squares of its line at which other words cross a laid word."""
        return self.crossed[spots.line_of(self.spot[word])] & self.squares(word)

    def crosser(self, line: int, square: int) -> int:
        return self.word_at[spots.at(spots.across(line, square), spots.place_of(line))]

    def debts(self, line: int) -> int:
        """The first squares of pairs of letters that stand together on this line outside any word."""
        loose = self.crossed[line] & ~self.own[line]
        return loose & loose >> 1

    def weak_word(self, among: int) -> int:
        """Of some laid words taken at random, the one with the fewest crossings for its length."""
        weakest, fewest, its_length = 0, 1, 0
        for _ in range(among):
            word = self.words[self.roll(self.size)]
            crossings, length = bits.count(self.crossers(word)), self.length(word)
            if crossings * its_length < fewest * length:
                weakest, fewest, its_length = word, crossings, length
        return weakest

    def word_near(self, spot: int, reach: int) -> int:
        """The word on a random square within `reach` of this one, or -1 if that square is empty."""
        way = spots.way_of(spots.line_of(spot))
        place = spots.place_of(spots.line_of(spot)) + self.roll(2 * reach + 1) - reach
        square = spots.square_of(spot) + self.roll(2 * reach + 1) - reach
        if not (1 <= square <= self.sides[way] and 1 <= place <= self.sides[1 - way]):
            return -1
        line = spots.line(way, place)
        if self.own[line] >> square & 1:
            return self.word_at[spots.at(line, square)]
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
            squares, line = self.crossers(word), spots.line_of(self.spot[word])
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
