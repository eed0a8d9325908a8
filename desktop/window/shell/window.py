"""The main window: the welcome view at first, then one book, with its menus, step bar and overlays."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QDragEnterEvent, QDragLeaveEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from desktop.window.shell.book_window import BookWindow, windows
from desktop.window.shell.menus import Menus
from desktop.window.shell.opener import Opener, contents_of
from desktop.window.shell.overlays import DropHint, Overlay
from desktop.window.shell.step_bar import StepBar
from desktop.window.welcome.view import Welcome
from desktop.window.widgets.basics import column, frame


class Window(BookWindow):
    def __init__(self) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        self.opener = Opener(self)
        self.menus = menus = Menus(self, self.opener)
        self.welcome = Welcome(self.opener)
        self.step_bar = StepBar(self.session, self.document, menus.undo, menus.redo, menus.save, menus.guide)
        self.stack.addWidget(self.welcome)
        self.setCentralWidget(frame(column(self.step_bar, self.stack, spacing=0)))
        self.step_bar.hide()
        self.overlay, self._drop_hint = Overlay(self.session, self.stack), DropHint(self)
        self.step_shown.connect(self._follow_step)
        self.welcome.starts["Open a word list"].setFocus()

    def _follow_step(self, step: str) -> None:
        self.step_bar.show()
        self.step_bar.show_step(step)
        self.menus.refresh()
        self.overlay.raise_()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.source() is None and any(contents_of(event.mimeData())):
            event.setDropAction(Qt.DropAction.CopyAction)  # a move would take the text out of its source
            event.accept()
            self._drop_hint.cover()

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self._drop_hint.hide()

    def dropEvent(self, event: QDropEvent) -> None:
        self._drop_hint.hide()
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        contents = contents_of(event.mimeData())
        QTimer.singleShot(0, self, lambda: self.opener.take(*contents))  # the file manager is frozen until this returns


def front_window() -> Window:
    """The active window, or else the newest, or else a new one."""
    candidates = (QApplication.activeWindow(), *reversed(windows))
    window = next((each for each in candidates if isinstance(each, Window)), None) or Window()
    window.show()
    return window
