"""A crossword made elsewhere, as a reader finds it, and the checks that make it a Puzzle."""

import re
import unicodedata

from msgspec import Struct
from msgspec.structs import replace

from model.exporters.text import one_line
from model.importers.puzzles.foreign_clues import ForeignClue, Slot, with_clues
from model.importers.puzzles.refusals import Incomplete, Unprintable
from model.limits import LARGEST_GRID, LONGEST_TITLE
from model.puzzle import Credits, Puzzle
from model.puzzles.crossword import Crossword
from model.puzzles.grid import Bar, Cell, Placement
from model.puzzles.numbering import cell_numbers
from model.puzzles.unfinished import is_constructible
from model.words.answers import IJ, SCRIPTS, script_of

LONGEST_CREDIT = 2000  # characters
LONGEST_NOTE = 10_000
LONGEST_REBUS = 20
UNSOLVED = ("-", "?", "_")  # what programs put in a square whose letter they do not know
_BLOCK_SIGNS = ("#", ".", ":")  # no file could tell these from a block
_NOTE_IN_TITLE = re.compile(r" (?:NOTE|Note): ")  # where old newspaper files keep it


class Foreign(Struct, kw_only=True):
    width: int
    height: int
    squares: dict[Cell, str] = {}  # the solution, without its blocks
    clues: dict[Slot, ForeignClue] = {}
    numbers: dict[Cell, int] | None = None  # if the file numbers its grid itself
    circled: set[Cell] = set()
    shaded: set[Cell] = set()
    given: set[Cell] = set()
    omitted: set[Cell] = set()
    bars: set[Bar] = set()


def check_size(width: int, height: int) -> None:
    if max(width, height) > LARGEST_GRID:
        raise Unprintable(f"a grid of more than {LARGEST_GRID} squares a side")


def puzzle_of(foreign: Foreign) -> Puzzle:
    grid = _unclued(foreign)
    if foreign.numbers not in (None, cell_numbers(grid)):
        raise Unprintable("its own way of numbering the squares")
    grid = with_clues(grid, foreign.clues)
    puzzle = Puzzle(_nearest_kind(grid), grid, source="imported")
    return replace(puzzle, body=grid.with_own_symmetry()) if is_constructible(puzzle) else puzzle


def _unclued(foreign: Foreign) -> Crossword:
    squares = {cell: _content_of(square) for cell, square in sorted(foreign.squares.items())}
    letters = {cell: content[0] for cell, content in squares.items()}
    grid = Crossword(
        foreign.width,
        foreign.height,
        placements=(),
        circled=tuple(sorted(foreign.circled & squares.keys())),
        shaded=tuple(sorted(foreign.shaded & squares.keys())),
        given=tuple(sorted(foreign.given & squares.keys())),
        omitted=tuple(sorted(foreign.omitted)),
        rebus=tuple((*cell, content) for cell, content in squares.items() if content[1:] or not content.isalpha()),
        bars=tuple(bar for bar in sorted(foreign.bars) if squares.keys() >= set(bar)),
    )
    grid = replace(grid, placements=tuple(Placement(text, *start, way, 0) for start, way, text in grid.runs(letters)))
    if not grid.placements:
        raise Incomplete("has no answers in its grid")
    if grid.letters() != letters:
        raise Unprintable("a letter that belongs to no answer")
    return grid


def _nearest_kind(grid: Crossword) -> str:
    letters = grid.letters()
    if grid.crossings == len(letters) and not grid.bars:
        return "american"
    is_symmetric = all((grid.height - 1 - row, grid.width - 1 - column) in letters for row, column in letters)
    return "british" if is_symmetric else "freeform"


def labelled(puzzle: Puzzle, title: str, credits: Credits) -> Puzzle:
    title = re.sub(r"^Puzzle \d+(: |$)", "", one_line(title))  # the book gives it a number of its own
    title, *note_in_title = _NOTE_IN_TITLE.split(title, maxsplit=1)
    paragraphs = map(one_line, [*note_in_title, *credits.notes.splitlines()])
    notes = "\n".join(dict.fromkeys(filter(None, paragraphs)))
    if len(notes) > LONGEST_NOTE:
        raise Unprintable(f"a note of more than {LONGEST_NOTE:,} characters")
    kept = Credits(one_line(credits.author)[:LONGEST_CREDIT], one_line(credits.copyright)[:LONGEST_CREDIT], notes)
    return replace(puzzle, title=title[:LONGEST_TITLE].strip(), credits=None if kept == Credits() else kept)


def _content_of(square: str) -> str:
    """A letter or, in a rebus square, a digit, a symbol or several of these."""
    square = unicodedata.normalize("NFC", "".join(square.split()))
    if not square or square in UNSOLVED:
        raise Incomplete("has no solution for some squares")
    if len(square) > LONGEST_REBUS:
        raise Unprintable(f"a square with more than {LONGEST_REBUS} letters")
    if square in _BLOCK_SIGNS or square[0] == "_" or not square.isprintable():
        raise Unprintable(f"the sign {square!r} in a square")
    if square.upper() == "IJ":
        return IJ
    return "".join(letter_of(character) if character.isalpha() else character for character in square)


def letter_of(square: str) -> str:
    square = IJ if square.upper() == "IJ" else unicodedata.normalize("NFC", square)
    if len(square) > 1:
        raise Unprintable("several letters in one square")
    if not square.isalpha():
        raise Unprintable("digits or symbols in the grid")
    if script_of(square) not in SCRIPTS:
        raise Unprintable(f"answers in {script_of(square)} script")
    return square.upper() if len(square.upper()) == 1 else square  # ß would become two letters
