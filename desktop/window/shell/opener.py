"""Every way in which a book begins, or a file comes into one."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QFileInfo, QMimeData, QTimer
from PySide6.QtWidgets import QApplication

from desktop.core.kept import read_kept, with_kept
from desktop.core.opening import SavedBook, add_puzzle_file, file_type, read_book, with_sample_words
from desktop.core.presets import PRESETS, as_newspaper_book, with_preset
from desktop.window.shell.autosave import RecoveryCopy, abandoned_copies
from desktop.window.shell.book_window import BookWindow
from desktop.window.shell.document import BOOK_FILTER
from desktop.window.widgets import dialogs
from model.errors import Refusal
from model.project import Project
from model.storage.backups import interrupted_writes
from model.storage.project_file import SUFFIX
from model.text.phrasing import counted

if TYPE_CHECKING:
    from generator.planning.outcome import Outcome

SMALL_BOOK = 150_000  # bytes that can be read and checked without the window feeling it
NOTES_DELAY_MS = 50  # in which a new window can appear before its message does
NEWSPAPER_KINDS: dict[str | None, str] = {"American": "american", "British": "british"}


class Opener:
    """Starts books and opens files for a window. It imports the readers late, so that the window starts quickly."""

    def __init__(self, window: BookWindow) -> None:
        self._window, self._session = window, window.session
        self.preset = PRESETS[0]  # for a new book; the welcome view sets it
        self._session.next_volume_asked.connect(self.ask_for_next_volume)

    def choose_file(self) -> None:
        from desktop.window.words.importing import LIST_FILTER
        from model.importers.puzzles.crosswords import SUFFIXES

        patterns = " ".join([f"*{SUFFIX}", *re.findall(r"\*\.\w+", LIST_FILTER), *(f"*{each}" for each in SUFFIXES)])
        kinds = f"Books, word lists and crosswords ({patterns});;{BOOK_FILTER};;{LIST_FILTER}"
        if path := dialogs.choose_file(self._window, "Open", kinds):
            self.open_file(path)

    def open_file(self, path: Path) -> None:
        try:
            if file_type(path) == "book":
                self._open_book(path)
            elif file_type(path) == "puzzle":
                self._add(lambda: self._add_crossword(add_puzzle_file(self._session.project, path)))
            else:
                self._import_lists([path])
        except Refusal as refusal:
            dialogs.tell(self._window, "The file could not be opened", str(refusal))

    def paste(self) -> None:
        self.take(*contents_of(QApplication.clipboard().mimeData()))

    def take(self, paths: list[Path], text: str) -> None:
        """Open the files, or else read the text, that were dropped or pasted."""
        lists = [path for path in paths if file_type(path) == "list"]
        for path in paths:
            if path not in lists:
                self.open_file(path)
        if lists:
            self._import_lists(lists)
        if not paths:
            from desktop.window.words.importing import import_text

            self._add(lambda: import_text(self._session, self._window, text))

    def _import_lists(self, paths: list[Path]) -> None:
        from desktop.window.words.importing import import_files

        self._add(lambda: import_files(self._session, self._window, paths))

    def type_own(self) -> None:
        self._add(lambda: self._window.show_step("words"))

    def pick_themes(self) -> None:
        from desktop.window.words.adding_themes import pick_themes

        is_new = self._window.step is None
        book = with_preset(Project(), self.preset).book if is_new else self._session.project.book
        pick_themes(self._session, self._window, book.readers, self._add)

    def try_sample(self) -> None:
        def add() -> None:
            before = self._session.project
            self._session.apply("sample words", with_sample_words(before, self.preset))
            self._window.show_step("words")
            added = len(self._session.project.entries) - len(before.entries)
            self._session.notify(f"Here are {counted(added, 'sample word')}. Change any, or go on to Puzzles.")

        self._add(add)

    def general_knowledge(self) -> None:
        answer = dialogs.ask(
            self._window,
            "Which style of crossword?",
            "In an American grid every letter is part of two answers. A British grid is a lattice, with about half "
            "of its letters crossed. The words and the model-written clues come from the built-in bank.",
            *("American", "British", "Cancel"),
            tone="info",
        )
        if kind := NEWSPAPER_KINDS.get(answer):
            self._window.document.start(as_newspaper_book(self._blank_book(), kind))
            self._window.show_step("puzzles")

    def _blank_book(self) -> Project:
        return self._with_kept(with_preset(Project(), self.preset))

    def _with_kept(self, project: Project) -> Project:
        try:
            return with_kept(project, read_kept())
        except Refusal as refusal:
            self._session.refuse(refusal)
            return project

    def ask_for_next_volume(self) -> None:
        from desktop.window.shell.next_volume import NextVolumeDialog

        if not self._session.project.puzzles:
            self._session.refuse("Make this book's puzzles first, so that the next volume can keep clear of them.")
        elif self._session.ready():
            NextVolumeDialog(self._session, self._window, self._show_next_volume).open()

    def _show_next_volume(self, started: "Outcome") -> None:
        project = self._with_kept(started.project)

        def load(window: BookWindow) -> None:
            window.document.start(project)
            if started.notes:
                heading, text = f"This is volume {project.book.volume}", "\n\n".join(started.notes)
                QTimer.singleShot(NOTES_DELAY_MS, window, lambda: dialogs.tell(window, heading, text, "info"))

        _in_new_window(self._window, "words" if project.entries else "puzzles", load)

    def _add(self, add: Callable[[], object]) -> None:
        """Add something to the open book, or to a new one of the kind chosen in the welcome view."""
        self._window.finish_typing()
        if self._session.ready():
            if self._window.step is None:
                self._window.document.start(self._blank_book())
            add()

    def _add_crossword(self, project: Project) -> None:
        from model.importers.puzzles.crosswords import rights_reminder

        index = len(project.puzzles) - 1
        self._session.apply("added crossword", project)
        self._session.show_puzzle.emit(index)
        self._session.notify(rights_reminder(project, index))

    def _open_book(self, path: Path) -> None:
        if window := self._window.window_of(path):
            window.come_forward()
        elif QFileInfo(path).size() > SMALL_BOOK and not self._session.busy:
            self._session.run("Opening the book", lambda workers, progress: _read_large_book(path), self._show_book)
        else:
            self._show_book(read_book(path))

    def _show_book(self, book: SavedBook) -> None:
        _in_free_window(self._window, _first_step(book.project), lambda window: window.document.open(book))

    def offer_recovery(self) -> None:
        for copy in abandoned_copies():
            try:
                self._offer(copy, read_book(copy.path).project)
            except Refusal:
                text = f"The copy is damaged or was made by a newer Gridpress. It is kept as {copy.set_aside()}."
                dialogs.tell(self._window, "Unsaved work could not be recovered", text)

    def report_interrupted_writes(self) -> None:
        if warnings := list(interrupted_writes()):
            dialogs.tell(self._window, "An export was cut short", "\n\n".join(warnings))

    def _offer(self, copy: RecoveryCopy, project: Project) -> None:
        name = Path(copy.origin().path).stem or project.book.title
        holds = counted(len(project.entries), "word")
        holds += f" and {counted(len(project.puzzles), 'puzzle')}" if project.puzzles else ""
        when = copy.written()
        answer = dialogs.ask(
            self._window,
            "Recover your unsaved work?",
            f"Gridpress stopped before “{name}” was saved. A copy from {when.day} {when:%B at %H:%M} has {holds}.",
            *("Recover", "Discard it", "Not now"),
            tone="info",
        )
        if answer == "Recover":
            _in_free_window(self._window, _first_step(project), lambda window: window.document.recover(copy, project))
        elif answer == "Discard it":
            copy.discard()
        else:
            copy.release()


def _first_step(project: Project) -> str:
    return "puzzles" if project.puzzles else "words"


def _in_free_window(window: BookWindow, step: str, load: Callable[[BookWindow], None]) -> None:
    """Load a book into this window if it has none, or else into a new one, so that opening loses nothing."""
    if window.step is None:
        load(window)
        window.show_step(step)
        window.come_forward()
    else:
        _in_new_window(window, step, load)


def _in_new_window(beside: BookWindow, step: str, load: Callable[[BookWindow], None]) -> None:
    """It appears in a moment, since building it all at once would stall the windows that are open."""
    new = type(beside)()
    new.builder.build_soon(step, partial(_in_free_window, new, step, load))


def _read_large_book(path: Path) -> SavedBook:
    book = read_book(path)
    _ = book.project.outdated_puzzles  # here, so that the window's thread finds it worked out
    return book


def contents_of(data: QMimeData | None) -> tuple[list[Path], str]:
    if data is None:
        return [], ""
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()], data.text()
