"""A word that the user expects is in the puzzle, or is named both by the run and in the text export."""

from pathlib import Path

import pytest

from tests.desktop.cli.running import run

CASES = Path(__file__).parents[2] / "generator" / "cases"
WORKSHEET = ["--puzzles", "1", "--worksheet", "--seed", "1", "--jobs", "1", "--effort", "quick", "--export", "text"]


def worksheet(case, *flags):
    said = run(["--input", str(CASES / f"{case}.csv"), *WORKSHEET, "--export-dir", "text", *flags]).output
    (file,) = Path("text").glob("*.txt")
    return said, file.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("case", "word", "cause"),
    [
        ("two-solutions", "AT", "the same clue"),
        ("no-shared-letter", "FUZZ", "shares no letter"),
        ("punctuation", "R2D2", "symbols"),
    ],
)
def test_a_word_that_is_left_out_is_named_with_the_true_cause(case, word, cause):
    said, text = worksheet(case)
    assert word in said and cause in said and "larger grid" not in said
    assert word in text.partition("Could not place: ")[2]


@pytest.mark.parametrize("kind", ["freeform", "wordsearch"])
def test_a_class_of_25_is_used_whole(kind):
    said, text = worksheet("class-of-25", "--kind", kind)
    assert "Could not place" not in said + text
    assert sum((line[:1].isdigit() and ". " in line) or ": row" in line for line in text.splitlines()) == 25


def test_stops_and_marks_take_no_square():
    _, text = worksheet("punctuation", "--kind", "wordsearch")
    assert {line.partition(":")[0] for line in text.splitlines() if ": row" in line} == {"STLOUIS", "WHAM", "WHY"}


def test_a_give_away_that_cannot_be_helped_is_named():
    assert "the clue for GORGE prints RIVER" in worksheet("giveaway")[0]
