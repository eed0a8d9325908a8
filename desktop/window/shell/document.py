"""A session's book on the disk: opening, saving, and the recovery copy that covers the time between."""

import logging
import re
import time
from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QWidget

from desktop.core.opening import SavedBook
from desktop.window.shell.autosave import Origin, RecoveryCopy
from desktop.window.state.preferences import remember_book
from desktop.window.state.session import Session
from desktop.window.widgets import dialogs
from model.errors import Refusal
from model.project import Project
from model.stock_title import is_stock_title
from model.storage.backups import is_backup, replace_files
from model.storage.files import digest_of, write_file
from model.storage.project_file import SUFFIX, encode_project

BOOK_FILTER = f"Gridpress books (*{SUFFIX})"
AUTOSAVE_MS = 500
AUTOSAVE_SHARE = 10  # a book with large attachments waits this many times as long as its copy takes to write
LARGE_BOOK = 10_000  # rows and placed words, from which the window does not wait for a save


class _Save(NamedTuple):
    project: Project
    path: Path
    is_own_file: bool
    written: Future[tuple[str, bool]]  # the file's digest, and whether a backup was kept


class Document(QObject):
    changed = Signal()  # its name, or whether it is saved
    _autosave_failed = Signal(str)
    _save_ended = Signal()

    def __init__(self, session: Session, window: QWidget) -> None:
        super().__init__(window)
        self._session, self._window = session, window
        self._saved: Project | None = session.project
        self._digest = ""  # of the file as this window last read or wrote it
        self._last_written: Path | None = None
        self._copy = RecoveryCopy()
        self._copied: Project | None = None  # what that holds
        self._writer = ThreadPoolExecutor(1)
        self._writing: Future[None] = self._writer.submit(lambda: None)
        self._saving: _Save | None = None
        self._seconds_to_write, self._warned = 0.0, False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._autosave)
        self._autosave_failed.connect(self._warn)
        self._save_ended.connect(self._finish_saving, Qt.ConnectionType.QueuedConnection)
        session.changed.connect(self._edited)

    @property
    def unsaved(self) -> bool:
        return self._session.project != self._saved

    @property
    def name(self) -> str:
        if self._session.path:
            return self._session.path.stem
        project = self._session.project
        title, number = project.shown_title.strip() or "Untitled", str(project.book.volume or "")
        # The stock title follows the puzzles, so until there are some it may name the wrong kind.
        if not (project.puzzles or number) and is_stock_title(title, project):
            return "New poster" if project.poster.is_chosen else "New book"
        return title if number in title else f"{title} {number}"  # or Save would offer an earlier volume's file

    def start(self, project: Project, path: Path | None = None, digest: str = "") -> None:
        self._saved, self._digest = project, digest
        self._session.start(project, path)

    def open(self, book: SavedBook) -> None:
        if is_backup(book.path):
            # As an unsaved book, so that Save never puts new work where old backups are deleted.
            self._saved, self._digest = None, ""
            self._session.start(book.project, None)
            return
        self.start(book.project, book.path.absolute(), book.digest)
        remember_book(book.path)

    def recover(self, copy: RecoveryCopy, project: Project) -> None:
        """Carry on from a recovery copy. The copy stays until the book is saved, in case of a second crash."""
        origin = copy.origin()
        self._drop_copy()
        self._copy, self._saved, self._digest = copy, None, origin.digest
        self._session.start(project, Path(origin.path) if origin.path else None)

    def save(self) -> bool:
        """False if the user cancels, or the book cannot be written. A large book is still being written on return."""
        self._finish_saving()
        path = self._session.path
        return self._save_to(path) if path else self.save_as()

    def save_as(self) -> bool:
        self._finish_saving()
        name = self._session.path or re.sub(r'[\x00-\x1f<>:"/\\|?*]+', " ", self.name)[:80].strip(" .") + SUFFIX
        path = dialogs.choose_target(self._window, "Save the book", str(name), BOOK_FILTER)
        return self._save_to(path) if path else False

    def _save_to(self, path: Path) -> bool:
        is_own_file = path == self._session.path
        if is_own_file and self._changed_elsewhere(path):
            is_own_file = False
            answer = dialogs.ask(
                self._window,
                f"“{path.name}” was changed somewhere else",
                "Another window or program has saved it since you opened it. That version would go to the backups.",
                *("Save a copy…", "Replace it", "Cancel"),
            )
            if answer == "Save a copy…":
                copy = dialogs.choose_target(
                    self._window, "Save a copy", str(path.with_stem(f"{path.stem} copy")), BOOK_FILTER
                )
                return self._save_to(copy) if copy else False
            if answer != "Replace it":
                return False
        self._autosave()  # first, so that a crash in the middle of saving loses nothing
        project = self._session.project
        self._saving = _Save(project, path, is_own_file, self._writer.submit(self._write, project, path))
        if len(project.entries) + sum(len(puzzle.body.words) for puzzle in project.puzzles) < LARGE_BOOK:
            return self._finish_saving()
        self._saving.written.add_done_callback(lambda _: self._save_ended.emit())
        return True

    def _write(self, project: Project, path: Path) -> tuple[str, bool]:
        """In the writer's thread. Saving over this window's own save keeps no backup."""
        data, backup = encode_project(project), None
        if path == self._last_written and not self._changed_elsewhere(path):
            write_file(path, data)
        else:
            backup = replace_files({path: data})
            self._last_written = path
        return digest_of(data), backup is not None

    def _finish_saving(self) -> bool:
        """Wait for any save that is under way, and return False if the book could not be written."""
        saving, self._saving = self._saving, None
        if saving is None:
            return True
        try:
            self._digest, backed_up = saving.written.result()
        except Refusal as refusal:
            self._autosave()  # for any edits that were made meanwhile
            answer = dialogs.ask(self._window, "The book was not saved", str(refusal), "Save elsewhere…", "Cancel")
            return answer == "Save elsewhere…" and self.save_as() and self._finish_saving()
        self._saved, self._session.path, self._copied = saving.project, saving.path, None
        self._autosave()  # which drops the recovery copy, or renews it if the book has been edited
        remember_book(saving.path)
        self.changed.emit()
        self._session.notify_saved(f"Saved “{saving.path.name}”.", backed_up and not saving.is_own_file)
        return True

    def _changed_elsewhere(self, path: Path) -> bool:
        try:
            return digest_of(path.read_bytes()) != self._digest
        except OSError:  # gone, so there is nothing to lose; or out of reach, which the write will explain
            return False

    def may_close(self) -> bool:
        self._finish_saving()
        if not self.unsaved:
            return True
        question = f"Save “{self.name}” before closing?", "If you don’t save, your changes will be lost."
        answer = dialogs.ask(self._window, *question, "Save", "Don’t save", "Cancel")
        return self.save() and self._finish_saving() if answer == "Save" else answer == "Don’t save"

    def close(self) -> None:
        self._session.changed.disconnect(self._edited)
        self._drop_copy()
        self._writer.shutdown()

    def _edited(self) -> None:
        if not self._timer.isActive():  # not restarted, so that steady typing is saved too
            self._timer.start(max(AUTOSAVE_MS, round(self._seconds_to_write * AUTOSAVE_SHARE * 1000)))
        self.changed.emit()

    def _autosave(self) -> None:
        if self._saving:  # which does this when it ends
            return
        if not self.unsaved:
            self._drop_copy()
            return
        origin = Origin(str(self._session.path or ""), self._digest)
        self._writing = self._writer.submit(self._write_copy, self._session.project, origin)

    def _write_copy(self, project: Project, origin: Origin) -> None:
        if project is self._copied:
            return
        start = time.monotonic()
        try:
            self._copy.write(project, origin)
            self._copied = project
        except Refusal as refusal:
            self._autosave_failed.emit(str(refusal))
        except Exception:  # the executor would keep it to itself
            logging.exception("Autosave failed")
            self._autosave_failed.emit("The reason is in the log, under Help.")
        self._seconds_to_write = time.monotonic() - start

    def _drop_copy(self) -> None:
        self._timer.stop()
        wait([self._writing])
        self._copy.discard()
        self._copied = None

    def _warn(self, reason: str) -> None:
        if not self._warned:
            self._warned = True
            dialogs.tell(self._window, "Autosave is not working", f"{reason} Meanwhile, save your book often.")
