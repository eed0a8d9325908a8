"""What happens on an error that nobody foresaw: a line in a local log, and a calm dialog."""

import contextlib
import faulthandler
import logging
import platform
import sys
import threading
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication

from desktop.window.widgets.dialogs import Message
from desktop.window.widgets.outside import open_outside
from model.errors import Refusal
from model.storage.files import data_folder
from model.version import __version__

LARGEST_LOG = 1_000_000
SHOW_LOG = "Show the log"


def log_path() -> Path:
    return data_folder() / "gridpress.log"


def show_log() -> None:
    open_outside(data_folder())


class CrashReporter(QObject):
    _happened = Signal(str, str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._showing = False
        self._happened.connect(self._show, Qt.ConnectionType.QueuedConnection)  # it may be in a thread, or mid-paint

    def watch(self) -> None:
        with contextlib.suppress(OSError):  # no log is no reason not to start
            data_folder().mkdir(parents=True, exist_ok=True)
            handler = RotatingFileHandler(log_path(), maxBytes=LARGEST_LOG, backupCount=1, encoding="utf-8")
            logging.basicConfig(handlers=[handler], format=f"%(asctime)s Gridpress {__version__}: %(message)s")
            faulthandler.enable((data_folder() / "crashes.log").open("a"))
        sys.excepthook = self.report
        threading.excepthook = lambda hook: self.report(
            hook.exc_type, hook.exc_value or Exception(), hook.exc_traceback
        )

    def report(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        if isinstance(error, Refusal):
            self._happened.emit("That could not be done", str(error))
            return
        logging.error("Unexpected error on %s", platform.platform(), exc_info=(kind, error, trace))
        self._happened.emit(
            "Something went wrong",
            "Gridpress could not finish that step, but your book is safe. Save it, then try again.\n\n"
            f"The details are in {log_path()}. Nothing has been sent anywhere.",
        )

    def _show(self, title: str, text: str) -> None:
        if self._showing:  # an error that repeats must not bury the window
            return
        self._showing = True
        message = Message(QApplication.activeWindow(), title, text, "OK", SHOW_LOG, tone="warning")
        message.finished.connect(lambda: self._dismissed(message))
        message.open()

    def _dismissed(self, message: Message) -> None:
        self._showing = False
        message.deleteLater()
        if message.answer == SHOW_LOG:
            show_log()
