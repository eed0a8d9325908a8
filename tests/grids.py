"""Freeform crosswords and word lists for tests."""

import random

from generator.kinds.freeform.maker import make
from generator.kinds.registry import faults
from generator.planning.batch import Batch, words_of
from model.entry import Entry
from model.settings.puzzles import PuzzleSettings
from model.words import bank
from model.words.answers import ACCENTED
from model.workers import Workers


def batch_of(words, count=1, size=15, each="all", seed=0, must_use=(), clues=None, **fields):
    """Each word has a clue of its own, unless `clues` gives one."""
    rows = enumerate(words.split() if isinstance(words, str) else words, 1)
    entries = (Entry(n, w, (clues or {}).get(w, f"Clue number {n}"), must_use=w in must_use) for n, w in rows)
    return Batch(
        "freeform", count, words_of(entries, ACCENTED), size, each, str(seed), PuzzleSettings(effort="quick"), **fields
    )


def grids(*arguments, jobs=0, **options):
    """The puzzles of such a batch, each passed by the verifier."""
    with Workers(jobs) as workers:
        puzzles = list(make(batch_of(*arguments, **options), workers))
    assert [fault for puzzle in puzzles for fault in faults(puzzle)] == []
    return puzzles


def answers(*puzzles):
    return [placement.answer for puzzle in puzzles for placement in puzzle.body.placements]


def drawn_words(count, seed=0, lengths=range(3, 12)):
    return random.Random(seed).sample([answer for length in lengths for answer in bank.words_of_length(length)], count)
