"""Lays a whole list in a box, with as many loops as it can.

A step lifts some neighbouring words and every word that hangs by one crossing, lays the loose words again at their best
places anywhere in the box, and is kept or undone by simulated annealing. A word may stay out, at a price: its *urge*,
which grows for as long as it is out. So the awkward words come to be laid first, and the easy ones fit round them.

The box floats. The words may lie anywhere on the board, as long as they span no more than its width and height.
"""

from array import array

from generator import bits
from generator.kinds.freeform.search import spots
from generator.kinds.freeform.search.board import Board
from generator.kinds.freeform.search.outline import Outline
from generator.kinds.freeform.search.places import Places
from generator.kinds.freeform.search.terms import (
    CROSSING,
    ESSENTIAL_RANK,
    LOWEST_SCORE,
    NEVER,
    NO_WORD,
    WHOLE_WAY,
    WORD_RANK,
    Box,
    Draft,
    Lexicon,
    Result,
    Sides,
    Stage,
)

BOARD_SIDE = 61  # the most that leaves a mask room for a border
HOT, COLD = 70, 30  # at first, one step in three that loses a loop is kept; at the end, one in ten

# What spoils the outline.
HANGING = 10  # off for each word with a single crossing
SPUR = 6  # off for each letter by which a word's lone end is too long
HOLE = 3  # off for each place where an empty square of HOLE_WIDTH fits
HOLE_WIDTH = 4
LAKE = 5  # off for each 2×2 patch that the words enclose, which is printed black: a loop round 5×5 is worth little

# A word that is out costs its urge, as a share of USUAL_URGE, times a price that rises through the search.
FIRST_PRICE, LAST_PRICE = 55, 95
USUAL_URGE = 10_000  # with which a word of the mean length begins
LETTER_URGE = 1200  # more for each letter beyond the mean, since long words are the hardest to lay late
ESSENTIAL_URGE = 100_000  # more for an essential word, which so outweighs ten others
TOP_URGE = 200_000  # so that a word which can never be laid does not swamp the score
URGE_GROWTH = 100_000  # of a word that is out for the whole search
URGE_FADING = 10  # an urge fades this many times more slowly while its word is in

# The ruin.
FEWEST_LIFTED, MOST_LIFTED = 2, 8  # words, before those that hang
REACH = 4  # squares from its middle
PROBES = 12  # squares tried for each word to be lifted
CANDIDATES = 4  # words, the weakest of which is its middle
FRAGMENT = 12  # words; a larger piece that has come adrift is left for the refill to join up

# The choice of a place, beside its crossings.
OPENING = 60  # for each loop that it lets another word close
LETTER = 10  # long words go first, while there is room
NOISE = 40  # so that places of much the same value take turns


