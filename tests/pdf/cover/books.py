"""Small books of each kind, for the cover and the proof check."""

from msgspec.structs import replace

from model.entry import Entry
from model.puzzle import Puzzle
from model.puzzles.grid import Direction, Placement
from model.puzzles.word_search import WordSearch
from model.settings.book import BookSettings
from model.settings.cover import CoverSettings
from tests.support import POND, drawn_project

FARM = "HORSE A...A Y.OAR ..W.L ..LAY"
SEARCH = Puzzle(
    "wordsearch",
    WordSearch(
        5,
        5,
        (
            Placement("HERON", 0, 0, Direction.ACROSS, Entry(0, "heron", "Wader")),
            Placement("NEWT", 4, 0, Direction.UP_RIGHT, Entry(0, "newt", "Eft")),
        ),
        ("HERON", "QZXTK", "JVWBM", "PEGDC", "NFLSY"),
    ),
)


def book(searches=0, crosswords=(POND, FARM), cover=None, **settings):
    project = drawn_project(*crosswords, book=BookSettings(**settings), cover=cover or CoverSettings())
    return replace(project, puzzles=project.puzzles + (SEARCH,) * searches)


def with_entry(project, id, **changes):
    return replace(project, entries=tuple(replace(e, **changes) if e.id == id else e for e in project.entries))
