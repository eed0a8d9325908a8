"""Chooses words from a long list and lays them, with as many loops as it can.

This is ruin and recreate: a step lifts a few neighbouring words, refills the gap, and is kept or undone by simulated
annealing. The score is in hundredths of a crossing. Work is counted in moves and all sums are in whole numbers, so a
seed gives the same grid everywhere, compiled or not.
"""

from generator import bits
from generator.kinds.freeform.search.board import Board
from generator.kinds.freeform.search.builder import Builder
from generator.kinds.freeform.search.finder import Finder
from generator.kinds.freeform.search.outline import Outline
from generator.kinds.freeform.search.ruin import Ruin
from generator.kinds.freeform.search.stock import Stock
from generator.kinds.freeform.search.terms import (
    CROSSING,
    ESSENTIAL,
    ESSENTIAL_RANK,
    LOWEST_SCORE,
    NO_WORD,
    SPARE,
    WHOLE_WAY,
    WORD_RANK,
    Draft,
    Lexicon,
    Result,
    Stage,
    Terms,
)

USUAL_MOVES = 11  # words laid or lifted that count as one step; with a long list, a step has twice as many
HOT, COLD = 60, 30  # at first, one step in three that loses a loop is kept; at the end, one in ten
WORD = 98  # off for each word: nearly a crossing, so that the score counts loops
CORE = 3  # words that are laid even if they hang, since no loop can be closed on fewer
HOPELESS = 200  # a refill that has closed every loop it can, and is still this far behind, is given up

# What spoils the outline.
HANGING = 35  # off for each word with a single crossing
HOLE = 5  # off for each place where an empty square fits
SPUR = 6  # off for each letter by which a word's lone end is too long

# While words are lacking, the bonus for each word rises at every review; once they are there, it falls half as fast.
REVIEWS = 64  # in a whole search
BONUS_STEP = 8
TOP_BONUS = 400
URGE = 250  # off for each essential word that is lacking, on top of twice the bonus


