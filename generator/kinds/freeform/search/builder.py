"""Lays and lifts words with a journal that undoes it all in place, and refills a gap greedily."""

from array import array

from generator import bits
from generator.kinds.freeform.search import spots
from generator.kinds.freeform.search.board import Board
from generator.kinds.freeform.search.finder import Finder
from generator.kinds.freeform.search.stock import Stock
from generator.kinds.freeform.search.terms import TOUCHES

VENTURE_TOUCHES = 1  # the most for a word with a single anchor; slots.py explains anchors, touches and debts
DEPTH = 6  # of debts that are made in paying debts
PAYERS = 2  # words tried for one debt
LONGEST_STEP = 4096  # entries in the journal, after which a step begins nothing new
JOURNAL = 4 * LONGEST_STEP  # which leaves room to finish what was begun
ANY_ANCHOR = 0  # in place of the anchor through which slots must pass


class Builder:
    def __init__(self, board: Board, stock: Stock, finder: Finder, most: int) -> None:
        self.board, self.stock, self.finder = board, stock, finder
        self.slots = self.finder.slots
        self.most = most  # words on the board
        self.moves = 0  # the words ever laid or lifted, which is a fair measure of the time taken
        # The journal of this step.
        self.log_word = array("i", [0]) * JOURNAL
        self.log_spot = array("i", [0]) * JOURNAL  # negative for a word lifted
        self.logged = 0
        self.surveyed = 0  # the entries for which the finder's list is up to date
        # The lines near this step's changes that have an anchor.
        self.open = array("i", [0]) * spots.LINES
        self.opened = 0
        self.is_open = [0, 0]  # by way: their places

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
        self.moves += 1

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
            line = spots.line_of(abs(self.log_spot[entry]))
            if self.log_spot[entry] > 0 or not board.debts(line):
                entry += 1
            elif self.logged > LONGEST_STEP:
                return False
            elif not self._pay(line, DEPTH):
                self.lift(board.crosser(line, bits.lowest(board.debts(line)) + board.roll(2)))
        return True

    def start(self) -> None:
        """Lay any word anywhere on the empty board; an essential one if possible."""
        board, total = self.board, len(self.stock.prices)
        word = board.roll(total)
        choosy_tries = total if self.stock.lacking else 0
        for tried in range(choosy_tries + total):
            word = word + 1 if word + 1 < total else 0
            if (self.stock.essential[word] or tried >= choosy_tries) and self.stock.offers(word):
                way = 0 if board.length(word) <= board.sides[0] else 1
                line = spots.line(way, 1 + board.roll(board.sides[1 - way]))
                self.lay(word, spots.at(line, 1 + board.roll(board.sides[way] - board.length(word) + 1)))
                return

    def survey_gap(self) -> None:
        """List the slots of every line that this step has changed."""
        for way in range(2):
            places = self.board.changed[way] & self.board.inside[1 - way]
            while places:
                line = spots.line(way, bits.lowest(places))
                places &= places - 1
                if anchors := self.slots.view(line):
                    self._survey_line(line, anchors, ANY_ANCHOR)
        self.surveyed = self.logged

    def _survey_new_words(self) -> None:
        """A word that is laid opens slots only through its own letters."""
        if self.surveyed < self.logged:
            self.finder.drop_spoiled()
        for entry in range(self.surveyed, self.logged):
            line = spots.line_of(self.log_spot[entry])
            uncrossed = self.board.squares(self.log_word[entry]) & ~self.board.crossed[line]
            through = bits.bit(spots.place_of(line))
            while uncrossed:
                across = spots.across(line, bits.lowest(uncrossed))
                uncrossed &= uncrossed - 1
                anchors = self.slots.view(across)
                if anchors & through:
                    self._survey_line(across, anchors, through)
        self.surveyed = self.logged

    def _survey_line(self, line: int, anchors: int, through: int) -> None:
        """The line must be in view."""
        if anchors & (anchors - 1):  # two or more
            self.finder.add(through, 2, TOUCHES)
        way, place = spots.way_of(line), bits.bit(spots.place_of(line))
        if not self.is_open[way] & place:
            self.is_open[way] |= place
            self.open[self.opened] = line
            self.opened += 1

    def close_loop(self) -> bool:
        """Lay the best word that crosses two others or more."""
        self._survey_new_words()
        while self.finder.choose(0):
            if self._lay_and_pay(self.finder.word, self.finder.spot, DEPTH):
                return True
        return False

    def venture(self, may_hang: bool) -> bool:
        """Where no loop can be closed, lay a word through one anchor. Unless it `may_hang`, it must lead to a loop."""
        mark, size = self.logged, self.board.size
        if not self._choose_open(0 if may_hang else VENTURE_TOUCHES):
            return False
        if not self._lay_and_pay(self.finder.word, self.finder.spot, DEPTH):
            return False
        if may_hang or self.board.size > size + 1 or self.board.size == self.most or self.close_loop():
            return True
        self.undo(mark)
        self.surveyed = mark
        return False

    def _choose_open(self, most_touches: int) -> bool:
        """Have the finder choose a word for a random open line. A line that has none is no longer open."""
        finder = self.finder
        while self.opened:
            index = self.board.roll(self.opened)
            line = self.open[index]
            if self.slots.view(line):
                finder.add(ANY_ANCHOR, 1, most_touches)
                if finder.choose(0):
                    finder.listed = 0
                    return True
            self.opened -= 1
            self.open[index] = self.open[self.opened]
            self.is_open[spots.way_of(line)] ^= bits.bit(spots.place_of(line))
        return False

    def has_room(self) -> bool:
        return self.board.size < self.most and self.logged < LONGEST_STEP

    def _lay_and_pay(self, word: int, spot: int, depth: int) -> bool:
        """Lay the word and pay the debts that it makes, or leave all as it was."""
        board, mark, line = self.board, self.logged, spots.line_of(spot)
        touches = board.touches(line) & bits.run(spots.square_of(spot), board.length(word))
        self.lay(word, spot)
        while touches:
            debtor = spots.across(line, bits.lowest(touches))
            touches &= touches - 1
            while board.debts(debtor):
                if not self._pay(debtor, depth - 1):
                    self.undo(mark)
                    return False
        return True

    def _pay(self, line: int, depth: int) -> bool:
        """Lay a word over the line's first debt."""
        finder, debts = self.finder, self.board.debts(line)
        if self.board.size >= self.most:
            return False
        listed, paid, tries = finder.listed, False, PAYERS
        self.slots.view(line)
        finder.add(bits.bit(bits.lowest(debts)), 2, TOUCHES if depth > 0 else 0)
        while tries and not paid and finder.choose(listed):
            paid = self._lay_and_pay(finder.word, finder.spot, depth)
            tries -= 1
        finder.listed = listed
        return paid
