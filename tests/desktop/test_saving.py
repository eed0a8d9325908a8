import errno
import os

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from desktop.core.opening import read_book
from desktop.window.shell.book_window import windows
from generator.kinds.registry import BODIES
from model.entry import Entry
from model.project import Project
from model.storage.project_file import encode_project, open_project, save_project
from tests.desktop.driving import button_named, click, press, retitle
from tests.support import POND, drawn_project


@pytest.fixture
def book(window, tmp_path):
    """The path of a saved book, which is open in the window."""
    path = tmp_path / "Pond.gridpress"
    save_project(drawn_project(POND), path)
    window.opener.open_file(path)
    return path


def copies_in(home):
    return list(home.glob("recovery/*.gridpress"))


def test_a_new_book_is_saved_with_its_suffix(window, choose, tmp_path):
    click(button_named(window, "Try the sample"))
    assert window.isWindowModified()
    choose(tmp_path / "Vol. 2")
    press(window, "Ctrl+S")
    assert open_project(tmp_path / "Vol. 2.gridpress", BODIES) == window.session.project
    assert (window.isWindowModified(), window.step_bar.state.text()) == (False, "Saved")


@pytest.mark.parametrize("then", ["wait", "save", "close"])
def test_a_large_book_can_be_edited_while_it_is_saved(window, book, qtbot, answer, own_home, monkeypatch, then):
    monkeypatch.setattr("desktop.window.shell.document.LARGE_BOOK", 0)
    monkeypatch.setattr("desktop.window.shell.document.AUTOSAVE_MS", 0)
    retitle(window, "First")
    window.document.save()
    window.session.apply("title", replace(project := window.session.project, book=replace(project.book, title="Next")))
    if then == "wait":
        qtbot.waitUntil(lambda: [read_book(copy).project.book.title for copy in copies_in(own_home)] == ["Next"])
        assert window.isWindowModified()
    elif then == "save":
        window.document.save()
        qtbot.waitUntil(lambda: not window.isWindowModified())
    else:
        answer("Save")
        assert window.close()
    assert open_project(book, BODIES).book.title == ("First" if then == "wait" else "Next")
    assert bool(copies_in(own_home)) == (then == "wait")


def test_a_large_book_that_cannot_be_written_keeps_its_window_open(window, book, choose, answer, monkeypatch, tmp_path):
    monkeypatch.setattr("desktop.window.shell.document.LARGE_BOOK", 0)
    retitle(window, "Edited")
    window.session.path = None
    choose(tmp_path / "gone" / "Pond.gridpress")
    said = answer("Save", "Cancel")
    assert not window.close()
    assert "was not saved" in said[1] and window.isWindowModified()


def test_an_added_suffix_never_replaces_a_file_unasked(window, book, choose, answer, tmp_path):
    (tmp_path / "Other.gridpress").write_text("another book")
    choose(tmp_path / "Other")
    answer("Cancel")
    press(window, "Ctrl+Shift+S")
    assert (tmp_path / "Other.gridpress").read_text() == "another book"


def test_typing_is_one_undo_step_and_undoing_it_leaves_nothing_to_save(window, book, monkeypatch):
    monkeypatch.setattr("desktop.core.history.MERGE_SECONDS", 1000)
    retitle(window, "Pond Life")
    assert window.isWindowModified()
    press(window, "Ctrl+Z")
    assert window.views["book"].panel.controls["title"].text() == "Crossword Puzzles"
    assert not window.isWindowModified()
    click(window.step_bar.redo)
    assert window.session.project.book.title == "Pond Life"


@pytest.mark.parametrize(
    ("reply", "closed", "title"),
    [("Save", True, "Edited"), ("Don’t save", True, "Crossword Puzzles"), ("Cancel", False, "Crossword Puzzles")],
)
def test_closing_asks_about_unsaved_work(window, book, answer, own_home, reply, closed, title):
    retitle(window, "Edited")
    answer(reply)
    press(window, "Ctrl+W")
    assert (window not in windows, open_project(book, BODIES).book.title) == (closed, title)
    assert not closed or not list(own_home.glob("recovery/*"))


def test_cancelling_the_chooser_keeps_the_window_open(window, choose, answer):
    click(button_named(window, "Try the sample"))
    choose(None)
    answer("Save")
    assert not window.close()


def test_a_cell_still_being_typed_in_is_saved(window, book):
    window.session.show_entry.emit(1)
    press(window, "F2")
    QTest.keySequence(QApplication.focusWidget(), "Ctrl+A")
    QTest.keyClicks(QApplication.focusWidget(), "Half typed")
    press(window, "Ctrl+S")
    assert open_project(book, BODIES).entries[0].clue == "Half typed"


def test_a_full_disk_leaves_the_last_good_file_and_the_window(window, book, answer, monkeypatch, own_home):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = book.read_bytes()
    retitle(window, "Edited")
    monkeypatch.setattr(os, "fsync", full)
    monkeypatch.setattr(window.document, "_warned", True)
    said = answer("Save", "Cancel")
    assert not window.close()
    assert "disk is full" in said[1]
    assert (book.read_bytes(), list(book.parent.iterdir())) == (before, [book])
    assert window.isWindowModified()


@pytest.mark.parametrize(("reply", "title"), [("Cancel", None), ("Save a copy…", None), ("Replace it", "Mine")])
def test_a_book_saved_elsewhere_is_never_overwritten_in_silence(window, new_window, book, answer, choose, reply, title):
    other = new_window()
    other.document.open(read_book(book))  # as a second running Gridpress would
    other.show_step("book")
    retitle(other, "Theirs")
    press(other, "Ctrl+S")
    retitle(window, "Mine")
    choose(copy := book.with_stem("Copy"))
    said = answer(reply)
    press(window, "Ctrl+S")
    assert "changed somewhere else" in said[0]
    assert open_project(book, BODIES).book.title == (title or "Theirs")
    assert copy.exists() == (reply == "Save a copy…")


@pytest.mark.parametrize(
    ("data", "words"),
    [(encode_project(drawn_project(POND))[:-40], "damaged"), (b'{"format":"gridpress","version":99}', "newer")],
    ids=["damaged", "newer"],
)
def test_a_bad_project_is_refused_and_left_alone(window, book, qtbot, answer, tmp_path, data, words):
    (bad := tmp_path / "Bad.gridpress").write_bytes(data)
    said = answer("OK")
    window.opener.open_file(bad)
    qtbot.waitUntil(lambda: bool(said))
    assert words in said[0]
    assert (bad.read_bytes(), windows, window.session.path) == (data, [window], book)


def test_a_large_book_opens_as_a_job(window, qtbot, tmp_path):
    project, path = Project(tuple(Entry(id, "otter", f"Clue {id}") for id in range(1, 5000))), tmp_path / "a.gridpress"
    save_project(project, path)
    window.opener.open_file(path)
    assert window.session.busy
    qtbot.waitUntil(lambda: window.session.path == path)
    assert window.session.project == project and window.step == "words" and not window.isWindowModified()


def test_a_name_that_is_too_long_is_explained_and_the_window_stays(window, book, choose, answer, tmp_path):
    retitle(window, "Unsaved")
    window.session.path = None
    choose(tmp_path / ("я" * 250))
    said = answer("Save", "Cancel")
    assert not window.close()
    assert "cannot be written" in said[1]


def test_an_error_while_closing_leaves_the_window_open(window, book, qtbot):
    window.document.may_close = lambda: 1 / 0
    with qtbot.captureExceptions() as errors:
        QTimer.singleShot(0, window.close)
        qtbot.waitUntil(lambda: bool(errors))
    assert window.isVisible()
