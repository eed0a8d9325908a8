from PySide6.QtWidgets import QApplication

from desktop.window.shell.backups_dialog import BackupsDialog
from desktop.window.shell.book_window import windows
from generator.kinds.registry import BODIES
from model.storage.backups import UNFINISHED, list_backups, replace_files
from model.storage.project_file import open_project, save_project
from tests.desktop.driving import button_named, click, press, retitle
from tests.support import POND, drawn_project


def show_backups(window):
    file_menu = window.menuBar().actions()[0].menu()
    next(action for action in file_menu.actions() if action.text() == "&Backups…").trigger()
    QApplication.processEvents()
    return window.findChild(BackupsDialog)


def test_a_book_that_was_saved_over_opens_again_from_the_file_menu(window, qtbot, choose, tmp_path):
    save_project(other := drawn_project(POND, POND), path := tmp_path / "Other.gridpress")
    click(button_named(window, "Try the sample"))
    choose(path)
    press(window, "Ctrl+S")
    assert "File > Backups" in window.overlay.remark.text()
    dialog = show_backups(window)
    assert [dialog.table.topLevelItem(0).text(column) for column in (0, 2)] == ["Other.gridpress", str(tmp_path)]
    click(dialog.open_button)
    qtbot.waitUntil(windows[-1].isVisible)
    assert (windows[-1].session.project, windows[-1].session.path) == (other, None)
    assert windows[-1].isWindowModified()


def test_saving_often_keeps_only_the_book_as_it_was_opened(window, tmp_path):
    save_project(opened := drawn_project(POND), path := tmp_path / "Pond.gridpress")
    window.opener.open_file(path)
    for title in ("One", "Two", "Three"):
        retitle(window, title)
        press(window, "Ctrl+S")
    assert [open_project(backup.folder / path.name, BODIES) for backup in list_backups()] == [opened]


def test_a_copy_of_a_replaced_file_can_be_saved(window, choose, tmp_path):
    (path := tmp_path / "Pond.pdf").write_bytes(b"earlier")
    replace_files({path: b"new"})
    choose(copy := tmp_path / "Back.pdf")
    click(show_backups(window).copy_button)
    assert copy.read_bytes() == b"earlier"


def test_with_no_backups_the_dialog_says_so(window):
    dialog = show_backups(window)
    assert dialog.news.text() == "Nothing has been replaced yet." and not dialog.open_button.isEnabled()


def test_the_next_start_says_that_an_export_was_cut_short(window, qtbot, answer, tmp_path):
    (path := tmp_path / "Pond.pdf").write_bytes(b"earlier")
    (replace_files({path: b"new"}).folder / UNFINISHED).write_text("")
    said = answer("OK")
    window.opener.report_interrupted_writes()
    qtbot.waitUntil(lambda: bool(said))
    assert "“Pond.pdf”" in said[0]
