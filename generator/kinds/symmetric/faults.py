"""The rules of British and American grids."""

from model.puzzles.crossword import Crossword
from model.puzzles.verifier import newspaper_faults, repeated_answers, separate_pieces


def british_faults(grid: Crossword) -> list[str]:
    return _faults(grid, fully_crossed=False)


def american_faults(grid: Crossword) -> list[str]:
    return _faults(grid, fully_crossed=True)


def _faults(grid: Crossword, fully_crossed: bool) -> list[str]:
    half_turn = grid.symmetry == "turn"  # whoever builds a grid by hand may choose otherwise
    return [*repeated_answers(grid), *separate_pieces(grid), *newspaper_faults(grid, fully_crossed, half_turn)]
