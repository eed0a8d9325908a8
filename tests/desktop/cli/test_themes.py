import json
from pathlib import Path

from pypdf import PdfReader

from desktop.core.opening import read_book
from tests.desktop.cli.running import run


def test_the_themes_are_listed_as_json_lines():
    themes = [json.loads(line) for line in run(["--list-themes"]).stdout.splitlines()]
    assert len(themes) >= 400 and {"name": "The 50 States", "collection": "America", "words": 50} in themes


def test_each_chosen_theme_gets_one_puzzle_with_all_its_words():
    flags = ["--themes", "The 50 States,garden birds", "--kind", "wordsearch", "--jobs", "1", "--seed", "1"]
    told = run([*flags, "--save-project", "book.gridpress"]).stderr
    project = read_book(Path("book.gridpress")).project
    assert [puzzle.theme for puzzle in project.puzzles] == ["The 50 States", "Garden Birds"]
    answers = {word.answer for word in project.puzzles[0].body.words}
    assert len(answers) == 50 and {"KANSAS", "ARKANSAS"} <= answers and "Could not place" not in told
    printed = " ".join(" ".join(page.extract_text().split()) for page in PdfReader("output.pdf").pages)
    assert " ".join(project.theme_named("Garden Birds").intro.split()[:3]) in printed


def test_an_unknown_theme_is_refused_with_a_near_one():
    assert "Garden Birds" in run(["--themes", "Garden Brids"], status=1).stderr
