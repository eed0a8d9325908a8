"""Grids that must hold a whole list: one puzzle, or each puzzle of a themed book."""

from statistics import mean

import pytest
from msgspec.structs import replace

from generator.book.making import generate
from generator.kinds.freeform import contest
from model.entry import Entry
from model.workers import Workers
from tests.grids import answers, drawn_words, grids
from tests.support import sample_entries, sample_project


def themed_book(sizes, jobs=0, **settings):
    entries, start = [], 0
    for number, size in enumerate(sizes):
        entries += [replace(entry, category=f"Theme {number}") for entry in sample_entries()[start : start + size]]
        start += size
    with Workers(jobs) as workers:
        return generate(sample_project(entries, **{"per_theme": 1} | settings), workers).project


def largest_gap(grid):
    """The side of the largest square of the grid's box that has no letter."""
    letters, sides = grid.letters(), {}
    for row in range(grid.height):
        for column in range(grid.width):
            before = (sides.get(cell, 0) for cell in ((row - 1, column), (row, column - 1), (row - 1, column - 1)))
            sides[row, column] = 0 if (row, column) in letters else min(before) + 1
    return max(sides.values())


def test_each_theme_is_placed_whole_in_an_even_grid_that_is_nearly_square():
    sizes = [15, 32, 18, 29, 21, 26, 24, 20]
    puzzles = themed_book(sizes).puzzles
    assert [len(puzzle.body.words) for puzzle in puzzles] == sizes
    for grid in (puzzle.body for puzzle in puzzles):
        assert 11 <= min(grid.width, grid.height) <= max(grid.width, grid.height) <= 21
        assert abs(grid.width - grid.height) <= 3 and largest_gap(grid) <= 5


def test_a_themed_book_does_not_depend_on_the_jobs():
    assert themed_book([12] * 6).puzzles == themed_book([12] * 6, jobs=2).puzzles


@pytest.mark.parametrize("size", [31, 50])
def test_two_puzzles_share_out_a_whole_theme(size):
    placed = answers(*themed_book([size], per_theme=2).puzzles)
    assert len(placed) == len(set(placed)) == size


def test_forty_words_interlock_well_in_a_small_box():
    lists = [drawn_words(40, seed=seed) for seed in range(3)]
    made = [grids(words, size="auto")[0].body for words in lists]
    assert {len(grid.words) for grid in made} == {40} and mean(grid.loops for grid in made) >= 13
    assert mean(len(grid.letters()) / grid.width / grid.height for grid in made) > 0.44


@pytest.mark.parametrize("count", [63, 64, 120])
def test_lists_on_both_sides_of_the_packers_limit_are_placed_whole(count):
    assert len(answers(*grids(drawn_words(count), size="auto"))) == count


def test_a_box_too_small_for_all_takes_the_must_use_words():
    words = sorted(drawn_words(30, lengths=range(4, 10)), key=len)
    (puzzle,) = grids(words, size=11, must_use=words[-3:])
    assert set(words[-3:]) <= set(answers(puzzle)) and puzzle.left_out


def test_long_words_that_cannot_all_fit_still_give_different_puzzles(monkeypatch):
    monkeypatch.setitem(contest.BUDGETS, "quick", contest.Budget(steps=30, rivals=1, rounds=1))
    book = grids(drawn_words(20, seed=1, lengths=range(10, 14)), count=20, size=13, each=20)
    assert len({puzzle.body.fingerprint() for puzzle in book}) == 20


@pytest.mark.parametrize(("width", "height"), [(9, 17), (17, 9)])
@pytest.mark.parametrize(("count", "each"), [(12, "all"), (300, "max")])
def test_a_grid_keeps_to_the_width_and_height_that_are_set(width, height, count, each):
    words = [*drawn_words(count - 1, lengths=range(3, 8)), "THUNDERSTORMS"]
    entries = [Entry(row, word, f"Clue {row}", must_use=row == count) for row, word in enumerate(words, 1)]
    project = sample_project(entries, puzzles=1, grid_size=width, grid_height=height, words_per_puzzle=each)
    (puzzle,) = generate(project, Workers(0)).project.puzzles
    assert puzzle.body.width <= width and puzzle.body.height <= height
    assert "THUNDERSTORMS" in answers(puzzle) and len(answers(puzzle)) >= min(count, 18)
