import csv
from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.kinds.registry import faults, reason_for
from model.errors import Refusal
from model.puzzles.grid import Direction
from model.words.answers import answer_of
from model.words.rude import avoided_words
from resources import SAMPLE_WORDS
from tests.searches import searched_project

SEEDS = range(20)
with SAMPLE_WORDS.open(encoding="utf-8-sig") as file:
    SAMPLE = sorted({answer_of(row["word"]) for row in csv.DictReader(line for line in file if line[0] != "#")})
WORDS = [word for word in SAMPLE if len(word) <= 13]


def searches(words, **choices):
    puzzles = searched_project(words, **choices).puzzles
    assert [faults(puzzle) for puzzle in puzzles] == [[]] * len(puzzles)
    return puzzles


def answers(puzzle):
    return {placement.answer for placement in puzzle.body.placements}


def sightings(puzzle, words):
    """Every (word, squares) that a solver could ring, found the slow way."""
    letters, found = puzzle.body.letters(), set()
    beginnings = {word[:end] for word in words for end in range(len(word) + 1)}
    for row, column in letters:
        for down, across in (direction.step for direction in Direction):
            text, cells = "", []
            while text in beginnings and (cell := (row + down * len(cells), column + across * len(cells))) in letters:
                text, cells = text + letters[cell], [*cells, cell]
                if text in words:
                    found.add((text, frozenset(cells)))
    return found


def marked(puzzle):
    return {(placement.answer, frozenset(placement.cells)) for placement in puzzle.body.placements}


@pytest.mark.parametrize(
    "words",
    [
        "TEA SET ASH HAT",
        "KAYAK LEVEL ROTOR",
        "OX GO UP AT TO",
        "AAA BBB",
        "ABAB BABB",
        "ΗΛΙΟΣ ΝΕΡΟ ΔΑΣΟΣ",
        "ASSESS TITHE",
    ],
)
def test_each_word_occurs_once_where_the_key_marks_it(words):
    for seed in SEEDS:
        (puzzle,) = searches(words.split(), seed=seed)
        assert answers(puzzle) == set(words.split())
        assert sightings(puzzle, answers(puzzle)) == marked(puzzle)


@pytest.mark.parametrize(
    "words", ["RAIN RAINBOW BOW CLOUD", "STRESSED DESSERTS CAKE", "STAR RAT MOON", "KANSAS ARKANSAS"]
)
def test_a_word_inside_another_has_a_place_of_its_own(words):
    for seed in SEEDS:
        (puzzle,) = searches(words.split(), seed=seed)
        assert answers(puzzle) == set(words.split()) and not puzzle.left_out
        assert_each_word_has_just_one_place_of_its_own(puzzle)


def assert_each_word_has_just_one_place_of_its_own(puzzle):
    places = marked(puzzle)
    assert not any(own <= other for word, own in places for name, other in places if name != word)
    elsewhere = sightings(puzzle, answers(puzzle)) - places
    assert all(any(cells <= other for _, other in places) for _, cells in elsewhere)


def test_a_word_inside_another_goes_to_a_different_puzzle():
    words = ["RAIN", "RAINBOW", "BOW", "CLOUD"]
    for seed in SEEDS:
        puzzles = searches(words, count=3, each=2, seed=seed)
        assert set().union(*map(answers, puzzles)) == set(words)
        assert [(len(puzzle.body.placements), puzzle.left_out) for puzzle in puzzles] == [(2, ())] * 3


@pytest.mark.parametrize("words", [WORDS, ["GRASS", "HOLE", "SHIFT", "TITLE", "CUTS", "FUNK", "SIX", "NEXT"]])
def test_chance_letters_spell_no_rude_word(words):
    assert {"ASS", "FUCK", "SEX", "SHIT", "TIT"} <= avoided_words()
    for puzzle in searches(words, count=20, size=20, each=20):
        for word, cells in sightings(puzzle, avoided_words()):
            assert any(cells <= own for _, own in marked(puzzle)), word


