import pytest
from msgspec.structs import replace
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from model.entry import Entry
from model.project import Project
from model.puzzle import Puzzle
from model.puzzles.grid import Direction, Placement
from model.puzzles.word_search import WordSearch
from model.settings.puzzles import PuzzleSettings
from tests.support import POND, drawn_project

SEARCH = Project(
    (Entry(1, "cat"), Entry(2, "cow"), Entry(3, "a pe")),
    (
        Puzzle(
            "wordsearch",
            WordSearch(
                4,
                4,
                (
                    Placement("CAT", 0, 0, Direction.ACROSS, 1),
                    Placement("COW", 0, 0, Direction.DOWN_RIGHT, 2),
                    Placement("APE", 3, 3, Direction.BACK, 3),
                ),
                ("CATX", "XOXX", "XXWX", "XEPA"),
            ),
        ),
    ),
    PuzzleSettings(kind="wordsearch"),
)


@pytest.fixture
def solver(use):
    user = use(drawn_project(POND))
    user.mode("Play")
    return user


def written(user, cells):
    return "".join(user.look.letters.get(cell, "_") for cell in cells)


def found(user):
    return [w.answer for w in user.puzzles[0].body.words if (w.cells[0], w.cells[-1]) in user.look.diagram.rings]


TOP = [(0, column) for column in range(5)]


def test_a_crossword_is_solved_by_typing_and_tab(solver):
    assert solver.hint == "1 Across: Clue number 1" and not solver.look.letters
    for letters in ("otter", "owls", "stays", "trout"):
        solver.type(letters)
        solver.key("Tab")
    solver.type("roses")
    assert solver.hint == "Solved! Every letter is right."
    assert not solver.session.past


def test_a_clicked_clue_takes_its_whole_answer_over_the_letters_that_cross_it(solver):
    for number, answer in ((1, "otter"), (4, "trout"), (5, "roses"), (2, "owls"), (3, "stays")):
        solver.clue(f"Clue number {number}")
        solver.type(answer)
    assert solver.hint == "Solved! Every letter is right."


def test_a_crossword_that_was_revealed_is_not_called_solved(solver):
    for _ in range(5):
        solver.key("Tab")
        solver.press("Reveal word")
    assert solver.hint == "Finished, with 18 letters revealed."


def test_arrows_turn_and_jump_blocks_and_backspace_rubs_out(solver):
    solver.keys("Right", "Down")
    assert solver.look.cursor == (0, 1) and solver.hint.startswith("2 Down")
    solver.keys("Down", "Right")
    assert solver.look.cursor == (1, 4)
    solver.key("Tab")
    solver.type("ot")
    solver.key("Backspace")
    assert written(solver, TOP) == "O____"
    solver.key("Tab", Qt.KeyboardModifier.ShiftModifier)
    assert solver.hint.startswith("3 Down")


def test_letters_that_are_tools_elsewhere_are_only_letters_here(solver):
    solver.type("masbl")
    solver.key("Delete")
    assert written(solver, TOP) == "MASB_" and not solver.session.past


def test_check_marks_wrong_letters_and_reveal_puts_them_right(solver):
    solver.type("otxer")
    solver.press("Check")
    assert set(solver.look.wrong) == {(0, 2)} and "1 letter is wrong" in solver.hint
    solver.key("R", Qt.KeyboardModifier.ControlModifier)
    assert written(solver, TOP) == "OTTER" and not solver.look.wrong and set(solver.look.revealed) == {(0, 2)}


def test_progress_outlasts_a_look_at_the_answers_until_it_is_rubbed_out(solver):
    solver.type("ot")
    solver.mode("Answers")
    solver.mode("Play")
    assert written(solver, TOP) == "OT___"
    solver.press("Start again")
    assert not solver.look.letters


def test_a_clicked_clue_is_ready_for_typing_and_escape_leaves_the_grid(solver):
    solver.clue("Clue number 2")
    solver.type("ow")
    assert solver.look.letters == {(2, 1): "O", (2, 2): "W"}
    solver.key("Escape")
    assert not solver.grid.hasFocus()


@pytest.mark.parametrize(("drawing", "shown"), [("ÅL R.", "Å"), ("AL R.", "A")])
def test_an_accent_is_kept_only_if_the_grid_has_it(use, drawing, shown):
    user = use(drawn_project(drawing, settings=PuzzleSettings(keep_accents=shown == "Å")))
    user.mode("Play")
    QApplication.sendEvent(user.grid, QKeyEvent(QEvent.Type.KeyPress, 0, Qt.KeyboardModifier.NoModifier, "å"))
    assert user.look.letters == {(0, 0): shown}


def test_given_letters_are_there_from_the_start_and_stay(use):
    project = drawn_project(POND)
    user = use(replace(project, book=replace(project.book, given_letters=3)))
    user.mode("Play")
    given = dict(user.look.letters)
    user.square(next(iter(given)))
    user.type("z")
    assert len(given) == 3 and user.look.letters == given


def test_a_word_search_rings_its_answers_only_when_asked(use):
    user = use(SEARCH)
    assert found(user) == ["CAT", "COW", "APE"]
    assert [row.text for row in user.viewer.clues.list.rows] == ["a pe", "cat", "cow"]
    user.mode("Play")
    user.clue("cow")
    assert not found(user) and user.look.stroke is None and user.look.cursor is None


def test_a_word_search_is_played_by_dragging_from_either_end(use):
    user = use(SEARCH)
    user.mode("Play")
    user.drag((1, 0), (1, 3))
    assert not found(user) and "not one of the words" in user.hint
    user.drag((2, 2), (0, 0))
    user.drag((3, 3), (3, 1))
    assert found(user) == ["COW", "APE"]
    assert [row.is_done for row in user.viewer.clues.list.rows] == [True, False, True]
    user.press("Reveal word")
    assert user.hint == "Solved! Every word is found."


def test_a_word_search_is_played_by_keyboard_or_by_two_clicks(use):
    user = use(SEARCH)
    user.mode("Play")
    user.keys("Return", "Right", "Right", "Return")
    user.square((3, 3))
    user.square((3, 3))
    user.square((3, 1))
    assert found(user) == ["CAT", "APE"]
