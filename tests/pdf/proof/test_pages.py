from random import Random

import pytest
from msgspec.structs import replace

from generator.book.manuscript import manuscript_of
from pdf.kdp import TRIMS
from pdf.layout.book import lay_out
from pdf.marks import Box, Line, Text, moved
from pdf.proof.pages import check_pages
from tests.pdf.cover.books import book

PROJECT = book(searches=1)
FONT = "NotoSans-Regular"


def planted(number, change, project=PROJECT):
    laid = lay_out(manuscript_of(project))
    number = number(laid) if callable(number) else number
    pages = list(laid.pages)
    pages[number - 1] = replace(pages[number - 1], marks=tuple(change(list(pages[number - 1].marks))))
    (found,) = check_pages(manuscript_of(project), replace(laid, pages=tuple(pages)))
    assert (found.severity, found.page) == ("fault", number)
    return found.message


def altering(text, nth=0, /, **changes):
    def change(marks):
        index = [i for i, mark in enumerate(marks) if isinstance(mark, Text) and mark.text == text][nth]
        return [*marks[:index], replace(marks[index], **changes), *marks[index + 1 :]]

    return change


@pytest.mark.parametrize("trim", TRIMS)
def test_our_own_layouts_pass(trim):
    rng = Random(trim)
    for _ in range(2):
        switches = ("large_print", "solutions_at_end", "word_bank", "search_clues", "answer_lengths", "contents")
        settings = {name: rng.random() < 0.5 for name in switches} | {"worksheet": rng.random() < 0.2}
        look, blocks = rng.choice(["classic", "modern", "playful"]), rng.choice(["black", "none"])
        project = book(1, trim_size=trim, look=look, blocks=blocks, given_letters=rng.choice([0, 3]), **settings)
        clues = [
            "1",
            "12 down",
            "R&D <i>x</i> ½ π ♪",
            "hello_" * 15,
            "A long and winding clue, " * 8,
            "On and on " * 300,
        ]
        project = replace(project, entries=tuple(replace(e, clue=rng.choice(clues)) for e in project.entries))
        assert check_pages(manuscript_of(project), lay_out(manuscript_of(project))) == []


@pytest.mark.parametrize(
    ("number", "mark", "words"),
    [
        (1, Box(22, 300, 10, 10, 0.0), "margin"),
        (2, Box(580, 300, 10, 10, 0.0), "margin"),
        (1, Line(100, 18, 200, 18), "margin"),
        (1, Text(580, 300, "Wide", FONT, 12), "margin"),
        (1, Box(200, 25, 100, 10, 0.0, angle=45), "margin"),
        (1, Text(100, 300, "Tiny", FONT, 6.9), "7 pt"),
        (1, Line(100, 300, 200, 300, 0.5), "thinner"),
    ],
)
def test_a_planted_mark_that_kdp_forbids_is_found(number, mark, words):
    assert words in planted(number, lambda marks: [*marks, mark])


def test_large_print_has_no_small_letter():
    small = Text(100, 300, "Small", FONT, 15)
    assert "large print" in planted(1, lambda marks: [*marks, small], book(large_print=True))


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (altering("2", text="3"), "numbers are wrong"),
        (altering("2", x=300), "numbers are wrong"),
        (altering("Clue number 2", text="Clue number 3"), "4 across is missing or wrong"),
        (altering("Clue number 2", text="Clue number"), "4 across"),
        (altering("Clue number 2", text="Clue number 22"), "4 across"),
        (altering("4", 1, text="14"), "4 across"),
    ],
)
def test_a_number_or_clue_that_disagrees_with_the_grid_is_found(change, words):
    assert words in planted(lambda laid: laid.puzzle_pages[0], change)


@pytest.mark.parametrize("at_end", [False, True])
def test_a_key_that_disagrees_is_found(at_end):
    def shift_rings(marks):
        return [moved([m], 0, 20)[0] if isinstance(m, Box) and m.angle else m for m in marks]

    project = book(searches=1, solutions_at_end=at_end)
    assert "Puzzle 1" in planted(lambda laid: laid.solution_pages[0], altering("U", text="V"), project)
    assert "Puzzle 3" in planted(lambda laid: laid.solution_pages[2], shift_rings, project)


def test_a_word_search_that_disagrees_is_found():
    assert "letters are wrong" in planted(lambda laid: laid.puzzle_pages[2], altering("Q", text="O"))
    assert "newt" in planted(lambda laid: laid.puzzle_pages[2], altering("newt", text="news"))


def test_page_counts_blank_runs_and_the_wider_gutter():
    laid = lay_out(manuscript_of(PROJECT))
    blank, filled = replace(laid.pages[0], marks=()), laid.pages[0]
    near_spine = replace(filled, marks=(Box(30, 300, 10, 10, 0.0),))

    def messages(*pages):
        return " ".join(found.message for found in check_pages(manuscript_of(PROJECT), replace(laid, pages=pages)))

    assert "at least 24" in messages(*laid.pages[:22])
    assert "even" in messages(*laid.pages, filled)
    assert "allows 590" in messages(*laid.pages, *[filled] * 568)
    assert "5 pages in a row" in messages(*laid.pages, filled, filled, *[blank] * 5, filled)
    assert messages(*laid.pages, near_spine, *[filled] * 125) == ""
    assert "0.5 in clear" in messages(*laid.pages, near_spine, *[filled] * 127)
