"""Solves a sudoku as a person does, always by the easiest technique that helps, and digs puzzles out of full grids.

A grid that these techniques finish has one solution, so nothing here ever guesses or counts solutions.
Squares go by their index in reading order. A set of digits is a mask, with bit d for digit d + 1; 0 is an empty square.
The units are the rows, then the columns, then the boxes, and each has nine slots in `members` whatever the size.
"""

from collections.abc import Sequence

# The techniques, in the order of body.Technique. STUCK means that they were not enough.
BOX, SINGLE, POINTING, PAIR, TRIPLE, STUCK = 0, 1, 2, 3, 4, 5


class Solver:
    def __init__(self, box_height: int, box_width: int) -> None:
        self.size = size = box_height * box_width
        self.everything = (1 << size) - 1
        self.bit_counts = [mask.bit_count() for mask in range(512)]
        self.members = [0] * 243  # the squares of each unit
        self.units = [0] * 243  # the three units of each square
        self.grid = [0] * 81  # the puzzle being made
        self.placed = [0] * 81  # the solving of it so far
        self.options = [0] * 81
        self.used = [0] * 27  # by unit, the digits that are placed
        self.sets = [0] * 9  # the masks among which a pair or triple is looked for
        self.left = self.latest = self.turning_point = 0
        filled = [0] * 27
        for square in range(size * size):
            row, column = square // size, square % size
            box = row // box_height * box_height + column // box_width
            for way, unit in enumerate((row, size + column, 2 * size + box)):
                self.units[3 * square + way] = unit
                self.members[9 * unit + filled[unit]] = square
                filled[unit] += 1

    def fill(self, chance: bytes) -> list[int]:
        """Starts a puzzle from a full grid, and returns its digits. `chance` has a random byte for each square."""
        for unit in range(27):
            self.used[unit] = 0
        self._fill_from(0, chance)
        return self.digits()

    def dig(self, order: Sequence[int], hardest: int, fewest_givens: int) -> int:
        """Empties these squares in turn, each with its opposite, where no harder technique is then needed.

        Returns how many givens are left.
        """
        givens = self.size * self.size
        for square in order:
            opposite = self.size * self.size - 1 - square
            taken = 1 if square == opposite else 2
            if givens - taken < fewest_givens:
                continue
            first, second = self.grid[square], self.grid[opposite]
            self.grid[square] = self.grid[opposite] = 0
            if self._solve(hardest, False) == STUCK:
                self.grid[square], self.grid[opposite] = first, second
            else:
                givens -= taken
        return givens

    def grade(self) -> tuple[int, int]:
        """The hardest technique that the puzzle needs, and the first square that it leads to."""
        technique = self._solve(TRIPLE, True)
        return technique, self.turning_point

    def digits(self) -> list[int]:
        return [int(self.grid[square]).bit_length() for square in range(self.size * self.size)]

    def _fill_from(self, square: int, chance: bytes) -> bool:
        if square == self.size * self.size:
            return True
        free = self._free(square)
        for turn in range(self.size):
            digit = 1 << (chance[square] + turn) % self.size
            if free & digit:
                self.grid[square] = digit
                self._toggle(square, digit)
                if self._fill_from(square + 1, chance):
                    return True
                self._toggle(square, digit)
        return False

    def _free(self, square: int) -> int:
        taken = 0
        for way in range(3):
            taken |= self.used[self.units[3 * square + way]]
        return self.everything & ~taken

    def _toggle(self, square: int, digit: int) -> None:
        for way in range(3):
            self.used[self.units[3 * square + way]] ^= digit

    def _start(self) -> None:
        for unit in range(27):
            self.used[unit] = 0
        self.left = 0
        for square in range(self.size * self.size):
            self.placed[square] = self.grid[square]
            self._toggle(square, self.grid[square])
        for square in range(self.size * self.size):
            self.options[square] = 0 if self.grid[square] else self._free(square)
            self.left += self.grid[square] == 0

    def _solve(self, hardest: int, grading: bool) -> int:
        """The hardest technique used. Unless `grading`, it takes all singles at once, which is quicker."""
        self._start()
        easiest = BOX if grading or hardest == BOX else SINGLE
        needed, self.turning_point = -1, -1
        while self.left:
            technique, self.latest = easiest, -1
            while technique <= hardest and not self._apply(technique):
                technique += 1
            if technique > hardest:
                return STUCK
            if technique > needed:
                needed, self.turning_point = technique, -1
            if self.turning_point < 0:
                self.turning_point = self.latest
        return needed

    def _apply(self, technique: int) -> bool:
        """True if it got any further."""
        if technique == BOX:
            return self._only_places(2 * self.size) or self._last_squares()
        if technique == SINGLE:
            return self._only_digits() or self._only_places(0)
        if technique == POINTING:
            return self._pointing()
        for unit in range(3 * self.size):  # noqa: SIM110 - a generator would not compile to C
            if self._sets_in(unit, 2 if technique == PAIR else 3):
                return True
        return False

    def _place(self, square: int, digit: int) -> None:
        self.placed[square], self.options[square] = digit, 0
        self.left -= 1
        if self.latest < 0:
            self.latest = square
        self._toggle(square, digit)
        for way in range(3):
            first = 9 * self.units[3 * square + way]
            for slot in range(first, first + self.size):
                self.options[self.members[slot]] &= ~digit

    def _only_places(self, first_unit: int) -> bool:
        """Places each digit that has one place left in a unit, from this unit on."""
        before = self.left
        for unit in range(first_unit, 3 * self.size):
            once = twice = 0
            for slot in range(9 * unit, 9 * unit + self.size):
                twice |= once & self.options[self.members[slot]]
                once |= self.options[self.members[slot]]
            if once != twice:
                for slot in range(9 * unit, 9 * unit + self.size):
                    digit = self.options[self.members[slot]] & ~twice
                    if digit:
                        self._place(self.members[slot], digit)
        return self.left < before

    def _last_squares(self) -> bool:
        """Completes each row or column that lacks one digit."""
        before = self.left
        for unit in range(2 * self.size):
            if self.bit_counts[self.used[unit]] == self.size - 1:
                for slot in range(9 * unit, 9 * unit + self.size):
                    if not self.placed[self.members[slot]]:
                        self._place(self.members[slot], self.options[self.members[slot]])
        return self.left < before

    def _only_digits(self) -> bool:
        before = self.left
        for square in range(self.size * self.size):
            if self.bit_counts[self.options[square]] == 1:
                self._place(square, self.options[square])
        return self.left < before

    def _pointing(self) -> bool:
        """A digit that one unit can have only where it meets another is nowhere else in that other."""
        for line in range(2 * self.size):
            box = -1
            for slot in range(9 * line, 9 * line + self.size):
                if self.units[3 * self.members[slot] + 2] != box:
                    box = self.units[3 * self.members[slot] + 2]
                    if self._confine(line, box) or self._confine(box, line):
                        return True
        return False

    def _confine(self, unit: int, other: int) -> bool:
        shared = elsewhere = 0
        way = other // self.size
        for slot in range(9 * unit, 9 * unit + self.size):
            square = self.members[slot]
            if self.units[3 * square + way] == other:
                shared |= self.options[square]
            else:
                elsewhere |= self.options[square]
        confined, changed, way = shared & ~elsewhere, False, unit // self.size
        for slot in range(9 * other, 9 * other + self.size if confined else 0):
            square = self.members[slot]
            if self.units[3 * square + way] != unit and self.options[square] & confined:
                self.options[square] &= ~confined
                changed = True
        return changed

    def _sets_in(self, unit: int, count: int) -> bool:
        """Squares that have only as many digits between them, or digits that have only as many squares."""
        if self.size - self.bit_counts[self.used[unit]] < 2 * count:  # the rest would be a smaller set
            return False
        first = 9 * unit
        for place in range(self.size):
            self.sets[place] = self.options[self.members[first + place]]
        if self._narrow_sets(count, 0, 0, 0):
            for place in range(self.size):
                self.options[self.members[first + place]] = self.sets[place]
            return True
        for digit in range(self.size):
            self.sets[digit] = 0
            for place in range(self.size):
                self.sets[digit] |= (self.options[self.members[first + place]] >> digit & 1) << place
        if not self._narrow_sets(count, 0, 0, 0):
            return False
        for digit in range(self.size):
            for place in range(self.size):
                if not self.sets[digit] >> place & 1:
                    self.options[self.members[first + place]] &= ~(1 << digit)
        return True

    def _narrow_sets(self, count: int, start: int, chosen: int, members: int) -> bool:
        """Looks for `count` of the sets with only `count` members in all, and takes those out of the other sets."""
        if self.bit_counts[chosen] == count:
            changed = False
            for index in range(self.size):
                if not chosen >> index & 1 and self.sets[index] & members:
                    self.sets[index] &= ~members
                    changed = True
            return changed
        for index in range(start, self.size):
            wider = members | self.sets[index]
            fits = self.sets[index] != 0 and self.bit_counts[wider] <= count
            if fits and self._narrow_sets(count, index + 1, chosen | 1 << index, wider):
                return True
        return False
