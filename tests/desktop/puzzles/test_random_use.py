from random import Random

from PySide6.QtWidgets import QApplication

import resources
from generator.book.making import generate
from generator.kinds.registry import faults
from model.importers.wordlist.reader import read_word_list
from model.project import Project
from model.settings.puzzles import PuzzleSettings
from model.workers import Workers

KEYS = ("Left", "Right", "Up", "Down", "Space", "Return", "Escape", "Delete", "Tab", "M", "S", "A", "F2", "Plus", "0")


def test_no_run_of_clicks_and_keys_leaves_a_grid_invalid(use):
    entries = tuple(read_word_list(resources.SAMPLE_WORDS).entries[:200])
    settings = PuzzleSettings(puzzles=3, grid_size=9, words_per_puzzle=7, effort="quick", mix="turn", seed=1)
    start = generate(Project(entries, settings=settings), Workers(0)).project
    user, rng = use(start), Random(1)

    def cell():
        return rng.randint(-1, 9), rng.randint(-1, 9)

    def key():
        if not any(part.isAncestorOf(QApplication.focusWidget()) for part in (user.viewer.clues, user.viewer.picker)):
            user.grid.setFocus()
        user.key(rng.choice(KEYS))

    moves = {
        key: 14,
        lambda: user.square(cell(), double=rng.random() < 0.3): 5,
        lambda: user.drag(cell(), cell()): 4,
        lambda: user.mode(rng.choice(["Answers", "Answers", "Answers", "Blank grid", "Play"])): 1,
        lambda: user.item(user.shelf, rng.randrange(3)): 1,
        user.session.undo: 0.5,
    }
    edits = set()
    for move in rng.choices(list(moves), list(moves.values()), k=600):
        move()
        edits.update(step.label for step in user.session.past)
        assert not any(faults(puzzle) or user.session.project.outdated(puzzle) for puzzle in user.puzzles)
        assert user.grid.tool.puzzle is user.puzzles[user.shelf.current]
    assert edits
    while user.session.past:
        user.session.undo()
    assert user.session.project == start
