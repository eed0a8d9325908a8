"""Finds a pattern of blocks by annealing: turn a square and its half-turn partner over, and keep what costs less.

The grid lies in a frame of blocks, 17 squares to a row. Breaking a rule costs FAULT, so the search may pass through
faulty grids, but returns only a sound one.
"""

from array import array

FAULT = 400
HOTTEST, COLDEST = 600, 12  # the most that a move may add to the cost, at the start and at the end
LONGEST_BAR = 3  # blocks in a line
CORNER, BLOCK, WORD = 45, 12, 30  # the cost of three blocks in an L, of half a block, and of a word more or fewer
UNDER_HALF, CROSSED = 20, 2  # in a lattice: of a word under half crossed, and of its crossings, squared
OPEN = 24  # divides the cost of long words that cross


class Annealer:
    """`costs` has 16 entries for each length of word: the cost of the first pair of that length, the second, ..."""

    def __init__(self, size: int, lattice: bool, costs: "array[int]", words: int, most_blocks: int) -> None:
        self.size, self.lattice, self.costs, self.words, self.most_blocks = size, lattice, costs, words, most_blocks
        self.last = 18 * (size + 1)  # a square's partner is `last` less the square
        self.across, self.seen, self.todo = array("i", [0] * 289), array("i", [0] * 289), array("i", [0] * 289)
        self.tally = array("i", [0] * 16)

    def anneal(self, white: "array[int]", free: "array[int]", moves: int, seed: int) -> bool:
        """Change only the `free` squares of `white` and their partners. True if the result is sound."""
        self.white, self.free, self.random = white, free, seed | 1
        cost, choices = self._cost(), len(free)
        for move in range(moves if choices else 0):
            square = self.free[self._chance(choices)]
            self._turn(square)
            new_cost = self._cost()
            heat = COLDEST + (HOTTEST - COLDEST) * (moves - move) // moves
            if new_cost <= cost + self._chance(heat) * self._chance(heat) * 2 // heat:
                cost = new_cost
            else:
                self._turn(square)
        self._cost()
        return self.faults == 0 and self._holds_together()

    def _chance(self, below: int) -> int:
        self.random = (self.random * 48271) % 2147483647
        return self.random % below

    def _turn(self, square: int) -> None:
        self.white[square] = self.white[self.last - square] = 1 - self.white[square]

    def _cost(self) -> int:
        self.faults = self.found = self.blocks = 0
        for length in range(16):
            self.tally[length] = 0
        cost = 0
        for line in range(1, self.size + 1):
            cost += self._line_cost(17 * line + 1, 1, 17)
        for line in range(1, self.size + 1):
            cost += self._line_cost(17 + line, 17, 1)
        for line in range(1, self.size // 2 + 1):
            for square in range(17 * line + 1, 17 * line + self.size):
                whites = self.white[square] + self.white[square + 1] + self.white[square + 17] + self.white[square + 18]
                self.faults += 2 if whites == 0 or (whites == 4 and self.lattice) else 0
                cost += CORNER if whites == 1 else 0
        self.faults += max(0, self.blocks // 2 - self.most_blocks)
        self.faults += 0 if self.lattice else max(0, self.found - self.words)
        return cost + FAULT * self.faults // 2 + WORD * abs(self.found - self.words) + BLOCK * self.blocks

    def _line_cost(self, first: int, step: int, side: int) -> int:
        cost = run = bar = 0
        for index in range(self.size + 1):
            square = first + index * step
            if self.white[square]:
                run, bar = run + 1, 0
                continue
            if run:
                cost += self._run_cost(square - run * step, run, step, side)
            run, bar = 0, bar + 1
            if index < self.size:
                self.blocks += 1
                self.faults += 1 if bar > LONGEST_BAR else 0
        return cost

    def _run_cost(self, first: int, length: int, step: int, side: int) -> int:
        cost = 0
        if not self.lattice:
            for index in range(length):  # long words that cross long words are what makes a fill hard
                square = first + index * step
                if step == 1:
                    self.across[square] = length
                else:
                    cost += min(length, 9) * min(self.across[square], 9) * min(length, self.across[square]) // OPEN
            self.faults += 1 if length < 3 else 0
        elif length == 1:
            self.faults += 0 if self.white[first - side] or self.white[first + side] else 1
        else:
            cost = self._crossing_cost(first, length, step, side)
        if length >= 3:
            cost += self.costs[16 * length + min(self.tally[length] // 2, 15)]
            self.tally[length] += 1
            self.found += 1
        return cost

    def _crossing_cost(self, first: int, length: int, step: int, side: int) -> int:
        """In a lattice about half of a word's letters are crossed, and of two neighbours at least one."""
        crossed, after_crossed = 0, True
        for index in range(length):
            square = first + index * step
            is_crossed = self.white[square - side] + self.white[square + side] > 0
            self.faults += 0 if is_crossed or after_crossed else 1
            crossed, after_crossed = crossed + (1 if is_crossed else 0), is_crossed
        self.faults += 1 if crossed < 2 or length < 3 else 0
        return crossed * crossed * CROSSED + (UNDER_HALF if 2 * crossed < length else 0)

    def _holds_together(self) -> bool:
        """In one piece; and, unless it is a mini, with no part that hangs by a single square."""
        whites = self.size * self.size - self.blocks // 2
        if self._reach(0) < whites:
            return False
        for square in range(self.last if self.size > 7 else 0):
            if self.white[square] and self._reach(square) < whites - (5 if self.lattice else 1):
                return False
        return True

    def _reach(self, without: int) -> int:
        """How many squares are joined to the first, if one is taken away."""
        found = 0
        for square in range(289):
            self.seen[square] = 1 - self.white[square] if square != without else 1
        for square in range(self.last // 2, 289):
            if not self.seen[square] and not found:
                self.seen[square], self.todo[0], found = 1, square, 1
        done = 0
        while done < found:
            for turn in range(4):
                square = self.todo[done] + (17 if turn & 1 else 1) * (1 if turn & 2 else -1)
                if not self.seen[square]:
                    self.seen[square], self.todo[found] = 1, square
                    found += 1
            done += 1
        return found
