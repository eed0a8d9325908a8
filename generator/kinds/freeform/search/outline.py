"""Measures what spoils the look of a grid. Each search puts its own prices on these."""

from array import array

from generator import bits
from generator.kinds.freeform.search import spots
from generator.kinds.freeform.search.board import Board

LONE_END = 3  # letters; a word that runs on for more after its last crossing sticks out as a spur


class Outline:
    """Rows are the first lines of the board, so a row's number is also its line."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.enclosed = array("Q", [0]) * spots.PLACES  # by row, while lakes are counted

    def spurs(self) -> int:
        """The letters by which the lone ends of words are too long."""
        board, count = self.board, 0
        for index in range(board.size):
            word = board.words[index]
            first, crossers = spots.square_of(board.spot[word]), board.crossers(word)
            if crossers:
                count += max(0, bits.lowest(crossers) - first - LONE_END)
                count += max(0, first + board.length(word) - 1 - bits.highest(crossers) - LONE_END)
        return count

    def holes(self, width: int, columns: int, rows: int) -> int:
        """In how many places among these columns and rows an empty square of this width fits."""
        count = 0
        for top in range(bits.lowest(rows), bits.highest(rows) - width + 2):
            taken = 0
            for row in range(top, top + width):
                taken |= self._letters(row)
            empty = fits = ~taken & columns
            for shift in range(1, width):
                fits &= empty >> shift
            count += bits.count(fits)
        return count

    def lakes(self, columns: int, rows: int) -> int:
        """The 2×2 patches of empty squares from which no path leads out of these columns and rows."""
        top, bottom = bits.lowest(rows), bits.highest(rows)
        self.enclosed[top - 1] = self.enclosed[bottom + 1] = 0
        for row in range(top, bottom + 1):
            self.enclosed[row] = columns & ~self._letters(row)
        is_draining = True
        while is_draining:  # downwards and upwards at once, until no square that is left touches the outside
            is_draining = False
            for row in range(top, bottom + 1):
                is_draining |= self._drain(row) | self._drain(top + bottom - row)
        count = 0
        for row in range(top, bottom):
            tall = self.enclosed[row] & self.enclosed[row + 1]
            count += bits.count(tall & tall >> 1)
        return count

    def _drain(self, row: int) -> bool:
        """Let go of this row's squares that touch the outside. True if there were any."""
        was, letters = self.enclosed[row], self._letters(row)
        above = self.enclosed[row - 1] | self._letters(row - 1)
        below = self.enclosed[row + 1] | self._letters(row + 1)
        kept, last = was & above & below, 0
        while kept != last:
            last = kept
            kept &= (kept | letters) << 1 & (kept | letters) >> 1
        self.enclosed[row] = kept
        return kept != was

    def _letters(self, row: int) -> int:
        return self.board.own[row] | self.board.crossed[row]
