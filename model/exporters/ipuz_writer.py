"""Writes the open ipuz format (ipuz.org), whose titles and clues are HTML."""

import html
from typing import Any

import msgspec

from model.exporters.puzzle_file import PuzzleFile
from model.exporters.squares import puzzle_rows
from model.exporters.text import one_line
from model.language import Language
from model.project import Project
from model.puzzle import Puzzle
from model.puzzles.crossword import Crossword, bar_at
from model.puzzles.givens import given_cells
from model.puzzles.grid import Cell, Direction, Grid
from model.puzzles.numbering import Clue, cell_numbers, clues_of
from model.text.italics import carried_over, pieces_of
from model.words.answers import IJ

ORIGIN = "Gridpress"
SHADE = "D9D9D9"
OTHER_EMPTY = ":"  # the usual mark of an empty square is 0, which a grid with digits needs for itself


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
    puzzle: Puzzle[Crossword] = project.puzzles[index]
    return ipuz_file(project, index, "crossword", puzzle.body.width, puzzle.body.height, _crossword(project, puzzle))


def word_search_ipuz(project: Project, index: int) -> PuzzleFile:
    puzzle = project.puzzles[index]
    return ipuz_file(project, index, "wordsearch", puzzle.body.width, puzzle.body.height, _word_search(puzzle))


def _html(text: str) -> str:
    return "<br>".join(html.escape(one_line(line), quote=False) for line in text.split("\n") if line.strip())


def _crossword(project: Project, puzzle: Puzzle[Crossword]) -> dict[str, Any]:
    grid, clues = puzzle.body, clues_of(project, puzzle)
    solution = {cell: content.replace(IJ, "IJ") for cell, content in grid.solution().items()}
    empty = OTHER_EMPTY if "0" in solution.values() else 0
    numbers, given, styles = cell_numbers(grid), given_cells(project, puzzle), _styles(grid)
    omitted: dict[Cell, Any] = dict.fromkeys(grid.omitted)
    labels = omitted | {cell: numbers.get(cell, empty) for cell in solution}
    for cell in solution.keys() & (given | styles.keys()):
        extras = {"value": solution[cell] if cell in given else None, "style": styles.get(cell)}
        labels[cell] = {"cell": labels[cell], **{name: extra for name, extra in extras.items() if extra}}
    return {
        **({"empty": empty} if empty else {}),
        "puzzle": puzzle_rows(puzzle, labels, "#"),
        "solution": puzzle_rows(puzzle, omitted | solution, "#"),
        "clues": {
            way.title(): [_clue(clue) for clue in clues if clue.placement.direction is way]
            for way in (Direction.ACROSS, Direction.DOWN)
        },
    }


def _styles(grid: Crossword) -> dict[Cell, dict[str, str]]:
    styles: dict[Cell, dict[str, str]] = {}
    for cell in grid.circled:
        styles.setdefault(cell, {})["shapebg"] = "circle"
    for cell in grid.shaded:
        styles.setdefault(cell, {})["color"] = SHADE
    bars = set(grid.bars)
    for _, cell in grid.bars:
        styles.setdefault(cell, {})["barred"] = "".join(side for side in "TL" if bar_at(cell, side) in bars)
    return styles


def _clue(clue: Clue) -> object:
    text = one_line(clue.text)
    pieces = pieces_of(text, carried_over(clue.italics, clue.text, text))
    escaped = ((html.escape(piece, quote=False), is_italic) for piece, is_italic in pieces)
    markup = "".join(f"<i>{piece}</i>" if is_italic else piece for piece, is_italic in escaped)
    if not clue.continued:
        return [clue.number, markup]
    return {
        "number": clue.number,
        "label": f"{clue.number}, {clue.continuation(Language())}",
        "clue": markup,
        "continued": [{"direction": way.title(), "number": number} for number, way in clue.continued],
    }


def _word_search(puzzle: Puzzle[Grid]) -> dict[str, Any]:
    placements = sorted(puzzle.body.placements, key=lambda placement: placement.answer)
    return {
        "puzzle": puzzle_rows(puzzle, puzzle.body.letters(), None),
        "solution": {p.answer: {"cells": [[column, row] for row, column in p.cells]} for p in placements},
        "showanswers": "during",
    }
