"""The .ipuz file of a crossword grid that has no clues."""

from collections.abc import Container, Mapping
from typing import Any

from model.exporters.ipuz_writer import ipuz_file
from model.exporters.puzzle_file import PuzzleFile
from model.exporters.squares import puzzle_rows
from model.project import Project
from model.puzzles.grid import Cell


def unclued_ipuz(
    project: Project, index: int, numbers: Mapping[Cell, int], given: Container[Cell], fields: Mapping[str, Any]
) -> PuzzleFile:
    puzzle = project.puzzles[index]
    letters = puzzle.body.letters()
    labels = {
        cell: {"cell": numbers.get(cell, 0), "value": letter} if cell in given else numbers.get(cell, 0)
        for cell, letter in letters.items()
    }
    squares = {"puzzle": puzzle_rows(puzzle, labels, "#"), "solution": puzzle_rows(puzzle, letters, "#")}
    return ipuz_file(project, index, "crossword", puzzle.body.width, puzzle.body.height, {**squares, **fields})
