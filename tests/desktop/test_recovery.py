import contextlib
import subprocess
import sys
from pathlib import Path

import psutil
import pytest
from msgspec.structs import replace

from desktop.core.opening import read_book
from desktop.window.shell.autosave import Origin, RecoveryCopy, abandoned_copies
from generator.kinds.registry import BODIES
from model.importers.wordlist.reader import read_word_list
from model.project import Project
from model.settings.puzzles import PuzzleSettings
from model.storage.project_file import open_project, save_project
from resources import SAMPLE_WORDS
from tests.desktop.driving import PATIENCE, button_named, click, press
from tests.support import POND, drawn_project


def has_ended(process):
    with contextlib.suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def copies_in(home):
    return list(home.glob("recovery/*.gridpress"))


def abandon(project, origin=None):
    copy = RecoveryCopy()
    copy.write(project, origin or Origin())
    copy.release()
    return copy.path


@pytest.mark.parametrize("moment", ["editing", "saving", "generating"])
def test_work_is_recovered_after_the_app_is_killed(window, qtbot, answer, own_home, tmp_path, moment):
    path = tmp_path / "Book.gridpress"
    saved = Project(read_word_list(SAMPLE_WORDS).entries, settings=PuzzleSettings(puzzles=200))
    save_project(saved, path)
    command = [sys.executable, "-m", "tests.desktop.victim", moment, str(path)]
    with subprocess.Popen(command, cwd=Path(__file__).parents[2], stdout=subprocess.PIPE, text=True) as app:
        try:
            assert app.stdout.readline() == "ready\n"
            qtbot.waitUntil(lambda: bool(copies_in(own_home)), timeout=PATIENCE)
            assert abandoned_copies() == []  # a running app's copy is not offered
        finally:
            children = psutil.Process(app.pid).children(recursive=True)
            app.kill()
    qtbot.waitUntil(lambda: all(map(has_ended, children)), timeout=PATIENCE)
    assert open_project(path, BODIES) == saved

    answer("Recover")
    window.opener.offer_recovery()
    edited = replace(saved, book=replace(saved.book, title="Nearly lost"))
    assert (window.session.project, window.isWindowModified()) == (edited, True)
    assert copies_in(own_home)  # in case of a second crash
    press(window, "Ctrl+S")
    assert (open_project(path, BODIES), copies_in(own_home)) == (edited, [])


def test_a_copy_is_kept_until_the_user_discards_it(window, answer, own_home):
    path = abandon(drawn_project(POND))
    answer("Not now")
    window.opener.offer_recovery()
    assert path.exists()
    said = answer("Discard it")
    window.opener.offer_recovery()
    assert "1 puzzle" in said[1]
    assert (list(own_home.glob("recovery/*")), window.step) == ([], None)


def test_recovered_work_does_not_silently_replace_later_work(window, answer, tmp_path):
    save_project(later := drawn_project(POND, POND), path := tmp_path / "Book.gridpress")
    abandon(drawn_project(POND), Origin(str(path), "the digest of an earlier save"))
    answer("Recover", "Cancel")
    window.opener.offer_recovery()
    press(window, "Ctrl+S")
    assert open_project(path, BODIES) == later


def test_a_damaged_copy_is_set_aside(window, qtbot, answer, own_home):
    abandon(Project()).write_bytes(b"{")
    said = answer("OK")
    window.opener.offer_recovery()
    qtbot.waitUntil(lambda: bool(said))
    assert copies_in(own_home) == []
    assert [path.read_bytes() for path in own_home.glob("recovery/*")] == [b"{"]


def test_the_user_hears_when_autosave_cannot_work(window, qtbot, answer, own_home):
    (own_home / "recovery").write_text("in the way")
    said = answer("OK")
    click(button_named(window, "Try the sample"))
    qtbot.waitUntil(lambda: bool(said), timeout=PATIENCE)
    assert "Autosave is not working" in said[0]


def test_a_recovery_copy_and_a_recent_book_of_the_first_release_open(new_window, answer, own_home, tmp_path):
    earlier = (Path(__file__).parents[1] / "model/samples/version-1.gridpress").read_bytes()
    (recent := tmp_path / "Recent.gridpress").write_bytes(earlier)
    (own_home / "preferences.ini").write_text(f"[General]\nrecent={recent.as_posix()}\n")
    (own_home / "recovery").mkdir()
    (own_home / "recovery/0123456789abcdef.gridpress").write_bytes(earlier)
    (own_home / "recovery/0123456789abcdef.origin").write_text('{"path":"/books/Pond.gridpress","digest":"00"}')
    recovering, opening = new_window(), new_window()
    answer("Recover")
    recovering.opener.offer_recovery()
    click(button_named(opening, "Open Recent"))
    assert recovering.session.project == opening.session.project == read_book(recent).project
    assert recovering.session.project.puzzles and recovering.document.name == "Pond"
