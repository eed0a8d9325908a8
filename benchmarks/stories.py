"""What a user does in the window. This is imported beside it, so it loads nothing that the window would not."""

import tempfile
import time
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from unittest import mock

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from benchmarks import targets
from benchmarks.driver import Driver, after, key
from benchmarks.job import FIRST_KINDS, LIST_FILES, Job
from desktop.window.shell.book_window import windows
from desktop.window.shell.step_bar import STEPS
from desktop.window.widgets import theme
from model.project import Project

CANCEL_DELAYS = (0.02, 0.15, 0.3, 0.5, 1.2)  # seconds, so as to meet each stage of the work
SETTLING_SECONDS = 0.3  # between a change of settings and the click on Make


def import_list(driver: Driver, job: Job, name: str) -> None:
    def accepted() -> bool:
        if (dialog := QApplication.activeModalWidget()) and dialog.add.isEnabled():
            QTest.keyClick(dialog, Qt.Key.Key_Return)
        return len(driver.session.project.entries) == job.imported_rows

    path = job.folder / LIST_FILES[name]
    driver.watch(f"Import {name}", lambda: driver.window.opener.open_file(path), accepted, targets.SMOOTH_LOAD)
    driver.pause()


def _open(driver: Driver, path: Path) -> None:
    driver.wait(lambda: driver.window.opener.open_file(path), lambda: driver.session.path)
    driver.pause()


