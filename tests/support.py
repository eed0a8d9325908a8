"""Projects for tests: puzzles drawn as text, and the sample list."""

import re
from functools import cache

from msgspec.structs import replace

from model.entry import Entry
from model.project import Project
from model.puzzle import Puzzle
from model.puzzles.crossword import Crossword
from model.puzzles.grid import Direction, Placement
from model.settings.puzzles import PuzzleSettings
from resources import SAMPLE_WORDS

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
        puzzles.append(Puzzle(kind, Crossword(len(columns), len(rows), tuple(placements))))
    entries = tuple(Entry(id, answer.lower(), clue(id=id), row=id) for answer, id in ids.items())
    return Project(entries, tuple(puzzles), **fields)


@cache
def sample_entries():
    from model.importers.wordlist.reader import read_word_list

    return tuple(read_word_list(SAMPLE_WORDS).entries)


def sample_project(entries=None, **settings):
    """The sample list, or these entries, set for a quick and repeatable search. No puzzles are made yet."""
    settings = PuzzleSettings(**{"puzzles": 3, "effort": "quick", "seed": 1} | settings)
    return Project(sample_entries() if entries is None else tuple(entries), settings=settings)


def with_placements(puzzle, placements):
    return replace(puzzle, body=replace(puzzle.body, placements=tuple(placements)))
