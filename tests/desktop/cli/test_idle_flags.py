import re
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest
from msgspec.structs import replace

from desktop.core.export.publish import prepare
from desktop.core.relevance import why_idle_in_book
from generator.book.making import generate
from model.settings.book import BookSettings
from model.settings.fields import fields_of
from model.workers import Workers
from tests.desktop.cli.running import QUICK, run
from tests.support import sample_project

SMALL = f"{QUICK} --puzzles 1 --words-per-puzzle 6"


@pytest.mark.parametrize(
    ("flags", "warning"),
    [
        ("--export-dir out", "--export-dir has no effect: no format"),
        ("--worksheet --contents", "--contents has no effect: a worksheet"),
        ("--picture-clues", "--picture-clues has no effect: no word has a picture"),
        ("--worksheet --author Me", "--author has no effect"),
        ("--no-title-pages --subtitle Pond", "--subtitle has no effect"),
        ("--no-solutions-at-end --solutions-per-page 2", "--solutions-per-page has no effect"),
        ("--cover-colours teal", "--cover-colours has no effect: no cover"),
        ("--no-bank", "--bank has no effect: it applies only to british"),
        ("--kind wordsearch --word-bank", "--word-bank has no effect"),
        ("--kind wordsearch --mix turn", "--mix has no effect"),
        ("--sheet 2", "--sheet has no effect"),
        ("--list-words --title Pond", "--title has no effect: --list-words"),
        ("--part freeform,search-difficulty=easy", "search-difficulty has no effect in part 1"),
        ("--part freeform --kind wordsearch", "--kind has no effect: every part"),
    ],
)
def test_a_flag_that_has_no_effect_says_so_and_the_run_goes_on(flags, warning):
    said = run(f"{SMALL} {flags}").stderr
    assert f"Warning: {warning}" in said and said.count("has no effect") == 1


def test_flags_that_do_their_job_bring_no_warning():
    flags = "--mix turn --search-difficulty easy --word-bank --solutions-at-end --solutions-per-page 2 --subtitle Pond"
    assert "no effect" not in run(f"{QUICK} {flags} --cover-colours teal --cover cover.pdf").stderr


def test_judging_the_settings_of_the_pages_loads_no_other_kind(pytestconfig):
    script = (
        "import sys; from desktop.core.relevance import Project, why_idle_in_book;"
        "assert not why_idle_in_book(Project(), 'title') + why_idle_in_book(Project(), 'blocks'); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=pytestconfig.rootpath, text=True).split()
    assert [name for name in loaded if re.fullmatch(r"generator\.kinds\.\w+\.kind", name)] == [
        "generator.kinds.freeform.kind"
    ]


def test_flags_for_lists_and_searches_have_no_effect_on_a_puzzle_file_or_a_check():
    run(f"{SMALL} --export puz")
    said = run("--input puzzle-001.puz --separator tab --grid-size 9").stderr
    assert "--separator has no effect" in said and "--grid-size has no effect" in said
    assert "--cover has no effect" in run("--check output.pdf --cover cover.pdf").stderr


def test_sections_by_difficulty_say_so_when_no_word_has_one():
    rows = (f"{entry.word},{entry.clue.replace(',', '')}\n" for entry in sample_project().entries[:80])
    Path("words.csv").write_text("".join(rows), encoding="utf-8")
    said = run(f"{SMALL} --puzzles 3 --sections difficulty").stderr
    assert "No word has a difficulty" in said


@cache
def small_book():
    return generate(sample_project(puzzles=2, words_per_puzzle=6, grid_size=9), Workers(0)).project


def results(project):
    proof = prepare(project)
    return proof.interior, proof.summary, proof.findings


def another_value(field, value):
    if field.is_switch:
        return not value
    if field.numbers:
        return next(number for number in field.numbers if number != value)
    examples = {"isbn": "9780306406157", "trim_size": "6x9"}
    if field.name == "puzzles_per_page":
        return 2
    return next((choice for choice in field.choices if choice != value), examples.get(field.name, "Pond life"))


@pytest.mark.parametrize(
    ("settings", "for_other_files"),
    [({}, []), ({"worksheet": True}, ["author"]), ({"title_pages": False}, ["subtitle"])],
)
def test_every_setting_of_the_pages_changes_the_book_or_has_a_reason_why_not(settings, for_other_files):
    """A new setting that fails here needs a rule in desktop/core/relevance.py, or a place in a kind's record."""
    project = replace(small_book(), book=BookSettings(**settings))
    usual, unexplained = results(project), []
    for name, field in fields_of(BookSettings).items():
        if not field.is_file and not why_idle_in_book(project, name):
            book = replace(project.book, **{name: another_value(field, getattr(project.book, name))})
            unexplained += [name] * (results(replace(project, book=book)) == usual)
    assert unexplained == for_other_files
