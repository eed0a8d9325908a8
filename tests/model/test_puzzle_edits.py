import pytest
from msgspec.structs import replace

from model.edits import puzzles as puzzle_edits
from model.entry import Entry
from model.errors import Refusal
from model.puzzles.numbering import clues_of
from tests.support import POND, drawn_project, with_placements


def from_bank(project):
    """Every word held by its puzzles, as the bank's are."""

    def banked(p):
        return replace(p, entry=Entry(0, p.answer.lower(), f"Bank clue of {len(p.answer)}", origin="bank"))

    puzzles = (with_placements(puzzle, tuple(map(banked, puzzle.body.placements))) for puzzle in project.puzzles)
    return replace(project, entries=(), puzzles=tuple(puzzles))


@pytest.mark.parametrize("project", [drawn_project(POND, POND), from_bank(drawn_project(POND, POND))])
def test_an_edited_clue_is_the_users_own_wherever_it_is_used(project):
    edited = puzzle_edits.with_clue(project, 0, project.puzzles[0].body.placements[0], " River\nswimmer ")
    for puzzle in edited.puzzles:
        changed = [clue for clue in clues_of(edited, puzzle) if clue.text == "River swimmer"]
        assert [(clue.placement.answer, clue.entry.origin) for clue in changed] == [("OTTER", "user")]


def test_an_unchanged_bank_clue_stays_the_banks():
    project = from_bank(drawn_project(POND))
    assert puzzle_edits.with_clue(project, 0, project.puzzles[0].body.placements[0], "Bank clue of 5") is project


def test_a_crossword_clue_cannot_be_emptied():
    project = drawn_project(POND)
    with pytest.raises(Refusal, match="OTTER needs a clue"):
        puzzle_edits.with_clue(project, 0, project.puzzles[0].body.placements[0], " ")


@pytest.mark.parametrize(("indices", "start", "order"), [([0], 3, "bcda"), ([3, 1], 0, "bdac"), ([0, 2], 1, "bacd")])
def test_puzzles_move_together(indices, start, order):
    project = drawn_project(*[POND] * 4)
    for index, title in enumerate("abcd"):
        project = puzzle_edits.with_title(project, index, title)
    assert "".join(p.title for p in puzzle_edits.with_puzzles_moved(project, indices, start).puzzles) == order
