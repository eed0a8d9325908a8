"""Puzzles drawn as text, for tests that need no search."""

import re

from model.entry import Entry
from model.project import Project
from model.puzzle import Direction, Placement, Puzzle

POND = """
OTTER
.R..O
.OWLS
.U..E
STAYS
"""


def drawn_project(*drawings, kind="freeform", clue="Clue number {id}".format, **fields):
    """A project with one crossword for each drawing, where '.' is a block, and one entry for each answer."""
    ids, puzzles = {}, []
    for drawing in drawings:
        rows = drawing.split()
        columns = ["".join(column) for column in zip(*rows, strict=True)]
        placements = []
        for direction, lines in ((Direction.ACROSS, rows), (Direction.DOWN, columns)):
            for index, line in enumerate(lines):
                for run in re.finditer(r"[^.]{2,}", line):
                    start = (index, run.start()) if direction is Direction.ACROSS else (run.start(), index)
                    placements.append(Placement(run[0], *start, direction, ids.setdefault(run[0], len(ids) + 1)))
        puzzles.append(Puzzle(kind, len(columns), len(rows), tuple(placements)))
    entries = tuple(Entry(id, answer.lower(), clue(id=id), row=id) for answer, id in ids.items())
    return Project(entries, tuple(puzzles), **fields)
