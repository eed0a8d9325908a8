"""Finds the slots of a line: the stretches in which some word might lie.

A slot takes in *anchors*, the letters of the words that it would cross. It may also pass beside a letter of a parallel
word. Each such *touch* leaves a *debt*: two letters side by side that a word across both must take in. Paid debts
make the tightest loops.

Slots that have the same anchors form a *group*, whose heads and tails are one set of shapes; see shapes.py.
"""

from generator import bits
from generator.kinds.freeform.search import spots
from generator.kinds.freeform.search.board import Board
from generator.kinds.freeform.search.shapes import (
    FAR,
    HEADS_WITHIN,
    PATTERNS,
    SPAN,
    TAILS_WITHIN,
    UNKNOWN_HEADS,
    UNKNOWN_TAILS,
)
from generator.kinds.freeform.search.stock import Stock

MOST_GROUPS = 1024  # the length of the lists, which Cython needs as a plain number


class Slots:
    def __init__(self, board: Board, stock: Stock) -> None:
        self.board, self.stock = board, stock
        self.heads_within, self.tails_within = HEADS_WITHIN, TAILS_WITHIN
        self.unknown_heads, self.unknown_tails = UNKNOWN_HEADS, UNKNOWN_TAILS
        self.line = self.anchors = self.empty = self.touches = 0  # of the line in view
        self.groups = 0
        self.start = [0] * 1024  # by group: the square of its first anchor
        self.end = [0] * 1024  # and of its last
        self.crossings = [0] * 1024
        self.shapes = [0] * 1024

    def view(self, line: int) -> int:
        """Turn to a line, and return the anchors through which a word has room to pass."""
        board = self.board
        own, crossed = board.own[line], board.crossed[line]
        taken = own | own << 1 | own >> 1 | crossed | board.crossed[line - 1] | board.crossed[line + 1]
        self.line = line
        self.anchors = crossed & ~own
        self.empty = board.inside[spots.way_of(line)] & ~taken
        self.touches = self.empty & (board.own[line - 1] | board.own[line + 1])
        room = self.empty | self.anchors
        return self.anchors & (room << 1 | room >> 1)

    def could_pay(self, line: int, square: int, letter: int) -> bool:
        """Whether a word seems to fit along this line, if `letter` stood on the square beside another."""
        new = bits.bit(square)
        self.view(line)
        self.board.letter[spots.at(line, square)] = letter
        self.anchors |= new
        self.empty &= ~new
        self.touches &= ~new
        self._find(new, 2, 1, 1)
        return self.groups > 0

    def find(self, through: int, fewest: int, most_touches: int) -> None:
        """List the groups in view that have at least `fewest` anchors (1 or 2), among them `through` unless it is 0."""
        self._find(through, fewest, most_touches, MOST_GROUPS)

    def _find(self, through: int, fewest: int, most_touches: int, most_groups: int) -> None:
        anchors, room = self.anchors, self.anchors | self.empty
        no_head = ~(self.empty & ~(anchors << 1)) << FAR | PATTERNS - 1  # moved up, so that square 1 has FAR before it
        no_tail = ~(self.empty & ~(anchors >> 1))
        firsts = anchors & ~(anchors << 1) & (2 * through - 1)
        self.groups = 0
        while firsts:
            first = firsts & (~firsts + 1)
            firsts ^= first
            run = ((room + first) ^ room) & room  # from this anchor on, as far as there is room
            lasts = anchors & run & ~first if fewest > 1 else anchors & run
            if not lasts or through & ~run:
                continue
            start = previous = bits.lowest(first)
            heads = agreeing = self.heads_within[no_head >> start & PATTERNS - 1]
            crossings = fewest - 1
            while lasts and agreeing:
                last = lasts & (~lasts + 1)
                lasts ^= last
                end = bits.lowest(last)
                crossings += 1
                agreeing = agreeing >> (end - previous) | self.unknown_tails[end - previous]
                agreeing &= heads & self._pair(start, end)
                if crossings > 2:
                    agreeing &= self._inner_pair(start, previous, end)
                previous = end
                shapes = agreeing & self.tails_within[no_tail >> (end + 1) & PATTERNS - 1]
                if shapes and last >= through and not anchors & last << 1:
                    self._add(start, end, crossings, shapes & self._touching_at_most(start, end, most_touches))
                    if self.groups == most_groups:
                        return

    def _pair(self, square: int, later: int) -> int:
        """The shapes of the words that have the letters on these two squares."""
        first = self.board.letter[spots.at(self.line, square)]
        second = self.board.letter[spots.at(self.line, later)]
        return self.stock.shapes[(first & 31) << 9 | (second & 31) << 4 | (later - square) & 15]  # as stock.py shows

    def _inner_pair(self, start: int, square: int, later: int) -> int:
        """The same, with the heads counted from the square `start`."""
        return self._pair(square, later) >> SPAN * min(square - start, FAR) | self.unknown_heads[square - start]

    def _touching_at_most(self, start: int, end: int, most_touches: int) -> int:
        """The shapes of the slots over these two squares that have no more touches."""
        left = most_touches - bits.count(self.touches & bits.run(start, end - start))
        before, after = self.touches << FAR >> start & PATTERNS - 1, self.touches >> (end + 1) & PATTERNS - 1
        shapes = 0
        for in_head in range(left + 1):
            heads = self.heads_within[in_head * PATTERNS + before]
            shapes |= heads & self.tails_within[(left - in_head) * PATTERNS + after]
        return shapes

    def _add(self, start: int, end: int, crossings: int, shapes: int) -> None:
        self.start[self.groups], self.end[self.groups] = start, end
        self.crossings[self.groups], self.shapes[self.groups] = crossings, shapes
        self.groups += shapes != 0