def edit_words(driver: Driver, job: Job, book: Path) -> None:
    _open(driver, book)
    driver.watch("Show the words", lambda: driver.window.show_step("words"))
    driver.pause()
    view, session = driver.views["words"], driver.session
    table, watch = view.table, partial(driver.watch, target=targets.AT_ONCE)
    for column in range(table.model().columnCount()):
        watch("Sort", partial(table.sortByColumn, column, Qt.SortOrder.AscendingOrder))
    for column in range(3):
        table.go_to(job.rows // 2, column)
        table.setFocus()
        for which in (Qt.Key.Key_A, Qt.Key.Key_B, Qt.Key.Key_Return):
            watch("Type in a cell", key(which))
        for act in (table.insert_row, table.delete_rows):
            watch("Insert or delete a row", act)
        for act in (session.undo, session.undo, session.undo, session.redo):
            watch("Undo or redo", act)
    assert session.past
    watch("Select all", key(Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier))
    driver.watch("Copy all", table.copy)
    driver.watch("Set every row's category", lambda: table.set_selected("category", "All"))
    watch("Undo or redo", session.undo)
    view.replace_bar.old.setText("the")
    driver.watch("Replace all", view.replace_bar.all.click)
    view.filters.search.setText("the")
    driver.watch("Search", view.filters.apply)
    driver.pause()


def edit_puzzles(driver: Driver, book: Path) -> None:
    from desktop.window.puzzles.viewer import PLAY

    _open(driver, book)
    view, watch = driver.views["puzzles"], partial(driver.watch, target=targets.AT_ONCE)
    bar, clues = view.shelf.verticalScrollBar(), view.viewer.clues.list
    for _ in range(3):
        watch("Scroll the thumbnails", lambda: bar.setValue(bar.value() + bar.pageStep()))
        choose = partial(QTest.keyClick, view.shelf, Qt.Key.Key_Right)
        for act in (choose, view.commands.later.trigger, view.commands.lock.trigger, driver.session.undo):
            watch("Choose, move or lock a puzzle", act)
    clues.setCurrentIndex(clues.model().index(1, 0))
    watch("Pick up a word", view.viewer.rail.commands["move"].trigger)
    word = clues.rows[1].word
    watch("Change a clue", lambda: clues.edited.emit(word, "Another clue"))
    assert driver.session.project.entry_of(word).clue == "Another clue"
    view.viewer.modes.setCurrentIndex(PLAY)
    watch("Type in Play", lambda: QTest.keyClicks(view.viewer.grid, "e"))


def switch_theme(driver: Driver, book: Path) -> None:
    _open(driver, book)
    for step in STEPS:
        driver.wait(partial(driver.window.show_step, step))
        for mode in ("dark", "light"):
            driver.pause()
            driver.watch("Switch between light and dark", partial(theme.apply, mode), driver.window.updatesEnabled)
    driver.pause()


def make(driver: Driver, job: Job, book: Path, kinds: Sequence[str]) -> None:
    _open(driver, book)
    session, click = driver.session, driver.views["puzzles"].make.click
    for kind in kinds:
        settings = job.settings(kind)
        session.start(replace(session.project, puzzles=(), settings=settings), None)
        driver.pause()
        driver.watch(f"Make puzzles, {kind}", click, lambda: session.project.puzzles)
        if kind in FIRST_KINDS:
            session.start(replace(session.project, settings=replace(settings, effort="thorough")), None)
            _cancel_making(driver)


def _cancel_making(driver: Driver) -> None:
    for delay in CANCEL_DELAYS:
        driver.wait(driver.views["puzzles"].make.click, after(delay))
        if driver.session.busy:
            driver.watch("Cancel", driver.window.overlay.cancel.click, target=targets.CANCEL)


def make_and_export(driver: Driver, job: Job, book: Path) -> None:
    """In one sitting, so that what each step leaves in memory adds up."""
    _open(driver, book)
    session, unmade = driver.session, replace(driver.session.project, puzzles=())
    driver.wait(partial(session.start, unmade, None), after(SETTLING_SECONDS))
    for step in ("words", "puzzles"):
        driver.wait(partial(driver.window.show_step, step))
        driver.pause()
    driver.watch(
        "Make puzzles, after reading the list", driver.views["puzzles"].make.click, lambda: session.project.puzzles
    )
    _preview_and_export(driver, job, ", after making")


def make_themed(driver: Driver, book: Path) -> None:
    _open(driver, book)
    session = driver.session
    driver.wait(partial(session.start, replace(session.project, puzzles=()), None), after(SETTLING_SECONDS))
    driver.watch("Make a themed book", driver.views["puzzles"].make.click, lambda: session.project.puzzles)


def follow_up(driver: Driver, job: Job, book: Path, corrections: Path) -> None:
    from desktop.window.clues.sheet_dialog import SheetDialog
    from desktop.window.shell.next_volume import NextVolumeDialog

    _open(driver, book)
    window, session, before = driver.window, driver.session, driver.session.project
    driver.watch("Show all clues", partial(window.show_step, "clues"), lambda: not driver.views["clues"].clues.pending)
    view = driver.views["clues"]
    with _choosing(path := job.folder / f"{time.monotonic_ns()}.xlsx"):
        driver.watch("Write the clue sheet", view.send.click, path.exists)
    with mock.patch.object(QFileDialog, "getOpenFileName", return_value=(str(corrections), "")):
        driver.watch("Read the corrections", view.take_back.click, lambda: window.findChild(SheetDialog))
    apply = window.findChild(SheetDialog).apply.click
    driver.watch("Apply the corrections", apply, lambda: session.project is not before and not view.clues.pending)

    def has_begun() -> bool:
        if notes := QApplication.activeModalWidget():
            notes.close()
        return len(windows) > 1 and windows[-1].isVisible()

    driver.wait(window.opener.ask_for_next_volume)
    driver.watch("Start the next volume", window.findChild(NextVolumeDialog).start.click, has_begun)


def publish(driver: Driver, job: Job, path: Path) -> None:
    window = driver.window
    driver.watch("Open a book", lambda: window.opener.open_file(path), lambda: driver.session.path)
    driver.watch("Show the words", partial(window.show_step, "words"))  # so that their screening takes its memory
    _preview_and_export(driver, job)
    book, export = driver.views["book"], driver.views["export"]
    project = driver.session.project
    recoloured = partial(driver.session.apply, "cover", replace(project, cover=replace(project.cover, colours="teal")))
    driver.watch("Preview a new cover", recoloured, lambda: not export.pending and export.cover.viewer.pictures)
    driver.wait(lambda: window.show_step("book"), lambda: book.up_to_date)

    def is_shown() -> bool:
        return book.up_to_date and not book.viewer.pending

    title = book.panel.controls["title"]
    driver.watch("Preview a new title", partial(title.setText, "A Title"), is_shown, targets.NEW_PREVIEW)
    reclued = partial(driver.session.apply, "clue", _with_new_clue(driver.session.project))
    driver.watch("Preview a new clue", reclued, is_shown, targets.NEW_PREVIEW)
    driver.watch("Turn a page", book.pager.forward.click, lambda: book.viewer.page - 1 in book.viewer.pictures)
    driver.pause()
    with _choosing(job.book(str(time.monotonic_ns()))):
        driver.watch("Save", window.document.save_as, lambda: not window.document.unsaved)


def export_at_once(driver: Driver, job: Job, book: Path) -> None:
    """Straight from the preview, without waiting for the proof check."""
    views, show = driver.views, driver.window.show_step
    _open(driver, book)
    driver.wait(partial(show, "book"), lambda: views["book"].viewer.pictures)
    driver.wait(partial(show, "export"))
    with _choosing(path := job.folder / f"{time.monotonic_ns()}.pdf"):
        driver.watch("Export before the check has ended", views["export"].export_button.click, path.exists)


def _with_new_clue(project: Project) -> Project:
    from model.edits.words import with_changed

    return with_changed(project, [replace(project.entry_of(project.puzzles[0].body.words[0]), clue="Another clue")])


def publish_longest(driver: Driver, job: Job, book: Path, kind: str) -> None:
    _open(driver, book)
    _preview_and_export(driver, job, f", longest {kind} book")


def _preview_and_export(driver: Driver, job: Job, of: str = "") -> None:
    views, show = driver.views, driver.window.show_step
    for name, step, done in (
        ("Preview", "book", lambda: views["book"].viewer.pictures),
        ("Proof check and cover", "export", lambda: not views["export"].pending),
    ):
        driver.pause()
        driver.watch(name + of, partial(show, step), done)
    with _choosing(path := job.folder / f"{time.monotonic_ns()}.pdf"):
        driver.watch(f"Export the PDFs{of}", views["export"].export_button.click, path.exists)


def share(driver: Driver, job: Job, book: Path) -> None:
    from desktop.core.export.formats import FORMATS
    from desktop.window.puzzles.exporting import ExportDialog

    _open(driver, book)
    for name in FORMATS:
        folder = Path(tempfile.mkdtemp(dir=job.folder))
        driver.wait(driver.views["puzzles"].commands.export.trigger)
        dialog = next(each for each in driver.window.findChildren(ExportDialog) if each.isVisible())
        dialog.all.setChecked(True)
        for other, box in dialog.formats.items():
            box.setChecked(other == name)
        with mock.patch.object(QFileDialog, "getExistingDirectory", return_value=str(folder)):
            driver.watch(f"Save {name} files", dialog.save.click)
        assert len(list(folder.iterdir())) >= job.few


def _choosing(path: Path) -> "mock._patch[mock.Mock]":
    return mock.patch.object(QFileDialog, "getSaveFileName", return_value=(str(path), ""))
