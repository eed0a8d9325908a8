"""Lists that an earlier reader got wrong, through the command line."""

import json
from collections import Counter
from pathlib import Path

import pytest

from desktop.cli.command import run_command

CASES = Path(__file__).parent / "cases"
SEARCH = ("--kind", "wordsearch")


@pytest.fixture
def listed(capsys):
    def run(inputs, *flags):
        paths = [part for name in inputs.split() for part in ("--input", str(CASES / name))]
        status = run_command([*paths, "--list-words", *flags])
        printed = capsys.readouterr()
        return status, [json.loads(line) for line in printed.out.splitlines()], printed.err

    return run


@pytest.mark.parametrize(
    ("inputs", "themes"),
    [
        ("theme-colon.txt", {"Birds": 5, "Trees": 5, "Tools": 5}),
        ("theme-columns.csv", {"Birds": 5, "Trees": 5, "Tools": 5, "Rivers": 5}),
        ("theme-rows-header.csv", {"Birds": 5, "Trees": 5, "Hand Tools": 5}),
        ("theme-word-noheader.csv", {"Farm": 3, "Autumn": 3}),
        ("hash-headings.txt", {"birds": 4, "trees": 4}),
        ("level-columns-repeats.csv", {"easy": 5, "medium": 5, "hard": 5}),
        ("folder", {"Birds": 6, "Trees": 6}),
        ("folder/birds.txt folder/trees.txt", {"Birds": 6, "Trees": 6}),
        ("themes.json", {"Birds": 3, "Trees": 3}),
        ("merged-cells.xlsx", {"Animals": 3, "Plants": 2, "": 4}),
    ],
)
def test_themed_lists(listed, inputs, themes):
    status, rows, _ = listed(inputs, *SEARCH)
    assert (status, Counter(row["category"] or row["difficulty"] for row in rows)) == (0, themes)


@pytest.mark.parametrize(
    ("inputs", "flags", "answers"),
    [
        ("table.docx", (), "ROBIN HERON MAPLE"),
        ("first-space.txt", (), "ROBIN HERON MAPLE THIRD CEDAR OTTER"),
        ("stray-quote.csv", (), "CAT DOG COW RULER PIG"),
        ("flipped-columns.csv", (), "IBI NUNC"),  # the others have symbols in them, and are named for it
        ("scored.dict", SEARCH, "ROBIN HERON MAPLE CEDAR HAMMER OTTER"),
        (
            "first-phrase.txt",
            (*SEARCH, "--grid-size", "25"),
            "GREATSMOKYMOUNTAINSPARK INTERNATIONALIZATION TYRANNOSAURUSREX OWL FERN",
        ),
    ],
)
def test_the_answers(listed, inputs, flags, answers):
    assert [row["answer"] for row in listed(inputs, *flags)[1]] == answers.split()


@pytest.mark.parametrize("flags", [(), SEARCH])
def test_two_readings_stop_the_command_and_name_a_shape_for_each(listed, flags):
    status, rows, told = listed("two-columns.csv", *flags)
    lines = [" ".join(line.split()) for line in told.splitlines()]
    assert (status, rows) == (1, [])
    assert {"--shape theme-columns 2 themes of 5 words", "--shape word-rows 5 words with clues"} <= set(lines)
    assert len(listed("two-columns.csv", *SEARCH, "--shape", "theme-columns")[1]) == 10
    assert listed("two-columns.csv", "--shape", "word-rows")[1][0]["clue"] == "maple"


@pytest.mark.parametrize(
    ("inputs", "cause"), [("empty-word-column.csv", "the column for the words is empty"), ("scored.dict", "fill list")]
)
def test_a_refusal_names_the_cause_once(listed, inputs, cause):
    status, _, told = listed(inputs)
    assert status == 1 and cause in told and len(told.splitlines()) == 1


def test_html_is_named_and_left_as_it_is(listed):
    _, rows, told = listed("html-clues.csv")
    assert rows[1]["clue"] == "<i>Moby-Dick</i> author" and "HTML" in told and "rows 2, 3 and 4;" in told


def test_rows_that_are_not_used_are_counted_with_the_first_few_named(listed):
    *named, counted, _ = listed("folder")[2].splitlines()
    assert named[0] == "Row 1 of “birds.txt” is not used: “robin” has no clue." and len(named) == 5
    assert counted == "7 more rows are not used: no clue."
