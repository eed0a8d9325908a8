"""The letters that a crossword starts with: its own, and any that the book gives."""

from collections import Counter
from zlib import crc32

from model.project import Project
from model.puzzle import Puzzle
from model.puzzles.crossword import Crossword
from model.puzzles.grid import Cell, Grid


def given_cells(project: Project, puzzle: Puzzle[Grid]) -> frozenset[Cell]:
    """The squares whose letters are printed. Those that the book adds are spread out, and at most half of a word."""
    if not isinstance(puzzle.body, Crossword):
        return frozenset()
    wanted, given = project.book.given_letters, set(puzzle.body.given)
    if len(given) >= wanted:
        return frozenset(given)
    words: dict[Cell, list[int]] = {}
    for index, placement in enumerate(puzzle.body.placements):
        for cell in placement.cells:
            words.setdefault(cell, []).append(index)
    starts = {(placement.row, placement.column) for placement in puzzle.body.placements}
    letters = puzzle.body.letters()
    # A numbered square has no room for a letter in small grids, and a rebus is the puzzle's secret.
    unsuitable = starts | given | {(row, column) for row, column, _ in puzzle.body.rebus}
    free = sorted(words.keys() - unsuitable, key=lambda cell: (crc32(f"{cell}{letters[cell]}".encode()), cell))
    helped = Counter(word for cell in given for word in words[cell])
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
