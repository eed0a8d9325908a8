"""The letters that a crossword starts with, when the book gives some."""

from collections import Counter
from zlib import crc32

from model.project import Project
from model.puzzle import Puzzle
from model.puzzles.crossword import Crossword
from model.puzzles.grid import Cell, Grid


def given_cells(project: Project, puzzle: Puzzle[Grid]) -> frozenset[Cell]:
    """Spread over the answers, never more than half of one, and always the same for the same grid."""
    wanted = project.book.given_letters if isinstance(puzzle.body, Crossword) else 0
    if not wanted:
        return frozenset()
    words: dict[Cell, list[int]] = {}
    for index, placement in enumerate(puzzle.body.placements):
        for cell in placement.cells:
            words.setdefault(cell, []).append(index)
    starts = {(placement.row, placement.column) for placement in puzzle.body.placements}
    letters = puzzle.body.letters()
    # A numbered square has no room for a letter in small grids.
    free = sorted(words.keys() - starts, key=lambda cell: (crc32(f"{cell}{letters[cell]}".encode()), cell))
    helped: Counter[int] = Counter()
    given: set[Cell] = set()
    while len(given) < wanted:
        free = [
            cell for cell in free if all(helped[w] < len(puzzle.body.placements[w].answer) // 2 for w in words[cell])
        ]
        if not free:
            break
        best = min(free, key=lambda cell: (max(helped[word] for word in words[cell]), -len(words[cell])))
        free.remove(best)
        given.add(best)
        helped.update(words[best])
    return frozenset(given)
