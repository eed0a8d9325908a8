"""Patterns of blocks that are the same after a half turn, built around the rows of a theme."""

import math
from array import array
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache, partial
from itertools import accumulate, pairwise
from random import Random

from msgspec import Struct

from generator.autofill.annealer import Annealer
from generator.autofill.lexicon import Lexicon
from generator.autofill.slots import Slot, slots_of
from model.puzzles.grid import Cell, Direction

SIZES = range(5, 22)
ROW, UNPRICED = 32, -1  # as in the annealer, whose constants cannot be read once it is compiled
MOVES_PER_SQUARE = 100
LATTICE_MOVES_PER_SQUARE = 40  # for an odd size, where the lattice leaves little to decide
WISHED = 8  # the saving for each wanted word that a pair of slots could hold
SCARCE = 2500  # over the number of words, the cost of a length whose few words would turn up in every book
LACKING = 5000  # the cost of a slot that no word is left for
VARIETY = 3000  # over the number of squares, the most that chance adds to the cost of a length
PINNED = 25  # the cost of given letters that leave a down slot 1/e as many words
FEW_LEFT = 800  # over the number of words that they leave, a further cost
SHARED_SQUARE = 1.43  # half the logarithm of the odds against two crossing words having the same letter
SMALLEST_WITH_WHITE_CORNERS = 9

# By size: the most words and blocks in a fully crossed grid.
FULLY_CROSSED = {
    5: (10, 4), 6: (14, 6), 7: (22, 9), 8: (26, 12), 9: (32, 15), 10: (38, 18), 11: (44, 22), 12: (52, 26),
    13: (60, 31), 14: (70, 36), 15: (78, 42), 16: (90, 48), 17: (100, 54), 18: (110, 60), 19: (122, 68),
    20: (132, 76), 21: (144, 84),
}  # fmt: skip
# By size: the most words in a lattice.
LATTICE_WORDS = {
    5: 6, 6: 12, 7: 10, 8: 16, 9: 16, 10: 22, 11: 22, 12: 28, 13: 26, 14: 38, 15: 32, 16: 46, 17: 42, 18: 58,
    19: 52, 20: 70, 21: 62,
}  # fmt: skip
# By length, from 3: the cost of the first pair of slots, and how much more each further pair costs in a 15×15 grid.
# Longer slots cost what the last one does.
FULLY_CROSSED_LENGTHS = [(14, 7), (0, 0), (0, 0), (0, 1), (0, 2), (0, 6), (0, 15)]
LATTICE_LENGTHS = [(25, 25), (0, 10), (0, 6), (0, 6), (0, 6), (0, 8), (0, 12), (5, 20), (10, 25), (25, 40)]


class PatternRules(Struct, frozen=True):
    size: int
    lattice: bool  # about every second letter is crossed; otherwise all are
    most_words: int  # a pattern has this many, or a few less
    most_blocks: int
    fewest_words: int = 0
    fewest_long: int = 0  # slots of nine squares or more
    short_cost: int = 0  # added for each slot of three squares
    may_be_pinched: bool = True  # two squares may be all that holds it together
    roominess: int = 0  # the saving for e times as many ways to fill a fully crossed grid
    decoy_cost: int = 0  # for an across slot as long as a theme's shortest answer, and again for each square more


class ThemeRow(Struct, frozen=True):
    """An across slot and its half-turn partner, with the answers that they will hold if those are known."""

    length: int
    answers: tuple[str, ...] = ()  # for the upper slot and the lower
    central: bool = False  # a single slot in the middle of the grid
    start: Cell | None = None  # of the upper slot, if that is settled


class Pattern(Struct, frozen=True):
    slots: tuple[Slot, ...]
    themed: tuple[tuple[int, ...], ...] = ()  # for each theme row, the indices of its one or two slots, upper first


