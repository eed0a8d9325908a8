"""Reads a crossword from Across Lite's .puz."""

from typing import Any

from model.importers.puzzles.foreign import (
    REBUS,
    Foreign,
    ForeignClue,
    Incomplete,
    Unprintable,
    check_size,
    labelled,
    puzzle_of,
)
from model.phrasing import counted
from model.puzzle import Credits, Puzzle
from model.puzzles.grid import Direction

# Files that claim to be Latin-1 are nearly always Windows-1252, whose curly quotes Latin-1 reads as control codes.
_WINDOWS = {code: bytes([code]).decode("cp1252", "ignore") for code in range(0x80, 0xA0)}


def read_puz(data: bytes) -> Puzzle:
    """Raises ValueError for a damaged file."""
    import puz

    try:
        file = puz.load(data)
    except puz.PuzzleFormatError as error:
        raise ValueError(error.message) from None
    check_size(file.width, file.height)
    _check_features(file)
    across, down = puz.get_grid_numbering(file.solution, file.width, file.height)
    if len(across) + len(down) != len(file.clues):
        raise Incomplete(f"has {counted(len(file.clues), 'clue')} for {counted(len(across) + len(down), 'answer')}")
    clues = {
        (slot["num"], direction): ForeignClue(file.clues[slot["clue_index"]].translate(_WINDOWS))
        for direction, slots in ((Direction.ACROSS, across), (Direction.DOWN, down))
        for slot in slots
    }
    solution = file.solution.translate(_WINDOWS)
    squares = {divmod(at, file.width): letter for at, letter in enumerate(solution) if letter != puz.BLACKSQUARE}
    title, *credits = (text.translate(_WINDOWS) for text in (file.title, file.author, file.copyright, file.notes))
    return labelled(puzzle_of(Foreign(file.width, file.height, squares, clues)), title, Credits(*credits))


def _check_features(file: Any) -> None:
    import puz

    if len(file.solution) != file.width * file.height:
        raise ValueError("the grid is cut short")
    if file.puzzletype == puz.PuzzleType.Diagramless:
        raise Unprintable("a diagramless grid")
    if file.solution_state & puz.SolutionState.Locked:
        raise Incomplete("has a scrambled (locked) solution")
    # A setter who withholds the solution fills the grid with one letter.
    if file.solution_state or puz.BLANKSQUARE in file.solution or len(set(file.solution) - {puz.BLACKSQUARE}) == 1:
        raise Incomplete("has no solution")
    if any(file.extensions.get(puz.Extensions.Rebus, b"")):
        raise Unprintable(REBUS)
    if any(marks & puz.GridMarkup.Circled for marks in file.extensions.get(puz.Extensions.Markup, b"")):
        raise Unprintable("circled squares")
