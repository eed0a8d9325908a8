import pytest

from generator.kinds.registry import faults
from model.puzzle import Puzzle
from model.puzzles.grid import Direction, Placement
from model.puzzles.numbering import cell_numbers, clues_of
from model.puzzles.word_search import WordSearch
from tests.support import POND, drawn_project, with_placements

LATTICE = "ABCDE F.G.H IJKLM N.O.P QRSTU"


def drawn(drawing, kind="freeform"):
    return drawn_project(drawing, kind=kind).puzzles[0]


@pytest.mark.parametrize(("drawing", "kind"), [(POND, "freeform"), (LATTICE, "british"), ("ABC DEF GHI", "american")])
def test_sound_grids_pass(drawing, kind):
    assert faults(drawn(drawing, kind)) == []


@pytest.mark.parametrize(
    ("drawing", "kind", "fault"),
    [
        ("CAT ... DOG", "freeform", "separate pieces"),
        ("CAT A.. T..", "freeform", "CAT is in the puzzle twice"),
        ("CAT. O... W...", "freeform", "empty edge"),
        ("ABC D.. E..", "british", "half turn"),
        (LATTICE, "american", "no word crosses"),
        ("ABCD E..F G..H IJKL", "british", "no word crosses"),
        ("AB CD", "american", "fewer than three"),
    ],
)
def test_each_faulty_shape_is_named(drawing, kind, fault):
    assert any(fault in found for found in faults(drawn(drawing, kind)))


@pytest.mark.parametrize(
    ("extra", "fault"),
    [
        (Placement("OTT", 0, 0, Direction.ACROSS, 9), "OTT does not have a slot of its own"),
        (Placement("OX", 0, 0, Direction.DOWN, 9), "XR stand together"),
        (Placement("AXE", 0, 0, Direction.DOWN, 9), "OTTER disagrees"),
        (Placement("SUN", 4, 4, Direction.DOWN, 9), "SUN runs off"),
    ],
)
def test_a_misplaced_word_is_named(extra, fault):
    puzzle = drawn(POND)
    assert any(fault in found for found in faults(with_placements(puzzle, (*puzzle.body.placements, extra))))


@pytest.mark.parametrize(
    ("rows", "answer", "sound"),
    [("TEAX XXXX XXXX", "TEA", True), ("TEAX XXXX XAET", "TEA", False), ("EYEX XXXX XXXX", "EYE", True)],
)
def test_a_hidden_word_occurs_exactly_once(rows, answer, sound):
    puzzle = Puzzle(
        "wordsearch", WordSearch(4, 3, (Placement(answer, 0, 0, Direction.ACROSS, 1),), tuple(rows.split()))
    )
    assert (faults(puzzle) == []) is sound


def test_numbers_run_in_reading_order_and_shared_starts_share_one():
    project = drawn_project(LATTICE, kind="british")
    clues = clues_of(project, project.puzzles[0])
    assert [f"{clue.number} {clue.placement.direction}" for clue in clues] == [
        *("1 across", "4 across", "5 across", "1 down", "2 down", "3 down")
    ]
    assert cell_numbers(project.puzzles[0].body) == {(0, 0): 1, (0, 2): 2, (0, 4): 3, (2, 0): 4, (4, 0): 5}
