"""Patterns of blocks, built around slots for the user's long words."""

from array import array
from collections.abc import Iterator, Mapping, Sequence
from random import Random

from msgspec import Struct

from generator.kinds.symmetric.blocks import Annealer
from model.puzzles.grid import Cell, Direction

SIZES = range(5, 16)
ROW = 17  # the annealer's stride
MOVES_PER_SQUARE = 120
WISHED = 8  # the saving for each of the user's words that a pair of slots could hold
SCARCE = 2500  # over the number of words, the cost of a length whose few words would turn up in every book
LACKING = 5000  # the cost of a slot that no word is left for

# By size: the most words and blocks.
AMERICAN = {
    5: (10, 4), 6: (14, 6), 7: (20, 9), 8: (24, 12), 9: (32, 15), 10: (38, 18),
    11: (44, 22), 12: (52, 26), 13: (60, 31), 14: (70, 36), 15: (78, 42),
}  # fmt: skip
# By size: the usual number of words.
BRITISH = {5: 6, 6: 10, 7: 10, 8: 14, 9: 16, 10: 19, 11: 22, 12: 26, 13: 28, 14: 32, 15: 34}
# By length, from 3: the cost of the first pair of slots, and how much more each further pair costs.
AMERICAN_LENGTHS = [(10, 2), (0, 0), (0, 0), (0, 1), (0, 2), (0, 6), *[(0, 15)] * 7]
BRITISH_LENGTHS = [(25, 25), (0, 10), (0, 6), (0, 6), (0, 6), (0, 8), (0, 12), (5, 20), (10, 25), *[(30, 40)] * 4]


class Slot(Struct, frozen=True, order=True):
    row: int
    column: int
    direction: Direction
    length: int

    @property
    def cells(self) -> list[Cell]:
        down, across = self.direction.step
        return [(self.row + down * i, self.column + across * i) for i in range(self.length)]


class Pattern(Struct, frozen=True):
    slots: tuple[Slot, ...]
    themed: tuple[tuple[int, ...], ...] = ()  # for each length asked for, its slot and that slot's partner


def slots_of(rows: Sequence[Sequence[int]]) -> Iterator[Slot]:
    """The runs of two or more white squares."""
    for direction, lines in ((Direction.ACROSS, rows), (Direction.DOWN, list(zip(*rows, strict=True)))):
        for index, line in enumerate(lines):
            start = 0
            for end, white in enumerate([*line, 0]):
                if not white:
                    if end - start > 1:
                        row, column = (index, start) if direction is Direction.ACROSS else (start, index)
                        yield Slot(row, column, direction, end - start)
                    start = end + 1


def draw(
    size: int, lattice: bool, themes: Sequence[int], supply: Mapping[int, int], wishes: Mapping[int, int], rng: Random
) -> Pattern | None:
    """One try at a pattern with a pair of across slots for each length in `themes`. `supply` counts all words by
    length, and `wishes` the user's."""
    fixed = _lattice(size, rng) if lattice else {}
    places = _theme_slots(size, lattice, themes, fixed, rng)
    if places is None:
        return None
    white = array("i", [0] * ROW * ROW)
    free = array("i")
    for row in range(size):
        for column in range(size):
            square = (row + 1) * ROW + column + 1
            white[square] = fixed.get((row, column), 1)
            if (row, column) not in fixed and (row, column) <= _partner((row, column), size):
                free.append(square)
    words, blocks = (BRITISH[size] + rng.randint(-2, 1), size * size * 2 // 5) if lattice else AMERICAN[size]
    annealer = Annealer(size, lattice, _length_costs(size, lattice, supply, wishes, rng), words, blocks)
    if not annealer.anneal(white, free, MOVES_PER_SQUARE * len(free), rng.getrandbits(30)):
        return None
    slots = tuple(slots_of([white[row * ROW + 1 : row * ROW + 1 + size] for row in range(1, size + 1)]))
    if not slots:
        return None
    return Pattern(slots, tuple(tuple(map(slots.index, pair)) for pair in places))


def _partner(cell: Cell, size: int) -> Cell:
    return size - 1 - cell[0], size - 1 - cell[1]


def _lattice(size: int, rng: Random) -> dict[Cell, int]:
    """The blocks between the lines of words. A half turn shifts an even lattice by a square, so there the annealer
    is given only two opposite quarters of it, and joins them as it can."""
    shifts = [rng.random() < 0.4 and size > 5 for _ in range(2)]
    fixed = {}
    for row in range(1 - shifts[0], size // 2 + 1 if size % 2 else size // 2 - 1, 2):
        for column in range(1 - shifts[1], size if size % 2 else size // 2 - 1, 2):
            fixed[row, column] = fixed[_partner((row, column), size)] = 0
    return fixed


def _theme_slots(
    size: int, lattice: bool, themes: Sequence[int], fixed: dict[Cell, int], rng: Random
) -> list[list[Slot]] | None:
    """Choose places for the themes in rows apart from each other, and fix their squares."""
    barred = {row for row, _ in fixed}
    rows = [row for row in range(0 if lattice or size < 9 else 2, (size + 1) // 2) if row not in barred]
    places = []
    for length in themes:
        options = [Slot(r, c, Direction.ACROSS, length) for r in rows for c in _starts(size, lattice, r, length)]
        if not options:
            return None
        slot = rng.choice(options)
        rows = [row for row in rows if abs(row - slot.row) > 1]
        for column in range(max(slot.column - 1, 0), min(slot.column + length + 1, size)):
            is_white = int(slot.column <= column < slot.column + length)
            fixed[slot.row, column] = fixed[_partner((slot.row, column), size)] = is_white
        places.append(sorted({slot, Slot(*_partner(slot.cells[-1], size), Direction.ACROSS, length)}))
    return places


def _starts(size: int, lattice: bool, row: int, length: int) -> list[int]:
    spare = size - length
    if 2 * row + 1 == size:
        return [] if spare % 2 else [spare // 2]
    if not lattice and size > 8 and row < 3 and 0 < spare < 4:
        return []  # its end would need a bar of blocks too near the corner
    if not lattice and 2 * row + 2 == size and size > 8:
        return []  # it would lie on its own partner
    return [0, spare]


def _length_costs(
    size: int, lattice: bool, supply: Mapping[int, int], wishes: Mapping[int, int], rng: Random
) -> "array[int]":
    """Chance in the costs gives each pattern a mix of lengths of its own; a small grid needs more to differ."""
    costs = array("i", [0] * 16 * 16)
    for length, (first, further) in enumerate(BRITISH_LENGTHS if lattice else AMERICAN_LENGTHS, 3):
        first += rng.randrange(3000 // size**2) + SCARCE // max(supply.get(length, 0), 50)
        for pair in range(16):
            costs[16 * length + pair] = first + further * pair + LACKING * (2 * pair >= supply.get(length, 0))
            costs[16 * length + pair] -= WISHED * min(max(wishes.get(length, 0) - 2 * pair, 0), 2)
    return costs
