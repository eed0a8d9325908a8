"""Small puzzles and keys that share pages, hints, and figures with no list or a very long one."""

from collections import Counter
from functools import cache

import pytest
from msgspec.structs import replace

from generator.book.manuscript import manuscript_of
from model.figure import Blanks, Item
from model.settings.book import BookSettings
from pdf.layout.book import lay_out
from pdf.layout.length import fewest_pages
from pdf.layout.placing import LayoutCache
from pdf.marks import Line
from pdf.proof.pages import check_pages
from tests.kinds.books import made
from tests.pdf.books import book_of, collisions, search, texts, with_clues
from tests.pdf.test_themed import words_on


@cache
def one(kind, **settings):
    return made(kind, (), puzzles=1, **settings)


def many(kind, count, made_with=(), **settings):
    project = one(kind, **dict(made_with))
    return replace(project, puzzles=project.puzzles * count, book=BookSettings(**settings))


def checked(manuscript):
    book = lay_out(manuscript)
    assert check_pages(manuscript, book) == [] and not any(any(collisions(page)) for page in book.pages)
    return book


def most_on_a_page(numbers):
    return max(Counter(numbers).values())


@pytest.mark.parametrize(
    ("size", "settings", "per_page"),
    [
        (9, {}, 4),
        (9, {"trim_size": "6x9"}, 2),
        (9, {"large_print": True}, 2),
        (9, {"readers": "children"}, 1),
        (4, {"readers": "children"}, 6),
        (9, {"puzzles_per_page": 6}, 6),
        (9, {"puzzles_per_page": 1}, 1),
        (9, {"worksheet": True}, 1),
    ],
)
def test_small_puzzles_share_pages_as_far_as_suits_the_book(size, settings, per_page):
    project = many("sudoku", 120, [("grid_size", size)], **settings)
    book = lay_out(manuscript_of(project))
    assert most_on_a_page(book.puzzle_pages) == per_page and len(book.pages) >= fewest_pages(project, 120, 120)


@pytest.mark.parametrize("kind", ["sudoku", "cryptogram"])
@pytest.mark.parametrize("at_end", [False, True])
@pytest.mark.parametrize("settings", [{"puzzles_per_page": 4}, {"puzzles_per_page": 2, "large_print": True}])
def test_puzzles_that_share_a_page_are_printed_whole_and_point_to_their_solutions(kind, at_end, settings):
    book = checked(manuscript_of(many(kind, 7, solutions_at_end=at_end, **settings)))
    assert most_on_a_page(book.puzzle_pages) > 1
    assert f"Solutions on page {book.solution_pages[0]}" in words_on(book, book.puzzle_pages[0])


def test_puzzles_spread_out_rather_than_leave_the_book_padded():
    book = lay_out(manuscript_of(many("sudoku", 20)))
    assert most_on_a_page(book.puzzle_pages) == 1 and book.notes == ()


def test_puzzles_too_large_to_share_say_so():
    book = lay_out(manuscript_of(book_of(4, 15, 40, puzzles_per_page=4)))
    assert "The puzzles are 1 to a page, since 4 would not fit." in book.notes


def test_a_grid_with_no_list_is_as_wide_as_its_page():
    book = lay_out(manuscript_of(many("sudoku", 2, puzzles_per_page=1)))
    assert book.cell * 9 > 0.97 * (book.pages[0].width - book.margins.inside - book.margins.outside)


@pytest.mark.parametrize("settings", [{}, {"solutions_at_end": False}, {"worksheet": True}])
def test_hints_have_pages_of_their_own(settings):
    manuscript = manuscript_of(many("cryptogram", 3, **settings))
    book = checked(manuscript)
    (page,) = (n for n in range(1, len(book.pages) + 1) if manuscript.figures[0].hints[0] in words_on(book, n))
    assert page not in book.solution_pages + book.puzzle_pages
    assert f"Hints on page {page}" in words_on(book, book.puzzle_pages[0])


def test_keys_of_different_sizes_share_pages():
    crosswords, sudoku = book_of(2, solutions_at_end=True), many("sudoku", 1).puzzles
    book = checked(manuscript_of(replace(crosswords, puzzles=(crosswords.puzzles[0], *sudoku, crosswords.puzzles[1]))))
    assert len(set(book.solution_pages)) == 1


