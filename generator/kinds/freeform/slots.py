"""Lists the slots of a line: the spans in which some word might lie.

A slot takes in *anchors*, the letters of the words that it would cross. It may also pass beside a letter of a parallel
word. Each such *touch* leaves a *debt*: two letters side by side that a word across both must take in. Paid debts
make the tightest loops.
"""

from array import array

from generator.kinds.freeform.board import Board
from generator.kinds.freeform.stock import Stock
from generator.kinds.freeform.terms import ALL_BITS, MULTIPLIER

REPEATED = 0x1_0001_0001  # spreads a 16-bit pattern over a whole line
FINGERPRINT = 0xFFF_FFFF_FFFF


class Slots:
    def __init__(self, board: Board, stock: Stock) -> None:
        self.board, self.stock = board, stock
        # The search meets the same lines again and again, so their slots are kept: a count, then that many of
        # anchors << 13 | whether it touches << 12 | first square << 6 | length.
        self.memory = array("i", [0]) * (1 << 18)
        self.known = array("Q", [0]) * (1 << 15)  # by hash: fingerprint << 20 | where in `memory`
        self.used = self.work = self.line = 0
        self.anchors = self.touches = self.room = self.digest = 0

    def view(self, line: int) -> int:
        """Turn to a line, and return the anchors through which a word has room to pass."""
        board = self.board
        self.work += 3
        own, crossed = board.own[line], board.crossed[line]
        empty = board.window[line >> 6] & ~(own | own << 1 | own >> 1 | crossed)
        empty &= ~(board.crossed[line - 1] | board.crossed[line + 1])
        self.line, self.digest = line, board.digest[line]
        self.anchors = crossed & ~own
        self.touches = empty & (board.own[line - 1] | board.own[line + 1])
        self.room = empty | self.anchors
        return self.anchors & (self.room << 1 | self.room >> 1)

    def could_pay(self, line: int, square: int, letter: int) -> bool:
        """Whether a word seems to fit along this line, if `letter` stood on the square beside another."""
        board, bit = self.board, self.board.bit[square]
        self.view(line)
        board.letter[line * 64 + square] = letter
        self.anchors |= bit
        self.room |= bit
        self.touches &= ~bit
        self.digest ^= board.stamp(letter, square)
        return self.memory[self.recall(bit, 2, 1)] > 0

    def recall(self, through: int, fewest: int, most_touches: int) -> int:
        """Where `memory` has the slots in view with `fewest` anchors or more. They cover the square `through`."""
        key = (self.digest ^ self.room) * MULTIPLIER & ALL_BITS
        key = (key ^ key >> 32 ^ self.anchors ^ self.board.bit[50 + 4 * fewest + most_touches]) * MULTIPLIER & ALL_BITS
        key = (key ^ key >> 32 ^ self.touches ^ through % 67 << 56) * MULTIPLIER & ALL_BITS
        entry, fingerprint = key >> 49, key >> 5 & FINGERPRINT
        self.work += 4
        if self.known[entry] >> 20 != fingerprint:
            if self.used > len(self.memory) - 2048:
                self._forget()
            start = self.used
            self.used += 1
            self._list(through, fewest, most_touches)
            self.memory[start] = self.used - start - 1
            self.known[entry] = fingerprint << 20 | start
        return self.known[entry] & 0xF_FFFF

    def _forget(self) -> None:
        self.used = 0
        for entry in range(len(self.known)):
            self.known[entry] = 0

    def _list(self, through: int, fewest: int, most_touches: int) -> None:
        anchors, room = self.anchors, self.room
        empty = room & ~anchors
        stretches = room & ~(empty << 1)  # each begins a run of empty squares that may lead to an anchor
        while stretches:
            low = stretches & (~stretches + 1)
            stretches ^= low
            anchor = (empty + low) & ~empty
            run = ((room + anchor) ^ room) & room  # from the anchor on, as far as there is room
            needed = anchors & run & ~anchor if fewest > 1 else anchor
            self.work += 2
            if not anchor & anchors or not needed or (through and not run & through):
                continue
            square = self._lowest(anchor)
            heads = self.stock.heads[self._pair(square, self._lowest(needed))] * REPEATED
            firsts = (2 * anchor - low) & ~(anchors << 1) & heads >> (47 - square)
            lasts = run & ~(anchors >> 1) & ~(max(through, needed & (~needed + 1)) - 1)
            while firsts:
                first = self._lowest(firsts)
                firsts &= firsts - 1
                excess = self.touches >> first << first
                for _ in range(most_touches):
                    excess &= excess - 1
                lengths = (lasts & ((excess & (~excess + 1)) - 1)) >> first << 1
                if fewest == 1:
                    lengths &= self._lengths(first, square, square)
                self._list_from(first, square, lengths)

    def _list_from(self, first: int, square: int, lengths: int) -> None:
        """Of these lengths, those that agree with each two anchors in turn, from the one on `square`."""
        board, crossings = self.board, 1
        self.work += 3
        while lengths:
            later = self._lowest((self.anchors | board.bit[60]) >> (square + 1)) + square + 1
            ending = lengths & (board.bit[later - first + 1] - 1)
            lengths = (lengths ^ ending) & self._lengths(first, square, later)
            self.work += 3
            while ending:
                length = self._lowest(ending)
                ending &= ending - 1
                touched = self.touches >> first & (board.bit[length] - 1) != 0
                self.memory[self.used] = crossings << 13 | touched << 12 | first << 6 | length
                self.used += 1
                self.work += 3
            square = later
            crossings += 1

    def _pair(self, square: int, later: int) -> int:
        first, second = self.board.letter[self.line * 64 + square], self.board.letter[self.line * 64 + later]
        return (first & 31) << 9 | (second & 31) << 4 | (later - square) & 15

    def _lengths(self, first: int, square: int, later: int) -> int:
        """Of the words that could begin at `first` and agree with these two anchors."""
        return self.stock.tails[self._pair(square, later) << 4 | (square - first) & 15] * REPEATED

    def _lowest(self, mask: int) -> int:
        """Board.lowest, which the compiler cannot inline from another module."""
        return self.board.bit_place[(mask & (~mask + 1)) % 67]
