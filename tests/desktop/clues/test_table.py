import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from desktop.core.clue_table import clue_rows
from desktop.core.kept import read_kept
from desktop.window.clues.kept_dialog import KeptDialog
from desktop.window.clues.sheet_dialog import SheetDialog
from desktop.window.clues.table_model import ANOTHER, CLUE, GRID, READ, TROUBLE
from desktop.window.shell.book_window import windows
from desktop.window.shell.next_volume import NextVolumeDialog
from model.edits.clues import with_clues
from model.edits.puzzles import with_ban
from model.words import bank
from tests.desktop.clues.books import banked_book, listed_book, rows_in, save_rows
from tests.desktop.driving import PATIENCE, button_named, click, press, type_into, type_on


@pytest.fixture
def proofread(window, qtbot):
    """proofread(project): the clue table, reached from the Puzzles step."""

    def open_table(project):
        window.document.start(project)
        window.show_step("puzzles")
        click(button_named(window, "All clues"))
        view = window.views["clues"]
        qtbot.waitUntil(lambda: not view.clues.pending, timeout=PATIENCE)
        return view

    return open_table


def column_of(view, column):
    return [view.clues.index(line, column).data() for line in range(view.clues.rowCount())]


def click_cell(view, line, column):
    middle = view.table.visualRect(view.clues.index(line, column)).center()
    QTest.mouseClick(view.table.viewport(), Qt.MouseButton.LeftButton, pos=middle)


def test_trouble_comes_first_and_search_and_filters_narrow_the_table(proofread):
    rows = clue_rows(banked_book())
    slips = {rows[9].spot: "A seperate room", rows[5].spot: f"Not {rows[0].answer}", rows[2].spot: rows[3].clue}
    view = proofread(with_clues(banked_book(), slips))
    assert column_of(view, TROUBLE)[:5] == [
        "“seperate” may be “separate”",
        f"Gives away {rows[0].answer} ({rows[0].place})",
        f"The same clue as {rows[3].place}",
        f"The same clue as {rows[2].place}",
        "",
    ]
    type_into(view.search, "ROOM seperate")
    QTest.keyClick(view.search, Qt.Key.Key_Return)
    assert column_of(view, CLUE) == ["A seperate room"]
    view.search.clear()
    view.puzzle.setCurrentIndex(2)
    view.puzzle.activated.emit(2)
    assert column_of(view, CLUE) == [row.clue for row in rows if row.puzzle == 1]


def test_a_clue_is_ticked_edited_swapped_and_found_in_its_grid(proofread, window):
    view, rows = proofread(banked_book()), clue_rows(banked_book())
    press(window, "Space")
    click_cell(view, 1, READ)
    assert "2 read" in view.summary.text()
    press(window, "Return")
    type_on("Mine\n")
    assert column_of(view, CLUE)[1] == "Mine" and not view.clues.is_read(1) and view.clues.is_read(0)
    line = next(n for n, row in enumerate(rows) if n > 1 and len(bank.clues_for(row.answer)) > 3)
    click_cell(view, line, ANOTHER)
    assert column_of(view, CLUE)[line] in set(bank.clues_for(rows[line].answer)) - {rows[line].clue}
    press(window, "Ctrl+Z")
    assert column_of(view, CLUE)[line] == rows[line].clue
    view.table.scrollToBottom()
    click_cell(view, len(rows) - 1, GRID)
    tool = window.views["puzzles"].viewer.tool
    assert (window.step, tool.index, tool.word) == ("puzzles", *rows[-1].spot)


@pytest.mark.parametrize("everywhere", [True, False])
def test_the_table_says_where_else_an_edit_goes(proofread, window, everywhere):
    view = proofread(listed_book())
    others = view.table.sharing(0)
    assert others and view.everywhere.isVisible() and str(others[0].puzzle + 1) in view.everywhere.text()
    view.everywhere.setChecked(everywhere)
    press(window, "F2")
    type_on("Mine\n")
    assert column_of(view, CLUE).count("Mine") == 1 + len(others) * everywhere


def test_a_sheet_goes_out_and_its_changes_are_shown_and_then_applied_as_one_step(
    proofread, window, choose, qtbot, tmp_path
):
    view, session = proofread(banked_book()), window.session
    choose(path := tmp_path / "clues.csv")
    click(view.send)
    qtbot.waitUntil(lambda: not session.busy, timeout=PATIENCE)
    rows = rows_in(path)
    rows[1][3], rows[2][3], rows[3][3], rows[4][2] = "One", "Two", "Three", "WRONG"
    save_rows(path, rows, delimiter=";")
    click(view.take_back)
    qtbot.waitUntil(lambda: bool(window.findChild(SheetDialog)), timeout=PATIENCE)
    dialog = window.findChild(SheetDialog)
    assert session.project is banked_book() and "“WRONG”" in dialog.problems.toPlainText()
    dialog.changes.clicked.emit(dialog.changes.model().index(1, 0))
    click(button_named(dialog, "Apply 2 changes"))
    assert [row.clue for row in clue_rows(session.project)[:3]] == ["One", clue_rows(banked_book())[1].clue, "Three"]
    session.undo()
    assert session.project is banked_book()


def test_what_is_kept_reaches_a_new_book_until_it_is_removed(proofread, window, new_window):
    view = proofread(with_ban(with_clues(banked_book(), {(0, 0): "Mine"}), "ETUI"))
    click(view.keep)
    click(window.findChild(KeptDialog).save)
    later = new_window()
    later.opener.type_own()
    assert later.session.project.banned == ("ETUI",)
    assert [change.new for change in later.session.project.clue_changes] == ["Mine"]
    dialog = KeptDialog(later.session, later)
    dialog.show()
    dialog.table.clicked.emit(dialog.table.model().index(1, 0))
    click(dialog.save)
    assert str(read_kept()) == "1 reworded clue"


def test_next_volume_opens_beside_the_book_under_a_name_of_its_own(window, qtbot):
    window.document.start(banked_book())
    window.opener.ask_for_next_volume()
    dialog = window.findChild(NextVolumeDialog)
    type_into(dialog.series, "Minis")
    click(dialog.start)
    qtbot.waitUntil(lambda: len(windows) == 2 and windows[1].isVisible(), timeout=PATIENCE)
    project = windows[1].session.project
    assert (project.book.series, project.book.volume, project.puzzles, len(project.earlier)) == ("Minis", 2, (), 1)
    assert windows[1].document.name == "Crossword Puzzles 2"
    assert (window.session.project.book.series, window.session.project.book.volume) == ("Minis", 1)
    window.session.undo()
    assert window.session.project is banked_book()