class Annealer:
    def __init__(self, lexicon: Lexicon, terms: Terms) -> None:
        self.board = Board(terms.sides, lexicon)
        self.stock = Stock(lexicon, terms)
        finder = Finder(self.board, self.stock, terms.looks)
        self.builder = Builder(self.board, self.stock, finder, terms.most + SPARE)
        self.outline = Outline(self.board)
        self.ruin = Ruin(self.builder)
        self.fewest, self.most, self.hole = terms.fewest, terms.most, terms.hole
        self.bonus = 0  # for each word, while words are lacking
        self.flaws = 0  # of the grid as the last step left it
        self.best, self.best_rank = Draft(), LOWEST_SCORE

    def search(self, draft: Draft, seed: int, stage: Stage) -> Result:
        """Goes on from the draft, which the terms must allow."""
        self._load(draft, seed)
        work, start, end = stage.steps * USUAL_MOVES, stage.start, stage.end
        reviews = start * REVIEWS // WHOLE_WAY
        self.builder.moves = 0
        while self.builder.moves < work:
            self.builder.moves += 1  # so that the search ends even if no word can be laid
            progress = start + (end - start) * self.builder.moves // work
            self._step(HOT - (HOT - COLD) * progress // WHOLE_WAY)
            while reviews < progress * REVIEWS // WHOLE_WAY:
                reviews += 1
                self._review_bonus()
        lacking = self.fewest - min(self.board.size, self.fewest) + self.stock.lacking
        return Result(self.best, self.board.draft(self._worth() - self.flaws - URGE * lacking, self.bonus, ()))

    def _load(self, draft: Draft, seed: int) -> None:
        board, builder = self.board, self.builder
        builder.begin()
        while board.size:
            builder.lift(board.words[0])
        for word, spot in draft.spots:
            builder.lay(word, spot)
        board.state, self.bonus = seed, draft.bonus
        self.best, self.best_rank = Draft(), LOWEST_SCORE
        board.is_connected()  # which counts the hanging words
        self.flaws = self._flaws()
        self._note_best()

    def _review_bonus(self) -> None:
        if self.board.size < self.fewest or self.stock.lacking:
            self.bonus = min(self.bonus + BONUS_STEP, TOP_BONUS)
        else:
            self.bonus = max(self.bonus - BONUS_STEP // 2, 0)

    def _step(self, heat: int) -> None:
        least = self._score() - self.flaws - self.board.allowance(heat) if self.board.size else LOWEST_SCORE
        self.builder.begin()
        self.ruin.strike()
        if self._recreate(least) and self._score() >= least and self.board.is_connected():
            flaws = self._flaws()
            if self._score() - flaws >= least:
                self.flaws = flaws
                self._note_best()
                return
        self.builder.undo(0)

    def _worth(self) -> int:
        """The grid's loops, less the price of its words."""
        return CROSSING * self.board.crossings - WORD * self.board.size - self.stock.cost

    def _score(self) -> int:
        """What the search goes by: the worth, with whatever is now paid for words that are lacking."""
        wanted = min(self.board.size, self.fewest) if self.fewest < self.most else self.board.size
        return self._worth() + self.bonus * wanted - (URGE + 2 * self.bonus) * self.stock.lacking

    def _flaws(self) -> int:
        """Needs a fresh test of connection."""
        board = self.board
        holes = self.outline.holes(self.hole, board.inside[0], board.inside[1])
        return HANGING * board.hanging + SPUR * self.outline.spurs() + HOLE * holes

    def _note_best(self) -> None:
        board = self.board
        rank = (
            self._worth() - self.flaws + WORD_RANK * min(board.size, self.fewest) - ESSENTIAL_RANK * self.stock.lacking
        )
        if rank > self.best_rank and board.size:
            self.best_rank = rank
            self.best = board.draft(rank, self.bonus, ())

    def _recreate(self, least: int) -> bool:
        """Refill the gap. False if that fails, or plainly will not reach the least score."""
        board, builder = self.board, self.builder
        ruined = builder.logged
        if not builder.settle():
            return False
        if not board.size:
            builder.start()
        builder.survey_gap()
        is_hopeful = True
        while builder.has_room():
            if builder.close_loop():
                continue
            if self._score() - self.flaws < least - HOPELESS and not self._needs_words():
                return False
            if is_hopeful and board.size >= CORE:
                is_hopeful = builder.venture(False)
            elif not self._needs_words() or not builder.venture(True):
                break
        self._prune(ruined)
        return self._trim() and board.size > 1

    def _needs_words(self) -> bool:
        """Even such as hang by one crossing."""
        if self.board.size < CORE or self.stock.lacking:
            return True
        return self.board.size < self.fewest and self.bonus > HANGING

    def _prune(self, since: int) -> None:
        """Lift new words that hang by one crossing and do not earn their place."""
        board, builder = self.board, self.builder
        for entry in range(builder.logged - 1, since - 1, -1):
            word = builder.log_word[entry]
            if board.spot[word] and board.size >= CORE and bits.count(board.crossers(word)) == 1:
                score, mark = self._score(), builder.logged
                builder.lift(word)
                if self._score() + HANGING <= score:
                    builder.undo(mark)

    def _trim(self) -> bool:
        """Lift the words that add least, until there are no more than the most."""
        board, stock = self.board, self.stock
        while board.size > self.most:
            weakest, least = NO_WORD, -LOWEST_SCORE
            for index in range(board.size):
                word = board.words[index]
                squares = board.crossers(word)
                worth = CROSSING * bits.count(squares) - stock.prices[word] + ESSENTIAL * stock.essential[word]
                worth += self.board.roll(CROSSING)
                if worth < least and not squares & squares >> 1:  # which would leave a debt
                    weakest, least = word, worth
            if weakest == NO_WORD:
                return False
            self.builder.lift(weakest)
        return True
