"""Measures a fill-in's level by solving it as a reader does.

The reader writes in any word that fits only one place, and fills any place that only one word fits. When there is
neither, they take the narrowest choice and try it out. The level goes by how many wrong options those choices had.
"""

from collections import Counter

from msgspec.structs import replace

from generator.kinds.fillin.body import FillIn
from generator.kinds.fillin.givens import fewest_givens
from model.entry import Difficulty
from model.puzzle import Puzzle

MOST_TRIALS_IF_EASY, MOST_TRIALS_IF_MEDIUM = 1, 5  # the longest words of a symmetric grid are always a pair


def graded(grid: FillIn) -> Puzzle[FillIn] | None:
    """The grid with its given letters and its level. None if it makes no fair puzzle."""
    if (given := fewest_givens(grid)) is None:
        return None
    body = replace(grid, given=given)
    return Puzzle("fillin", body, level=level_of(body))


def level_of(fill_in: FillIn) -> Difficulty:
    trials = trials_in(fill_in)
    return "easy" if trials <= MOST_TRIALS_IF_EASY else "medium" if trials <= MOST_TRIALS_IF_MEDIUM else "hard"


def trials_in(fill_in: FillIn) -> int:
    letters = fill_in.letters()
    places = {word.answer: {cell: n for n, cell in enumerate(word.cells)} for word in fill_in.placements}
    # Each empty place goes by its right answer.
    fitting = {answer: [other for other in places if len(other) == len(answer)] for answer in places}
    trials, written, last = 0, set(fill_in.given), ""
    while fitting:
        for answer, words in fitting.items():
            known = [(places[answer][cell], letters[cell]) for cell in written.intersection(places[answer])]
            words[:] = [word for word in words if word != last and all(word[n] == letter for n, letter in known)]
        homes = Counter(word for words in fitting.values() for word in words)
        options, _, last = min(
            (min(len(words), homes[answer]), -len(answer), answer) for answer, words in fitting.items()
        )
        trials += options - 1
        written = set(places[last])
        del fitting[last]
    return trials
