"""Languages are tried on the command line, in the real window and on the web page."""

import pytest

from tests.desktop.conftest import answer, choose, make_session, new_window, qapp, window
from tests.desktop.puzzles.conftest import use
from tests.model.playable.conftest import reader

__all__ = ["answer", "choose", "make_session", "new_window", "qapp", "reader", "use", "window"]


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
