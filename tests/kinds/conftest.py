"""The kinds are played in the real window, and on their web pages."""

from tests.desktop.conftest import make_session, qapp
from tests.desktop.puzzles.conftest import use
from tests.model.playable.conftest import reader

__all__ = ["make_session", "qapp", "reader", "use"]
