import json
import subprocess
import sys
from pathlib import Path

import pdfplumber
import pytest

from generator.kinds.registry import BODIES
from model.storage.project_file import open_project
from tests.desktop.cli.running import QUICK, folder, run

POSIX_ONLY = pytest.mark.skipif(sys.platform == "win32", reason="Windows refuses the name only when it is written")


def test_a_list_becomes_a_book_with_every_clue():
    result = run(f"{QUICK} --title 'R&D <i>x</i>' --save-project book.gridpress --export text,ipuz --export-dir out")
    project = open_project(Path("book.gridpress"), BODIES)
    with pdfplumber.open("output.pdf") as book:
        assert len(book.pages) == 24
        printed = "".join(character["text"] for page in book.pages for character in page.chars).replace(" ", "")
    clues = [project.entry_of(placement).clue for puzzle in project.puzzles for placement in puzzle.body.placements]
    wanted = [*clues, "R&D <i>x</i>", "Solution to Puzzle 3", "Notes"]
    assert [text for text in wanted if text.replace(" ", "") not in printed] == [] and len(clues) == 60
    assert sorted(path.name for path in Path("out").iterdir())[:2] == ["puzzle-001.ipuz", "puzzle-001.txt"]
    assert result.stdout == "" and "Seed: 7" in result.stderr and "more puzzles" in result.stderr


@pytest.mark.parametrize("kind", ["--mix turn", "--kind british"])
def test_one_seed_gives_the_same_bytes_with_any_number_of_jobs_and_never_loads_qt(kind, pytestconfig):
    flags = f"{QUICK} --puzzles 6 {kind}"
    run(f"{flags} --output one.pdf")
    program = [sys.executable, "-X", "importtime", pytestconfig.rootpath / "main.py"]
    other = subprocess.run([*program, *flags.split(), "--jobs", "2"], capture_output=True, check=True)
    assert Path("output.pdf").read_bytes() == Path("one.pdf").read_bytes()
    assert b"reportlab" in other.stderr and b"PySide6" not in other.stderr


def test_a_saved_book_exports_the_same_bytes_and_flags_change_only_what_they_name():
    run(f"{QUICK} --author Me --cover cover.pdf --save-project book.gridpress")
    run("--input book.gridpress --output again.pdf --cover cover-again.pdf")
    assert Path("again.pdf").read_bytes() == Path("output.pdf").read_bytes()
    assert Path("cover-again.pdf").read_bytes() == Path("cover.pdf").read_bytes()
    before = open_project(Path("book.gridpress"), BODIES)
    run("--input book.gridpress --trim-size 6x9 --save-project book.gridpress")
    after = open_project(Path("book.gridpress"), BODIES)
    assert (after.puzzles, after.book.author, after.book.trim_size) == (before.puzzles, "Me", "6x9")


def test_a_moved_attachment_is_still_in_the_book():
    run(f"{QUICK} --puzzles 1 --worksheet --output mine.pdf")
    run(f"{QUICK} --front-matter mine.pdf --save-project book.gridpress")
    Path("mine.pdf").unlink()
    run("--input book.gridpress --output again.pdf")
    assert Path("again.pdf").read_bytes() == Path("output.pdf").read_bytes()


def test_unusable_rows_are_named_and_the_others_listed():
    Path("few.csv").write_text("word,clue\nPiñata,Party target\nR2D2,Droid\nsea lion,Barker\nfern,\n", encoding="utf-8")
    result = run("--input few.csv --list-words")
    assert [json.loads(line)["answer"] for line in result.stdout.splitlines()] == ["PINATA", "SEALION"]
    assert "Row 3 is not used: “R2D2” has digits" in result.stderr and "Row 5 is not used" in result.stderr
    assert not Path("output.pdf").exists()


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--input missing.csv", "does not exist"),
        ("--input empty.csv", "is empty"),
        ("--input few.csv", "2 usable words"),
        ("--input bare.csv", "0 usable words (rows 1, 2 and 3: no clue)"),
        ("--input broken.gridpress", "damaged"),
        pytest.param(f"--input {'a' * 300}.csv", "aaa.csv", id="long input"),
        pytest.param(f"{QUICK} --output {'a' * 300}.pdf", "cannot be written", id="long output", marks=POSIX_ONLY),
        (f"{QUICK} --output broken.gridpress", "another kind of file"),
        (f"{QUICK} --output words.csv", "overwrite the input"),
        (f"{QUICK} --save-project words.csv", "overwrite the input"),
        (f"{QUICK} --cover output.pdf", "same name"),
        (f"{QUICK} --output nowhere/book.pdf", "folder does not exist"),
        (f"{QUICK} --export text --export-dir few.csv", "cannot be written"),
        (f"{QUICK} --puzzles 480", "KDP allows 590"),
        (f"{QUICK} --puzzles 100000000", "from 1 to 1,000"),
        (f"{QUICK} --grid-size 5000", "from 3 to 45"),
        (f"{QUICK} --words-per-puzzle -4", "from 2 to 400"),
        (f"{QUICK} --price nan", "List price"),
        (f"{QUICK} --trim-size 9x9", "no paperback size"),
        (f"{QUICK} --isbn 9780306406158", "ISBN"),
        (f"{QUICK} --front-matter few.csv", "few.csv"),
        (f"{QUICK} --cover c.pdf --cover-picture few.csv", "few.csv"),
        (f"{QUICK} --cover c.pdf --worksheet", "no cover"),
        ("--check few.csv", "few.csv"),
    ],
)
def test_bad_input_gets_its_cause_and_changes_no_file(flags, cause):
    files = {"empty.csv": "", "few.csv": "cat,Pet\ntoad,Hopper\n", "broken.gridpress": "{", "output.pdf": "earlier"}
    for name, text in (files | {"bare.csv": "cat\ntoad\nnewt\n"}).items():
        Path(name).write_text(text)
    before = folder()
    said = run(flags, status=1).stderr.splitlines()
    assert cause in said[-1] and (len(said) == 1 or "--check" in flags)
    assert folder() == before


@pytest.mark.parametrize("flags", ["--puzzles 2", f"{QUICK} --export docx", f"{QUICK} --kind jigsaw", "--nonsense"])
def test_wrong_usage_has_its_own_status(flags):
    assert "Usage:" in run(flags, status=2).stderr


def test_the_check_passes_our_book_only_at_its_own_trim():
    run(f"{QUICK} --trim-size 6x9")
    assert "meets KDP's rules" in run("--check output.pdf --trim-size 6x9").stderr
    assert "Fault" in run("--check output.pdf", status=1).stderr


@pytest.mark.parametrize(("title", "kind"), [("Word Puzzles", "freeform"), ("Crossword Puzzles", "wordsearch")])
def test_a_title_that_is_given_is_kept(title, kind):
    run(f"{QUICK} --puzzles 1 --kind {kind} --title '{title}' --save-project book.gridpress")
    assert open_project(Path("book.gridpress"), BODIES).book.title == title


def test_an_imported_puzzle_follows_those_asked_for():
    run(f"{QUICK} --puzzles 1 --export puz")
    run(f"{QUICK} --puzzles 2 --input puzzle-001.puz --save-project book.gridpress")
    assert [p.source for p in open_project(Path("book.gridpress"), BODIES).puzzles] == ["made", "made", "imported"]


def test_rows_of_a_saved_book_that_no_longer_fit_are_named():
    run(f"{QUICK} --puzzles 1 --save-project book.gridpress")
    assert "“penguin” has 7 letters" in run("--input book.gridpress --grid-size 6 --list-words").stderr
