"""Lists the slots of a line: the spans in which some word might lie.

A slot takes in *anchors*, the letters of the words that it would cross. It may also pass beside a letter of a parallel
word. Each such *touch* leaves a *debt*: two letters side by side that a word across both must take in. Paid debts
make the tightest loops.

The search meets the same lines again and again, so their slots are kept in `memory`: a count, and then that many of

    bit   13 ..     12        11 .. 6        5 .. 0
        | anchors | touches | first square | length |

`known` finds them by a hash of the line. It holds

    bit   63 .. 20      19 .. 0
        | fingerprint | where in `memory` |
"""

from array import array

from generator import bits
from generator.kinds.freeform.search.board import Board
from generator.kinds.freeform.search.stock import Stock

REPEATED = 0x1_0001_0001  # spreads a 16-bit pattern over a whole line
KNOWN_BITS = 12  # of a hash, which choose its entry; a larger table would fall out of the processor's cache
MEMORY_SIZE = 1 << 15
LONGEST_LIST = 2048  # a line has fewer slots than this
ADDRESS_BITS = 20
PAST_THE_END = 60  # a square beyond any grid


class Slots:
    def __init__(self, board: Board, stock: Stock) -> None:
        self.board, self.stock = board, stock
        self.memory = array("i", [0]) * MEMORY_SIZE
        self.known = array("Q", [0]) * (1 << KNOWN_BITS)
        self.used = self.line = 0
        self.anchors = self.touches = self.room = self.digest = 0

    def view(self, line: int) -> int:
        """Turn to a line, and return the anchors through which a word has room to pass."""
        board = self.board
        own, crossed = board.own[line], board.crossed[line]
        empty = board.inside & ~(
            own | own << 1 | own >> 1 | crossed | board.crossed[line - 1] | board.crossed[line + 1]
        )
        self.line, self.digest = line, board.digest[line]
        self.anchors = crossed & ~own
        self.touches = empty & (board.own[line - 1] | board.own[line + 1])
        self.room = empty | self.anchors
        return self.anchors & (self.room << 1 | self.room >> 1)

    def could_pay(self, line: int, square: int, letter: int) -> bool:
        """Whether a word seems to fit along this line, if `letter` stood on the square beside another."""
        board, new = self.board, bits.bit(square)
        self.view(line)
        board.letter[line * 64 + square] = letter
        self.anchors |= new
        self.room |= new
        self.touches &= ~new
        self.digest ^= board.stamp(letter, square)
        return self.memory[self.recall(new, 2, 1)] > 0

    def recall(self, through: int, fewest: int, most_touches: int) -> int:
        """Where `memory` has the slots in view with `fewest` anchors or more. They cover the square `through`."""
        request = bits.bit(50 + 4 * fewest + most_touches)  # above every square
        key = bits.scrambled(self.digest ^ bits.scrambled(self.room ^ request) ^ bits.rotated(self.anchors, 17))
        key = bits.scrambled(key ^ key >> 32 ^ self.touches ^ bits.rotated(bits.scrambled(through), 29))
        entry, fingerprint = key >> (64 - KNOWN_BITS), key >> ADDRESS_BITS ^ key & bits.run(0, ADDRESS_BITS)
        if self.known[entry] >> ADDRESS_BITS != fingerprint:
            if self.used > MEMORY_SIZE - LONGEST_LIST:
                self._forget()
            start = self.used
            self.used += 1
            self._list(through, fewest, most_touches)
            self.memory[start] = self.used - start - 1
            self.known[entry] = fingerprint << ADDRESS_BITS | start
        return self.known[entry] & bits.run(0, ADDRESS_BITS)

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
            if not anchor & anchors or not needed or (through and not run & through):
                continue
            square = bits.lowest(anchor)
            heads = self.stock.heads[self._pair(square, bits.lowest(needed))] * REPEATED
            firsts = (2 * anchor - low) & ~(anchors << 1) & heads >> (47 - square)  # bit 47 is a head of no letters
            lasts = run & ~(anchors >> 1) & ~(max(through, needed & (~needed + 1)) - 1)
            while firsts:
                first = bits.lowest(firsts)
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
        crossings, used = 1, self.used
        touches, anchors = self.touches >> first, self.anchors | bits.bit(PAST_THE_END)
        while lengths:
            later = bits.lowest(anchors >> (square + 1)) + square + 1
            ending = lengths & bits.run(0, later - first + 1)
            lengths = (lengths ^ ending) & self._lengths(first, square, later)
            while ending:
                length = bits.lowest(ending)
                ending &= ending - 1
                is_touching = touches & bits.run(0, length) != 0
                self.memory[used] = crossings << 13 | is_touching << 12 | first << 6 | length
                used += 1
            square = later
            crossings += 1
        self.used = used

    def _pair(self, square: int, later: int) -> int:
        """As Stock's tables are indexed."""
        first, second = self.board.letter[self.line * 64 + square], self.board.letter[self.line * 64 + later]
        return (first & 31) << 9 | (second & 31) << 4 | (later - square) & 15

    def _lengths(self, first: int, square: int, later: int) -> int:
        """Of the words that could begin at `first` and agree with these two anchors."""
        return self.stock.tails[self._pair(square, later) << 4 | (square - first) & 15] * REPEATED
