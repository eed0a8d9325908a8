"""A crossword made elsewhere, as a reader finds it, and the checks that make it a Puzzle."""

import itertools
import re
import unicodedata
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import astuple, replace

from model.entry import Entry
from model.exporters.text import one_line
from model.puzzle import Credits, Puzzle
from model.puzzles.crossword import Crossword
from model.puzzles.edits import LONGEST_TITLE
from model.puzzles.grid import LARGEST_GRID, Cell, Direction, Placement
from model.puzzles.numbering import cell_numbers
from model.words.answers import IJ, SCRIPTS, script_of

LONGEST_CLUE = 2000
REBUS = "rebus squares (several letters in one square)"
_LENGTHS = re.compile(r"\((\d{1,2}(?: ?[,-] ?\d{1,2})+)\)$")


class Unprintable(Exception):
    """Names a feature that a page would lose, as in 'circled squares'."""


class Incomplete(Exception):
    """Says what the file lacks, as in 'has no solution'."""


class ForeignClue(Struct, frozen=True):
    text: str
    cells: tuple[Cell, ...] = ()  # if the file lists them


class Foreign(Struct, frozen=True):
    width: int
    height: int
    squares: dict[Cell, str]  # the solution, without its blocks
    clues: dict[tuple[int, Direction], ForeignClue]
    numbers: dict[Cell, int] | None = None  # if the file numbers its grid itself


def check_size(width: int, height: int) -> None:
    if max(width, height) > LARGEST_GRID:
        raise Unprintable(f"a grid of more than {LARGEST_GRID} squares a side")


def puzzle_of(foreign: Foreign) -> Puzzle:
    letters = {cell: letter_of(square) for cell, square in foreign.squares.items()}
    bare = Crossword(foreign.width, foreign.height, tuple(_runs(letters)))
    if not bare.placements:
        raise Incomplete("has no answers in its grid")
    if bare.letters() != letters:
        raise Unprintable("a letter that belongs to no answer")
    numbers = cell_numbers(bare)
    if foreign.numbers not in (None, numbers):
        raise Unprintable("its own way of numbering the squares")
    slots = {(numbers[p.row, p.column], p.direction): p for p in bare.placements}
    for number, direction in sorted(foreign.clues.keys() - slots.keys()):
        raise Unprintable(f"a clue with no place in the grid ({number} {direction.title()})")
    placements = (_clued(p, foreign.clues.get(slot), f"{slot[0]} {slot[1].title()}") for slot, p in slots.items())
    grid = replace(bare, placements=tuple(placements))
    return Puzzle(_nearest_kind(grid), grid, source="imported")


def _nearest_kind(grid: Crossword) -> str:
    letters = grid.letters()
    if grid.crossings == len(letters):
        return "american"
    is_symmetric = all((grid.height - 1 - row, grid.width - 1 - column) in letters for row, column in letters)
    return "british" if is_symmetric else "freeform"


def labelled(puzzle: Puzzle, title: str, credits: Credits) -> Puzzle:
    title = re.sub(r"^Puzzle \d+(: |$)", "", one_line(title))  # the book gives it a number of its own
    lines = [one_line(line)[:LONGEST_CLUE] for line in astuple(credits)]
    return replace(puzzle, title=title[:LONGEST_TITLE], credits=Credits(*lines) if any(lines) else None)


def letter_of(square: str) -> str:
    square = IJ if square.upper() == "IJ" else unicodedata.normalize("NFC", square)
    if len(square) > 1:
        raise Unprintable(REBUS)
    if not square.isalpha():
        raise Unprintable("digits or symbols in the grid")
    if script_of(square) not in SCRIPTS:
        raise Unprintable(f"answers in {script_of(square)} script")
    return square.upper() if len(square.upper()) == 1 else square  # ß would become two letters


def _runs(letters: dict[Cell, str]) -> Iterator[Placement]:
    for direction, (row, column) in itertools.product((Direction.ACROSS, Direction.DOWN), sorted(letters)):
        down, across = direction.step
        if (row - down, column - across) not in letters:
            onward = (letters.get((row + down * i, column + across * i), "") for i in itertools.count())
            if len(answer := "".join(itertools.takewhile(bool, onward))) > 1:
                yield Placement(answer, row, column, direction, 0)


def _clued(placement: Placement, clue: ForeignClue | None, name: str) -> Placement:
    if clue is None or not (text := one_line(clue.text)):
        raise Incomplete(f"has no clue for {name}")
    if len(text) > LONGEST_CLUE:
        raise Unprintable(f"a clue of more than {LONGEST_CLUE:,} characters ({name})")
    # Programs disagree on whether the first square is 0 or 1.
    if clue.cells and list(clue.cells) not in (placement.cells, [(r + 1, c + 1) for r, c in placement.cells]):
        raise Unprintable(f"an answer that does not run straight from block to block ({name})")
    entry = _entry(placement.answer, text)
    return Placement(placement.answer, placement.row, placement.column, placement.direction, entry)


def _entry(answer: str, clue: str) -> Entry:
    """A clue that ends in (3,4) makes SEALION the phrase SEA LION, so that the book never adds (7) after it."""
    if match := _LENGTHS.search(clue):
        lengths = match[1].replace(" ", "")
        pieces = re.split("([,-])", lengths)
        if sum(map(int, pieces[::2])) == len(answer) and all(map(int, pieces[::2])):
            rest = iter(answer)
            word = "".join("".join(itertools.islice(rest, int(p))) if p.isdigit() else p for p in pieces)
            return Entry(0, word.replace(",", " "), f"{clue[: match.start()]}({lengths})")
    return Entry(0, answer, clue)
