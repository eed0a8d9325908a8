"""Finds a pattern of blocks by annealing: turn a square and its half-turn partner over, and keep what costs less.

The grid lies in a frame of blocks, ROW squares to a row. Breaking a rule costs FAULT, so the search may pass through
faulty grids, but returns only a sound one. Each line's cost is remembered, and a move reads only the lines that it
can change.

This module is compiled. Use it through `patterns.py`.
"""

from array import array
from collections.abc import Callable

ROW = 32  # also the stride of the tables by length
FAULT = 700
HOTTEST, COLDEST = 1000, 12  # the most that a move may add to the cost, at the start and at the end
LONGEST_BAR = 3  # blocks in a line
ELBOW, BLOCK, WORD = 20, 36, 30  # the cost of three blocks in an L, of a block, and of a word more or fewer
UNDER_HALF, CROSSED = 20, 2  # in a lattice: of a word under half crossed, and of its crossings, squared
OPEN = 10  # divides the cost of long words that cross
# The cost of a word or a block too many, at the start and at the end. A bar moves only by way of such grids.
FIRST_TOLL, LAST_TOLL = 100, 500
CHECKED_EVERY = 64  # moves; testing whether the grid holds together takes as long as a few of them
LATTICE_TAIL = 4  # squares of a lattice that may hang by one square: the end of a word
LARGEST_MINI = 7
UNPRICED = -1
LONG = 9  # letters


