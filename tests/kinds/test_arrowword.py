import io

import pdfplumber
import pytest
from msgspec.structs import replace
from selenium.webdriver import ActionChains

from desktop.core.export.publish import prepare
from generator.book.bans import ban
from generator.book.making import generate
from generator.book.manuscript import manuscript_of
from generator.kinds.arrowword.body import Arrowword
from generator.kinds.arrowword.figure import ENGLISH_EXAMPLE
from generator.kinds.arrowword.maker import size_for
from generator.kinds.registry import faults, play_of, reason_for
from model.clue_squares import lines_of
from model.entry import Entry
from model.errors import Refusal
from model.project import Project
from model.puzzle import Puzzle
from model.settings.book import BookSettings
from model.settings.puzzles import PuzzleSettings
from model.workers import Workers
from pdf.layout.book import lay_out
from pdf.marks import Line, Text
from pdf.proof.clue_squares import misprinted_clue
from tests.kinds.books import made

LONG_CLUE = "A very long clue that goes on and on, and could never be printed in one little square"
ROWS = (
    Entry(1, "otter", LONG_CLUE, must_use=True),
    Entry(2, "badger", "Striped digger that lives in a sett", must_use=True),
    Entry(3, "badger", LONG_CLUE),
    Entry(4, "Zorbik", LONG_CLUE),
)


@pytest.fixture(scope="module")
def book():
    settings = PuzzleSettings("arrowword", 3, effort="quick", seed=1, level="rising")
    return generate(Project(ROWS, settings=settings, book=BookSettings(trim_size="6x9")), Workers(0)).project


def with_book(project, **values):
    return replace(project, book=replace(project.book, **values))


def clues_of(project, index):
    return [item.text for item in play_of(project, project.puzzles[index]).figure.items if item.role == "clue"]


def test_the_grid_fills_the_page(book):
    assert size_for(BookSettings(trim_size="8.5x11")) == (12, 15)
    assert {(puzzle.body.width, puzzle.body.height) for puzzle in book.puzzles} == {(8, 12)}
    assert [puzzle.level for puzzle in book.puzzles] == ["easy", "medium", "hard"]


def test_each_clue_is_printed_inside_its_square_in_legible_type(book):
    proof = prepare(book)
    assert proof.faults == [] and not any("in a list" in finding.message for finding in proof.findings)
    with pdfplumber.open(io.BytesIO(proof.interior)) as pages:
        page = pages.pages[lay_out(manuscript_of(book)).puzzle_pages[0] - 1]
        squares = [rect for rect in page.rects if rect["fill"] and abs(rect["width"] - rect["height"]) < 0.01]
        inside = [
            [c for c in page.chars if s["x0"] < c["x0"] < c["x1"] < s["x1"] and s["top"] < c["top"] + 3 < s["bottom"]]
            for s in squares
        ]
    printed = "|".join("".join(character["text"] for character in each).replace(" ", "") for each in inside)
    assert all(clue.replace(" ", "") in printed for clue in clues_of(book, 0))
    assert all(inside) and min(character["size"] for each in inside for character in each) >= 7


def test_a_long_clue_gives_way_to_a_short_one_or_is_named(book):
    entries = {word.answer: book.entry_of(word) for word in book.used_words()}
    assert {word.entry for word in book.used_words() if word.answer == "BADGER"} == {2}
    assert entries["OTTER"].origin == "bank" and lines_of(entries["OTTER"].clue)
    last = book.puzzles[-1]
    assert "does not fit" in reason_for(last, next(word for word in last.left_out if word.answer == "ZORBIK")).cause


def test_a_clue_that_is_made_too_long_is_listed_with_a_warning_and_never_cut(book):
    changed = replace(book, entries=tuple(replace(row, clue=LONG_CLUE) for row in book.entries))
    proof = prepare(changed)
    assert proof.faults == [] and any("a clue is too long for its square" in each.message for each in proof.findings)


@pytest.mark.parametrize(("values", "warns"), [({"large_print": True}, False), ({"trim_size": "5x8"}, True)])
def test_clues_are_listed_where_the_squares_are_too_small_for_them(book, values, warns):
    proof = prepare(with_book(book, **values))
    assert proof.faults == [] and any("too small to hold them" in each.message for each in proof.findings) == warns


def test_the_proof_check_sees_a_lost_line_a_stray_line_and_a_lost_arrow(book):
    manuscript = manuscript_of(book)
    laid, figure = lay_out(manuscript), manuscript.figures[0]
    page = laid.pages[laid.puzzle_pages[0] - 1]
    line = next(
        m for m in page.marks if isinstance(m, Text) and m.text == figure.diagram.squares[0, 0].clues[0].lines[0]
    )
    shaft = next(m for m in page.marks[page.marks.index(line) :] if isinstance(m, Line))
    assert misprinted_clue(page, figure, is_listed=False) == ""
    for old, new in ((line, ()), (line, (replace(line, x=line.x + 40),)), (shaft, ())):
        marks = tuple(each for mark in page.marks for each in (new if mark is old else (mark,)))
        assert misprinted_clue(replace(page, marks=marks), figure, is_listed=False)


def test_a_banned_word_goes_and_the_others_keep_their_clues(book):
    before = {word.answer: word.entry for word in book.puzzles[1].body.words}
    banned = min(before, key=len)
    after = {word.answer: word.entry for word in ban(book, 1, banned).project.puzzles[1].body.words}
    kept = after.keys() & before.keys()
    assert banned not in after and len(kept) > len(before) // 2 and all(after[each] == before[each] for each in kept)


def test_a_clue_in_the_web_pages_grid_leads_to_its_answer(book, reader):
    reader.play(book)
    clue = play_of(book, book.puzzles[0]).figure.diagram.squares[0, 0].clues[0]
    ActionChains(reader.driver).click(reader.element(".clue-square [data-arrow] rect")).perform()
    assert reader.text("#clue span") == book.entry_of(book.puzzles[0].body.words[clue.word]).clue


def test_the_verifier_holds_it_to_its_rules():
    assert faults(Puzzle("arrowword", Arrowword(4, 4, ENGLISH_EXAMPLE))) == []
    assert any(
        "neither a letter nor a clue" in f for f in faults(Puzzle("arrowword", Arrowword(5, 4, ENGLISH_EXAMPLE)))
    )
    assert any("72%" in fault for fault in faults(Puzzle("arrowword", Arrowword(5, 4, ENGLISH_EXAMPLE))))
    cornered = (replace(ENGLISH_EXAMPLE[0], row=0),)
    assert faults(Puzzle("arrowword", Arrowword(4, 1, cornered))) == ["BOAT has no square for its clue."]


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("Run-of-the-mill", ("Run-of-the-", "mill")),
        ("  Small \n ship ", ("Small ship",)),
        ("Mediterranean isle", ()),
        (LONG_CLUE, ()),
    ],
)
def test_lines_break_between_words(text, lines):
    assert lines_of(text) == lines


def test_a_short_list_without_the_bank_is_refused():
    with pytest.raises(Refusal, match="1 word whose clues are short enough"):
        made("arrowword", ROWS, bank=False)
