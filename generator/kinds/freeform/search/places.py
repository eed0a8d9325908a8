"""Lists every place where one of the packer's few loose words can go, and sees which of them lead to a loop.

Words lie beside each other only where words already cross both. A set of words is a mask, with bit w for word w.
"""

from array import array

from generator import bits
from generator.kinds.freeform.search import spots
from generator.kinds.freeform.search.board import Board
from generator.kinds.freeform.search.terms import Lexicon

MOST_PLACES = 4096  # further ones are not listed, which only a list of very like words could notice
LETTERS = 32  # that `passing` tells apart; in a larger alphabet, it may raise false hopes


class Places:
    def __init__(self, board: Board, lexicon: Lexicon) -> None:
        self.board = board
        self.count = len(lexicon.starts) - 1  # of words
        self.length = array("i", [0]) * self.count
        self.holders = array("Q", [0]) * lexicon.letters  # by letter: the words that have it
        self.offsets = array("Q", [0]) * (lexicon.letters * self.count)  # by letter, then word: where the word has it
        for word in range(self.count):
            spelling = lexicon.spellings[lexicon.starts[word] : lexicon.starts[word + 1]]
            self.length[word] = len(spelling)
            for index, letter in enumerate(spelling):
                self.holders[letter] |= bits.bit(word)
                self.offsets[letter * self.count + word] |= bits.bit(index)
        self.loose = 0  # the words to be placed
        self.window = [0, 0]  # the squares of a row, and of a column, on which words may be laid
        # Of the line being read.
        self.anchors = 0  # letters of crossing words, through which a new word may pass
        self.room = 0  # those, and the empty squares that it may take
        # By listed place.
        self.listed = self.most_crossings = 0
        self.word = array("i", [0]) * MOST_PLACES
        self.spot = array("i", [0]) * MOST_PLACES
        self.crossings = array("i", [0]) * MOST_PLACES
        self.opened = array("i", [0]) * MOST_PLACES  # at how many of its letters another loose word could close a loop
        self.passing = array("Q", [0]) * (spots.SPOTS * LETTERS)  # by spot, then letter: words that could put it there

    def begin(self) -> None:
        """Forget the list."""
        self.listed = 0
        self.board.changed[0] = self.board.changed[1] = self.board.inside[0]

    def update(self, loose: int) -> None:
        """Bring the list up to date after a word was laid. Only the lines that have changed are read again."""
        board = self.board
        self.loose, self.most_crossings = loose, 0
        listed, self.listed = self.listed, 0
        for index in range(listed):
            word, spot = self.word[index], self.spot[index]
            way, place = spots.way_of(spots.line_of(spot)), spots.place_of(spots.line_of(spot))
            is_unchanged = (self.window[1 - way] & ~board.changed[way]) >> place & 1
            outside = bits.run(spots.square_of(spot), self.length[word]) & ~self.window[way]
            if is_unchanged and loose >> word & 1 and not outside:
                self._add(word, spot, self.crossings[index])
        for way in range(2):
            lines = self.window[1 - way] & board.changed[way]
            board.changed[way] = 0
            while lines:
                self._read(spots.line(way, bits.lowest(lines)))
                lines &= lines - 1

    def _read(self, line: int) -> None:
        board = self.board
        own, crossed = board.own[line], board.crossed[line]
        beside = board.own[line - 1] | board.crossed[line - 1] | board.own[line + 1] | board.crossed[line + 1]
        empty = self.window[spots.way_of(line)] & ~(own | own << 1 | own >> 1 | crossed | beside)
        anchors = self.anchors = crossed & ~own
        room = self.room = empty | anchors
        passable = anchors & (room << 1 | room >> 1)
        while passable:
            square = bits.lowest(passable)
            passable &= passable - 1
            # Each place is listed once, at the first anchor that it takes in.
            stop = bits.highest(~empty & bits.run(0, square))
            before = square - stop - 1 - (anchors >> stop & 1)
            self._add_through(line, square, before, bits.lowest(~room >> square))

    def _add_through(self, line: int, square: int, before: int, onward: int) -> None:
        """The places with up to `before` letters before this anchor, and up to `onward` from it on."""
        letter = self.board.letter[spots.at(line, square)]
        words = self.holders[letter] & self.loose
        while words:
            word = bits.lowest(words)
            words &= words - 1
            offsets = self.offsets[letter * self.count + word] & bits.run(0, before + 1)
            offsets &= ~bits.run(0, max(0, self.length[word] - onward))
            while offsets:
                spot = spots.at(line, square) - bits.lowest(offsets)
                offsets &= offsets - 1
                crossings = self._crossings_at(word, spot)
                if crossings and self.listed < MOST_PLACES:
                    self._add(word, spot, crossings)

    def _add(self, word: int, spot: int, crossings: int) -> None:
        self.word[self.listed], self.spot[self.listed], self.crossings[self.listed] = word, spot, crossings
        self.listed += 1
        self.most_crossings = max(self.most_crossings, crossings)

    def _crossings_at(self, word: int, spot: int) -> int:
        """0 if the word does not fit there."""
        first, anchors = spots.square_of(spot), self.anchors
        squares = bits.run(first, self.length[word])
        if squares & ~self.room or anchors & (squares << 1 | squares >> 1) & ~squares:
            return 0
        crossings, met = 0, (anchors & squares) >> first
        while met:
            offset = bits.lowest(met)
            met &= met - 1
            if not self.offsets[self.board.letter[spot + offset] * self.count + word] >> offset & 1:
                return 0
            crossings += 1
        return 0 if word == self.board.shunned_word and spot == self.board.shunned_spot else crossings

    def count_loops_opened(self) -> None:
        """Set `opened`. Two places that cross on the same letter make a loop, as each crosses the grid too."""
        for index in range(self.listed):
            self._mark(self.word[index], self.spot[index], bits.bit(self.word[index]))
        for index in range(self.listed):
            self.opened[index] = self._loops_opened(self.word[index], self.spot[index])
        for index in range(self.listed):
            self._mark(self.word[index], self.spot[index], 0)

    def _mark(self, word: int, spot: int, mark: int) -> None:
        """Add a mark at each letter of this place, or with none, wipe them all."""
        start, kept = self.board.starts[word], -1 if mark else 0
        for offset in range(self.length[word]):
            entry = (spot + offset) * LETTERS + (self.board.spellings[start + offset] & LETTERS - 1)
            self.passing[entry] = self.passing[entry] & kept | mark

    def _loops_opened(self, word: int, spot: int) -> int:
        line, first, start = spots.line_of(spot), spots.square_of(spot), self.board.starts[word]
        others, opened = ~bits.bit(word), 0
        for offset in range(self.length[word]):
            across = spots.at(spots.across(line, first + offset), spots.place_of(line))
            letter = self.board.spellings[start + offset] & LETTERS - 1
            opened += self.passing[across * LETTERS + letter] & others != 0
        return opened
