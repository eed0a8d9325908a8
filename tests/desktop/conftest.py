"""Every window test has the real theme."""

import pytest
from PySide6.QtCore import QEvent, QTimer
from PySide6.QtWidgets import QApplication, QFileDialog

from desktop.window.shell.book_window import windows
from desktop.window.shell.window import Window
from desktop.window.state import background
from desktop.window.state.session import Session
from desktop.window.widgets import theme
from tests.desktop.driving import button_named, click


@pytest.fixture(scope="session")
def qapp(qapp):
    theme.apply("light")
    yield qapp
    background.stop()


@pytest.fixture
def qtbot(qtbot, monkeypatch):
    """A view that is tested outside the window gets the window's style."""
    add = qtbot.addWidget
    monkeypatch.setattr(qtbot, "addWidget", lambda widget: (add(widget), theme.style_window(widget)))
    return qtbot


@pytest.fixture
def make_session(qapp):
    """make_session(project): a Session that keeps what it told the user in .notes and .refusals."""
    sessions = []

    def make(project=None):
        session = Session(project)
        session.notes, session.refusals = [], []
        session.notified.connect(session.notes.append)
        session.refused.connect(session.refusals.append)
        sessions.append(session)
        return session

    yield make
    for session in sessions:
        session.close()


@pytest.fixture
def choose(monkeypatch):
    """choose(path): what the user picks in the system's file choosers from now on; None is Cancel."""

    def pick(path):
        name = str(path or "")
        monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (name, ""))
        monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (name, ""))
        monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: name)

    return pick


@pytest.fixture
def new_window(qtbot):
    """new_window(): the real window at 1280x720. All are closed after the test, without saving."""

    def make():
        window = Window()
        window.resize(1280, 720)
        with qtbot.waitActive(window):
            window.come_forward()
        return window

    yield make
    for window in list(windows):
        window.document.may_close = lambda: True
        window.close()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def window(new_window):
    return new_window()


@pytest.fixture
def answer(qapp):
    """answer("Save", ...): the buttons to press in the next dialogs, in turn. Returns the list of what they said."""
    waiting, said = [], []

    def press():
        dialog = QApplication.activeModalWidget()
        if dialog and waiting and (found := button_named(dialog, waiting[0])) and found.isEnabled():
            waiting.pop(0)
            said.append(f"{dialog.accessibleName()} {dialog.accessibleDescription()}")
            click(found)

    def expect(*names):
        waiting.extend(names)
        return said

    timer, giving_up = QTimer(interval=5), QTimer(interval=30_000)
    timer.timeout.connect(press)
    giving_up.timeout.connect(lambda: QApplication.activeModalWidget() and QApplication.activeModalWidget().reject())
    timer.start()
    giving_up.start()
    yield expect
    timer.stop()
    giving_up.stop()
    assert waiting == []
