"""Ruin and recreate: lift a few neighbouring words, refill the gap, and keep the result by simulated annealing.

The score is in hundredths of a crossing. The clock is a count of work done, in units of roughly equal time, and all
sums are in whole numbers, so a seed gives the same grid everywhere, compiled or not.
"""

from generator.kinds.freeform.board import Board
from generator.kinds.freeform.builder import Builder
from generator.kinds.freeform.finder import Finder
from generator.kinds.freeform.ruin import Ruin
from generator.kinds.freeform.stock import Stock
from generator.kinds.freeform.terms import SPARE, Draft, Lexicon, Terms

WORD = 95  # off for each word: nearly a crossing, so that the score counts loops
HANGING = 30  # off for each word with a single crossing
HOLE = 10  # off for each place where an empty square fits
URGE = 250  # off for each essential word that is lacking, on top of twice the bonus
REVIEWS = 32  # times in a search that the heat falls and the bonus is set
BONUS_STEP = 8
TOP_BONUS = 400


class Search:
    def __init__(self, lexicon: Lexicon, terms: Terms, draft: Draft, seed: int) -> None:
        """Begins from the draft, which the terms must allow."""
        self.board = Board(terms.side, lexicon)
        self.stock = Stock(lexicon, terms)
        self.finder = Finder(self.board, self.stock, terms.looks, seed)
        self.slots = self.finder.slots
        self.builder = Builder(self.board, self.stock, self.finder, terms.most + SPARE)
        self.ruin = Ruin(self.builder)
        self.fewest, self.most, self.hole = terms.fewest, terms.most, terms.hole
        self.area_price = terms.area_price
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
                self.bonus = min(self.bonus + BONUS_STEP, TOP_BONUS)
            else:
                self.bonus = max(self.bonus - BONUS_STEP // 2, 0)
        return Draft(self.best.spots, self.best.crossings, self.best_rank, self.bonus)

    def _step(self, heat: int) -> None:
        self.slots.work += 40
        least = self._score() - self.flaws - self._allowance(heat) if self.board.size else -(1 << 30)
        self.builder.begin()
        if self.area_price:
            self.ruin.move_window(self.board.size < self.fewest)
        self.ruin.strike()
        if self._recreate() and self._score() >= least and self.board.is_connected():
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
        wanted = min(self.board.size, self.fewest) if self.fewest < self.most else self.board.size
        return self._worth() + self.bonus * wanted - (URGE + 2 * self.bonus) * self.stock.lacking

    def _flaws(self) -> int:
        """Needs a fresh test of connection."""
        self.slots.work += 4 * self.board.size
        board = self.board
        if not self.area_price:
            return HANGING * board.hanging + HOLE * board.holes(self.hole)
        width, height = board.count(board.extent(0)), board.count(board.extent(1))
        return HANGING * board.hanging + self.area_price * width * height + (width - height) * (width - height)

    def _note_best(self) -> None:
        board = self.board
        rank = self._worth() - self.flaws + 2000 * min(board.size, self.fewest) - 20_000 * self.stock.lacking
        if rank > self.best_rank and board.size:
            self.best_rank = rank
            self._keep_best()

    def _keep_best(self) -> None:
        board, spots = self.board, []
        for index in range(board.size):
            spots.append((board.words[index], board.spot[board.words[index]]))
        self.best = Draft(tuple(spots), board.crossings)

    def _recreate(self) -> bool:
        board, builder = self.board, self.builder
        ruined = builder.logged
        if not builder.settle():
            return False
        if not board.size:
            builder.start()
        is_hopeful = True
        while builder.has_room():
            if builder.close_loop():
                continue
            if is_hopeful and board.size > 2:
                is_hopeful = builder.venture(False)
            elif not self._needs_words() or not builder.venture(True):
                break
        self._prune(ruined)
        return self._trim() and board.size > 1

    def _needs_words(self) -> bool:
        """Even such as hang by one crossing."""
        return self.board.size < 3 or self.stock.lacking > 0 or (self.board.size < self.fewest and self.bonus > HANGING)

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
