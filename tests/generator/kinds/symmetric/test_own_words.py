"""How British and American grids treat the user's words and clues."""

from collections import Counter

import pytest
from msgspec.structs import replace

from generator.book.making import generate
from generator.kinds.registry import reason_for
from model.entry import Entry
from model.importers.wordlist.reader import read_word_list
from model.project import Project
from model.puzzles.numbering import clues_of
from model.settings.puzzles import PuzzleSettings
from model.words.giveaways import printed_pairs
from model.workers import Workers
from resources import FOLDER
from tests.generator.kinds.symmetric.books import KINDS, SPACE, answers, book, own_answers

PETS = {
    "cat": "Pet that purrs",
    "dog": "Tail wagger",
    "hamster": "Wheel runner",
    "rabbit": "Long-eared hopper",
    "parrot": "Talking bird",
    "goldfish": "Bowl swimmer",
}


def made(kind, rows, puzzles=1, size="standard", effort="quick", **fields):
    entries = tuple(Entry(number, word, clue, **fields) for number, (word, clue) in enumerate(rows, 1))
    return remade(Project(entries, settings=PuzzleSettings(kind, puzzles, size, effort=effort, seed=1)))


def remade(project):
    return generate(project, Workers(0)).project


def spoiled(project):
    by_puzzle = [{c.placement.answer: c.entry.clue for c in clues_of(project, puzzle)} for puzzle in project.puzzles]
    shared = [clue for clues in by_puzzle for clue, count in Counter(clues.values()).items() if count > 1]
    return shared + [pair for clues in by_puzzle for pair in printed_pairs(clues)]


def left_out(project):
    puzzle = project.puzzles[-1]
    return {word.answer: reason_for(puzzle, word) for word in puzzle.left_out}


def test_words_that_share_only_a_second_clue_all_get_in_under_their_first():
    rows = [row for word, clue in PETS.items() for row in ((word, clue), (word, "Common pet"))]
    project = made("british", rows, 2, effort="normal")  # a quick search may find no place for a word
    assert sorted(a for puzzle in project.puzzles for a in own_answers(puzzle)) == sorted(map(str.upper, PETS))
    assert (spoiled(project), left_out(project)) == ([], {})


@pytest.mark.parametrize(
    "rows", [[("otter", "Swimmer"), ("trout", "Swimmer")], [("otter", "Trout eater"), ("trout", "Fish")]]
)
def test_a_word_whose_clue_clashes_is_left_out_for_that_reason_and_the_remedy_works(rows):
    project = made("british", rows, size=9)
    (reason,) = left_out(project).values()
    assert (spoiled(project), "clue" in reason.cause, "more puzzles" in reason.remedy) == ([], True, True)
    project = made("british", rows, puzzles=2, size=9)
    assert (spoiled(project), left_out(project)) == ([], {})


def test_a_word_that_found_no_room_gets_in_once_it_is_marked_must_use():
    project = book("american", SPACE, size=11)
    answer, reason = next(iter(left_out(project).items()))
    assert "must use" in reason.remedy
    entries = tuple(replace(entry, must_use=entry.word.upper() == answer) for entry in project.entries)
    assert answer in answers(*remade(replace(project, entries=entries)).puzzles)


def test_the_sample_repeats_none_of_its_words_while_others_are_unused():
    entries = read_word_list(FOLDER / "sample_words.csv").entries
    project = remade(Project(tuple(entries), settings=PuzzleSettings("american", 10, effort="quick", seed=77)))
    assert max(Counter(answer for puzzle in project.puzzles for answer in own_answers(puzzle)).values()) == 1
    assert min(len(own_answers(puzzle)) for puzzle in project.puzzles) >= 5
    assert min(sum(len(answer) >= 9 for answer in answers(puzzle)) for puzzle in project.puzzles) >= 5
    assert spoiled(project) == []


@pytest.mark.parametrize("kind", KINDS)
def test_a_list_that_has_to_repeat_is_used_whole(kind):
    project = book(kind, SPACE, puzzles=6, size=11)
    assert {answer for puzzle in project.puzzles for answer in own_answers(puzzle)} == set(map(str.upper, SPACE))


def test_the_users_long_words_or_theme_take_the_place_of_the_banks_theme():
    short = [("cat", "Purring pet"), ("dog", "Tail wagger")]
    assert made("american", short).puzzles[0].body.theme
    assert not made("american", short, category="Pets").puzzles[0].body.theme
    (puzzle,) = made("american", [("guinea pig", "Squeaking pet"), ("tarantula", "Hairy spider")]).puzzles
    first, second = (set(p.cells) for p in puzzle.body.placements if isinstance(p.entry, int))
    assert (puzzle.body.theme, first) == (None, {(14 - row, 14 - column) for row, column in second})


@pytest.mark.parametrize(
    "words",
    [
        ("guineapig", "tarantula"),
        ("pomposity", "cheeriness"),
        ("sparkler", "enhancements"),
        ("stipulation", "relabeling"),
        ("humanlike", "marquise", "cat"),
    ],
)
def test_a_quick_american_grid_holds_both_of_the_users_only_two_long_words(words):
    for seed in range(3):
        (puzzle,) = book("american", words, size=15, seed=seed).puzzles
        assert set(own_answers(puzzle)) >= {word.upper() for word in words[:2]}, seed


def test_the_bank_adds_no_word_that_one_of_the_users_is_built_on():
    project = made("american", [("eat one", "Have a single"), ("sea area", "Forecast zone")], 8, size=7, must_use=True)
    for puzzle in project.puzzles:
        parts = {"EATONE": {"EAT", "ONE", "ATE", "EATS"}, "SEAAREA": {"SEA", "SEAS", "AREA", "AREAS"}}
        assert [part for own in own_answers(puzzle) for part in parts[own] if part in answers(puzzle)] == []


@pytest.mark.parametrize("word", ["royal", "lasso", "Cuba", "star"])
def test_a_users_only_word_is_worth_more_than_a_livelier_fill(word):
    for seed in range(3):
        assert own_answers(book("american", [word], size=7, seed=seed).puzzles[0]) == [word.upper()]
