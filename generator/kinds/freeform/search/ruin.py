"""Chooses the words that a step of the annealer lifts."""

from generator.kinds.freeform.search.builder import Builder

# Beside the weak word in its middle, a small ruin lifts up to 3 others, and a large one from 3 to 8.
SMALL_RUINS = 30  # percent
SMALL_OTHERS = 3
LARGE_OTHERS = 8
CANDIDATES = 3  # words, the weakest of which is its middle
REACH = 6  # squares from the middle
PROBES = 12  # squares tried for each word to be lifted
FRAGMENT = 12  # words; a larger piece that has come adrift is left for the refill to join up


class Ruin:
    def __init__(self, builder: Builder) -> None:
        self.builder = builder
        self.board, self.finder = self.builder.board, self.builder.finder

    def strike(self) -> None:
        """Lift a weak word, others that pass near one of its squares, and any that are left adrift."""
        board, builder = self.board, self.builder
        self.finder.shunned_spot = 0
        if not board.size:
            return
        word = board.weak_word(CANDIDATES)
        self.finder.shunned_word, self.finder.shunned_spot = word, board.spot[word]
        middle = board.spot[word] + board.roll(board.length(word))
        builder.lift(word)
        if board.roll(100) < SMALL_RUINS:
            others = board.roll(SMALL_OTHERS + 1)
        else:
            others = SMALL_OTHERS + board.roll(LARGE_OTHERS - SMALL_OTHERS + 1)
        for _ in range(PROBES * others):
            if builder.logged > others:
                break
            word = board.word_near(middle, REACH)
            if word >= 0:
                builder.lift(word)
        if not board.is_connected():
            self._lift_adrift()

    def _lift_adrift(self) -> None:
        board = self.board
        keeps_reached = 2 * board.reached >= board.size
        is_fragment = min(board.reached, board.size - board.reached) <= FRAGMENT
        for index in range(board.size - 1, -1, -1):
            word = board.words[index]
            if not board.crossers(word) or (is_fragment and (board.seen[word] == board.visit) != keeps_reached):
                self.builder.lift(word)