class Annealer:
    """`costs` has ROW entries for each length of word: the cost of no pair of that length, of one pair, of two...

    `across_costs` has the further cost of an across word, by its length.

    `down_costs` has ROW entries for each square: the cost of a down word that starts there, by its length. One that
    is UNPRICED is asked of `price_down`, with the square and the length, when it is first needed.
    """

    def __init__(
        self,
        size: int,
        lattice: bool,
        fewest_words: int,
        words: int,
        most_blocks: int,
        fewest_long: int,
        costs: "array[int]",
        across_costs: "array[int]",
        down_costs: "array[int]",
        price_down: Callable[[int, int], int],
    ) -> None:
        self.size, self.lattice, self.words = size, lattice, words
        self.fewest_words, self.most_blocks, self.fewest_long = fewest_words, most_blocks, fewest_long
        self.costs, self.across_costs, self.down_costs, self.price_down = costs, across_costs, down_costs, price_down
        self.last = (ROW + 1) * (size + 1)  # a square's partner is `last` less the square
        self.seen, self.todo = array("i", [0]) * (ROW * ROW), array("i", [0]) * (ROW * ROW)
        self.saved = array("i", [0]) * (ROW * ROW)  # the last grid that was seen to hold together
        self.run = array("i", [0]) * (2 * ROW * ROW)  # by direction and square: the length of the run that it is in
        self.squares_in = array("i", [0]) * ROW  # by length: the squares that are in such runs, in either direction
        self.line_costs, self.line_faults = array("i", [0]) * (2 * ROW), array("i", [0]) * (2 * ROW)
        self.crossing_costs = array("i", [0]) * (ROW * ROW)  # by the two lengths
        self._price_crossings()

    def _price_crossings(self) -> None:
        """Where every letter is crossed, long words that cross long words are what makes a fill hard."""
        for across in range(0 if self.lattice else self.size + 1):
            for down in range(self.size + 1):
                product = min(across, LONG) * min(down, LONG) * min(across, down)
                self.crossing_costs[across * ROW + down] = product // OPEN

    def anneal(self, white: "array[int]", free: "array[int]", moves: int, seed: int, excuses: bool) -> bool:
        """Change only the `free` squares of `white` and their partners. True if the result is sound. Call it once.

        With `excuses`, the blocks that are there at the start may lie in clumps and long bars.
        """
        self.white, self.free, self.random = white, free, seed | 1
        self.lines_cost = self.lines_faults = 0
        self.squares_in[0] = 2 * self.size * self.size
        for line in range(1, self.size + 1):
            self._read_line(line, 0)
            self._read_line(line, 1)
        for line in range(1, self.size):
            for square in range(ROW * line + 1, ROW * line + self.size):
                self._count_clump(square, 1)
        self.lines_faults -= self._given_faults() if excuses else 0
        cost, choices = self._cost(), len(free)
        excess, self.has_saved = self.excess, False
        for move in range(moves if choices else 0):
            if move % CHECKED_EVERY == 0:
                self._keep_together()
                cost, excess = self._cost(), self.excess
            square = self.free[self._chance(choices)]
            if self._added_stubs(square, 1) + self._added_stubs(square, ROW) > 0:
                continue  # as most moves would, and this test is far quicker than trying them
            self._turn(square)
            new_cost = self._cost()
            heat = COLDEST + (HOTTEST - COLDEST) * (moves - move) // moves
            toll = (FIRST_TOLL + (LAST_TOLL - FIRST_TOLL) * move // moves) * (self.excess - excess)
            if new_cost + toll <= cost + self._chance(heat) * self._chance(heat) * 2 // heat:
                cost, excess = new_cost, self.excess
            else:
                self._turn(square)
        self._keep_together()
        self._cost()
        return self.has_saved and self.faults + self.excess == 0

    def _given_faults(self) -> int:
        """Each clump of four blocks, and each block that makes a bar too long."""
        faults = 0
        for line in range(1, self.size + 1):
            across = down = 0
            for place in range(1, self.size + 1):
                square = ROW * line + place
                across = 0 if self.white[square] else across + 1
                down = 0 if self.white[ROW * place + line] else down + 1
                is_clump = line > 1 and across > 1 and not self.white[square - ROW] + self.white[square - ROW - 1]
                faults += is_clump + (across > LONGEST_BAR) + (down > LONGEST_BAR)
        return faults

    def _keep_together(self) -> None:
        """Goes back if the last moves have split the grid, as they tend to, since small pieces are easy to fill."""
        if self._holds_together():
            self.has_saved = True
            for index in range(len(self.free)):
                self.saved[self.free[index]] = self.white[self.free[index]]
        elif self.has_saved:
            for index in range(len(self.free)):
                if self.white[self.free[index]] != self.saved[self.free[index]]:
                    self._turn(self.free[index])

    def _chance(self, below: int) -> int:
        self.random = (self.random * 48271) % 2147483647
        return self.random % below

    def _added_stubs(self, square: int, step: int) -> int:
        """How many more runs that are too short for a word there would be in this line, if the square were turned."""
        before = after = 0
        while before < 3 and self.white[square - (before + 1) * step]:
            before += 1
        while after < 3 and self.white[square + (after + 1) * step]:
            after += 1
        by_blocking = self._is_stub(before) + self._is_stub(after) - self._is_stub(before + after + 1)
        return by_blocking if self.white[square] else -by_blocking

    def _is_stub(self, length: int) -> int:
        return 1 if length == 2 or (length == 1 and not self.lattice) else 0

    def _turn(self, square: int) -> None:
        self._flip(square)
        if 2 * square != self.last:
            self._flip(self.last - square)
        self._read_around(square)
        self._read_around(self.last - square)

    def _flip(self, square: int) -> None:
        self._count_clumps_around(square, -1)
        self.white[square] = 1 - self.white[square]
        self._count_clumps_around(square, 1)

    def _count_clumps_around(self, square: int, sign: int) -> None:
        for row in range(max(square // ROW - 1, 1), min(square // ROW + 1, self.size)):
            for column in range(max(square % ROW - 1, 1), min(square % ROW + 1, self.size)):
                self._count_clump(row * ROW + column, sign)

    def _count_clump(self, square: int, sign: int) -> None:
        """Adds, or takes away, the cost of the four squares that have this one at their top left."""
        whites = self.white[square] + self.white[square + 1] + self.white[square + ROW] + self.white[square + ROW + 1]
        self.lines_faults += sign if whites == 0 or (whites == 4 and self.lattice) else 0
        self.lines_cost += sign * ELBOW if whites == 1 else 0

    def _read_around(self, square: int) -> None:
        """A lattice's lines look to both sides for their crossings, so there the next lines change too."""
        row, column, reach = square // ROW, square % ROW, 1 if self.lattice else 0
        for line in range(max(row - reach, 1), min(row + reach, self.size) + 1):
            self._read_line(line, 0)
        for line in range(max(column - reach, 1), min(column + reach, self.size) + 1):
            self._read_line(line, 1)

    def _cost(self) -> int:
        cost, words, long_words = self.lines_cost, 0, 0
        for length in range(3, self.size + 1):
            count = self.squares_in[length] // length
            cost += self.costs[ROW * length + min((count + 1) // 2, ROW - 1)]
            words += count
            long_words += count if length >= LONG else 0
        blocks = self.squares_in[0] // 2
        self.excess = max(0, blocks - self.most_blocks) + max(0, words - self.words, self.fewest_words - words)
        self.faults = self.lines_faults + max(0, self.fewest_long - long_words)
        return cost + FAULT * self.faults + WORD * abs(words - self.words) + BLOCK * blocks

    def _read_line(self, line: int, down: int) -> None:
        first = ROW + line if down else ROW * line + 1
        step = ROW if down else 1
        self.new_faults = cost = run = bar = 0
        for index in range(self.size + 1):
            square = first + index * step
            if self.white[square]:
                run, bar = run + 1, 0
                continue
            if run:
                cost += self._run_cost(square - run * step, run, down)
            run, bar = 0, bar + 1
            if index < self.size:
                self._set_run(square, down, 0)
                self.new_faults += 1 if bar > LONGEST_BAR else 0
        index = down * ROW + line
        self.lines_cost += cost - self.line_costs[index]
        self.lines_faults += self.new_faults - self.line_faults[index]
        self.line_costs[index], self.line_faults[index] = cost, self.new_faults

    def _set_run(self, square: int, down: int, length: int) -> None:
        before = self.run[down * ROW * ROW + square]
        if before != length:
            other = self.run[(1 - down) * ROW * ROW + square]
            self.lines_cost += self.crossing_costs[length * ROW + other] - self.crossing_costs[before * ROW + other]
            self.squares_in[before] -= 1
            self.squares_in[length] += 1
            self.run[down * ROW * ROW + square] = length

    def _run_cost(self, first: int, length: int, down: int) -> int:
        step = ROW if down else 1
        side = 1 if down else ROW
        if down and self.down_costs[first * ROW + length] == UNPRICED:
            self.down_costs[first * ROW + length] = self.price_down(first, length)
        cost = self.down_costs[first * ROW + length] if down else self.across_costs[length]
        for index in range(length):
            self._set_run(first + index * step, down, length)
        if not self.lattice:
            self.new_faults += 1 if length < 3 else 0
        elif length == 1:
            self.new_faults += 0 if self.white[first - side] or self.white[first + side] else 1
        else:
            cost += self._lattice_cost(first, length, step, side)
        return cost

    def _lattice_cost(self, first: int, length: int, step: int, side: int) -> int:
        """In a lattice about half of a word's letters are crossed, and of two neighbours at least one."""
        crossed, after_crossed = 0, True
        for index in range(length):
            square = first + index * step
            is_crossed = self.white[square - side] + self.white[square + side] > 0
            self.new_faults += 0 if is_crossed or after_crossed else 1
            crossed, after_crossed = crossed + (1 if is_crossed else 0), is_crossed
        self.new_faults += 1 if crossed < 2 or length < 3 else 0
        return crossed * crossed * CROSSED + (UNDER_HALF if 2 * crossed < length else 0)

    def _holds_together(self) -> bool:
        """In one piece; and, unless it is a mini, with no part that hangs by a single square."""
        self.whites = self.size * self.size - self.squares_in[0] // 2
        self.visited = self.most_hanging = start = 0
        for square in range(self.last + 1):
            self.seen[square] = 0
            start = square if self.white[square] else start
        if start:
            self._visit(start)
        may_hang = self.whites if self.size <= LARGEST_MINI else LATTICE_TAIL if self.lattice else 0
        return self.visited == self.whites and self.most_hanging <= may_hang

    def _visit(self, square: int) -> int:
        """Tarjan's search for cut vertices: numbers the squares, and returns the lowest that this branch touches."""
        self.visited += 1
        number = lowest = self.seen[square] = self.visited
        cut_off = largest = 0
        for turn in range(4):
            other = square + (ROW if turn & 1 else 1) * (1 if turn & 2 else -1)
            if self.seen[other]:
                lowest = min(lowest, self.seen[other])
            elif self.white[other]:
                before = self.visited
                touched = self._visit(other)
                lowest = min(lowest, touched)
                if touched >= number:
                    cut_off += self.visited - before
                    largest = max(largest, self.visited - before)
        self.most_hanging = max(self.most_hanging, min(cut_off, self.whites - 1 - largest))
        return lowest

    def is_pinched(self) -> bool:
        """Whether blocking one square and its partner would cut off a quarter of the annealed grid."""
        whites, smallest = self.size * self.size - self.squares_in[0] // 2, ROW * ROW
        for square in range(self.last // 2 + 1):
            if self.white[square]:
                smallest = min(smallest, self._largest_piece(square, self.last - square))
        return 4 * smallest <= 3 * whites

    def _largest_piece(self, without: int, also_without: int) -> int:
        """The most white squares that are joined together, if these two are taken away."""
        largest = 0
        for square in range(self.last + 1):
            self.seen[square] = 1 - self.white[square]
        self.seen[without] = self.seen[also_without] = 1
        for start in range(self.last):
            if self.seen[start]:
                continue
            self.seen[start], self.todo[0], found, done = 1, start, 1, 0
            while done < found:
                for turn in range(4):
                    square = self.todo[done] + (ROW if turn & 1 else 1) * (1 if turn & 2 else -1)
                    if not self.seen[square]:
                        self.seen[square], self.todo[found] = 1, square
                        found += 1
                done += 1
            largest = max(largest, found)
        return largest