def test_large_print_keys_pair_up_when_only_a_few_are_tall():
    short, tall = (book_of(count, size, large_print=True, solutions_at_end=True) for count, size in ((5, 15), (1, 21)))
    book = checked(manuscript_of(replace(short, puzzles=short.puzzles + tall.puzzles)))
    assert len(set(book.solution_pages)) == 3


def test_solution_pages_all_list_their_answers_or_none_does():
    few, very_many = book_of(1, 15, 12, trim_size="6x9"), book_of(1, 21, 110, 5, trim_size="6x9")
    book = lay_out(manuscript_of(replace(few, puzzles=few.puzzles + very_many.puzzles)))
    assert len({"Across" in words_on(book, number) for number in book.solution_pages}) == 1


def listed_by_length(**settings):
    manuscript = manuscript_of(book_of(1, 15, 60, solutions_at_end=True, **settings))
    counts = {3: 20, 4: 24, 5: 18, 6: 6, 7: 6, 9: 2, 11: 2}
    lists = ([Item("heading", f"{n} letters"), *[Item("word", "TENSIONLESSNESS"[:n])] * k] for n, k in counts.items())
    figure = replace(manuscript.figures[0], items=tuple(item for items in lists for item in items), has_clues=False)
    return replace(manuscript, figures=[figure])


@pytest.mark.parametrize("trim", ["8.5x11", "6x9"])
def test_a_long_list_of_words_by_length_stays_with_its_grid(trim):
    book = checked(listed_by_length(trim_size=trim))
    assert len(book.clue_pages[0]) <= (1 if trim == "8.5x11" else 2)


def test_a_hidden_message_has_a_line_for_each_letter():
    manuscript = manuscript_of(book_of(1, 13, 12, make=search, large_print=True))
    figure = replace(manuscript.figures[0], blanks=Blanks("The unused letters spell:", (3, 9, 40, 2)))
    book = checked(replace(manuscript, figures=[figure]))
    page = book.pages[book.puzzle_pages[0] - 1]
    (label,) = (text for text in texts(page) if text.text == "The unused letters spell:")
    assert sum(isinstance(mark, Line) and mark.y1 > label.y for mark in page.marks) == 54


@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize("trim", ["8.5x11", "6x9", "5x8", "8.25x6"])
def test_no_page_of_instructions_is_nearly_empty_and_each_kind_has_its_example(trim, large_print):
    project = book_of(1, 9, 8, trim_size=trim, large_print=large_print, solutions_at_end=True)
    project = replace(project, puzzles=project.puzzles + book_of(1, 9, 6, make=search).puzzles + one("sudoku").puzzles)
    book = lay_out(manuscript_of(project))
    numbers = [n for n in range(3, book.puzzle_pages[0]) if "How to Solve" in words_on(book, n)]
    assert sum(words_on(book, number).count("An example") for number in numbers) == 3
    for page in (book.pages[number - 1] for number in numbers):
        assert max(text.y for text in texts(page)[:-1]) > page.height * 0.35


def test_a_layout_from_the_cache_is_the_same_as_a_fresh_one():
    project, layouts, manuscript = book_of(4), LayoutCache(), None
    retitled = replace(project, book=replace(project.book, title="Pond Life"))
    reordered = replace(retitled, puzzles=retitled.puzzles[::-1])
    relooked = replace(project, book=replace(project.book, look="modern", answer_lengths=True))
    for step in (project, retitled, with_clues(retitled, *["A long clue. " * 9] * 20), reordered, relooked):
        manuscript = manuscript_of(step, manuscript)
        assert list(lay_out(manuscript, layouts).pages[:14]) == list(lay_out(manuscript_of(step)).pages[:14])


@pytest.mark.parametrize("settings", [{"trim_size": "6x9"}, {"trim_size": "7x10", "worksheet": True}])
def test_a_long_list_of_words_by_length_is_printed_in_order_in_large_print(settings):
    book = checked(listed_by_length(large_print=True, **settings))
    assert len(book.clue_pages[0]) == 2 or "worksheet" in settings
