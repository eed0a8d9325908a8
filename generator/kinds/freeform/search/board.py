"""The grid under construction, as bit masks. Bit p of a line's mask is its square p; spots.py explains lines.

square    1 2 3 4 5 6
          . . . . . S
          C A T . . U      For this row, `own` has bits 1, 2 and 3, and `crossed` has bits 3 and 6.
          . . O . . N      Rows and columns are treated alike, so every letter is in two lines.
"""

from array import array

from generator import bits
from generator.kinds.freeform.search import spots
from generator.kinds.freeform.search.terms import NO_WORD, Draft, Lexicon, Sides

MOST_HALVINGS = 20  # of an allowance; more would come only once in a million steps


class Board:
    def __init__(self, sides: Sides, lexicon: Lexicon) -> None:
        self.spellings, self.starts = lexicon.spellings, lexicon.starts
        self.state = 0  # of the random numbers
        # By way.
        self.sides = [sides.width, sides.height]  # the length of a line
        self.inside = [bits.run(1, sides.width), bits.run(1, sides.height)]  # the squares of a line
        self.changed = [0, 0]  # the places of the lines whose openings may have changed
        # By line.
        self.own = array("Q", [0]) * spots.LINES  # squares of words that lie along it
        self.crossed = array("Q", [0]) * spots.LINES  # squares of words that cross it
        self.vacated = array("Q", [0]) * spots.LINES  # squares of the words that the latest ruin lifted from it
        # By spot.
        self.letter = array("H", [0]) * spots.SPOTS  # stale where the square is empty
        self.word_at = array("H", [0]) * spots.SPOTS  # stale outside `own`
        # By word.
        count = len(lexicon.starts)
        self.spot = array("i", [0]) * count  # 0 if it is not laid
        self.position = array("i", [0]) * count  # in `words`
        self.seen = array("i", [0]) * count  # the visit that last reached it
        # The words that are laid.
        self.words = array("i", [0]) * count
        self.size = self.crossings = 0
        self.shunned_word = self.shunned_spot = 0  # a word that may not go back where it was in this step
        # What `visit_piece` found.
        self.piece = array("i", [0]) * count
        self.visit = self.hanging = 0

    def roll(self, sides: int) -> int:
        """A random number below `sides`. It is the same on every machine."""
        self.state = bits.scrambled(self.state)
        return (self.state >> 32) * sides >> 32  # the upper half of the state, taken as a fraction of 1

    def allowance(self, heat: int) -> int:
        """How much worse a step may leave the grid: each further `heat` is half as likely."""
        halvings = bits.lowest(self.roll(1 << MOST_HALVINGS) | 1 << MOST_HALVINGS)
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

    def touches(self, line: int) -> int:
        """The squares at which a word on this line would lie beside a parallel word, with none across them both."""
        return (self.own[line - 1] | self.own[line + 1]) & ~self.crossed[line]

    def debts(self, line: int) -> int:
        """The first squares of pairs of letters that stand together on this line outside any word."""
        loose = self.crossed[line] & ~self.own[line]
        return loose & loose >> 1

    def shun(self, word: int) -> None:
        """Bar a laid word from its spot, so that a step which lifts it has to change something."""
        self.shunned_word, self.shunned_spot = word, self.spot[word]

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
        """The word on a random square within `reach` of this one, or NO_WORD if that square is empty."""
        way = spots.way_of(spots.line_of(spot))
        place = spots.place_of(spots.line_of(spot)) + self.roll(2 * reach + 1) - reach
        square = spots.square_of(spot) + self.roll(2 * reach + 1) - reach
        if not (1 <= square <= self.sides[way] and 1 <= place <= self.sides[1 - way]):
            return NO_WORD
        line = spots.line(way, place)
        if self.own[line] >> square & 1:
            return self.word_at[spots.at(line, square)]
        return self.crosser(line, square) if self.crossed[line] >> square & 1 else NO_WORD

    def is_connected(self) -> bool:
        return not self.size or self.visit_piece(self.words[0]) == self.size

    def visit_piece(self, word: int) -> int:
        """Count the words joined to this one, and those of them `hanging` by one crossing. `piece` then lists them."""
        self.visit += 1
        self.piece[0], self.seen[word] = word, self.visit
        reached, done, hanging = 1, 0, 0
        while done < reached:
            word = self.piece[done]
            done += 1
            squares, line = self.crossers(word), spots.line_of(self.spot[word])
            hanging += squares & (squares - 1) == 0
            while squares:
                other = self.crosser(line, bits.lowest(squares))
                squares &= squares - 1
                self.piece[reached] = other  # and kept if it is new; a test here would often be mispredicted
                reached += self.seen[other] != self.visit
                self.seen[other] = self.visit
        self.hanging = hanging
        return reached
