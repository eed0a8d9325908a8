import multiprocessing
import operator
import os
import threading
import time

import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QApplication

from desktop.window.shell.book_window import windows
from desktop.window.shell.crash_report import CrashReporter
from desktop.window.state import background
from desktop.window.state.background import BackgroundProcess, BackgroundTask
from model.settings.puzzles import PuzzleSettings
from pdf.kdp import trim_named
from tests.desktop.driving import PATIENCE, button_named, click, press, type_into
from tests.support import sample_project


@pytest.fixture
def searching(window, qtbot):
    """The processes of a long search that the window is in the middle of."""
    click(button_named(window, "Try the sample"))
    window.document.start(replace(window.session.project, settings=PuzzleSettings(effort="thorough")))
    press(window, "Ctrl+2")
    background.stop()
    with qtbot.waitSignal(window.session.progressed, timeout=PATIENCE):
        click(window.views["puzzles"].make)
    background.stop()
    deadline = time.monotonic() + PATIENCE / 1000
    while not multiprocessing.active_children():  # without handling events, which could start a preview's process
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return multiprocessing.active_children()


@pytest.fixture
def process():
    yield (process := BackgroundProcess())
    process.stop()


@pytest.mark.parametrize("how", ["button", "Esc"])
def test_cancel_leaves_the_book_as_it_was_and_no_process(window, qtbot, searching, how):
    before = window.session.project
    click(window.overlay.cancel) if how == "button" else press(window, how)
    qtbot.waitUntil(lambda: not window.session.busy)
    assert window.session.project is before
    assert not any(process.is_alive() for process in searching)
    assert "Cancelled" in window.overlay.remark.text()


def test_the_words_are_not_edited_during_a_job_and_closing_leaves_no_process(window, searching):
    before = window.session.project
    press(window, "Ctrl+1")
    assert not window.views["words"].isEnabled()
    window.session.apply("edit", replace(before, entries=()))
    assert window.session.project is before
    press(window, "Ctrl+W")
    assert windows == []
    assert not any(process.is_alive() for process in searching)


def test_a_dead_worker_is_explained(window, qtbot, answer, searching):
    before = window.session.project
    said = answer("OK")
    searching[0].kill()
    qtbot.waitUntil(lambda: bool(said), timeout=PATIENCE)
    assert "background process was stopped" in said[0]
    assert window.session.project is before


def test_a_job_that_ends_while_the_user_is_asked_waits_for_the_answer(make_session, qtbot):
    session, results = make_session(), []
    with session.results_held():
        session.run("Working", lambda *_: 7, results.append)
        qtbot.waitUntil(lambda: session._finished)
        assert results == []
    assert (results, session.busy) == ([7], False)


def test_only_the_newest_quiet_request_counts(make_session, qtbot, process, monkeypatch):
    monkeypatch.setattr(background, "PATIENCE_SECONDS", 0)
    heard, parent = [], make_session()
    background_task = BackgroundTask(parent, heard.append, heard.append, process)
    background_task.request(time.sleep, 600)
    qtbot.wait(50)
    for function, task in ((abs, -1), (abs, -2)):
        background_task.request(function, task)
    qtbot.waitUntil(lambda: heard == [2], timeout=PATIENCE)
    for function, task in ((trim_named, "1x1"), (os._exit, 1), (abs, -3)):
        background_task.request(function, task)
        qtbot.waitUntil(lambda: not background_task.pending, timeout=PATIENCE)
    assert "no paperback size" in heard[1]
    assert "was stopped" in heard[2]
    assert heard[3:] == [3]


def test_a_job_that_waits_for_the_background_process_can_be_cancelled(make_session, qtbot, process):
    session, done = make_session(), []
    (check := BackgroundTask(session, done.append, process=process)).request(time.sleep, 600)
    session.run("Working", lambda workers, _: process.run_job(done.append, workers.poll), done.append, writes=True)
    session.cancel()
    qtbot.waitUntil(lambda: not session.busy)
    assert check.pending
    check.request(abs, -1)
    qtbot.waitUntil(lambda: not check.pending, timeout=PATIENCE)
    assert done == [1]


def test_an_unexpected_error_gets_one_calm_dialog_and_is_logged(window, qtbot, answer, caplog):
    reporter, said = CrashReporter(window), answer("OK")
    for _ in range(3):
        reporter.report(KeyError, KeyError("<b>detail"), None)
    qtbot.waitUntil(lambda: bool(said))
    assert "your book is safe" in said[0]
    assert "KeyError" not in said[0]
    assert "KeyError: '<b>detail'" in caplog.text
    assert QApplication.activeModalWidget() is None


@pytest.mark.parametrize(("writes", "expected"), [(False, []), (True, [7])])
def test_a_job_that_never_looks_for_cancel_counts_only_if_it_wrote_files(make_session, qtbot, writes, expected):
    session, results = make_session(), []
    session.run("Working", lambda *_: 7, results.append, writes)
    session.cancel()
    qtbot.waitUntil(lambda: not session.busy)
    assert results == expected


@pytest.mark.parametrize(("field", "title"), [("title", "Typed"), ("author", "Word Search Puzzles")])
def test_the_title_and_design_can_be_typed_while_puzzles_are_made(window, qtbot, monkeypatch, field, title):
    typed = threading.Event()
    monkeypatch.setattr("desktop.window.state.jobs.all_cores", lambda: 0)
    monkeypatch.setattr("desktop.core.making.check_length", lambda *_: typed.wait(60))
    window.document.start(listed := sample_project(kind="wordsearch", puzzles=2))
    window.show_step("puzzles")
    click(window.views["puzzles"].make)
    press(window, "Ctrl+3")
    type_into(window.views["book"].panel.controls[field], "Typed")
    window.session.apply("no words", replace(window.session.project, entries=()))  # anything else has to wait
    assert window.session.busy and window.session.project.entries == listed.entries
    typed.set()
    qtbot.waitUntil(lambda: not window.session.busy, timeout=PATIENCE)
    book = window.session.project.book
    assert (getattr(book, field), book.title, len(window.session.project.puzzles)) == ("Typed", title, 2)
    window.session.undo()
    assert getattr(window.session.project.book, field) == "Typed" and not window.session.project.puzzles


@pytest.mark.parametrize(("room", "is_kept"), [(10**12, True), (0, False)])
def test_a_job_takes_the_place_of_the_background_process_only_when_memory_is_high(process, monkeypatch, room, is_kept):
    monkeypatch.setattr(background, "MOST_BESIDE_A_JOB", room)
    first = process.submit(operator.call, os.getpid, lambda: True).result()
    unfinished = process.submit(time.sleep, 0.2, lambda: True)
    process.make_room(lambda: None)
    assert unfinished.result() is None
    assert (process.submit(operator.call, os.getpid, lambda: True).result() == first) == is_kept
