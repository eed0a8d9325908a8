"""Writes Across Lite's .puz: one byte a square, and text in Latin-1 or, from version 2.0, in UTF-8."""

import unicodedata
from collections import Counter
from collections.abc import Collection, Container, Iterator, Mapping, Sequence
from typing import Any

from anyascii import anyascii
from msgspec.structs import astuple

from model.errors import Refusal
from model.exporters.puzzle_file import PuzzleFile
from model.exporters.squares import puzzle_rows
from model.exporters.text import one_line
from model.project import Project
from model.puzzle import Puzzle
from model.puzzles.crossword import Crossword
from model.puzzles.givens import given_cells
from model.puzzles.grid import Cell, Direction
from model.puzzles.numbering import Clue, clues_of, ends_in_lengths
from model.words.answers import IJ

NEWER_VERSION = "the clues have characters that need version 2.0 of the format, which some older apps cannot open"
NOTES = 3  # their place among the texts; only they may have several lines
MOST_REBUSES = 100  # that differ; the format numbers them with two digits


def crossword_puz(project: Project, index: int) -> PuzzleFile:
    import puz

    puzzle: Puzzle[Crossword] = project.puzzles[index]
    file, grid, clues = puz.Puzzle(), puzzle.body, clues_of(project, puzzle)
    if grid.bars:
        raise Refusal("the format cannot hold bars between squares; use ipuz or html")
    # A rebus square has a plain letter or digit too, for the apps that know no better.
    squares = grid.letters() | {(row, column): _stand_in(content) for row, column, content in grid.rebus}
    squares |= dict.fromkeys(grid.omitted, puz.BLACKSQUARE2)
    respelled = ["IJ became Y, which stands for it in Dutch puzzles"] if IJ in squares.values() else []
    solution = "".join(map("".join, puzzle_rows(puzzle, squares, puz.BLACKSQUARE))).replace(IJ, "Y")
    if _beyond_latin_1(solution):
        raise Refusal("the format's grid holds only Western European letters; use ipuz or html")
    stubs = {(clue.number, clue.placement.direction) for clue in clues if clue.is_stub}
    ordered = sorted(clues, key=lambda clue: (clue.number, clue.placement.direction is Direction.DOWN))
    typed = [project.puzzle_name(index), *astuple(project.credits_of(puzzle)), *(_text(c, stubs) for c in ordered)]
    texts = [unicodedata.normalize("NFC", one_line(text)) for text in typed]
    texts[NOTES] = "\r\n".join(map(one_line, unicodedata.normalize("NFC", typed[NOTES]).splitlines()))
    foreign = _beyond_latin_1("".join(texts))
    # Plain quotes and dashes open everywhere and mean the same; a plain p is not π. UTF-8 rules out Ñ in the grid.
    if solution.isascii() and any(unicodedata.category(character)[0] not in "PZ" for character in foreign):
        file.set_version("2.0")
        changes = [NEWER_VERSION]
    else:
        plain = {character: anyascii(character) for character in foreign}
        texts = [text.translate(str.maketrans(plain)) for text in texts]
        theirs = unicodedata.normalize("NFC", _users_text(project, puzzle, clues))
        changes = [
            f"{old} became {new}" if new.strip() else f"{_named(old)} was left out"
            for old, new in plain.items()
            if old in theirs or unicodedata.category(old)[0] != "P"
        ]
    file.width, file.height, file.solution = puzzle.body.width, puzzle.body.height, solution
    file.title, file.author, file.copyright, file.notes, *file.clues = texts
    _add_rebus(file, grid)
    _add_marks(file, grid, given_cells(project, puzzle))
    return PuzzleFile(file.tobytes(), [*respelled, *_losses(grid, clues), *changes])


def _users_text(project: Project, puzzle: Puzzle, clues: Sequence[Clue]) -> str:
    """A change to the punctuation of the built-in clues and titles is not worth a note."""
    own_clues = (clue.text for clue in clues if clue.entry.origin == "user")
    return "".join((puzzle.title, puzzle.theme, puzzle.section, *astuple(project.credits_of(puzzle)), *own_clues))


def _stand_in(rebus: str) -> str:
    return rebus if _is_one_byte(rebus) else next(filter(str.isalnum, anyascii(rebus).upper()), "X")


def _is_one_byte(rebus: str) -> bool:
    return len(rebus) == 1 and rebus.isascii()


def _text(clue: Clue, stubs: Container[tuple[int, Direction]]) -> str:
    """The format has no links. A clue names its later parts, unless its lengths and one 'See 1' leave no doubt."""
    is_plain = len(clue.continued) == 1 and clue.continued[0] in stubs and ends_in_lengths(clue.text)
    parts = ", ".join(f"{number} {way.title()}" for number, way in clue.continued)
    return f"& {parts}: {clue.text}" if parts and not is_plain else clue.text


def _board(grid: Crossword, values: Mapping[Cell, int]) -> bytes:
    return bytes(values.get((row, column), 0) for row in range(grid.height) for column in range(grid.width))


def _add_rebus(file: Any, grid: Crossword) -> None:
    import puz

    rebus = {(row, column): content for row, column, content in grid.rebus if not _is_one_byte(content)}
    keys = {content: key for key, content in enumerate(dict.fromkeys(rebus.values()))}
    if len(keys) > MOST_REBUSES or ";" in "".join(keys):
        raise Refusal("the format cannot hold these rebus squares; use ipuz or html")
    if keys:
        table = "".join(f"{key:2}:{content};" for content, key in keys.items())
        file.extensions[puz.Extensions.Rebus.value] = _board(
            grid, {cell: keys[each] + 1 for cell, each in rebus.items()}
        )
        encoding = puz.ENCODING_UTF8 if _beyond_latin_1(table) else file.encoding
        file.extensions[puz.Extensions.RebusSolutions.value] = table.encode(encoding)


def _add_marks(file: Any, grid: Crossword, given: Collection[Cell]) -> None:
    """Circles, and the given letters, which stand in the solver's grid from the start."""
    import puz

    marks = Counter(dict.fromkeys(grid.circled or grid.shaded, int(puz.GridMarkup.Circled)))
    marks.update(dict.fromkeys(given, int(puz.GridMarkup.Revealed)))
    if marks:
        file.extensions[puz.Extensions.Markup.value] = _board(grid, marks)
    file.fill = "".join(
        square if puz.is_blacksquare(square) or divmod(at, grid.width) in given else puz.BLANKSQUARE
        for at, square in enumerate(file.solution)
    )


def _losses(grid: Crossword, clues: Sequence[Clue]) -> Iterator[str]:
    if grid.shaded:
        yield "the shading was left out" if grid.circled else "shaded squares became circled ones"
    if any(clue.italics for clue in clues):
        yield "italics became plain type"


def _beyond_latin_1(text: str) -> list[str]:
    return [character for character in dict.fromkeys(text) if ord(character) > 0xFF]


def _named(character: str) -> str:
    return f"the {unicodedata.name(character, 'unknown character').lower()}"
