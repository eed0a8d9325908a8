"""Squares that join up, side to side."""

from collections.abc import Iterable

from model.puzzles.grid import Cell


def joined_to(starts: Iterable[Cell], cells: Iterable[Cell]) -> set[Cell]:
    """The starts, and all the cells that can be reached from them by steps across and down."""
    frontier = list(starts)
    reached, unreached = set(frontier), set(cells).difference(frontier)
    while frontier:
        row, column = frontier.pop()
        beside = unreached & {(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)}
        unreached -= beside
        reached |= beside
        frontier += beside
    return reached
