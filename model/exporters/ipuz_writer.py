"""Writes the open ipuz format (ipuz.org), whose titles and clues are HTML."""

import html
from typing import Any

import msgspec

from model.exporters.puzzle_file import PuzzleFile
from model.exporters.squares import puzzle_rows
from model.exporters.text import one_line
from model.project import Project
from model.puzzle import Puzzle
from model.puzzles.givens import given_cells
from model.puzzles.grid import Cell, Direction, Grid
from model.puzzles.numbering import cell_numbers, clues_of
from model.words.answers import IJ

ORIGIN = "Gridpress"


def ipuz_file(project: Project, index: int, kind: str, width: int, height: int, fields: dict[str, Any]) -> PuzzleFile:
    """`kind` is the format's own name, such as "crossword", and `fields` are those of that kind."""
    puzzle, book = project.puzzles[index], project.book
    credits = project.credits_of(puzzle)
    texts = {"title": project.puzzle_name(index), "publication": book.title}
    texts |= {"author": credits.author, "notes": credits.notes}
    document = {
        "version": "http://ipuz.org/v2",
        "kind": [f"http://ipuz.org/{kind}#1"],
        **{name: _html(text) for name, text in texts.items() if text.strip()},
        **({"copyright": credits.copyright} if credits.copyright else {}),
        "origin": ORIGIN,
        "dimensions": {"width": width, "height": height},
        **fields,
    }
    return PuzzleFile(msgspec.json.encode(document) + b"\n")


def crossword_ipuz(project: Project, index: int) -> PuzzleFile:
    puzzle = project.puzzles[index]
    return ipuz_file(project, index, "crossword", puzzle.body.width, puzzle.body.height, _crossword(project, puzzle))


def word_search_ipuz(project: Project, index: int) -> PuzzleFile:
    puzzle = project.puzzles[index]
    return ipuz_file(project, index, "wordsearch", puzzle.body.width, puzzle.body.height, _word_search(puzzle))


def _html(text: str) -> str:
    return html.escape(one_line(text), quote=False)


def _crossword(project: Project, puzzle: Puzzle[Grid]) -> dict[str, Any]:
    letters, numbers, clues = puzzle.body.letters(), cell_numbers(puzzle.body), clues_of(project, puzzle)
    labels: dict[Cell, object] = {cell: numbers.get(cell, 0) for cell in letters}
    labels |= {cell: {"cell": labels[cell], "value": letters[cell]} for cell in given_cells(project, puzzle)}
    return {
        "puzzle": puzzle_rows(puzzle, labels, "#"),
        "solution": puzzle_rows(puzzle, {cell: each.replace(IJ, "IJ") for cell, each in letters.items()}, "#"),
        "clues": {
            way.title(): [[clue.number, _html(clue.text)] for clue in clues if clue.placement.direction is way]
            for way in (Direction.ACROSS, Direction.DOWN)
        },
    }


def _word_search(puzzle: Puzzle[Grid]) -> dict[str, Any]:
    placements = sorted(puzzle.body.placements, key=lambda placement: placement.answer)
    return {
        "puzzle": puzzle_rows(puzzle, puzzle.body.letters(), None),
        "solution": {p.answer: {"cells": [[column, row] for row, column in p.cells]} for p in placements},
        "showanswers": "during",
    }
