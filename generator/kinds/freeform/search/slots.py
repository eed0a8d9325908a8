"""Finds the slots of a line: the stretches in which some word might lie.

A slot takes in *anchors*, the letters of the words that it would cross. It may also pass beside a letter of a parallel
word. Each such *touch* leaves a *debt*: two letters side by side that a word across both must take in. Paid debts
make the tightest loops.

    C . . . . .      A word from square 1 to square 6 of the middle line has anchors A and N.
    A _ _ N _ _      On square 6 it touches the S of SUN, and so leaves a debt in that column.
    T . . O . S U N

Slots that have the same anchors form a *group*, whose heads and tails are one set of shapes; see shapes.py.
"""

from array import array

from generator import bits
from generator.kinds.freeform.search import shapes, spots
from generator.kinds.freeform.search.board import Board
from generator.kinds.freeform.search.shape_tables import HEADS_WITHIN, TAILS_WITHIN, UNKNOWN_HEADS, UNKNOWN_TAILS
from generator.kinds.freeform.search.stock import Stock
from generator.kinds.freeform.search.terms import TOUCHES

MOST_GROUPS = 1024  # more than the pairs of anchors that the longest line can have


class Slots:
    def __init__(self, board: Board, stock: Stock) -> None:
        self.board, self.stock = board, stock
        self.heads_within, self.tails_within = HEADS_WITHIN, TAILS_WITHIN
        self.unknown_heads, self.unknown_tails = UNKNOWN_HEADS, UNKNOWN_TAILS
        # The line in view, and sets of its squares.
        self.line = 0
        self.anchors = 0
        self.empty = 0  # those on which a new letter may stand
        self.touches = 0  # those of the empty ones that lie beside a parallel word
        # What `find` found, by group.
        self.groups = 0
        self.start = array("i", [0]) * MOST_GROUPS  # the square of its first anchor
        self.end = array("i", [0]) * MOST_GROUPS  # and of its last
        self.crossings = array("i", [0]) * MOST_GROUPS
        self.group_shapes = array("Q", [0]) * MOST_GROUPS

    def view(self, line: int) -> int:
        """Turn to a line, and return the anchors through which a word has room to pass."""
        own, crossed = self.board.own[line], self.board.crossed[line]
        word_ends = self.board.crossed[line - 1] | self.board.crossed[line + 1]  # which a new letter would lengthen
        taken = own | own << 1 | own >> 1 | crossed | word_ends
        self.line = line
        self.anchors = crossed & ~own
        self.empty = self.board.inside[spots.way_of(line)] & ~taken
        self.touches = self.empty & (self.board.own[line - 1] | self.board.own[line + 1])
        room = self.empty | self.anchors
        return self.anchors & (room << 1 | room >> 1)

    def could_pay(self, line: int, square: int, letter: int) -> bool:
        """Whether a word seems to fit along this line, if `letter` stood on the square beside another."""
        new = bits.bit(square)
        self.view(line)
        self.board.letter[spots.at(line, square)] = letter  # harmless, as the square is empty
        self.anchors |= new
        self.empty &= ~new
        self.touches &= ~new
        self.find(new, 2, TOUCHES)
        return self.groups > 0

    def find(self, through: int, fewest: int, most_touches: int) -> None:
        """List the groups in view that have at least `fewest` anchors (1 or 2), and `most_touches` at the most.

        `through` is the bit of an anchor that they must have, or 0.
        """
        anchors, room = self.anchors, self.anchors | self.empty
        firsts = anchors & ~(anchors << 1) & (2 * through - 1)  # up to `through`, if there is one
        self.groups = 0
        while firsts:
            first = firsts & (~firsts + 1)
            firsts ^= first
            run = room & ~(room + first)  # from this anchor on: the carry runs as far as there is room
            lasts = anchors & run & ~first if fewest > 1 else anchors & run
            if lasts and not through & ~run:
                self._find_from(bits.lowest(first), lasts, through, most_touches)

    def _find_from(self, start: int, lasts: int, through: int, most_touches: int) -> None:
        """List the groups whose first anchor is on the square `start`, and whose last is among `lasts`."""
        anchors = self.anchors
        no_head = ~self.empty | anchors << 1  # a word may not end right beside a further anchor
        no_tail = ~self.empty | anchors >> 1
        heads = self.heads_within[shapes.pattern_before(no_head, start)]
        agreeing = heads  # the shapes that suit all the anchors so far, with tails counted from the `previous`
        previous, crossings = start, 0 if lasts >> start & 1 else 1
        while lasts and agreeing:
            end = bits.lowest(lasts)
            lasts &= lasts - 1
            crossings += 1
            agreeing = agreeing >> (end - previous) | self.unknown_tails[end - previous]
            agreeing &= heads & self._pair(start, end)
            if crossings > 2:
                agreeing &= self._inner_pair(start, previous, end)
            previous = end
            fitting = agreeing & self.tails_within[shapes.pattern_after(no_tail, end)]
            if fitting and bits.bit(end) >= through and not anchors >> (end + 1) & 1:
                self._add(start, end, crossings, fitting & self._touching_at_most(start, end, most_touches))

    def _pair(self, square: int, later: int) -> int:
        """The shapes of the words that have the letters on these two squares."""
        first = self.board.letter[spots.at(self.line, square)]
        second = self.board.letter[spots.at(self.line, later)]
        return self.stock.pair_shapes[shapes.pair(first, second, later - square)]

    def _inner_pair(self, start: int, square: int, later: int) -> int:
        """The same, with the heads counted from the square `start`."""
        return self._pair(square, later) >> shapes.shape(square - start, 0) | self.unknown_heads[square - start]

    def _touching_at_most(self, start: int, end: int, most_touches: int) -> int:
        """The shapes of the slots over these two squares that have no more touches."""
        left = most_touches - bits.count(self.touches & bits.run(start, end - start))
        before, after = shapes.pattern_before(self.touches, start), shapes.pattern_after(self.touches, end)
        allowed = 0
        for in_head in range(left + 1):
            heads = self.heads_within[in_head * shapes.PATTERNS + before]
            allowed |= heads & self.tails_within[(left - in_head) * shapes.PATTERNS + after]
        return allowed

    def _add(self, start: int, end: int, crossings: int, fitting: int) -> None:
        """A group with no shapes is written, but not counted: a test here would often be mispredicted."""
        group = self.groups
        self.start[group], self.end[group] = start, end
        self.crossings[group], self.group_shapes[group] = crossings, fitting
        self.groups += fitting != 0
