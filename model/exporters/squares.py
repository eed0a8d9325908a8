"""A grid as rows of squares, which is how every exchange format stores it."""

from collections.abc import Mapping
from typing import TypeVar

from model.puzzle import Puzzle
from model.puzzles.grid import Cell, Grid

Square = TypeVar("Square")


def puzzle_rows(puzzle: Puzzle[Grid], squares: Mapping[Cell, Square], block: Square) -> list[list[Square]]:
    return [
        [squares.get((row, column), block) for column in range(puzzle.body.width)] for row in range(puzzle.body.height)
    ]
