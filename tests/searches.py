"""Word searches for tests."""

from generator.kinds.wordsearch.maker import make
from generator.planning.batch import Batch, words_of
from model.entry import Entry
from model.project import Project
from model.settings.puzzles import PuzzleSettings
from model.words.answers import PLAIN
from model.workers import Workers


def searched_project(words, count=1, size=15, each="all", seed=0, level="hard", must_use=(), jobs=0, **fields):
    """A project of word searches made from these words, each clued 'Clue number N'."""
    entries = tuple(Entry(n, word, f"Clue number {n}", must_use=word in must_use) for n, word in enumerate(words, 1))
    batch = Batch(
        "wordsearch", count, words_of(entries, PLAIN), size, each, str(seed), PuzzleSettings(effort="quick"), level
    )
    with Workers(jobs) as workers:
        return Project(entries, tuple(make(batch, workers)), **fields)
