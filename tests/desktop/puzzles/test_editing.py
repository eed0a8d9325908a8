from msgspec.structs import replace
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication

from generator.kinds.registry import faults
from model.edits.puzzles import with_puzzle
from model.entry import Entry
from model.puzzle import LeftOut
from tests.support import POND, drawn_project

BRIDGE = "CAT.. ..O.. ..AND ..D.O ....G"


def bridge(*spares):
    project = drawn_project(BRIDGE)
    added = (Entry(50 + n, word, f"Spare {n}") for n, word in enumerate(spares))
    return replace(project, entries=(*project.entries, *added))


def drawing(user):
    puzzle = user.puzzles[0]
    assert not faults(puzzle)
    letters = puzzle.body.letters()
    return " ".join(
        "".join(letters.get((r, c), ".") for c in range(puzzle.body.width)) for r in range(puzzle.body.height)
    )


def test_a_square_and_its_clue_light_up_together(use):
    user = use(drawn_project(POND))
    clues = user.viewer.clues.list
    user.square((2, 1))
    assert clues.rows[clues.currentIndex().row()].detail == "OWLS"
    user.square((2, 1))
    assert clues.rows[clues.currentIndex().row()].detail == "TROUT"
    user.clue("ROSES")
    assert list(user.look.word) == [(row, 4) for row in range(5)]


def test_the_blank_grid_hides_the_answers(use):
    user = use(drawn_project(POND))
    assert user.look.letters == user.puzzles[0].body.letters()
    user.mode("Blank grid")
    assert not user.look.letters and user.look.diagram.numbers()[0, 0] == "1"
    assert not any(row.detail for row in user.viewer.clues.list.rows)


def test_the_grid_zooms_by_button_key_and_wheel(use):
    user = use(drawn_project(POND))
    fitted = user.grid.transform().m11()
    user.press("Zoom in")
    assert user.grid.transform().m11() > fitted
    user.square((2, 2))
    user.key("0")
    assert user.grid.transform().m11() == fitted
    at, control = QPointF(50, 50), Qt.KeyboardModifier.ControlModifier
    turn = QWheelEvent(at, at, QPoint(), QPoint(0, 120), Qt.MouseButton.NoButton, control, Qt.ScrollPhase(0), False)
    QApplication.sendEvent(user.grid.viewport(), turn)
    assert user.grid.transform().m11() > fitted


def test_a_clue_is_edited_in_place_for_every_puzzle(use):
    user = use(drawn_project(POND, POND))
    user.clue("OTTER", double=True)
    user.type("<b>River</b> & sea swimmer")
    user.key("Return")
    user.item(user.shelf, 1)
    assert user.viewer.clues.list.rows[1].text == "<b>River</b> & sea swimmer"
    assert len(user.session.past) == 1


def test_a_clue_is_edited_from_the_grid_by_keyboard_and_cannot_be_emptied(use):
    user = use(drawn_project(POND))
    user.grid.setFocus()
    user.keys("Right", "F2", "Backspace", "Return")
    assert "OTTER needs a clue" in user.hint
    user.key("Return")
    user.type("Never mind")
    user.key("Escape")
    assert not user.session.past


def test_a_half_typed_clue_is_kept_on_going_to_another_puzzle(use):
    user = use(drawn_project(POND, BRIDGE))
    user.clue("OTTER", double=True)
    user.type("Swimmer")
    user.item(user.shelf, 1)
    assert user.session.project.entries[0].clue == "Swimmer" and user.shelf.current == 1


def test_a_word_is_dragged_to_a_legal_place_and_the_grid_grows(use):
    user = use(drawn_project(POND))
    user.hold((0, 0))
    user.pull((1, 4))
    assert [(place.row, place.column) for place in user.look.places] == [(1, -3), (1, 4)]
    user.let_go((1, 4))
    assert drawing(user) == ".T..R.... .R..OTTER .OWLS.... .U..E.... STAYS...."
    user.session.undo()
    assert drawing(user).split() == POND.split() and not user.session.past


def test_a_drop_in_a_wrong_place_says_why_and_changes_nothing(use):
    user = use(drawn_project(POND))
    user.hold((0, 0))
    user.pull((4, 0))
    assert not user.look.in_hand_fits
    user.let_go((4, 0))
    assert "the O of OTTER would land on the letter S" in user.hint
    assert not user.session.past and user.look.in_hand is None