@pytest.mark.parametrize("words", ["ΗΛΙΟΣ ΝΕΡΟ ΔΑΣΟΣ", "СОЛНЦЕ ВОДА ЛЕС"])
def test_the_filler_uses_the_words_own_letters(words):
    for seed in SEEDS:
        (puzzle,) = searches(words.split(), seed=seed)
        assert set("".join(puzzle.body.rows)) == set(words) - {" "}


def test_the_filler_follows_the_words_letter_frequencies():
    hidden, filler = Counter(), Counter()
    for puzzle in searches(WORDS, count=20, size=20, each=20):
        own = Counter(
            {
                cell: letter for p in puzzle.body.placements for cell, letter in zip(p.cells, p.answer, strict=True)
            }.values()
        )
        hidden += own
        filler += Counter("".join(puzzle.body.rows)) - own
    assert max(abs(hidden[letter] / hidden.total() - filler[letter] / filler.total()) for letter in hidden) < 0.025


@pytest.mark.parametrize(
    ("level", "directions"),
    [("easy", {"across", "down"}), ("medium", {"across", "down", "down-right", "up-right"}), ("hard", set(Direction))],
)
def test_words_overlap_and_spread_over_the_grid_and_the_levels_directions(level, directions):
    puzzles = searches(WORDS, count=20, each=20, level=level)
    for puzzle in puzzles:
        uses = Counter(placement.direction for placement in puzzle.body.placements)
        assert set(uses) == directions and max(uses.values()) <= 20 / len(directions) + 3
        ninths = Counter((row // 5, column // 5) for _, cells in marked(puzzle) for row, column in cells)
        assert len(ninths) == 9 and min(ninths.values()) >= 3
    assert sum(puzzle.body.crossings for puzzle in puzzles) / len(puzzles) > 12


def test_the_default_book_places_every_word_and_repeats_none():
    puzzles = searches(WORDS, count=20, size=13, each=20, level="medium")
    assert len(set().union(*map(answers, puzzles))) == 400


def test_words_that_do_not_fit_are_named_and_must_use_words_stay():
    words = Random(1).sample([word for word in WORDS if len(word) == 7], 20)
    for seed in range(5):
        (puzzle,) = searches(words, size=7, seed=seed, must_use=words[:3])
        assert set(words[:3]) <= answers(puzzle)
        assert {word.answer for word in puzzle.left_out} == set(words) - answers(puzzle)
        assert {reason_for(puzzle, word).remedy for word in puzzle.left_out} == {"Choose a larger grid or fewer words."}


def test_must_use_words_beyond_the_books_room_are_named():
    words = ["OTTER", "HERON", "NEWT", "TROUT", "STOAT"]
    (puzzle,) = searches(words, each=3, must_use=words)
    assert {word.answer for word in puzzle.left_out} == set(words) - answers(puzzle) != set()


def test_max_fills_the_grid_and_auto_fits_it_to_the_words():
    (full,) = searches(WORDS, each="max")
    assert len(full.body.placements) > 30 and not full.left_out
    (fitted,) = searches(["OTTER", "HERON", "NEWT", "TROUT", "DRAGONFLY"], size="auto")
    assert (fitted.body.width, len(fitted.body.placements)) == (9, 5)


def test_all_of_a_huge_list_is_refused():
    with pytest.raises(Refusal, match="set a number of words"):
        searches(WORDS)


def test_the_seed_alone_decides_the_puzzles(monkeypatch):
    alone = searches(WORDS, count=3, each=20)
    monkeypatch.setattr("generator.kinds.wordsearch.maker.WORTH_SHARING", 0)  # so that a worker is used
    assert alone == searches(WORDS, count=3, each=20, jobs=1) != searches(WORDS, count=3, each=20, seed=1)


@settings(max_examples=60)
@given(
    st.lists(st.text("ASTE", min_size=2, max_size=5), min_size=2, max_size=12, unique=True),
    st.integers(5, 9),
    st.sampled_from(["easy", "medium", "hard"]),
)
def test_any_list_gives_a_sound_search_that_accounts_for_every_word(words, size, level):
    (puzzle,) = searches(words, size=size, level=level)
    assert_each_word_has_just_one_place_of_its_own(puzzle)
    assert sorted([*answers(puzzle), *(word.answer for word in puzzle.left_out)]) == sorted(words)
