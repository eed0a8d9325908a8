"""Ruin and recreate: lift a few neighbouring words, refill the gap, and keep the result by simulated annealing.

The score is in hundredths of a crossing. The clock is a count of work done, in units of roughly equal time, and all
sums are in whole numbers, so a seed gives the same grid everywhere, compiled or not.
"""

from generator.freeform.board import Board
from generator.freeform.builder import Builder
from generator.freeform.finder import Finder
from generator.freeform.stock import Stock
from generator.freeform.terms import SPARE, Draft, Lexicon, Terms

WORD = 95  # off for each word: nearly a crossing, so that the score counts loops
HANGING = 30  # off for each word with a single crossing
HOLE = 10  # off for each place where an empty square fits
REVIEWS = 32  # times in a search that the heat falls and the bonus is set
RAISE, CUT, TOP_BONUS = 12, 6, 400
URGE = 250  # off for each essential word that is lacking, on top of twice the bonus
SMALL_RUINS = 30  # percent
REACH = 4  # squares from the middle of a ruin
RUIN0, RUIN, WEAK, SHUN, ABORT = 4, 6, 2, 1, 9999
X2, X3, VENTURES, BEST = 0, 2, 1, 1


class Search:
    def __init__(self, lexicon: Lexicon, terms: Terms, draft: Draft, seed: int) -> None:
        """Begins from the draft, which the terms must allow."""
        self.board = Board(terms.side, lexicon)
        self.stock = Stock(lexicon, terms)
        self.finder = Finder(self.board, self.stock, terms.looks, seed)
        self.slots = self.finder.slots
        self.builder = Builder(self.board, self.stock, self.finder, terms.most + SPARE)
        self.fewest, self.most, self.hole = terms.fewest, terms.most, terms.hole
        self.bonus = draft.bonus  # for each word up to the fewest; it rises while they, or essential words, are lacking
        self.best = draft
        self.best_rank = -(1 << 30)
        for word, spot in draft.spots:
            self.builder.lay(word, spot)
        self.board.is_connected()
        self.flaws = self._flaws()

    def anneal(self, work: int, hot: int, cold: int) -> Draft:
        """The best grid met."""
        self._note_best()
        for review in range(REVIEWS):
            heat = hot - (hot - cold) * review // REVIEWS
            while self.slots.work * REVIEWS < work * (review + 1):
                self._step(heat)
            if self.board.size < self.fewest or self.stock.lacking:
                self.bonus = min(self.bonus + RAISE, TOP_BONUS)
            else:
                self.bonus = max(self.bonus - CUT, 0)
        return Draft(self.best.spots, self.best.crossings, self.best_rank, self.bonus)

    def _step(self, heat: int) -> None:
        self.slots.work += 40
        least = self._score() - self.flaws - self._allowance(heat)
        self.builder.begin()
        self._ruin()
        if self._recreate(least) and self._score() >= least and self.board.is_connected():
            flaws = self._flaws()
            if self._score() - flaws >= least:
                self.flaws = flaws
                self._note_best()
                return
        self.builder.undo(0)

    def _allowance(self, heat: int) -> int:
        """How much worse a step may leave the grid: each further `heat` is half as likely."""
        halvings = self.board.lowest(self.finder.roll(1 << 20) | 1 << 20)
        return heat * halvings + self.finder.roll(heat)

    def _worth(self) -> int:
        return 100 * self.board.crossings - WORD * self.board.size - self.stock.cost

    def _score(self) -> int:
        wanted = min(self.board.size, self.fewest if self.fewest < self.most else self.board.size)
        return self._worth() + self.bonus * wanted - (URGE + 2 * self.bonus) * self.stock.lacking

    def _flaws(self) -> int:
        """Needs a fresh test of connection."""
        self.slots.work += 4 * self.board.size
        return HANGING * self.board.hanging + HOLE * self.board.holes(self.hole)

    def _note_best(self) -> None:
        board = self.board
        rank = self._worth() - self.flaws + 2000 * min(board.size, self.fewest) - 20_000 * self.stock.lacking
        if board.size < 2:
            rank -= 1 << 28
        if rank > self.best_rank:
            self.best_rank = rank
            self._keep_best()

    def _keep_best(self) -> None:
        board, spots = self.board, []
        for index in range(board.size):
            spots.append((board.words[index], board.spot[board.words[index]]))
        self.best = Draft(tuple(spots), board.crossings)

    def _ruin(self) -> None:
        """Lift a word, others that pass near one of its squares, and any that are left adrift."""
        board, finder, builder = self.board, self.finder, self.builder
        if not board.size:
            return
        word = board.words[finder.roll(board.size)]
        for _ in range(WEAK):
            other = board.words[finder.roll(board.size)]
            if board.count(board.crossers(other)) * board.length(word) < board.count(
                board.crossers(word)
            ) * board.length(other):
                word = other
        finder.shunned_word, finder.shunned_spot = word, board.spot[word] * SHUN
        middle = board.spot[word] + finder.roll(board.length(word))
        builder.lift(word)
        others = finder.roll(4) if finder.roll(100) < SMALL_RUINS else RUIN0 - 1 + finder.roll(RUIN)
        for _ in range(12 * others):
            line = (middle >> 6 & 63) + finder.roll(2 * REACH + 1) - REACH
            square = (middle & 63) + finder.roll(2 * REACH + 1) - REACH
            if builder.logged > others:
                break
            if min(line, square) >= 1 and max(line, square) <= board.side:
                self._lift_at((middle >> 6 & 64) + line, square)
        for index in range(board.size - 1, -1, -1):
            if not board.crossers(board.words[index]):
                builder.lift(board.words[index])
        self.slots.work += board.size

    def _lift_at(self, line: int, square: int) -> None:
        if self.board.own[line] >> square & 1:
            self.builder.lift(self.board.word_at[line * 64 + square])
        elif self.board.crossed[line] >> square & 1:
            self.builder.lift(self.board.crosser(line, square))

    def _recreate(self, least: int) -> bool:
        board, builder = self.board, self.builder
        ruined = builder.logged
        if not builder.settle():
            return False
        if not board.size:
            builder.start()
        ventures = VENTURES
        while ventures and builder.has_room():
            if not builder.close_loop():
                if self._score() < least - ABORT - 9 * self.bonus:
                    break
                may_hang = board.size < 3 or (board.size < self.fewest and self.finder.roll(400) < X2 + X3 * self.bonus)
                if not builder.venture(may_hang or self.stock.lacking > 0):
                    ventures -= 1
        self._prune(ruined)
        return self._trim()

    def _prune(self, since: int) -> None:
        """Lift new words that hang by one crossing and do not earn their place."""
        board, builder = self.board, self.builder
        for entry in range(builder.logged - 1, since - 1, -1):
            word = builder.log_word[entry]
            if board.spot[word] and board.size > 2 and board.count(board.crossers(word)) == 1:
                score, mark = self._score(), builder.logged
                builder.lift(word)
                if self._score() + HANGING <= score:
                    builder.undo(mark)

    def _trim(self) -> bool:
        """Lift the words that add least, until there are no more than the most."""
        board, stock = self.board, self.stock
        while board.size > self.most:
            weakest, least = -1, 1 << 30
            for index in range(board.size):
                word = board.words[index]
                squares = board.crossers(word)
                worth = 100 * board.count(squares) - stock.prices[word] + 9999 * stock.essential[word]
                worth += self.finder.roll(100)
                if worth < least and not squares & squares >> 1:  # which would leave a debt
                    weakest, least = word, worth
            self.slots.work += 4 * board.size
            if weakest < 0:
                return False
            self.builder.lift(weakest)
        return True