def usual_rules(size: int, lattice: bool) -> PatternRules:
    if lattice:
        return PatternRules(size, True, LATTICE_WORDS[size], size * size * 2 // 5, -(-3 * LATTICE_WORDS[size] // 4))
    return PatternRules(size, False, *FULLY_CROSSED[size])


def draw(
    rules: PatternRules,
    lexicon: Lexicon,
    rng: Random,
    theme: Sequence[ThemeRow] = (),
    wishes: Mapping[int, int] = {},
    letters: Mapping[Cell, str] = {},
    blocks: Iterable[Cell] = (),
) -> Pattern | None:
    """One try, of a few milliseconds, at a pattern that the lexicon is likely to fill.

    Theme rows are in order from the top if all have their answers.
    `wishes` counts, by length, words that would like a slot.
    `letters` and `blocks` are squares that the user has already settled.
    """
    size = rules.size
    fixed = _lattice(size, rng) if rules.lattice else _corners(size)
    settled = {each: 1 for cell in letters for each in (cell, _partner(cell, size))}
    settled |= {each: 0 for cell in blocks for each in (cell, _partner(cell, size))}
    if any(fixed.get(cell) == 0 for cell in letters) or not all(settled[cell] for cell in letters):
        return None
    fixed |= settled
    places = _theme_slots(rules, theme, fixed, rng)
    if places is None:
        return None
    white, free = array("i", [0]) * (ROW * ROW), array("i")
    for cell in ((row, column) for row in range(size) for column in range(size)):
        white[_square(cell)] = fixed.get(cell, 1)
        if cell not in fixed and cell <= _partner(cell, size):
            free.append(_square(cell))
    given = dict(letters) | {
        cell: letter
        for row, slots in zip(theme, places, strict=True)
        for answer, slot in zip(row.answers, slots, strict=False)
        for cell, letter in zip(slot.cells, answer, strict=True)
    }
    costs, down_costs = _length_costs(rules, lexicon.supply, wishes, rng), _down_costs(tuple(given.items()), lexicon)
    limits = rules.fewest_words, rules.most_words, rules.most_blocks, rules.fewest_long
    price_down = partial(_price_down, given, lexicon)
    annealer = Annealer(size, rules.lattice, *limits, costs, _across_costs(rules, theme), down_costs, price_down)
    moves = len(free) * (LATTICE_MOVES_PER_SQUARE if rules.lattice and size % 2 else MOVES_PER_SQUARE)
    if not annealer.anneal(white, free, moves, rng.getrandbits(30), 0 in settled.values()):
        return None
    if not rules.may_be_pinched and annealer.is_pinched():
        return None
    found = tuple(slots_of([[white[_square((row, column))] for column in range(size)] for row in range(size)]))
    return Pattern(found, tuple(tuple(map(found.index, slots)) for slots in places)) if found else None


def outline_of(white: Iterable[Cell], size: int) -> int:
    """A number for a pattern's white squares, which is the same for its mirror images and quarter turns."""
    cells = list(white)
    turned = [(column, row) for row, column in cells]
    views = [cells, turned, *([(size - 1 - row, column) for row, column in view] for view in (cells, turned))]
    return min(sum({1 << (row * size + column) for row, column in view}) for view in views)


def _square(cell: Cell) -> int:
    return (cell[0] + 1) * ROW + cell[1] + 1


def _partner(cell: Cell, size: int) -> Cell:
    return size - 1 - cell[0], size - 1 - cell[1]


def _corners(size: int) -> dict[Cell, int]:
    ends = (0, size - 1) if size >= SMALLEST_WITH_WHITE_CORNERS else ()
    return {(row, column): 1 for row in ends for column in ends}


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
    rules: PatternRules, theme: Sequence[ThemeRow], fixed: dict[Cell, int], rng: Random
) -> list[list[Slot]] | None:
    """Chooses places for the theme in rows apart from each other, and fixes their squares."""
    size = rules.size
    barred = {row for (row, _), white in fixed.items() if not white}
    rows = [row for row in range(0 if rules.lattice or size < 9 else 2, (size + 1) // 2) if row not in barred]
    is_whole = theme and all(len(row.answers) + row.central == 2 for row in theme)
    chosen = _rows_in_order(rules, theme, rows, rng) if is_whole else None
    places = []
    for index, wanted in enumerate(theme):
        allowed = rows if chosen is None else chosen[index : index + 1]
        options = [(row, column) for row in allowed for column in _starts(rules, row, wanted.length)]
        if not options and not wanted.start:
            return None
        slot = Slot(*(wanted.start or rng.choice(options)), Direction.ACROSS, wanted.length)
        rows = [row for row in rows if abs(row - slot.row) > 1]
        for column in range(max(slot.column - 1, 0), min(slot.column + slot.length + 1, size)):
            is_white = int(slot.column <= column < slot.column + slot.length)
            fixed[slot.row, column] = fixed[_partner((slot.row, column), size)] = is_white
        places.append(sorted({slot, Slot(*_partner(slot.cells[-1], size), Direction.ACROSS, slot.length)}))
    return places


def _rows_in_order(rules: PatternRules, theme: Sequence[ThemeRow], rows: Sequence[int], rng: Random) -> list[int]:
    """A row for each part of the theme, spread as evenly as a few draws find; empty if they find none."""
    middle = (rules.size - 1) / 2
    choices = [
        [row for row in rows if (row == middle) == wanted.central and _starts(rules, row, wanted.length)]
        for wanted in theme
    ]

    def narrowest_gap(chosen: list[int]) -> int:
        whole = chosen + [rules.size - 1 - row for row in reversed(chosen) if row != middle]
        return min((lower - upper for upper, lower in pairwise(whole)), default=rules.size)

    draws = [[rng.choice(choice) for choice in choices] for _ in range(2 * len(theme) ** 2 if all(choices) else 0)]
    return max((chosen for chosen in draws if narrowest_gap(chosen) > 1), key=narrowest_gap, default=[])


def _starts(rules: PatternRules, row: int, length: int) -> list[int]:
    size, spare = rules.size, rules.size - length
    if spare < 0:
        return []
    if 2 * row + 1 == size:
        return [] if spare % 2 else [spare // 2]
    if not rules.lattice and size > 8 and row < 3 and 0 < spare < 4:
        return []  # its end would need a bar of blocks too near the corner
    if not rules.lattice and 2 * row + 2 == size and size > 8:
        return []  # it would lie on its own partner
    return [0, spare]


def _length_costs(
    rules: PatternRules, supply: Mapping[int, int], wishes: Mapping[int, int], rng: Random
) -> "array[int]":
    """Chance in the costs gives each pattern a mix of lengths of its own; a small grid needs more to differ."""
    costs = array("i", [0]) * (3 * ROW)
    table = LATTICE_LENGTHS if rules.lattice else FULLY_CROSSED_LENGTHS
    for length in range(3, rules.size + 1):
        first, further = table[min(length - 3, len(table) - 1)]
        words, wished = supply.get(length, 0), wishes.get(length, 0)
        first += rules.short_cost * (length == 3)
        first += round(rules.roominess * (SHARED_SQUARE * length - math.log(words + 1)))
        first += rng.randrange(VARIETY // rules.size**2) + SCARCE // max(words, 50)
        costs += _pair_costs(first, further, max(rules.size, 15), min(words, 2 * ROW), min(wished, 2 * ROW))
    return costs


@lru_cache(maxsize=4096)
def _pair_costs(first: int, further: int, size: int, words: int, wished: int) -> "array[int]":
    """The cost of no pair of slots of some length, of one pair, of two..."""

    def slot_cost(pair: int) -> int:
        saving = WISHED * min(max(wished - 2 * pair, 0), 2)
        return first + further * pair * 15**2 // size**2 + LACKING * (2 * pair >= words) - saving

    return array("i", accumulate((2 * slot_cost(pair) for pair in range(ROW - 1)), initial=0))


def _across_costs(rules: PatternRules, theme: Sequence[ThemeRow]) -> "array[int]":
    shortest = min((row.length for row in theme), default=ROW)
    return array("i", [rules.decoy_cost * max(length + 1 - shortest, 0) for length in range(ROW)])


@lru_cache(maxsize=32)
def _down_costs(given: tuple[tuple[Cell, str], ...], lexicon: Lexicon) -> "array[int]":
    """A table for the annealer to fill in. It is kept for further tries around the same letters."""
    return array("i", [UNPRICED if given else 0]) * ((SIZES[-1] + 1) * ROW * ROW)


def _price_down(given: Mapping[Cell, str], lexicon: Lexicon, square: int, length: int) -> int:
    """Steers the down slots toward the lengths and places for which words have the given letters."""
    top, column = square // ROW - 1, square % ROW - 1
    letters = [(index, given[top + index, column]) for index in range(length) if (top + index, column) in given]
    if not letters or length < 3:
        return 0
    if not (left := lexicon.count_matching(length, letters)):
        return LACKING // 5
    return round(PINNED * math.log(lexicon.supply[length] / left)) + FEW_LEFT // left
