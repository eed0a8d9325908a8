"""Reads a grid that was drawn in a text file: a line for each row, with # for a block, . for a blank, or a letter."""

import csv
import unicodedata
from pathlib import Path

from generator.kinds.construct.editing import SIDES, grid_of, with_pins
from model.errors import Refusal
from model.importers.wordlist.sources import decode
from model.puzzles.crossword import BLANK, Crossword
from model.puzzles.unfinished import NEWSPAPER_KINDS, broken_rules
from model.storage.files import read_file
from model.words.answers import Spelling, answer_of, foreign_script

LARGEST_FILE = 100_000
BLOCKS, BLANKS = "#■█", "._-?·"
SEPARATORS = ",;\t"
LEGEND = "write a line for each row, with # for a block, . for a blank square, or a letter"


def read_pattern(path: Path, spelling: Spelling) -> tuple[str, Crossword]:
    """The kind whose rules the pattern comes nearer to keeping, and its grid.

    It keeps whichever symmetry it has, and the words that are written out in full are pinned.
    """
    name = f"“{path.name}”"
    text = unicodedata.normalize("NFC", decode(read_file(path, LARGEST_FILE), None, name)[0]).replace("…", "...")
    rows = _rows_of(text)
    width = len(next(iter(rows.values()), ""))
    if width not in SIDES or len(rows) not in SIDES:
        raise Refusal(f"{name} is not a grid of {SIDES[0]} to {SIDES[-1]} squares a side; {LEGEND}.")
    squares = {}
    for row, (number, marks) in enumerate(rows.items()):
        if len(marks) != width:
            raise Refusal(f"Line {number} of {name} has {len(marks)} squares, but the first has {width}; {LEGEND}.")
        for column, mark in enumerate(marks):
            letter = answer_of(mark, spelling)
            if mark not in BLOCKS + BLANKS and not (
                len(letter) == 1 and letter.isalpha() and not foreign_script(letter)
            ):
                raise Refusal(f"Line {number} of {name} has “{mark}”, which does not fit one square; {LEGEND}.")
            if mark not in BLOCKS:
                squares[row, column] = BLANK if mark in BLANKS else letter
    grid = grid_of(width, len(rows), squares)
    grid = with_pins(grid, [word.answer for word in grid.placements if BLANK not in word.answer], pinned=True)
    grid = grid.with_own_symmetry()
    return min(NEWSPAPER_KINDS, key=lambda kind: len(broken_rules(grid, kind))), grid


def _rows_of(text: str) -> dict[int, str]:
    """By line number, a mark for each square. In a pattern that was drawn in a spreadsheet, an empty cell is blank."""
    lines = {number: line for number, line in enumerate(text.splitlines(), 1) if line.strip(" ")}
    for separator in SEPARATORS:
        counts = {line.count(separator) + 1 for line in lines.values()}
        if len(counts) == 1 and counts.pop() in SIDES:
            rows = csv.reader(lines.values(), delimiter=separator, skipinitialspace=True)
            cells = [[cell.strip() or BLANKS[0] for cell in row] for row in rows]
            if len(cells) == len(lines) and all(len(cell) == 1 for row in cells for cell in row):
                return dict(zip(lines, map("".join, cells), strict=True))
    return {number: marks for number, line in lines.items() if (marks := "".join(line.split()))}
