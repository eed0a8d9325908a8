"""The real app, which edits a book, says when it has reached the moment asked for, and waits to be killed."""

import os
import sys
import time
from pathlib import Path

from PySide6.QtCore import QTimer

from desktop.window import app
from desktop.window.shell.book_window import windows
from tests.desktop.driving import button_named, click, press, retitle


def hang_when_writing_to(folder):
    sync = os.fsync

    def hang(descriptor):
        if any(folder.glob("*.tmp")):
            os.ftruncate(descriptor, 100)  # half a file
            print("ready", flush=True)
            time.sleep(600)
        sync(descriptor)

    os.fsync = hang


def act(moment, path):
    window = windows[0]
    if window.step is None:  # the book is not open yet
        QTimer.singleShot(10, lambda: act(moment, path))
        return
    retitle(window, "Nearly lost")
    if moment == "saving":
        hang_when_writing_to(path.parent)
        press(window, "Ctrl+S")
    elif moment == "generating":
        press(window, "Ctrl+2")
        window.session.progressed.connect(lambda done, total: done and print("ready", flush=True))
        click(button_named(window, window.views["puzzles"].make.text()))
    else:
        print("ready", flush=True)


class Application(app.Application):
    def exec(self):
        QTimer.singleShot(0, lambda: act(sys.argv[1], Path(sys.argv[2])))
        return super().exec()


if __name__ == "__main__":
    app.Application = Application
    app.run_window(Path(sys.argv[2]))
