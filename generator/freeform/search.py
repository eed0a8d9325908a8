"""Ruin and recreate: lift a few neighbouring words, refill the gap, and keep the result by simulated annealing."""

from generator.freeform.board import Board
from generator.freeform.finder import Finder
from generator.freeform.stock import Stock
from generator.freeform.terms import Draft, Lexicon, Terms

NOTHING = -1_000_000
WORD = 85
HANGING = 30
HOLE = 10
RUIN = 4
RUIN0 = 1
REACH = 2
MOST_TOUCHES = 2
CASCADE = 50
RETRY = 50
DEPTH = 2
MOST_BONUS = 400
BONUS_STEP = 8
X1 = 0
X2 = 0
X3 = 0
REVIEWS = 32


class Search:
    def __init__(self, lexicon: Lexicon, terms: Terms, draft: Draft, seed: int) -> None:
        self.board = Board(terms.side, lexicon.spellings, lexicon.starts)
        self.stock = Stock(lexicon, terms)
        self.finder = Finder(self.board, self.stock, seed)
        self.wanted, self.hole, self.bonus = terms.wanted, terms.hole, draft.bonus
        self.most = len(terms.tariff) // 10 - 1
        self.value = [NOTHING] * 128  # of the word found for each line
        self.word = [0] * 128
        self.spot = [0] * 128
        self.log_word = [0] * 8192
        self.log_spot = [0] * 8192
        self.best_word = [0] * 2048
        self.best_spot = [0] * 2048
        self.logged = self.best_size = self.best_crossings = self.steps = self.kept = 0
        self.best_rank = NOTHING
        for word, spot in draft.spots:
            if self.stock.offers(word):
                self._lay(word, spot)
        self._mend()

    def anneal(self, work: int, hot: int, cold: int) -> None:
        self._note_best()
        for review in range(REVIEWS):
            heat = hot + (cold - hot) * review // REVIEWS if cold > hot else hot - (hot - cold) * review // REVIEWS
            while self.finder.work * REVIEWS < work * (review + 1):
                self._step(heat)
            if self.board.size < self.wanted:
                self.bonus = min(self.bonus + BONUS_STEP, MOST_BONUS)
            else:
                self.bonus = max(self.bonus - BONUS_STEP, 0)

    def latest(self) -> Draft:
        words = [self.board.words[index] for index in range(self.board.size)]
        return Draft(tuple([(word, self.board.spot[word]) for word in words]), self.board.crossings, self.bonus)

    def best(self) -> Draft:
        spots = [(self.best_word[index], self.best_spot[index]) for index in range(self.best_size)]
        return Draft(tuple(spots), self.best_crossings, self.bonus)

    def _step(self, heat: int) -> None:
        board = self.board
        self.steps += 1
        self.finder.work += 40
        least = self._score() - self.flaws - self._allowance(heat)
        self.logged = board.changed[0] = board.changed[1] = 0
        self._ruin()
        if self._recreate() and self._score() >= least and board.is_connected():
            flaws = self._flaws()
            if self._score() - flaws >= least:
                self.flaws = flaws
                self.kept += 1
                self._note_best()
                return
        self._undo(0)

    def _allowance(self, heat: int) -> int:
        """How much worse a step may leave the grid: each further `heat` is half as likely."""
        halvings = self.board.lowest(self.finder.roll(1 << 20) | 1 << 20)
        return heat * halvings + self.finder.roll(heat)

    def _score(self) -> int:
        return 100 * self.board.crossings + (self.bonus - WORD) * self.board.size - self.stock.cost

    def _flaws(self) -> int:
        self.finder.work += 4 * self.board.size
        return HANGING * self.board.hanging + HOLE * self.board.holes(self.hole)

    def _note_best(self) -> None:
        board = self.board
        rank = self._score() - self.flaws + ((900 if self.wanted else 0) - self.bonus) * board.size
        if rank > self.best_rank:
            self.best_rank, self.best_size, self.best_crossings = rank, board.size, board.crossings
            for index in range(board.size):
                self.best_word[index] = board.words[index]
                self.best_spot[index] = board.spot[board.words[index]]

    def _ruin(self) -> None:
        """Lift a word, and others that pass near one of its squares."""
        board, finder = self.board, self.finder
        if not board.size:
            return
        word = board.words[finder.roll(board.size)]
        finder.shunned_word, finder.shunned_spot = word, board.spot[word]
        middle = board.spot[word] + finder.roll(board.length(word))
        self._lift(word)
        count = RUIN0 - 1 + finder.roll(RUIN)
        for _ in range(12 * count):
            line = (middle >> 6 & 63) + finder.roll(2 * REACH + 1) - REACH
            square = (middle & 63) + finder.roll(2 * REACH + 1) - REACH
            if min(line, square) < 1 or max(line, square) > board.side:
                continue
            line += middle >> 6 & 64
            if board.own[line] >> square & 1:
                self._lift(board.word_at[line * 64 + square])
            elif board.crossed[line] >> square & 1:
                self._lift(board.crosser(line, square))
            if self.logged > count:
                break
        if finder.roll(100) < CASCADE:
            self._clear_debts()
        self._lift_strays(0, 0)

    def _lift_strays(self, since: int, unused: int) -> None:
        """Those that the words lifted have left with no crossing."""
        board = self.board
        if board.size > 1:
            for index in range(board.size - 1, -1, -1):
                if not board.crossers(board.words[index]):
                    self._lift(board.words[index])

    def _debtor(self) -> int:
        """A line with a debt, or 0. Only a line that has changed in this step can have one."""
        for entry in range(self.logged - 1, -1, -1):
            spot = abs(self.log_spot[entry])
            line = spot >> 6
            if self.log_spot[entry] < 0:
                if self.board.debts(line):
                    return line
        return 0

    def _clear_debts(self) -> None:
        line = self._debtor()
        while line:
            self._lift(self.board.crosser(line, self.board.lowest(self.board.debts(line)) + self.finder.roll(2)))
            line = self._debtor()

    def _recreate(self) -> bool:
        board, finder = self.board, self.finder
        ruined = self.logged
        line = self._debtor()
        while line:
            if not self._pay(line, DEPTH):
                self._lift(board.crosser(line, board.lowest(board.debts(line)) + finder.roll(2)))
            line = self._debtor()
        if not board.size:
            self._start()
        for line in range(128):
            self.value[line] = NOTHING
        while board.size < self.most and self.logged < 4096:
            line = self._best_line()
            if not line:
                break
            if not self.stock.offers(self.word[line]):
                self._survey(line, MOST_TOUCHES)
                continue
            if not self._lay_and_pay(self.word[line], self.spot[line], DEPTH):
                self._survey(line, MOST_TOUCHES if finder.roll(100) < RETRY else 0)
        self._prune(ruined)
        return True

    def _prune(self, since: int) -> None:
        """Lift new words that led to nothing and do not earn their place."""
        board = self.board
        for entry in range(self.logged - 1, since - 1, -1):
            word = self.log_word[entry]
            if board.spot[word] and board.size > 2:
                squares = board.crossers(word)
                if squares & (squares - 1) == 0:
                    score, mark = self._score(), self.logged
                    self._lift(word)
                    if self._score() + HANGING <= score:
                        self._undo(mark)

    def _start(self) -> None:
        board, finder, stock = self.board, self.finder, self.stock
        word = finder.roll(len(stock.prices))
        for _ in range(len(stock.prices)):
            word = word + 1 if word + 1 < len(stock.prices) else 0
            finder.work += 1
            if stock.offers(word):
                self._lay(
                    word, (1 + finder.roll(board.side)) * 64 + 1 + finder.roll(board.side - board.length(word) + 1)
                )
                return

    def _best_line(self) -> int:
        board, finder = self.board, self.finder
        best = 0
        for half in range(2):
            lines = board.changed[half] & (board.bit[board.side + 1] - 2)
            board.changed[half] = 0
            while lines:
                self._survey(64 * half + board.lowest(lines), MOST_TOUCHES)
                lines &= lines - 1
            for line in range(64 * half + 1, 64 * half + board.side + 1):
                if self.value[line] > self.value[best]:
                    best = line
        finder.work += board.side
        return best

    def _survey(self, line: int, most_touches: int) -> None:
        finder = self.finder
        self.value[line] = finder.found_value if finder.scan(line, 0, most_touches) else NOTHING
        self.word[line], self.spot[line] = finder.found, finder.found_spot

    def _pay(self, line: int, depth: int) -> bool:
        """Lay a word over the line's first debt."""
        debts = self.board.debts(line)
        if self.board.size >= self.most or not self.finder.scan(line, debts & (~debts + 1), min(depth, MOST_TOUCHES)):
            return False
        return self._lay_and_pay(self.finder.found, self.finder.found_spot, depth)

    def _lay_and_pay(self, word: int, spot: int, depth: int) -> bool:
        """Lay the word and pay the debts that it makes, or leave all as it was."""
        board = self.board
        mark, line, first = self.logged, spot >> 6, spot & 63
        touches = (board.own[line - 1] | board.own[line + 1]) & ~board.crossed[line]
        touches &= board.bit[first + board.length(word)] - board.bit[first]
        rows, columns = board.changed[0], board.changed[1]
        self._lay(word, spot)
        while touches:
            debtor = (~line & 64) + board.lowest(touches)
            touches &= touches - 1
            while board.debts(debtor):
                if not self._pay(debtor, depth - 1):
                    self._undo(mark)
                    board.changed[0], board.changed[1] = rows, columns
                    return False
        return True

    def _mend(self) -> None:
        """Make a sound grid of what is left of a draft."""
        board = self.board
        line = 1
        while line < 128:
            if board.debts(line):
                self._lift(board.crosser(line, board.lowest(board.debts(line))))
                line = 0
            line += 1
        while not board.is_connected():
            reached = [board.seen[board.words[index]] == board.visit for index in range(board.size)]
            keep = 2 * sum(reached) >= board.size
            for index in range(board.size - 1, -1, -1):
                if reached[index] != keep:
                    self._lift(board.words[index])
        self.flaws = self._flaws()

    def _lay(self, word: int, spot: int) -> None:
        self._log(word, spot)
        self.board.lay(word, spot)
        self.stock.take(word)

    def _lift(self, word: int) -> None:
        self._log(word, -self.board.spot[word])
        self.board.lift(word)
        self.stock.give_back(word)

    def _log(self, word: int, spot: int) -> None:
        self.log_word[self.logged], self.log_spot[self.logged] = word, spot
        self.logged += 1
        self.finder.work += 30

    def _undo(self, mark: int) -> None:
        while self.logged > mark:
            self.logged -= 1
            word, spot = self.log_word[self.logged], self.log_spot[self.logged]
            if spot > 0:
                self.board.lift(word)
                self.stock.give_back(word)
            else:
                self.board.lay(word, -spot)
                self.stock.take(word)