class Packer:
    def __init__(self, lexicon: Lexicon, box: Box) -> None:
        self.board = Board(Sides(BOARD_SIDE, BOARD_SIDE), lexicon)
        self.places = Places(self.board, lexicon)
        self.outline = Outline(self.board)
        self.count = len(lexicon.starts) - 1  # of words; a set of them is a mask, with bit w for word w
        self.limit = list(box.sides)
        self.extent = [0, 0]  # the columns and the rows that the words span
        self.essential = sum([bits.bit(word) for word in box.essential])
        self.loose = 0  # the words that are out
        # By word.
        self.rivals = array("Q", [0]) * self.count  # those that may not share the puzzle with it
        self.least_urge = array("i", [0]) * self.count
        self.urge = array("i", [0]) * self.count
        self.before = array("i", [0]) * self.count  # its spot when the step began
        for word in range(self.count):
            for index in range(lexicon.rival_starts[word], lexicon.rival_starts[word + 1]):
                if lexicon.clash_prices[index] == NEVER:
                    self.rivals[word] |= bits.bit(lexicon.rivals[index])
            longer = LETTER_URGE * self.board.length(word) - LETTER_URGE * len(lexicon.spellings) // self.count
            self.least_urge[word] = max(LETTER_URGE, USUAL_URGE + longer) + ESSENTIAL_URGE * (word in box.essential)
        self.worth = 0  # of the grid as the last step left it
        self.price = FIRST_PRICE
        self.best, self.best_rank = Draft(), LOWEST_SCORE

    def search(self, draft: Draft, seed: int, stage: Stage) -> Result:
        """Goes on from the draft, which must fit the box."""
        self._load(draft, seed)
        steps, start, end = stage.steps, stage.start, stage.end
        growth = URGE_GROWTH * (end - start) // WHOLE_WAY // steps
        for step in range(steps):
            progress = start + (end - start) * step // steps
            self.price = FIRST_PRICE + (LAST_PRICE - FIRST_PRICE) * progress // WHOLE_WAY
            self._step(HOT - (HOT - COLD) * progress // WHOLE_WAY)
            self._adjust_urges(growth)
        urges = tuple([self.urge[word] for word in range(self.count)])
        return Result(self.best, self.board.draft(self.worth - self._cost_of_loose(), 0, urges))

    def _load(self, draft: Draft, seed: int) -> None:
        board = self.board
        while board.size:
            board.lift(board.words[0])
        board.state, self.loose = seed, bits.run(0, self.count)
        for word, spot in draft.spots:
            self._lay(word, spot)
        for word in range(self.count):
            self.urge[word] = draft.urges[word] if draft.urges else self.least_urge[word]
        self.best, self.best_rank, self.worth = Draft(), LOWEST_SCORE, LOWEST_SCORE // 2
        if board.size and board.is_connected():
            self._measure()
            self.worth = self._worth()
            self._note_best(self.worth)

    def _step(self, heat: int) -> None:
        board = self.board
        least = self.worth - self._cost_of_loose() - board.allowance(heat)
        for word in range(self.count):
            self.before[word] = board.spot[word]
        self._ruin()
        self._refill()
        cost, hope = self._cost_of_loose(), CROSSING * self._loops()
        if (hope - cost >= least or self._rank(hope) > self.best_rank) and board.is_connected():
            worth = self._worth()
            self._note_best(worth)
            if worth - cost >= least:
                self.worth = worth
                return
        self._undo()

    def _undo(self) -> None:
        board = self.board
        for word in range(self.count):
            if board.spot[word] and board.spot[word] != self.before[word]:
                board.lift(word)
                self.loose |= bits.bit(word)
        for word in range(self.count):
            if board.spot[word] != self.before[word]:
                self._lay(word, self.before[word])

    def _worth(self) -> int:
        """Needs a fresh test of connection, and a true extent."""
        columns, rows = self.extent[0], self.extent[1]
        flaws = HANGING * self.board.hanging + SPUR * self.outline.spurs()
        flaws += HOLE * self.outline.holes(HOLE_WIDTH, columns, rows) + LAKE * self.outline.lakes(columns, rows)
        return CROSSING * self._loops() - flaws

    def _loops(self) -> int:
        return self.board.crossings - self.board.size + 1

    def _cost_of_loose(self) -> int:
        urges, loose = 0, self.loose
        while loose:
            urges += self.urge[bits.lowest(loose)]
            loose &= loose - 1
        return self.price * urges // USUAL_URGE

    def _rank(self, worth: int) -> int:
        return worth + WORD_RANK * self.board.size - ESSENTIAL_RANK * bits.count(self.loose & self.essential)

    def _note_best(self, worth: int) -> None:
        if self.board.size > 1 and self._rank(worth) > self.best_rank:
            self.best_rank = self._rank(worth)
            self.best = self.board.draft(self.best_rank, 0, ())

    def _adjust_urges(self, growth: int) -> None:
        fading = growth // URGE_FADING
        for word in range(self.count):
            change = growth if self.loose >> word & 1 else -fading
            self.urge[word] = max(self.least_urge[word], min(self.urge[word] + change, TOP_URGE))

    def _lay(self, word: int, spot: int) -> None:
        self.board.lay(word, spot)
        self.loose &= ~bits.bit(word)

    def _lift(self, word: int) -> None:
        """With one of any two words that only it let stand side by side."""
        board = self.board
        if board.spot[word]:
            line = spots.line_of(board.spot[word])
            board.lift(word)
            self.loose |= bits.bit(word)
            while board.debts(line):
                self._lift(board.crosser(line, bits.lowest(board.debts(line)) + board.roll(2)))

    def _ruin(self) -> None:
        board = self.board
        board.shunned_spot = 0
        if not board.size:
            return
        word, size = board.weak_word(CANDIDATES), board.size
        board.shun(word)
        middle = board.spot[word] + board.roll(board.length(word))
        self._lift(word)
        wanted = FEWEST_LIFTED + board.roll(MOST_LIFTED - FEWEST_LIFTED + 1)
        for _ in range(PROBES * wanted):
            if size - board.size >= wanted:
                break
            word = board.word_near(middle, REACH)
            if word != NO_WORD:
                self._lift(word)
        for word in range(self.count):
            if board.spot[word] and bits.count(board.crossers(word)) < 2:
                self._lift(word)
        self._lift_fragments()

    def _lift_fragments(self) -> None:
        """All the small pieces but the largest."""
        board = self.board
        unvisited, largest, fragments = bits.run(0, self.count) & ~self.loose, 0, 0
        while unvisited:
            piece = 0
            for index in range(board.visit_piece(bits.lowest(unvisited))):
                piece |= bits.bit(board.piece[index])
            unvisited &= ~piece
            if bits.count(piece) > bits.count(largest):
                piece, largest = largest, piece
            if bits.count(piece) <= FRAGMENT:
                fragments |= piece
        while fragments:
            self._lift(bits.lowest(fragments))
            fragments &= fragments - 1

    def _refill(self) -> None:
        """Lay loose words at their best places, until none has a place."""
        board, places = self.board, self.places
        if not board.size:
            word = board.roll(self.count)
            line = spots.line(0 if board.length(word) <= self.limit[0] else 1, BOARD_SIDE // 2)
            self._lay(word, spots.at(line, 1 + (BOARD_SIDE - board.length(word)) // 2))
        self._measure()
        allowed = self.loose
        for index in range(board.size):
            allowed &= ~self.rivals[board.words[index]]
        places.begin()
        while allowed:
            self._move_window()
            places.update(allowed)
            if not places.listed:
                break
            index = self._best_place()
            word = places.word[index]
            self._lay(word, places.spot[index])
            self._extend(word)
            allowed &= self.loose & ~self.rivals[word]

    def _best_place(self) -> int:
        """The index of a place with the most crossings. Where that is one, those that lead to a loop come first."""
        places, best, best_value = self.places, 0, -1
        if places.most_crossings == 1:
            places.count_loops_opened()
        for index in range(places.listed):
            if places.crossings[index] == places.most_crossings:
                value = LETTER * places.length[places.word[index]] + self.board.roll(NOISE)
                if places.most_crossings == 1:
                    value += OPENING * places.opened[index]
                if value > best_value:
                    best, best_value = index, value
        return best

    def _measure(self) -> None:
        """Set the extent afresh."""
        self.extent[0] = self.extent[1] = 0
        for index in range(self.board.size):
            self._extend(self.board.words[index])

    def _extend(self, word: int) -> None:
        line = spots.line_of(self.board.spot[word])
        self.extent[spots.way_of(line)] |= self.board.squares(word)
        self.extent[1 - spots.way_of(line)] |= bits.bit(spots.place_of(line))

    def _move_window(self) -> None:
        """To the squares on which a word would leave the grid within the box."""
        for way in range(2):
            first = max(1, bits.highest(self.extent[way]) - self.limit[way] + 1)
            last = min(BOARD_SIDE, bits.lowest(self.extent[way]) + self.limit[way] - 1)
            self.places.window[way] = bits.run(first, last - first + 1)
