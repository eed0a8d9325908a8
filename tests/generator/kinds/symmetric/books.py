"""Symmetric books for tests."""

from generator.book.making import generate
from model.entry import Entry
from model.project import Project
from model.settings.puzzles import PuzzleSettings
from model.workers import Workers

KINDS = ("british", "american")
SPACE = "planet comet orbit galaxy telescope astronaut meteor eclipse rocket nebula satellite gravity".split()  # noqa: SIM905


def book(kind, words=(), puzzles=1, size=9, must_use=(), banned=(), jobs=0, seed=1, effort="quick", **settings):
    entries = tuple(Entry(n, word, f"Clue number {n}", must_use=word in must_use) for n, word in enumerate(words, 1))
    settings = PuzzleSettings(kind, puzzles, size, effort=effort, seed=seed, **settings)
    with Workers(jobs) as workers:
        return generate(Project(entries, settings=settings, banned=tuple(banned)), workers).project


def answers(*puzzles):
    return [placement.answer for puzzle in puzzles for placement in puzzle.body.placements]


def own_answers(puzzle):
    return [placement.answer for placement in puzzle.body.placements if isinstance(placement.entry, int)]
