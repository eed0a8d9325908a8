"""The rules of a sudoku, checked by exhaustive search. Nothing here is shared with the maker.

A choice is one symbol in one square, and a set of choices is an integer with bit (square × size + symbol) for each.
A rule is a set from which exactly one must be taken: a square's symbols, or a symbol's places in a row, column or box.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product

from generator.kinds.sudoku.body import BOXES, EMPTY, Sudoku


def faults(sudoku: Sudoku) -> Iterator[str]:
    size, symbols = sudoku.size, sudoku.symbols
    givens, solution = "".join(sudoku.givens), "".join(sudoku.solution)
    rules, clashes = _rules(size)
    taken = sum(1 << square * size + symbols.index(each) for square, each in enumerate(solution) if each in symbols)
    if any((rule & taken).bit_count() != 1 for rule in rules):
        yield "The solution repeats a symbol in a row, column or box."
        return
    if any((first == EMPTY) != (second == EMPTY) for first, second in zip(givens, givens[::-1], strict=True)):
        yield "The givens are not the same after a half turn."
    choices = (1 << size**3) - 1
    for square, given in enumerate(givens):
        if given != EMPTY:
            choices &= ~clashes[square * size + symbols.index(given)]
    choices, unsettled = _after_forced_choices(choices, rules, clashes)
    if _solutions(choices, unsettled, clashes) > 1:
        yield "The sudoku has more than one solution."
    elif bool(unsettled) == (sudoku.technique in ("box", "single")):
        yield f"The sudoku is {'harder' if unsettled else 'easier'} than it is graded."


@cache
def _rules(size: int) -> tuple[list[int], list[int]]:
    """The rules, and for each choice the others that it rules out."""
    height, width = BOXES[size]
    rules: defaultdict[tuple[object, ...], int] = defaultdict(int)
    names = [
        (
            ("square", row, column),
            ("row", row, symbol),
            ("column", column, symbol),
            (row // height, column // width, symbol),
        )
        for row, column, symbol in product(range(size), repeat=3)
    ]
    for choice, own in enumerate(names):
        for name in own:
            rules[name] |= 1 << choice
    clashes = [(rules[a] | rules[b] | rules[c] | rules[d]) ^ 1 << choice for choice, (a, b, c, d) in enumerate(names)]
    return list(rules.values()), clashes


def _after_forced_choices(choices: int, rules: Sequence[int], clashes: Sequence[int]) -> tuple[int, Sequence[int]]:
    """The choices that are left, and the rules that still have several. No choices, if a rule can no longer be met."""
    while True:
        unsettled = []
        for rule in rules:
            left = rule & choices
            if left & (left - 1):
                unsettled.append(rule)
            elif left:
                choices &= ~clashes[left.bit_length() - 1]
            else:
                return 0, ()
        if len(unsettled) == len(rules):
            return choices, unsettled
        rules = unsettled


def _solutions(choices: int, rules: Sequence[int], clashes: Sequence[int]) -> int:
    """The number of solutions, counted no further than two."""
    if not rules:
        return int(choices != 0)
    count, untried = 0, min((rule & choices for rule in rules), key=int.bit_count)
    while untried and count < 2:
        choice = untried.bit_length() - 1
        untried ^= 1 << choice
        count += _solutions(*_after_forced_choices(choices & ~clashes[choice], rules, clashes), clashes)
    return count
