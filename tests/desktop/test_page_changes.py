"""Puzzles that were made for one page, when the book gets another."""

import re
from functools import cache

import pytest
from msgspec.structs import replace

from desktop.core.export.publish import prepare
from desktop.core.themes import with_library_themes
from desktop.web.books import OpenBook
from desktop.window.settings.form import SettingsForm
from generator.book.following import outgrown
from generator.book.forecast import forecast
from generator.book.making import generate
from generator.book.manuscript import manuscript_of
from generator.kinds.registry import BODIES
from model.edits.puzzles import with_locks
from model.edits.words import with_added
from model.entry import Entry
from model.errors import Refusal
from model.library import themes_named
from model.project import Project
from model.settings.puzzles import PuzzleSettings
from model.storage.project_file import open_project, save_project
from model.workers import Workers
from pdf.layout.book import lay_out
from tests.desktop.cli.running import run
from tests.desktop.driving import PATIENCE, click
from tests.kinds.books import made


def designed(project, **design):
    return replace(project, book=replace(project.book, **design))


def themed(kind):
    settings = PuzzleSettings(kind=kind, per_theme=1, effort="quick", seed=1)
    return with_library_themes(Project(settings=settings), themes_named(["Garden Birds"], ["en-US"]))


@cache
def arrowwords():
    return made("arrowword", entries=(), puzzles=1)


def lists_its_clues(project):
    return any("are in a list" in finding.message for finding in prepare(project).findings)


@pytest.mark.parametrize(
    "design",
    [{"binding": "hardcover"}, {"binding": "hardcover", "hardcover_trim": "7x10"}, {"trim_size": "8.27x11.69"}],
    ids=str,
)
def test_an_arrowword_is_outgrown_only_if_its_clues_would_leave_their_squares(design):
    changed = designed(arrowwords(), **design)
    assert bool(outgrown(arrowwords(), changed)) == lists_its_clues(changed)
    assert not outgrown(arrowwords(), with_locks(changed, [0], True))


def test_the_command_line_makes_an_arrowword_again_for_a_smaller_page(tmp_path):
    save_project(arrowwords(), path := tmp_path / "book.gridpress")
    files = ["--input", str(path), "--save-project", str(path), "--output", str(tmp_path / "book.pdf")]
    said = run([*files, "--trim-size", "5x8", "--jobs", "1"]).output
    assert "would be cramped for puzzle 1" in said and "are in a list" not in said
    assert open_project(path, BODIES).puzzles[0].body.width == 6


@pytest.mark.parametrize("choice", ["Make again", "Keep"])
def test_large_print_after_the_themes_offers_shorter_puzzles(make_session, qtbot, answer, choice):
    session = make_session(whole := generate(themed("wordsearch"), Workers(0)).project)
    qtbot.addWidget(form := SettingsForm(session, "book", ["large_print"]))
    form.show()
    answer(choice)
    click(form.controls["large_print"])
    qtbot.waitUntil(lambda: not session.busy, timeout=PATIENCE)
    (puzzle,) = session.project.puzzles
    assert session.project.book.large_print and session.project.entries == whole.entries
    assert puzzle == whole.puzzles[0] if choice == "Keep" else len(puzzle.body.words) <= 21 and puzzle.body.width <= 15


def test_a_shortened_theme_keeps_the_users_own_words_and_the_forecast_says_so():
    book = with_added(designed(themed("wordsearch"), large_print=True), [Entry(0, "quetzal", "", "Garden Birds")])
    answers = [word.answer for word in generate(book, Workers(0)).project.used_words()]
    assert "QUETZAL" in answers and len(answers) <= 22
    assert forecast(book) == f"{len(answers)} words: the puzzle takes as many of its theme's words as suit it"
    assert forecast(themed("wordsearch")).endswith("holds them all")


def test_the_forecast_does_not_promise_a_scramble_its_whole_theme():
    assert forecast(themed("scramble")).endswith("as many of its theme's words as suit it")


def test_the_web_page_makes_a_scramble_again_for_a_smaller_page(tmp_path):
    whole = generate(themed("scramble"), Workers(0)).project
    book = OpenBook(tmp_path / "book.gridpress", whole, jobs=0)
    with book.lock:
        book.change_design(designed(whole, trim_size="5x8"))
        thread = book.job.thread
    thread.join()
    assert len(book.project.puzzles[0].body.words) < len(whole.puzzles[0].body.words)
    assert prepare(book.project).faults == []


@pytest.mark.parametrize("design", [{"trim_size": "5x8"}, {"trim_size": "6x9", "large_print": True}], ids=str)
def test_a_scramble_of_too_many_words_is_refused_with_a_number_that_fits(design):
    def pages(words):
        return lay_out(manuscript_of(designed(made("scramble", puzzles=1, words_per_puzzle=words), **design))).pages

    with pytest.raises(Refusal, match=r"The 30 words of puzzle 1 .* set Words per puzzle to") as refusal:
        pages(30)
    assert pages(int(re.search(r"to (\d+) or less", str(refusal.value))[1]))
