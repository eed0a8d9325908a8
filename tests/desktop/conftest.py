"""Every window test has the real theme, and preferences of its own."""

import pytest
from PySide6.QtWidgets import QFileDialog

from desktop import background, theme
from desktop.session import Session


@pytest.fixture(autouse=True)
def own_home(tmp_path_factory, monkeypatch):
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("GRIDPRESS_HOME", str(home))
    return home


@pytest.fixture(scope="session")
def qapp(qapp):
    theme.apply("light")
    yield qapp
    background.stop()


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
