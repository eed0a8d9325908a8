"""Starts the window, and clears up after it."""

import gc
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from desktop.window.shell.book_window import windows
from desktop.window.shell.crash_report import CrashReporter
from desktop.window.shell.menus import chosen_theme
from desktop.window.shell.window import Window, front_window
from desktop.window.state import memory
from desktop.window.widgets import theme
from model.garbage import return_large_buffers_when_freed
from model.version import __version__

# A repaint enters Python many times, and each time waits this long for a busy job thread to let go.
SWITCH_SECONDS = 0.0001


class Application(QApplication):
    def __init__(self) -> None:
        super().__init__(["gridpress"])
        self.setApplicationName("Gridpress")
        self.setApplicationVersion(__version__)
        self.setDesktopFileName("gridpress")
        self.setWindowIcon(theme.app_icon())
        sys.setswitchinterval(SWITCH_SECONDS)
        return_large_buffers_when_freed()
        memory.collect_garbage_between_jobs(self, lambda: any(window.session.busy for window in windows))
        CrashReporter(self).watch()
        theme.apply(chosen_theme())
        gc.freeze()  # Qt's thousands of classes need not be searched for garbage at every collection
        gc.enable()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():  # how macOS passes on a double-click
            path = Path(event.file())
            QTimer.singleShot(0, lambda: front_window().opener.open_file(path))
            return True
        return super().event(event)


def run_window(path: Path | None) -> int:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    app = Application()
    window = Window()
    window.show()

    def begin() -> None:
        window.opener.offer_recovery()
        window.opener.report_interrupted_writes()
        if path:
            window.builder.build_soon("puzzles", lambda: window.opener.open_file(path))

    QTimer.singleShot(0, begin)
    try:
        return app.exec()
    finally:
        from desktop.window.state import background  # not at start-up, since it loads multiprocessing

        background.stop()
