import pytest

from desktop.window.state import background
from model.project import Project
from tests.desktop.construct.building import Builder


@pytest.fixture
def build(qtbot, window):
    """build(project): the Puzzles step of a window with this book."""

    def start(project=None):
        window.session.start(project or Project(), None)
        return Builder(qtbot, window)

    return start


@pytest.fixture
def new_worker():
    """For a test with a fill list: an earlier test's process would look for it in that test's folder."""
    background.CONSTRUCT.stop()
