"""A window on one book: its session, its file, and the view of each step. `Window` adds the menus and bars."""

import contextlib
from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QObject, QSize, Qt, QTimer, Signal, SignalInstance
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QWidget

from desktop.window.shell.document import Document
from desktop.window.shell.step_bar import STEPS, step_after
from desktop.window.shell.views import PAUSE_MS, ViewBuilder
from desktop.window.state.preferences import preferences
from desktop.window.state.session import Session
from desktop.window.widgets import dialogs, editors, theme

USUAL_SIZE, LEAST_SIZE = QSize(1360, 860), QSize(1040, 600)
CASCADE = 32  # pixels by which a new window is offset from the last

windows: list["BookWindow"] = []


class BookWindow(QMainWindow):
    step_shown = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        theme.style_window(self)
        self.step: str | None = None  # None in the welcome view
        self._step_before = "puzzles"
        self.views: dict[str, QWidget] = {}
        self.session = Session(parent=self)
        self.document = Document(self.session, self)
        self.stack = QStackedWidget()
        self.builder = ViewBuilder(self.session, self._add_view, self)
        self._focus_before_job: QWidget | None = None
        self._language_finder: QObject | None = None
        self._connect()
        self._place()
        self._show_name()
        self.builder.prepare(["words", "puzzles"])  # a saved book opens at either
        windows.append(self)

    def _connect(self) -> None:
        session = self.session
        self.document.changed.connect(self._show_name)
        theme.changed.connect(self._follow_theme)
        session.interrupting.connect(self.finish_typing)
        session.busy_changed.connect(self._disable_views)
        session.refused.connect(lambda text: dialogs.tell(self, "That could not be done", text))
        session.reported.connect(lambda heading, text: dialogs.tell(self, heading, text, "info"))
        session.show_step.connect(self.show_step)
        session.go_back.connect(lambda: self.show_step(self._step_before))
        session.show_entry.connect(partial(self._show_in_step, "words", session.show_entry))
        session.show_puzzle.connect(partial(self._show_in_step, "puzzles", session.show_puzzle))
        session.show_page.connect(partial(self._show_in_step, "book", session.show_page))

    def _show_in_step(self, step: str, signal: SignalInstance, target: int) -> None:
        new = step not in self.views
        self.show_step(step)
        if new:  # it was not yet listening
            signal.emit(target)

    def _place(self) -> None:
        room = self.screen().availableSize()
        self.setMinimumSize(LEAST_SIZE)
        self.resize(USUAL_SIZE.boundedTo(room))
        geometry = preferences().value("geometry")
        if isinstance(geometry, QByteArray):
            self.restoreGeometry(geometry)
        elif room.height() < USUAL_SIZE.height() and room.width() >= LEAST_SIZE.width():
            self.setWindowState(Qt.WindowState.WindowMaximized)
        if windows:
            self.move(windows[-1].x() + CASCADE, windows[-1].y() + CASCADE)

    def show_step(self, step: str) -> None:
        if step != self.step:
            self.finish_typing()
            self.builder.build(step)
            self._watch_language()
            self.step, self._step_before = step, self.step or self._step_before
            self.stack.setFocus()  # or the stack would hand it to the view's first control
            self.stack.setCurrentWidget(self.views[step])
            (self.views[step].focusWidget() or self.views[step]).setFocus()
            self._show_name()
            self.builder.prepare([step_after(step) or step, *STEPS])
        self.step_shown.emit(step)

    def _watch_language(self) -> None:
        from desktop.window.state.language_finder import LanguageFinder  # not at start-up, since it loads every kind

        self._language_finder = self._language_finder or LanguageFinder(self.session, self)

    def _add_view(self, step: str, view: QWidget) -> None:
        self.views[step] = view
        self.stack.addWidget(view)
        view.setEnabled(self._is_usable(step))
        view.ensurePolished()

    def _follow_theme(self) -> None:
        """Restyling all the views at once would stall the window, so those that are out of sight leave it meanwhile."""
        for step, view in self.views.items():
            if step != self.step:
                view.setParent(None)
                self.builder.add_again(step, view)
        self.setUpdatesEnabled(False)  # or it would be seen half in each theme
        QTimer.singleShot(PAUSE_MS, self, self._restyle)

    def _restyle(self) -> None:
        theme.style_window(self)
        QTimer.singleShot(PAUSE_MS, self, lambda: self.setUpdatesEnabled(True))

    def finish_typing(self) -> None:
        if self.isActiveWindow():  # any other handed its typing over on losing the focus
            editors.finish_typing()

    def window_of(self, path: Path) -> "BookWindow | None":
        for window in windows:
            with contextlib.suppress(OSError):
                if window.session.path and window.session.path.samefile(path):
                    return window
        return None

    def come_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.show()
        self.raise_()
        self.activateWindow()

    def _show_name(self) -> None:
        name = self.document.name.replace("[*]", "[*][*]") if self.step else ""
        self.setWindowTitle(f"{name}[*] – Gridpress" if name else "Gridpress[*]")
        self.setWindowModified(self.document.unsaved)

    def _is_usable(self, step: str) -> bool:
        """During a job the Puzzles view stays live, to show the puzzles as they come, and sometimes the Book view."""
        return not self.session.busy or step == "puzzles" or (step == "book" and self.session.design_editable)

    def _disable_views(self, busy: bool) -> None:
        if busy:
            self._focus_before_job = self.focusWidget()
            if self.step != "puzzles":
                self.stack.setFocus()  # or it would move on to the steps
        for step, view in self.views.items():
            view.setEnabled(self._is_usable(step))
        if not busy and self._focus_before_job:
            with contextlib.suppress(RuntimeError):  # it has been deleted
                if self._focus_before_job.isVisible():
                    self._focus_before_job.setFocus()
            self._focus_before_job = None

    def closeEvent(self, event: QCloseEvent) -> None:
        if self not in windows:
            return
        event.ignore()  # until the very end, so that an error on the way leaves the book open
        self.finish_typing()
        with self.session.results_held():
            if not self.document.may_close():
                return
            self.session.close()
        self.document.close()
        if self.isVisible():
            preferences().setValue("geometry", self.saveGeometry())
        windows.remove(self)
        event.accept()
