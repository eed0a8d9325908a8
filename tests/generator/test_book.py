from collections import Counter
from itertools import groupby

import pytest
from msgspec.structs import replace

from generator.book.forecast import forecast
from generator.book.making import generate, remake, repair
from generator.planning.sections import MIXED
from model.edits.puzzles import with_puzzle
from model.entry import Entry
from model.errors import Refusal
from model.workers import Workers
from tests.support import sample_entries, sample_project

HERE = Workers(0)


def made(*entries, **settings):
    return generate(sample_project(*entries, **settings), HERE)


def answers(*puzzles):
    return [placement.answer for puzzle in puzzles for placement in puzzle.body.placements]


def in_categories(*names):
    return [entry for entry in sample_entries() if entry.category in names]


def test_no_answer_repeats_even_between_kinds():
    puzzles = made(puzzles=8, mix="turn", grid_size=15).project.puzzles
    assert [puzzle.kind for puzzle in puzzles] == ["freeform", "wordsearch"] * 4
    assert len(set(answers(*puzzles))) == 160


def test_an_answers_clues_take_turns():
    first = [replace(entry, clue=f"One for {entry.id}") for entry in in_categories("Animals")[:10]]
    second = [replace(entry, id=entry.id + 1000, clue=f"Another for {entry.id}") for entry in first]
    puzzles = made(first + second, puzzles=4, words_per_puzzle="all", grid_size="auto").project.puzzles
    uses = Counter(placement.entry for puzzle in puzzles for placement in puzzle.body.placements)
    assert len(uses) == 20 and set(uses.values()) == {2}


def test_a_locked_puzzle_stays_in_its_place_and_keeps_its_words_to_itself():
    project = made().project
    locked = replace(project.puzzles[1], locked=True)
    project = replace(with_puzzle(project, 1, locked), settings=replace(project.settings, seed=2))
    again = generate(project, HERE).project.puzzles
    assert again[1] == locked and again[0] != project.puzzles[0] and len(again) == 3
    assert len(set(answers(*again))) == len(answers(*again))


def test_one_puzzle_is_made_again_and_keeps_its_name():
    project = made().project
    project = with_puzzle(project, 0, replace(project.puzzles[0], title="Opener"))
    again = remake(project, [0], HERE).project.puzzles
    assert again[1:] == project.puzzles[1:] and again[0].title == "Opener"
    assert answers(again[0]) != answers(project.puzzles[0])
    assert not set(answers(again[0])) & set(answers(*again[1:]))


@pytest.mark.parametrize("kind", ["freeform", "wordsearch", "british"])
def test_a_respelled_answer_is_repaired_and_other_puzzles_stay(kind):
    project = made(kind=kind).project
    old = next(placement for placement in project.puzzles[1].body.placements if isinstance(placement.entry, int))
    entries = tuple(replace(e, word="senate") if e.id == old.entry else e for e in project.entries)
    outcome = repair(replace(project, entries=entries), HERE)
    puzzles = outcome.project.puzzles
    assert not any(map(outcome.project.outdated, puzzles)) and old not in puzzles[1].body.placements
    assert (puzzles[0], puzzles[2]) == (project.puzzles[0], project.puzzles[2])
    assert outcome.notes[0] == "Updated puzzle 2 to match the word list."


def test_a_puzzle_that_takes_fewer_words_says_so():
    outcome = made(grid_size=7, puzzles=1)
    assert f"puzzle 1 ({len(outcome.project.puzzles[0].body.placements)} of 20)" in outcome.notes[0]


def test_a_short_list_is_refused_for_a_book_but_used_whole_for_one_puzzle():
    few = in_categories("Animals")[:8]
    with pytest.raises(Refusal, match="8 usable words but a puzzle asks for 20"):
        made(few)
    assert len(answers(*made(few, puzzles=1, grid_size=15).project.puzzles)) == 8


def test_sections_by_category_keep_to_their_own_words_and_lose_no_small_category():
    space = [Entry(2000 + i, word, f"Sky sight {i}", "Space") for i, word in enumerate(["meteor", "saturn", "star"])]
    outcome = made(in_categories("Animals", "Music") + space, sections="category", puzzles=5, grid_size=15)
    project = outcome.project
    assert [name for name, _ in groupby(puzzle.section for puzzle in project.puzzles)] == ["Animals", "Music", MIXED]
    for puzzle in project.puzzles[:4]:
        assert {project.entry_of(placement).category for placement in puzzle.body.placements} == {puzzle.section}
    assert {"METEOR", "SATURN", "STAR"} <= set(answers(project.puzzles[4]))
    assert "Space" in outcome.notes[0]


def test_more_categories_than_puzzles_still_gives_the_puzzles_asked_for():
    outcome = made(sections="category", puzzles=3)
    assert [puzzle.section for puzzle in outcome.project.puzzles] == ["Animals", "Food and Drink", MIXED]
    assert "Too few puzzles" in outcome.notes[0]


def test_grids_grow_with_difficulty():
    project = made(sections="difficulty", grid_size=15).project
    assert [(p.section, len(p.body.placements)) for p in project.puzzles] == [
        ("Easy", 11),
        ("Medium", 15),
        ("Hard", 20),
    ]
    assert max(project.puzzles[0].body.width, project.puzzles[0].body.height) <= 11
    assert {project.entry_of(placement).difficulty for placement in project.puzzles[0].body.placements} == {"easy"}


def test_only_a_title_that_the_user_has_not_changed_follows_the_kind():
    project = sample_project(kind="wordsearch", puzzles=1)
    assert generate(project, HERE).project.book.title == "Word Search Puzzles"
    assert generate(replace(project, book=replace(project.book, title="Mine")), HERE).project.book.title == "Mine"


@pytest.mark.parametrize(
    ("words", "line"),
    [
        (412, "412 words: enough for 20 puzzles without a repeat"),
        (60, "60 words: enough for 3 puzzles without a repeat; in 20 puzzles, some words appear up to 7 times"),
    ],
)
def test_the_forecast_says_how_far_a_list_goes(words, line):
    assert forecast(sample_project(sample_entries()[:words], puzzles=20)) == line


def test_too_few_puzzles_for_three_levels_lose_no_level():
    project = sample_project(sections="difficulty", puzzles=2)
    assert forecast(project).startswith("720 words")
    assert "at least 3 puzzles" in generate(project, HERE).notes[0]
