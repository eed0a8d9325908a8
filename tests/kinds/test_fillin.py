import json
from itertools import combinations, permutations, product
from random import Random

import pytest
from msgspec.structs import replace

from desktop.core.export import exports
from generator.kinds.fillin.body import FillIn
from generator.kinds.fillin.givens import fewest_givens
from generator.kinds.fillin.grading import trials_in
from generator.kinds.registry import faults, play_of
from model.errors import Refusal
from model.puzzle import Puzzle
from model.puzzles.grid import Direction, Placement, runs
from tests.kinds.books import entries_of, made


def grid_of(*rows, given=()):
    letters = {(r, c): letter for r, row in enumerate(rows) for c, letter in enumerate(row) if letter != "."}
    found = (run for way in (Direction.ACROSS, Direction.DOWN) for run in runs(letters, way))
    words = tuple(Placement(text, *start, way, 1) for start, way, text in found)
    return FillIn(len(rows[0]), len(rows), words, given)


def solutions(grid):
    """By trying every order of the words of each length."""
    groups = [[w for w in grid.placements if len(w.answer) == n] for n in {len(w.answer) for w in grid.placements}]
    for orders in product(*map(permutations, groups)):
        placed = [pair for group, order in zip(groups, orders, strict=True) for pair in zip(group, order, strict=True)]
        written = {pair for place, word in placed for pair in zip(place.cells, word.answer, strict=True)}
        if len(written) == len(grid.letters()):
            yield dict(written)


@pytest.mark.parametrize("seed", range(40))
def test_the_given_letters_are_the_fewest_that_leave_one_solution(seed):
    rng = Random(seed)
    rows = ["".join(rng.choices("AB", k=7)), *(".".join(rng.choices("ABC", k=4)) for _ in range(2))]
    grid = grid_of(*rows)
    if len({word.answer for word in grid.placements}) < len(grid.placements):
        return
    letters, given = grid.letters(), fewest_givens(grid)
    wrong = [each for each in solutions(grid) if each != letters]

    def settles(cells):
        return all(any(each[cell] != letters[cell] for cell in cells) for each in wrong)

    assert settles(given) and not (given and any(map(settles, combinations(letters, len(given) - 1))))
    assert faults(Puzzle("fillin", replace(grid, given=given))) == []
    assert bool(faults(Puzzle("fillin", grid))) == bool(wrong)


def test_the_verifier_names_a_second_solution_and_a_needless_letter():
    rows = ("COMIC", "A...U", "T...P")
    assert "second solution" in faults(Puzzle("fillin", grid_of(*rows)))[0]
    assert "second solution" in faults(Puzzle("fillin", grid_of(*rows, given=((0, 0),))))[0]
    assert faults(Puzzle("fillin", grid_of(*rows, given=((1, 0),)))) == []
    assert "need not be given" in faults(Puzzle("fillin", grid_of(*rows, given=((1, 0), (0, 2)))))[0]


def test_a_grid_that_reads_the_same_turned_over_needs_one_letter():
    assert len(fewest_givens(grid_of("CAT", "O.O", "WAY"))) == 1


def test_a_choice_between_two_words_is_one_trial():
    assert trials_in(grid_of("PLANET", "I....A", "G....P", ".....E")) == 0
    assert trials_in(grid_of("PLANT", "I...E", "NERVE")) == 1


@pytest.mark.parametrize("grid", ["freeform", "symmetric"])
def test_the_levels_are_measured(grid):
    puzzles = made("fillin", puzzles=3, level="rising", fillin_grid=grid).puzzles
    easy, medium, hard = (trials_in(puzzle.body) for puzzle in puzzles)
    assert [puzzle.level for puzzle in puzzles] == ["easy", "medium", "hard"] and easy <= 1 < medium <= 5 < hard
    assert {puzzle.body.symmetric for puzzle in puzzles} == {grid == "symmetric"}


def test_a_list_without_clues_is_printed_by_length_and_keeps_the_level_that_it_has():
    book = made("fillin", entries_of("pear", "sea lion", "apple", "grape", "tea"), puzzles=1, level="hard")
    listed = [item.text for item in play_of(book, book.puzzles[0]).figure.items]
    assert listed == ["3 letters", "TEA", "4 letters", "PEAR", "5 letters", "APPLE", "GRAPE", "7 letters", "SEALION"]
    assert book.puzzles[0].level == "easy"


def test_its_ipuz_file_has_the_given_letters():
    book = made("fillin", entries_of("pear", "apple"), puzzles=1)
    book = replace(book, puzzles=(Puzzle("fillin", grid_of("COMIC", "A...U", "T...P", given=((1, 0),))),))
    book = replace(book, entries=entries_of("comic", "cat", "cup"))
    book = replace(book, puzzles=(replace(book.puzzles[0], body=book.puzzles[0].body.with_entries([1, 2, 3])),))
    document = json.loads(exports.render(book, [0], ["ipuz"]).files["puzzle-001.ipuz"])
    assert document["puzzle"][1] == [{"cell": 0, "value": "A"}, "#", "#", "#", 0]
    assert document["solution"][2] == ["T", "#", "#", "#", "P"]


def test_a_symmetric_grid_is_refused_without_the_bank():
    with pytest.raises(Refusal, match="A list of 3 words cannot fill a symmetric fill-in"):
        made("fillin", entries_of("pear", "apple", "tea"), fillin_grid="symmetric", bank=False)
