import pytest

from model.entry import Entry
from model.project import Project
from model.puzzle import Puzzle
from model.puzzles.crossword import Crossword
from model.puzzles.grid import Direction, Placement
from model.puzzles.numbering import clues_of


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("Barker", "Barker (3,4)"),
        ("Barker (3,4)", "Barker (3,4)"),
        ("Barker (3, 4)", "Barker (3, 4)"),
        ("Barker (7)", "Barker (7)"),
        ("Film star (1994)", "Film star (1994) (3,4)"),
    ],
)
def test_a_phrase_shows_its_lengths_once(typed, printed):
    puzzle = Puzzle("freeform", Crossword(7, 1, (Placement("SEALION", 0, 0, Direction.ACROSS, 1),)))
    assert clues_of(Project((Entry(1, "sea lion", typed),)), puzzle)[0].text == printed
