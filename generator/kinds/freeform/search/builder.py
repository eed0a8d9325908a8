"""Lays and lifts words with a journal that undoes it all in place, and refills a gap greedily."""

from generator import bits
from generator.kinds.freeform.search.board import Board
from generator.kinds.freeform.search.finder import Finder
from generator.kinds.freeform.search.stock import Stock

TOUCHES = 2  # the most that a word may have; one that pays a debt may have one
DEPTH = 6  # of debts that are made in paying debts
PAYERS = 2  # words tried for one debt
LONGEST_STEP = 4096  # entries in the journal, after which a step begins nothing new; it has room for four times as many


class Builder:
    def __init__(self, board: Board, stock: Stock, finder: Finder, most: int) -> None:
        self.board, self.stock, self.finder = board, stock, finder
        self.slots = self.finder.slots
        self.most = most
        self.log_word = [0] * 16384
        self.log_spot = [0] * 16384  # negative for a word lifted
        self.open = [0] * 128  # the lines near this step's changes that have an anchor
        self.is_open = [0, 0]
        self.logged = self.opened = 0

    def begin(self) -> None:
        """Make the grid as it stands the one to which undo(0) returns."""
        self.logged = self.opened = self.finder.listed = 0
        self.board.changed[0] = self.board.changed[1] = self.is_open[0] = self.is_open[1] = 0

    def lay(self, word: int, spot: int) -> None:
        self._log(word, spot)
        self.board.lay(word, spot)
        self.stock.take(word)

    def lift(self, word: int) -> None:
        self._log(word, -self.board.spot[word])
        self.board.lift(word)
        self.stock.give_back(word)

    def _log(self, word: int, spot: int) -> None:
        self.log_word[self.logged], self.log_spot[self.logged] = word, spot
        self.logged += 1

    def undo(self, mark: int) -> None:
        while self.logged > mark:
            self.logged -= 1
            word, spot = self.log_word[self.logged], self.log_spot[self.logged]
            if spot > 0:
                self.board.lift(word)
                self.stock.give_back(word)
            else:
                self.board.lay(word, -spot)
                self.stock.take(word)

    def settle(self) -> bool:
        """Pay the debts that lifted words have left, or lift more until there are none."""
        board, entry = self.board, 0
        while entry < self.logged:
            line = -self.log_spot[entry] >> 6 if self.log_spot[entry] < 0 else 0
            if not board.debts(line):
                entry += 1
            elif self.logged > LONGEST_STEP:
                return False
            elif not self._pay(line, DEPTH):
                self.lift(board.crosser(line, bits.lowest(board.debts(line)) + self.board.roll(2)))
        return True

    def start(self) -> None:
        """Lay any word anywhere on the empty board."""
        board, total = self.board, len(self.stock.prices)
        word = board.roll(total)
        for _ in range(total):
            word = word + 1 if word + 1 < total else 0
            if self.stock.offers(word):
                row = 1 + board.roll(board.side)
                self.lay(word, row * 64 + 1 + board.roll(board.side - board.length(word) + 1))
                return

    def close_loop(self) -> bool:
        """Lay the best word that crosses two others or more."""
        self._survey()
        while self.finder.choose(0):
            if self._lay_and_pay(self.finder.word, self.finder.spot, DEPTH):
                return True
        return False

    def _survey(self) -> None:
        board, finder = self.board, self.finder
        finder.drop_changed()
        for half in range(2):
            lines = board.changed[half] & board.inside
            board.changed[half] = 0
            while lines:
                place = bits.lowest(lines)
                lines &= lines - 1
                anchors = self.slots.view(64 * half + place)
                if anchors & (anchors - 1):
                    finder.add(0, 2, TOUCHES)
                if anchors and not self.is_open[half] >> place & 1:
                    self.is_open[half] |= bits.bit(place)
                    self.open[self.opened] = 64 * half + place
                    self.opened += 1

    def venture(self, may_hang: bool) -> bool:
        """Where no loop can be closed, lay a word through one anchor. Unless it `may_hang`, it must lead to a loop."""
        board, mark, size = self.board, self.logged, self.board.size
        if not self._choose_open(0 if may_hang else 1) or not self._lay_and_pay(
            self.finder.word, self.finder.spot, DEPTH
        ):
            return False
        if may_hang or board.size > size + 1 or board.size == self.most or self.close_loop():
            return True
        self.undo(mark)
        board.changed[0] = board.changed[1] = 0
        return False

    def _choose_open(self, most_touches: int) -> bool:
        finder = self.finder
        while self.opened:
            index = self.board.roll(self.opened)
            line = self.open[index]
            if self.slots.view(line):
                finder.add(0, 1, most_touches)
                if finder.choose(0):
                    finder.listed = 0
                    return True
            self.opened -= 1
            self.open[index] = self.open[self.opened]
            self.is_open[line >> 6] ^= bits.bit(line & 63)
        return False

    def has_room(self) -> bool:
        return self.board.size < self.most and self.logged < LONGEST_STEP

    def _lay_and_pay(self, word: int, spot: int, depth: int) -> bool:
        """Lay the word and pay the debts that it makes, or leave all as it was."""
        board = self.board
        mark, line, first = self.logged, spot >> 6, spot & 63
        rows, columns = board.changed[0], board.changed[1]
        touches = (board.own[line - 1] | board.own[line + 1]) & ~board.crossed[line]
        touches &= bits.run(first, board.length(word))
        self.lay(word, spot)
        while touches:
            debtor = (~line & 64) + bits.lowest(touches)
            touches &= touches - 1
            while board.debts(debtor):
                if not self._pay(debtor, depth - 1):
                    self.undo(mark)
                    board.changed[0], board.changed[1] = rows, columns
                    return False
        return True

    def _pay(self, line: int, depth: int) -> bool:
        """Lay a word over the line's first debt."""
        finder, debts = self.finder, self.board.debts(line)
        if self.board.size >= self.most:
            return False
        listed, paid, tries = finder.listed, False, PAYERS
        self.slots.view(line)
        finder.add(debts & (~debts + 1), 2, 1 if depth > 0 else 0)
        while tries and not paid and finder.choose(listed):
            paid = self._lay_and_pay(finder.word, finder.spot, depth)
            tries -= 1
        finder.listed = listed
        return paid
