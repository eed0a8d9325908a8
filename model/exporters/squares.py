"""A grid as rows of squares, which is how every exchange format stores it."""

from collections.abc import Mapping
from typing import TypeVar

from model.puzzle import Cell, Puzzle

Square = TypeVar("Square")


def puzzle_rows(puzzle: Puzzle, squares: Mapping[Cell, Square], block: Square) -> list[list[Square]]:
    return [[squares.get((row, column), block) for column in range(puzzle.width)] for row in range(puzzle.height)]
