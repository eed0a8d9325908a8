"""Chooses the words that a step lifts."""

from generator.kinds.freeform.builder import Builder

SMALL_RUINS = 30  # percent, which lift 1 to 4 words; the others lift 4 to 9
REACH = 4  # squares from the middle of a ruin
FRAGMENT = 5  # words; a larger piece that has come adrift is left for the refill to join up
# The percentage of steps in which an edge of a snug grid moves in, or may move out, or in which all are free to.
SHRINK, GROW, FREE = 2, 55, 5


class Ruin:
    def __init__(self, builder: Builder) -> None:
        self.builder = builder
        self.board, self.finder = self.builder.board, self.builder.finder

    def strike(self) -> None:
        """Lift a weak word, others that pass near one of its squares, and any that are left adrift."""
        board, finder, builder = self.board, self.finder, self.builder
        if not board.size:
            return
        word = self._weak_word()
        finder.shunned_word, finder.shunned_spot = word, board.spot[word]
        middle = board.spot[word] + finder.roll(board.length(word))
        builder.lift(word)
        others = finder.roll(4) if finder.roll(100) < SMALL_RUINS else 3 + finder.roll(6)
        for _ in range(12 * others):
            line = (middle >> 6 & 63) + finder.roll(2 * REACH + 1) - REACH
            square = (middle & 63) + finder.roll(2 * REACH + 1) - REACH
            if builder.logged > others:
                break
            if min(line, square) >= 1 and max(line, square) <= board.side:
                self._lift_at((middle >> 6 & 64) + line, square)
        finder.slots.work += 3 * board.size
        if not board.is_connected():
            self._lift_adrift()

    def _weak_word(self) -> int:
        """Of three at random, the one with the fewest crossings for its length."""
        board, weakest, least = self.board, 0, 1 << 30
        for _ in range(3):
            word = board.words[self.finder.roll(board.size)]
            strength = 1000 * board.count(board.crossers(word)) // board.length(word)
            if strength < least:
                weakest, least = word, strength
        return weakest

    def _lift_at(self, line: int, square: int) -> None:
        if self.board.own[line] >> square & 1:
            self.builder.lift(self.board.word_at[line * 64 + square])
        elif self.board.crossed[line] >> square & 1:
            self.builder.lift(self.board.crosser(line, square))

    def _lift_adrift(self) -> None:
        board = self.board
        keeps_reached = 2 * board.reached >= board.size
        is_fragment = min(board.reached, board.size - board.reached) <= FRAGMENT
        for index in range(board.size - 1, -1, -1):
            word = board.words[index]
            if not board.crossers(word) or (is_fragment and (board.seen[word] == board.visit) != keeps_reached):
                self.builder.lift(word)

    def move_window(self, lacks_words: bool) -> None:
        """Confine the step to the box round the words, give or take a line at each edge, and lift what sticks out."""
        board, finder = self.board, self.finder
        is_free = lacks_words and finder.roll(100) < FREE
        for half in range(2):
            board.window[half] = board.inside if is_free else self._nudged(board.extent(half)) & board.inside
        for index in range(board.size - 1, -1, -1):
            word = board.words[index]
            half, line = board.spot[word] >> 12, board.spot[word] >> 6 & 63
            if board.squares(word) & ~board.window[half] or not board.window[1 - half] >> line & 1:
                self.builder.lift(word)
        finder.slots.work += 2 * board.side + board.size

    def _nudged(self, squares: int) -> int:
        before, after = self.finder.roll(100), self.finder.roll(100)
        if before < SHRINK:
            squares &= squares << 1
        elif before < SHRINK + GROW:
            squares |= squares >> 1
        if after < SHRINK:
            squares &= squares >> 1
        elif after < SHRINK + GROW:
            squares |= squares << 1
        return squares
