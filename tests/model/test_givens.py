import pytest

from model.puzzles.givens import given_cells
from model.settings.book import BookSettings
from tests.pdf.books import book_of, search
from tests.support import POND, drawn_project


@pytest.mark.parametrize("wanted", [0, 1, 3])
def test_as_many_letters_as_asked_for_are_given_in_different_answers(wanted):
    project = book_of(given_letters=wanted)
    puzzle = project.puzzles[0]
    given = given_cells(project, puzzle)
    assert len(given) == wanted
    assert all(len(given.intersection(placement.cells)) <= 1 for placement in puzzle.body.placements)


def test_no_answer_is_more_than_half_given_and_no_numbered_square_is():
    project = drawn_project(POND, book=BookSettings(given_letters=20))
    given = given_cells(project, project.puzzles[0])
    for placement in project.puzzles[0].body.placements:
        assert 0 < len(given.intersection(placement.cells)) <= len(placement.answer) // 2
        assert placement.cells[0] not in given


def test_a_word_search_has_none():
    project = book_of(make=search, given_letters=5)
    assert given_cells(project, project.puzzles[0]) == frozenset()
