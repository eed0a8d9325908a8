import pytest

from generator.kinds.registry import figure_of
from model.puzzles.numbering import clues_of
from pdf.extents import extent_of
from pdf.layout.single import single_page
from tests.pdf.books import book_of, collisions, crossword, search, texts


@pytest.mark.parametrize("solution", [False, True])
@pytest.mark.parametrize("make", [crossword, search])
@pytest.mark.parametrize(("size", "words", "clue_length"), [(5, 4, 10), (15, 40, 300), (45, 200, 30)])
def test_a_picture_holds_one_whole_puzzle_and_is_cropped_to_it(size, words, clue_length, make, solution):
    project = book_of(1, size, words, clue_length, make, trim_size="5x8", word_bank=True, search_clues=True)
    page = single_page(project, 0, figure_of(project, project.puzzles[0], solution))
    lefts, tops, rights, bottoms = zip(*map(extent_of, page.marks), strict=True)
    assert all(10 < gap < 30 for gap in (min(lefts), min(tops), page.width - max(rights), page.height - max(bottoms)))
    assert not any(collisions(page))
    text = " ".join(mark.text for mark in texts(page))
    assert text.startswith("Solution to Puzzle 1" if solution else "Puzzle 1")
    assert all((c.spelled if solution else c.text) in text for c in clues_of(project, project.puzzles[0]))
