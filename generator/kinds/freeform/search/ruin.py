"""Chooses the words that a step of the annealer lifts."""

from generator import bits
from generator.kinds.freeform.search import spots
from generator.kinds.freeform.search.builder import Builder
from generator.kinds.freeform.search.terms import NO_WORD

CANDIDATES = 5  # words, the weakest of which is the middle of the ruin
MOST_OTHERS = 7  # words beside that one
REACH = 4  # squares from the middle
PROBES = 6  # squares tried for each word to be lifted


class Ruin:
    def __init__(self, builder: Builder) -> None:
        self.builder = builder
        self.board = self.builder.board

    def strike(self) -> None:
        """Lift a weak word, others that pass near one of its squares, and any that they leave hanging.

        A piece that comes adrift stays, for the refill to join up: looking for such pieces costs more than it gains.
        """
        board = self.board
        board.shunned_spot = 0
        for line in range(spots.LINES):
            board.vacated[line] = 0
        if not board.size:
            return
        word = board.weak_word(CANDIDATES)
        board.shun(word)
        middle = board.spot[word] + board.roll(board.length(word))
        self._lift(word)
        others = 1 + board.roll(MOST_OTHERS)
        for _ in range(PROBES * others):
            if self.builder.logged > others:
                break
            word = board.word_near(middle, REACH)
            if word != NO_WORD:
                self._lift(word)
        self._lift_hanging()

    def _lift(self, word: int) -> None:
        self.board.vacated[spots.line_of(self.board.spot[word])] |= self.board.squares(word)
        self.builder.lift(word)

    def _lift_hanging(self) -> None:
        """A word with one crossing left closes no loop, and only stands in the way, unless it is essential."""
        board, builder, entry = self.board, self.builder, 0
        while entry < builder.logged:
            spot, length = -builder.log_spot[entry], board.length(builder.log_word[entry])
            entry += 1
            line = spots.line_of(spot)
            squares = board.crossed[line] & bits.run(spots.square_of(spot), length)
            while squares:
                word = board.crosser(line, bits.lowest(squares))
                squares &= squares - 1
                crossers = board.crossers(word)
                if not crossers & (crossers - 1) and not builder.stock.essential[word]:
                    self._lift(word)
