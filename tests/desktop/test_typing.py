"""Whatever interrupts the typing, it ends up in the word that it was meant for."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QContextMenuEvent
from PySide6.QtWidgets import QApplication, QFileDialog

from desktop.window.words.table_model import CLUE, WORD
from model.edits.puzzles import without_puzzles
from model.entry import Entry
from model.importers.wordlist.reader import read_word_list
from model.project import Project
from model.storage.project_file import save_project
from tests.desktop.driving import PATIENCE, click, press, type_on
from tests.support import POND, drawn_project

ROWS = [("zebra", "Striped horse"), ("mouse", "Small rodent"), ("apple", "")]
OTHER_POND = POND.replace("OTTER", "UTTER").replace("STAYS", "STAGS")


def show(window, project, step):
    window.document.start(project)
    window.show_step(step)
    QApplication.processEvents()
    return window.views[step]


def rows(window):
    return [(entry.word, entry.clue) for entry in window.session.project.entries]


@pytest.fixture
def words(window):
    yield show(window, Project(tuple(Entry(n, *row) for n, row in enumerate(ROWS, 1))), "words")
    QApplication.clipboard().clear()


def test_a_new_word_is_not_sorted_as_the_deleted_one_was(window, words):
    words.table.sortByColumn(WORD, Qt.SortOrder.AscendingOrder)
    words.table.go_to(0, WORD)
    click(words.delete_button)
    window.session.undo()
    assert [entry.word for entry in words.table.words.shown] == ["apple", "mouse", "zebra"]
    window.session.redo()
    click(words.add_button)
    type_on("otter\tRiver swimmer\n")
    assert rows(window) == [*ROWS[:2], ("otter", "River swimmer")]
    assert words.table.words.shown[-1].word == "otter"


def test_a_new_word_is_not_hidden_as_the_undone_one_was(window, words):
    click(words.add_button)
    type_on("owl\n")
    press(window, "Ctrl+F")
    type_on("zeb\n")
    window.session.undo()
    click(words.add_button)
    type_on("zebu\tHumped ox\n")
    assert rows(window) == [*ROWS, ("zebu", "Humped ox")]
    assert [entry.word for entry in words.table.words.shown] == ["zebra", "zebu"]


@pytest.mark.parametrize("name", ["suggest", "problems", "add_button"])
def test_a_button_keeps_the_cell_being_typed(window, words, name):
    words.table.go_to(0, CLUE)
    type_on("Crossing")
    click(getattr(words, name))
    assert rows(window)[0] == ("zebra", "Crossing")


def test_an_editor_keeps_to_its_word_when_the_rows_change_beneath_it(window, words):
    project = window.session.project
    words.table.go_to(1, CLUE)
    type_on("Chee")
    window.session.apply("delete", replace(project, entries=project.entries[1:]))
    type_on("se fan\n")
    assert rows(window) == [("mouse", "Cheese fan"), ROWS[2]]


def test_save_list_has_the_cell_being_typed_and_the_kind_of_file_chosen(window, words, qtbot, monkeypatch, tmp_path):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "Mine"), "CSV (*.csv)"))
    words.table.go_to(0, CLUE)
    type_on("Crossing")
    click(words.save_button)
    qtbot.waitUntil(lambda: not window.session.busy, timeout=PATIENCE)
    assert read_word_list(tmp_path / "Mine.csv").entries[0].clue == "Crossing"


def test_opening_a_large_book_keeps_the_typing_and_can_be_cancelled(window, words, qtbot, tmp_path):
    path = tmp_path / "Large.gridpress"
    save_project(Project(tuple(Entry(n, "zebra", "Striped horse") for n in range(1, 9000))), path)
    words.table.go_to(0, CLUE)
    type_on("Crossing")
    window.opener.open_file(path)
    click(window.overlay.cancel)
    qtbot.waitUntil(lambda: not window.session.busy, timeout=PATIENCE)
    assert rows(window)[0] == ("zebra", "Crossing")
    assert window.window_of(path) is None


@pytest.mark.parametrize("by_menu", [False, True])
def test_a_range_pasted_into_an_open_cell_is_spread_out(window, words, qtbot, by_menu):
    QApplication.clipboard().setText("otter\tRiver swimmer\nowl\tNight bird\n")
    click(words.add_button)
    if by_menu:
        editor = QApplication.focusWidget()
        place = editor.rect().center()
        QApplication.sendEvent(editor, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, place, place))
        menu = QApplication.activePopupWidget()
        menu.setActiveAction(menu.findChild(QAction, "edit-paste"))
        qtbot.keyClick(menu, Qt.Key.Key_Return)
        QApplication.processEvents()
    else:
        press(window, "Ctrl+V")
    assert rows(window) == [*ROWS, ("otter", "River swimmer"), ("owl", "Night bird")]


def test_a_list_with_headings_pasted_into_an_open_cell_goes_through_the_import_view(window, words, answer):
    QApplication.clipboard().setText("Clue\tWord\nRiver swimmer\totter\nNight bird\towl\n")
    click(words.add_button)
    answer("Add to my list")
    press(window, "Ctrl+V")
    assert rows(window) == [*ROWS, ("otter", "River swimmer"), ("owl", "Night bird")]


def test_one_cell_pasted_into_an_open_cell_joins_its_text(window, words):
    QApplication.clipboard().setText("fruit\r\n")
    words.table.go_to(2, CLUE)
    type_on("Cider ")
    press(window, "Ctrl+V")
    type_on("\n")
    assert rows(window)[2] == ("apple", "Cider fruit")


def test_a_bank_clue_stays_one_wherever_it_is_pasted(window, words, new_window, answer):
    click(words.suggest)
    words.table.go_to(2, CLUE)
    for keys in ("Ctrl+X", "Ctrl+V", "Ctrl+Home", "Right", "F2", "Ctrl+V", "Return", "Ctrl+D"):
        press(window, keys)
    assert [entry.origin for entry in window.session.project.entries] == ["bank"] * 3
    window.session.undo()
    words.table.selectAll()
    press(window, "Ctrl+X")
    answer("Use these words")
    press(other := new_window(), "Ctrl+V")
    assert [entry.origin for entry in other.session.project.entries] == ["bank", "user", "bank"]


@pytest.fixture
def rewording(window):
    """The clue for OTTER is being typed, and there is a deletion of its puzzle to redo."""
    view = show(window, drawn_project(POND, OTHER_POND), "puzzles")
    window.session.apply("delete", without_puzzles(window.session.project, [0]))
    window.session.undo()
    view.shelf.select(0)
    view.viewer.clues.list.setCurrentIndex(view.viewer.clues.list.model().index(1))
    view.viewer.rail.commands["reword"].trigger()
    type_on("River swimmer")
    return view


def reworded(window):
    return [word for word, clue in rows(window) if clue == "River swimmer"]


def test_redo_finishes_a_clue_first(window, rewording):
    click(window.step_bar.redo)
    assert (reworded(window), len(window.session.project.puzzles)) == (["otter"], 2)


def test_lock_finishes_a_clue_first(window, rewording):
    rewording.commands.lock.trigger()
    assert (reworded(window), window.session.project.puzzles[0].locked) == (["otter"], True)


def test_a_clue_keeps_to_its_word_when_another_puzzle_is_shown(window, rewording):
    window.session.show_puzzle.emit(1)
    window.finish_typing()
    assert reworded(window) == ["otter"]
