"""Reads a crossword from Across Lite's .puz."""

import re
import struct
from collections.abc import Set
from typing import Any

from model.importers.puzzles.foreign import Foreign, check_size, labelled, puzzle_of
from model.importers.puzzles.foreign_clues import ForeignClue, Slot, mentions_in
from model.importers.puzzles.puz_encoding import decoder_for, grid_letter
from model.importers.puzzles.refusals import Incomplete, Unprintable
from model.puzzle import Credits, Puzzle
from model.puzzles.grid import Cell, Direction
from model.text.phrasing import counted

_CONTINUED = re.compile(r"& ([\w ,]{1,200}): ")  # as in "& 3 Down, 5 Across: ", since the format has no links
_MASKED_CHECKSUMS = 0x10  # where these eight bytes are in the header
_TEXT_BYTES = (3, 7)  # those of them that are the text's


def read_puz(data: bytes) -> Puzzle:
    """Raises ValueError for a damaged file."""
    import puz

    file = _loaded(data)
    check_size(file.width, file.height)
    _check_features(file)
    across, down = puz.get_grid_numbering(file.solution, file.width, file.height)
    if len(across) + len(down) != len(file.clues):
        raise Incomplete(f"has {counted(len(file.clues), 'clue')} for {counted(len(across) + len(down), 'answer')}")
    labels = (file.title, file.author, file.copyright, file.notes)
    decoded = decoder_for([*labels, *file.clues]) if file.encoding == puz.ENCODING else str
    texts = {
        (slot["num"], direction): decoded(file.clues[slot["clue_index"]])
        for direction, slots in ((Direction.ACROSS, across), (Direction.DOWN, down))
        for slot in slots
    }
    solution, marks = _by_cell(file, file.solution), _by_cell(file, _board(file, puz.Extensions.Markup))
    squares = {cell: grid_letter(letter) for cell, letter in solution.items() if not puz.is_blacksquare(letter)}
    foreign = Foreign(
        width=file.width,
        height=file.height,
        squares=squares | {cell: decoded(text) for cell, text in _rebus(file).items() if cell in squares},
        clues={slot: _clue(text, texts.keys() - {slot}) for slot, text in texts.items()},
        circled={cell for cell, mark in marks.items() if mark & puz.GridMarkup.Circled},
        given=_given(file, {cell for cell in squares if marks[cell] & puz.GridMarkup.Revealed}),
        omitted={cell for cell, letter in solution.items() if letter == puz.BLACKSQUARE2},
    )
    title, *credits = map(decoded, labels)
    return labelled(puzzle_of(foreign), title, Credits(*credits))


def _loaded(data: bytes) -> Any:
    """Many programs sum the text wrongly, so its two checksums are put right. Those of the grid must still hold."""
    import puz

    file = puz.Puzzle()
    try:
        try:
            file.load(data)
        except puz.PuzzleFormatError:
            mended, start = bytearray(data), len(file.preamble)
            struct.pack_into("<H", mended, start, file.global_cksum())
            for place in _TEXT_BYTES:
                mended[start + _MASKED_CHECKSUMS + place] = file.magic_cksum().to_bytes(8, "little")[place]
            file = puz.load(bytes(mended))
            if len(file.tobytes()) > len(data):
                raise ValueError("its text is cut short") from None
    except (puz.PuzzleFormatError, struct.error, IndexError) as error:
        raise ValueError("its header or its grid is damaged") from error
    return file


def _check_features(file: Any) -> None:
    import puz

    if len(file.solution) != file.width * file.height or len(file.fill) != len(file.solution):
        raise ValueError("the grid is cut short")
    if file.puzzletype == puz.PuzzleType.Diagramless:
        raise Unprintable("a diagramless grid")
    if file.solution_state & puz.SolutionState.Locked:
        raise Incomplete("has a scrambled (locked) solution")
    # A setter who withholds the solution fills the grid with one letter.
    letters = set(file.solution) - {puz.BLACKSQUARE, puz.BLACKSQUARE2}
    if file.solution_state or (len(letters) == 1 and not any(_board(file, puz.Extensions.Rebus))):
        raise Incomplete("has no solution")


def _clue(text: str, others: Set[Slot]) -> ForeignClue:
    found = _CONTINUED.match(text)
    parts = mentions_in(found[1]) if found else []
    if found and 0 < len(parts) == len(others & set(parts)) and text[found.end() :].strip():
        return ForeignClue(text[found.end() :], continued=tuple(parts))
    return ForeignClue(text)


def _by_cell(file: Any, board: str | bytes) -> dict[Cell, Any]:
    return {divmod(at, file.width): value for at, value in enumerate(board)}


def _board(file: Any, section: bytes) -> bytes:
    """An extra section that has a byte for each square."""
    board: bytes = file.extensions.get(section) or bytes(len(file.solution))
    if len(board) != len(file.solution):
        raise ValueError("a section does not match the grid")
    return board


def _rebus(file: Any) -> dict[Cell, str]:
    import puz

    listed = file.extensions.get(puz.Extensions.RebusSolutions, b"").decode(file.encoding)
    table = {int(key) + 1: text for key, text in puz.parse_dict(listed).items()}
    keys = {cell: key for cell, key in _by_cell(file, _board(file, puz.Extensions.Rebus)).items() if key}
    if not table.keys() >= set(keys.values()):
        raise Incomplete("has no solution for some of its rebus squares")
    return {cell: table[key] for cell, key in keys.items()}


def _given(file: Any, flagged: set[Cell]) -> set[Cell]:
    """The same flag marks a letter that a solver had revealed, so it counts only in a file that nobody has played."""
    import puz

    squares = {cell: letter for cell, letter in _by_cell(file, file.fill).items() if not puz.is_blacksquare(letter)}
    filled = {cell for cell, letter in squares.items() if letter != puz.BLANKSQUARE}
    is_played = puz.Extensions.Timer in file.extensions or filled != flagged or len(filled) == len(squares)
    return set() if is_played else flagged