def test_escape_puts_a_dragged_word_back(use):
    user = use(drawn_project(POND))
    user.hold((0, 0))
    user.pull((1, 4))
    user.key("Escape")
    user.pull((1, 5))
    user.let_go((1, 5))
    assert not user.session.past


def test_a_word_is_moved_by_keyboard(use):
    user = use(drawn_project(POND))
    user.grid.setFocus()
    user.keys("Right", "M", "Right")
    assert "Place 2 of 2 for OTTER" in user.hint
    user.key("Return")
    assert drawing(user) == ".T..R.... .R..OTTER .OWLS.... .U..E.... STAYS...."
    assert user.hint == "Moved OTTER." and user.viewer.tool.chosen.answer == "OTTER"


def test_a_word_is_moved_by_clicking_a_green_place(use):
    user = use(drawn_project(POND))
    user.square((0, 0))
    user.press("Move")
    user.square((1, -2))
    assert drawing(user) == "....T..R OTTER..O ....OWLS ....U..E ...STAYS"


def test_a_word_is_removed_and_one_that_holds_others_only_on_insisting(use):
    user = use(bridge())
    user.square((1, 2))
    user.key("Delete")
    assert "in pieces" in user.hint and "take out CAT too" in user.hint and not user.session.past
    user.key("Delete")
    assert drawing(user) == "AND ..O ..G" and "Removed CAT and TOAD" in user.hint
    user.session.undo()
    user.square((0, 0))
    user.press("Remove")
    assert drawing(user) == "T.. O.. AND D.O ..G"
    assert [step.label for step in user.session.past] == ["removing CAT"]


def test_a_word_is_picked_for_an_empty_square(use):
    user = use(bridge("cow", "cub", "zzz"))
    user.square((4, 1), double=True)
    assert user.viewer.picker.isHidden() and "No other word fits through this square" in user.hint
    user.square((1, 0), double=True)
    assert [row.text for row in user.viewer.picker.list.rows] == ["COW", "CUB"]
    user.item(user.viewer.picker.list, 1)
    assert user.look.in_hand.answer == "CUB"
    user.press("Use this word")
    assert drawing(user) == "CAT.. U.O.. B.AND ..D.O ....G"


def test_a_word_is_swapped_by_keyboard(use, monkeypatch):
    monkeypatch.setattr("desktop.window.state.session.SHORT_LIST", 0)  # as for a long list, searched in the background
    user = use(bridge("deer", "dove", "duck"))
    user.square((4, 4))
    user.key("S")
    user.wait()
    user.key("Escape")
    assert user.look.in_hand is None and user.grid.hasFocus()
    user.key("S")
    user.wait()
    user.type("e")
    user.keys("Down", "Return")
    assert user.answers == {"CAT", "TOAD", "AND", "DOVE"} and user.hint == "Swapped DOG for DOVE."


def test_words_left_out_have_a_reason_and_a_remedy(use):
    project = drawn_project(POND)
    left_out = (LeftOut("FUZZ", "no_shared_letter"),)
    user = use(with_puzzle(project, 0, replace(project.puzzles[0], left_out=left_out)))
    user.tab(user.viewer.clues.tabs, "Left out (1)")
    shown = user.viewer.clues.left_out
    assert (
        shown.isVisible()
        and shown.model().index(0).data()
        == "FUZZ, It shares no letter with any other word.\nAdd a word that has one of its letters, or remove it."
    )


def test_words_found_for_one_puzzle_are_not_offered_on_another(use, monkeypatch):
    monkeypatch.setattr("desktop.window.state.session.SHORT_LIST", 0)
    user = use(drawn_project(POND, POND.replace("OTTER", "UTTER")))
    user.clue("OTTER")
    user.press("Swap")
    user.shelf.select(1)
    user.wait()
    assert not user.viewer.picker.isVisible()
    assert "OTTER" not in user.hint


def test_a_reworded_clue_has_the_word_tables_limit(use):
    user = use(project := drawn_project(POND))
    user.clue("OTTER", double=True)
    QApplication.focusWidget().setPlainText("word " * 600)
    user.key("Return")
    assert user.session.project is project
    assert "2,000 characters" in user.hint
