"""The rules of a freeform crossword."""

from model.puzzles.crossword import Crossword
from model.puzzles.verifier import empty_edges, repeated_answers, separate_pieces


def faults(grid: Crossword) -> list[str]:
    return [*repeated_answers(grid), *separate_pieces(grid), *empty_edges(grid)]
