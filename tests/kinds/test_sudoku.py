import json
from itertools import product

import ipuz
import pytest
from msgspec.structs import replace

from desktop.core.export.exports import write_puzzle
from generator.book.forecast import forecast
from generator.book.making import planned_places
from generator.kinds.registry import faults, figure_of
from generator.kinds.sudoku.body import BOXES, Sudoku
from generator.kinds.sudoku.figure import EXAMPLE
from model.entry import DIFFICULTIES
from model.errors import Refusal
from model.project import Project
from model.puzzle import Puzzle
from model.settings.puzzles import PuzzleSettings
from tests.kinds.books import entries_of, made


def solved_by_singles(sudoku):
    """A third opinion, in plain sets."""
    size, (height, width) = sudoku.size, BOXES[sudoku.size]
    cells = list(product(range(size), repeat=2))
    keys = (lambda r, c: r, lambda r, c: c, lambda r, c: (r // height, c // width))
    units = {frozenset(other for other in cells if key(*other) == key(*cell)) for key in keys for cell in cells}
    options = {(r, c): set(sudoku.givens[r][c].strip(".") or sudoku.symbols) for r, c in cells}
    while True:
        before = sum(map(len, options.values()))
        for unit in units:
            for cell in unit:
                others = [options[other] for other in unit - {cell}]
                options[cell] -= set().union(*(each for each in others if len(each) == 1))
                options[cell] = options[cell].difference(*others) or options[cell]
        if sum(map(len, options.values())) == before:
            return before == size * size


@pytest.mark.parametrize("size", BOXES)
def test_each_size_has_three_levels_and_needs_no_word_list(size):
    book = made("sudoku", (), grid_size=size, puzzles=6, level="rising")
    assert [puzzle.level for puzzle in book.puzzles[::2]] == list(DIFFICULTIES)
    easy, medium, hard = ([puzzle.body for puzzle in book.puzzles[start : start + 2]] for start in (0, 2, 4))
    assert all(map(solved_by_singles, easy + medium)) and {each.size for each in easy + hard} == {size}
    assert size == 4 or not any(map(solved_by_singles, hard))
    assert "".join(easy[0].givens).count(".") < "".join(medium[0].givens).count(".")
    assert forecast(book) == "No word list is needed"


def test_a_hard_one_has_a_hint_about_an_empty_square():
    book = made("sudoku", (), level="hard")
    sudoku, (row, column) = book.puzzles[0].body, book.puzzles[0].body.turning_point
    assert sudoku.givens[row][column] == "."
    hint = figure_of(book, book.puzzles[0], solved=False).hints[-1]
    assert hint == f"Row {row + 1}, column {column + 1} is {sudoku.solution[row][column]}."


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"givens": ("1...", "....", "....", "...1")}, "more than one solution"),
        ({"givens": ("..34", "3412", "2143", "4321")}, "half turn"),
        ({"givens": ("4...", "....", "....", "...1")}, "disagrees"),
        ({"solution": ("1234", "2341", "3412", "4123"), "givens": ("....",) * 4}, "repeats"),
        ({"givens": (".234", "3412", "2143", "432."), "technique": "pair"}, "easier than it is graded"),
    ],
)
def test_the_verifier_names_each_fault(change, fault):
    sudoku: Sudoku = replace(EXAMPLE, **change)
    assert fault in faults(Puzzle("sudoku", sudoku))[0]


def test_the_letter_form_spells_a_word_of_the_list_and_nothing_rude():
    book = made("sudoku", entries_of("this", "tree", "garden"), grid_size=4, puzzles=12, sudoku_letters=True)
    for sudoku in (puzzle.body for puzzle in book.puzzles):
        assert sudoku.solution[sudoku.word.row] == "THIS" != sudoku.givens[sudoku.word.row]
        assert "SHIT" not in (*sudoku.solution, *map("".join, zip(*sudoku.solution, strict=True)))
    assert figure_of(book, book.puzzles[0], solved=False).items[0].text == "Use the letters H, I, S and T."


def test_a_list_with_no_word_for_the_letter_form_is_refused_before_the_search():
    settings = PuzzleSettings("sudoku").overridden({"sudoku_letters": True})
    with pytest.raises(Refusal, match="no words of 9 letters that are all different"):
        planned_places(Project(entries_of("raspberry", "garden"), settings=settings))


def test_a_size_that_it_cannot_have_is_refused_unless_it_is_meant_for_another_kind():
    with pytest.raises(Refusal, match="4, 6 or 9"):
        made("sudoku", (), grid_size=12)
    assert made("wordsearch,sudoku", grid_size=12).puzzles[1].body.size == 9


def test_its_ipuz_file_is_valid():
    book = made("sudoku", (), grid_size=6)
    data = write_puzzle(book, 0, "ipuz").files[".ipuz"].decode()
    assert ipuz.read(data)["kind"] == ["http://ipuz.org/sudoku#1"]
    rows = tuple("".join(map(str, row)).replace("0", ".") for row in json.loads(data)["puzzle"])
    assert rows == book.puzzles[0].body.givens


def test_its_text_shows_the_boxes():
    book = Project(puzzles=(Puzzle("sudoku", EXAMPLE),))
    lines = write_puzzle(book, 0, "text").files[".txt"].decode().splitlines()
    assert lines[1:6] == ["_ _ | _ 4", "3 _ | 1 _", "---------", "_ 1 | _ 3", "4 _ | _ _"]


def test_in_the_window_it_takes_only_its_own_numbers(use):
    user = use(made("sudoku", (), grid_size=4))
    user.mode("Play")
    cell, right = user.look.cursor, user.grid.tool.solution[user.look.cursor]
    user.type("a7")
    assert not user.look.written
    user.type("1" if right != "1" else "2")
    user.press("Check")
    assert user.hint.startswith("1 number is wrong")
    user.press("Reveal")
    assert user.look.written == {cell: right}
