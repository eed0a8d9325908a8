"""Small books of any kind."""

from functools import cache

from desktop.core.opening import add_word_lists
from generator.book.making import generate
from model.entry import Entry
from model.importers.wordlist.choices import Choices
from model.project import Project
from model.settings.puzzles import PuzzleSettings
from model.workers import Workers
from resources import SAMPLE_WORDS


@cache
def sample_entries():
    return add_word_lists(Project(), [SAMPLE_WORDS], Choices()).project.entries


def entries_of(*words):
    return tuple(Entry(number, word) for number, word in enumerate(words, 1))


def made(kind, entries=None, **values):
    settings = PuzzleSettings(kind=kind, puzzles=2, effort="quick", seed=1).overridden(values)
    return generate(Project(sample_entries() if entries is None else entries, settings=settings), Workers(0)).project
