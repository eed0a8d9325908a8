"""Reads finished puzzles as a solver would. It shares no code with the generator or the proof check."""

import re
from collections import Counter
from itertools import chain, permutations, product

from msgspec.structs import replace

from generator.book.making import generate
from generator.book.manuscript import manuscript_of
from model.entry import Entry
from model.workers import Workers
from pdf.proof.content import check_content
from tests.support import sample_project


def rows(*lines):
    """Each line is 'word' or 'word|clue'."""
    parts = (line.partition("|") for line in lines)
    return [Entry(n, word, clue or f"No. {n}", row=n) for n, (word, _, clue) in enumerate(parts, 1)]


def made(entries, **settings):
    return generate(sample_project(entries, **{"puzzles": 1} | settings), Workers(0))


def clues_in(project, puzzle):
    return {word.answer: project.entry_of(word).clue for word in puzzle.body.words}


def solutions(project, puzzle):
    """How many ways there are to write the puzzle's answers under their clues, by trying them all."""
    slots = {}
    for word in puzzle.body.placements:
        slots.setdefault((project.entry_of(word).clue.lower(), len(word.answer)), []).append(word)
    count, places = 0, list(chain(*slots.values()))
    for orders in product(*map(permutations, slots.values())):
        moved = (replace(place, answer=word.answer) for place, word in zip(places, chain(*orders), strict=True))
        written = {square for word in moved for square in zip(word.cells, word.answer, strict=True)}
        count += len(written) == len(dict(written))
    return count


def printed_answers(project, puzzle):
    clues = clues_in(project, puzzle)
    said = ((answer, word) for answer, clue in clues.items() for word in re.findall(r"\w+", clue.upper()))
    return [(answer, word) for answer, word in said if word in clues and word != answer]


def uses(project):
    return Counter(word.answer for word in project.used_words())


def left_out(project):
    return {word.answer: word.reason for puzzle in project.puzzles for word in puzzle.left_out}


def warnings(project):
    return [finding.message for finding in check_content(manuscript_of(project))]
