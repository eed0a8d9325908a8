"""Random use of the real window. Set GRIDPRESS_SEEDS to try more seeds, and GRIDPRESS_MOVES for longer runs."""

import os
from random import Random

import pytest
from PySide6.QtGui import QColor, QDesktopServices
from PySide6.QtWidgets import QColorDialog, QFileDialog

from desktop.core.themes import with_library_themes
from desktop.window.state import jobs
from generator.book import making
from generator.book.filling import fill
from generator.book.outline import Slot
from generator.kinds.registry import KINDS
from model.errors import Refusal
from model.library import themes_in
from model.project import Project
from model.settings.puzzles import PuzzleSettings
from tests.desktop.driving import press
from tests.desktop.random_clicker import MOVES, Clicker
from tests.desktop.random_user import MOST_PUZZLES, check, check_is_plain

OPENING = ("make", "add_part", "change_kind", "change_language", "build_grid", "work_on_puzzle")


def small_book(rng, seed):
    kind = ",".join(rng.sample(["freeform", "wordsearch", "scramble", "sudoku", "fillin"], 2))
    settings = PuzzleSettings(kind=kind, puzzles=2, grid_size=9, words_per_puzzle=6, effort="quick", seed=seed)
    language = rng.choice(["en", "en", "es", "de", "nl"])
    return with_library_themes(Project(settings=settings), rng.sample(themes_in(language), 2))


def fill_if_quick(project, places, *others):
    slots = [place for place in places if isinstance(place, Slot)]
    settings = [(KINDS[slot.kind], slot.section.settings) for slot in slots]
    is_slow = any(
        own.effort != "quick" or (kind.needs(own, project.book).fixed_pattern and own.grid_size not in range(10))
        for kind, own in settings
    )
    if is_slow or len(slots) > MOST_PUZZLES:
        raise Refusal("That would take too long.")
    return fill(project, places, *others)


@pytest.fixture
def user(seed, qtbot, window, tmp_path, monkeypatch):
    """The system's own dialogs and programs are stood in for, and jobs are short and start no processes."""
    rng, tokens = Random(seed), Random(seed)
    user = Clicker(qtbot, window, rng, tmp_path)
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (user.file_to_open(), ""))
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([user.file_to_open()], ""))
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / f"saved {len(user.done)}"), ""))
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path))
    monkeypatch.setattr(QColorDialog, "getColor", lambda *_: QColor("coral"))
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: True)
    monkeypatch.setattr(jobs, "all_cores", lambda: 0)
    monkeypatch.setattr(making.secrets, "token_hex", lambda size: tokens.randbytes(size).hex())
    monkeypatch.setattr(making, "fill", fill_if_quick)
    window.document.start(small_book(rng, seed))
    window.show_step("words")
    yield user
    print(*user.done, sep=" | ")


@pytest.mark.parametrize("seed", range(int(os.environ.get("GRIDPRESS_SEEDS", 1))))
def test_no_run_of_clicks_breaks_the_window_or_loses_the_book(user, new_window):
    session, start = user.session, user.session.project
    session.refused.connect(lambda text: check_is_plain(text.strip()))
    moves = user.rng.choices(list(MOVES), list(MOVES.values()), k=int(os.environ.get("GRIDPRESS_MOVES", 40)))
    for move in (*OPENING, *moves):
        before = session.project
        user.move(move)
        if session.project is not before:
            check(session.project)

    user.window.finish_typing()
    press(user.window, "Ctrl+S")
    path, last, session.path = session.path, session.project, None  # or the file would be found open already
    reopened = new_window()
    reopened.opener.open_file(path)
    assert reopened.session.project == last

    while session.past:
        session.undo()
    assert session.project == start
