import pytest
from msgspec.structs import replace

from desktop.core.export.publish import prepare
from generator.book.making import generate
from generator.book.manuscript import manuscript_of
from model.entry import Entry
from model.project import Project
from model.settings.puzzles import PuzzleSettings
from model.workers import Workers
from pdf.proof.content import check_content
from tests.pdf.cover.books import FARM, book, with_entry
from tests.support import POND


def with_puzzle(project, **changes):
    return replace(project, puzzles=(project.puzzles[0], replace(project.puzzles[1], **changes)))


def test_a_sound_book_has_no_findings():
    assert check_content(manuscript_of(book(searches=1, subtitle="Ελληνικά и русский ½ π"))) == []


@pytest.mark.parametrize(("origin", "warnings"), [("library", 0), ("user", 1)])
def test_a_word_in_two_themes_draws_a_warning_only_if_the_user_put_it_there(origin, warnings):
    themes = {"Bulbs": "iris tulip crocus", "Spring": "iris lamb blossom"}
    words = [(word, theme) for theme in themes for word in themes[theme].split()]
    entries = tuple(Entry(n, word, "", theme, origin=origin) for n, (word, theme) in enumerate(words, 1))
    project = Project(entries, settings=PuzzleSettings("wordsearch", per_theme=1, seed=1))
    found = check_content(manuscript_of(generate(project, Workers(0)).project))
    assert sum("IRIS is in puzzles 1 and 2" in finding.message for finding in found) == warnings


@pytest.mark.parametrize(
    ("project", "severity", "words", "entry_id", "puzzle"),
    [
        (book(crosswords=()), "fault", "no puzzles", None, None),
        (book(title=" \u200b"), "fault", "no title", None, None),
        (book(isbn="9780306406158"), "fault", "check digit", None, None),
        (book(author="李"), "fault", "author's name has 李 (U+674E)", None, None),
        (with_puzzle(book(), section="茶"), "fault", "category “茶”", None, None),
        (with_entry(book(), 2, clue="Tea 茶"), "fault", "clue for “owls” has 茶", 2, None),
        (with_entry(book(), 2, word="owlet"), "fault", "no longer matches the word list (OWLS)", None, 0),
        (with_entry(book(), 2, clue=""), "fault", "no longer matches", None, 0),
        (with_entry(book(), 1, clue="A sea otter"), "warning", "gives the answer away", 1, None),
        (with_entry(book(), 1, clue="<i>River</i> swimmer"), "warning", "web code in it", 1, None),
        (with_entry(book(), 3, clue="Holy shit"), "warning", "may offend: “shit”", 3, None),
        (book(crosswords=["SHIT ...A ...X"]), "warning", "answer “shit” may offend", 1, None),
        (book(title="Shit Puzzles"), "warning", "title has a word", None, None),
        (book(crosswords=[POND, "OWLS A... K..."]), "warning", "OWLS is in puzzles 1 and 2", None, 1),
    ],
)
def test_each_planted_problem_is_found_and_located(project, severity, words, entry_id, puzzle):
    (found,) = check_content(manuscript_of(project))
    assert (found.severity, found.entry_id, found.puzzle) == (severity, entry_id, puzzle)
    assert words in found.message


def test_a_faulty_grid_stops_the_export():
    grid = book().puzzles[1].body
    (found,) = prepare(with_puzzle(book(), body=replace(grid, placements=grid.placements[1:]))).findings
    assert (found.severity, found.puzzle) == ("fault", 1) and "Puzzle 2 is faulty" in found.message


def test_what_is_not_printed_does_not_count():
    project = book(worksheet=True, title="", isbn="1", copyright_text="茶")
    unused = replace(project.entries[0], id=99, clue="otter 茶 shit")
    assert check_content(manuscript_of(replace(project, entries=(*project.entries, unused)))) == []


def test_a_long_book_gives_a_short_list():
    project = book(crosswords=[POND, FARM] * 200)
    project = replace(project, entries=tuple(replace(e, clue=f"Shit, {e.word}") for e in project.entries))
    messages = [found.message for found in check_content(manuscript_of(project))]
    assert len(messages) == 13 and max(map(len, messages)) < 200
    assert any(message.startswith("395 more puzzles are copies") for message in messages)


def test_repeats_that_cannot_be_helped_or_were_asked_for_are_let_pass():
    project = book(crosswords=[POND, "OWLS A... K..."])
    assert check_content(manuscript_of(with_entry(project, 2, origin="bank"))) == []
    assert check_content(manuscript_of(replace(project, settings=PuzzleSettings(words_per_puzzle="all")))) == []
