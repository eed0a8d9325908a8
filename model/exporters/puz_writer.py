"""Writes Across Lite's .puz: one byte a square, and text in Latin-1 or, from version 2.0, in UTF-8."""

import unicodedata

from anyascii import anyascii
from msgspec.structs import astuple

from model.errors import Refusal
from model.exporters.puzzle_file import PuzzleFile
from model.exporters.squares import puzzle_rows
from model.exporters.text import one_line
from model.project import Project
from model.puzzles.grid import Direction
from model.puzzles.numbering import clues_of
from model.words.answers import IJ

NEWER_VERSION = "the clues have characters that need version 2.0 of the format, which some older apps cannot open"


def crossword_puz(project: Project, index: int) -> PuzzleFile:
    import puz

    puzzle, file = project.puzzles[index], puz.Puzzle()
    solution = "".join(map("".join, puzzle_rows(puzzle, puzzle.body.letters(), ".")))
    respelled = ["IJ became Y, which stands for it in Dutch puzzles"] if IJ in solution else []
    solution = solution.replace(IJ, "Y")
    if _beyond_latin_1(solution):
        raise Refusal("the format's grid holds only Western European letters; use ipuz or html")
    clues = sorted(clues_of(project, puzzle), key=lambda c: (c.number, c.placement.direction is Direction.DOWN))
    typed = [project.puzzle_name(index), *astuple(project.credits_of(puzzle)), *(clue.text for clue in clues)]
    texts = [unicodedata.normalize("NFC", one_line(text)) for text in typed]
    foreign = _beyond_latin_1("".join(texts))
    # Plain quotes and dashes open everywhere and mean the same; a plain p is not π. UTF-8 rules out Ñ in the grid.
    if solution.isascii() and any(unicodedata.category(character)[0] not in "PZ" for character in foreign):
        file.set_version("2.0")
        changes = [NEWER_VERSION]
    else:
        plain = {character: anyascii(character) for character in foreign}
        texts = [text.translate(str.maketrans(plain)) for text in texts]
        changes = [
            f"{old} became {new}" if new.strip() else f"{_named(old)} was left out" for old, new in plain.items()
        ]
    file.width, file.height, file.solution = puzzle.body.width, puzzle.body.height, solution
    file.fill = "".join("." if square == "." else "-" for square in solution)
    file.title, file.author, file.copyright, file.notes, *file.clues = texts
    return PuzzleFile(file.tobytes(), respelled + changes)


def _beyond_latin_1(text: str) -> list[str]:
    return [character for character in dict.fromkeys(text) if ord(character) > 0xFF]


def _named(character: str) -> str:
    return f"the {unicodedata.name(character, 'unknown character').lower()}"
