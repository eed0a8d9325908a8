import importlib.util
import sys
from pathlib import Path
from random import Random
from statistics import mean

import pytest
from msgspec.structs import replace

from generator import autofill
from generator.autofill import lexicon, patterns, proving
from generator.autofill.families import Families
from generator.autofill.fill import Fill
from generator.autofill.lexicon import MUST, Lexicon, Offer
from generator.autofill.patterns import ThemeRow, draw, outline_of, usual_rules
from generator.autofill.slots import slots_of
from model.puzzles.grid import Direction
from model.words import bank

SQUARE = ["BAT", "ORE", "WEN", "BOW", "ARE", "TEN"]
STEPS = 2_000_000


def fill_of(words, drawing="... ... ...", seed=0, **rules):
    """In the drawing '#' is a block, '.' a blank, and anything else a given letter."""
    offer, rows = Offer(Lexicon(words, **rules)), drawing.split()
    for word in words:
        offer.allow(word)
    letters = {(r, c): mark for r, row in enumerate(rows) for c, mark in enumerate(row) if mark not in "#."}
    return Fill(offer, list(slots_of([[mark != "#" for mark in row] for row in rows])), Random(seed), letters)


def short_words():
    return [*bank.words_of_length(3), *list(bank.words_of_length(4))[::2]]


def uncompiled(name):
    spec = importlib.util.spec_from_file_location(name, Path(autofill.__file__).with_name(f"{name}.py"))
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def test_an_open_square_is_not_filled_by_using_each_answer_twice():
    fill = fill_of(["BIT", "ICE", "TEN"])
    assert (fill.complete(STEPS), fill.gave_up, fill.answers) == (False, False, [""] * 6)


def test_running_out_of_steps_is_told_from_having_no_fill():
    fill = fill_of(short_words(), ".... .... .... ....")
    assert (fill.complete(10), fill.gave_up) == (False, True)


@pytest.mark.parametrize("seed", range(5))
def test_the_only_fill_is_found(seed):
    fill = fill_of([*SQUARE, "BIT", "ICE", "TON"], seed=seed)
    assert fill.complete(STEPS)
    assert sorted(fill.answers) == sorted(SQUARE)


def test_given_letters_are_kept():
    fill = fill_of(SQUARE, ".O. ... ...")
    assert fill.candidates(0) == ["BOW"]
    assert fill.complete(STEPS)
    assert fill.answers == ["BOW", "ARE", "TEN", "BAT", "ORE", "WEN"]
    assert not fill_of(SQUARE, ".Ж. ... ...").complete(STEPS)


def test_candidates_come_best_first():
    fill = fill_of(["CAT", "COT", "CUT", "DOG"], "C..")
    fill.offer.add_worth("CUT", 9)
    fill.offer.bar("CAT")
    assert fill.candidates(0) == ["CUT", "COT"]


def test_two_words_of_one_family_never_meet():
    assert not fill_of(SQUARE, families=lambda answer: ["club"] * (answer in ("BAT", "WEN"))).complete(STEPS)


def test_two_obscure_words_may_meet_but_not_cross():
    assert fill_of(SQUARE, obscure={"BAT", "WEN"}).complete(STEPS)
    assert not fill_of(SQUARE, obscure={"BAT", "TEN"}).complete(STEPS)


def test_improving_works_in_a_wanted_word_and_leaves_a_held_one():
    fill = fill_of(short_words(), "...#... ...#... ...#...")
    fill.put(0, "CAT", held=True)
    assert fill.complete(STEPS)
    fill.offer.allow("JAM", 500, MUST)
    fill.improve(10 * STEPS)
    assert (fill.answers[0], "JAM" in fill.answers, fill.worth) == ("CAT", True, 500)


def test_answers_may_be_as_long_as_a_large_grid_is_wide():
    fill = fill_of(["A" * 24 + "B", "C" * 40], "." * 25)
    assert fill.complete(STEPS)
    assert fill.answers == ["A" * 24 + "B"]


def test_an_empty_lexicon_fills_nothing():
    assert not fill_of([]).complete(STEPS)


def test_the_searches_give_the_same_words_uncompiled(monkeypatch):
    def answers():
        fill = fill_of(short_words()[::2], "#... .... .... ...#")
        assert fill.complete(STEPS)
        fill.offer.add_worth(fill.answers[0], -50)
        fill.improve(60_000)
        search = proving.Proving(fill.offer, fill.slots, Random(1))
        search.begin({})
        return fill.answers, search.next_fill(STEPS), search.steps

    expected = answers()
    for name in ("word_index", "crossings", "odds"):
        monkeypatch.setitem(sys.modules, f"{autofill.__name__}.{name}", module := uncompiled(name))
        if name == "word_index":
            monkeypatch.setattr(lexicon, "WordIndex", module.WordIndex)
    monkeypatch.setattr(lexicon, "Filler", uncompiled("filler").Filler)
    monkeypatch.setattr(proving, "Prover", uncompiled("prover").Prover)
    assert answers() == expected


@pytest.mark.parametrize("lattice", [False, True])
def test_the_pattern_is_the_same_uncompiled(monkeypatch, lattice):
    words = Lexicon([answer for length in range(3, 8) for answer in list(bank.words_of_length(length))[::9]])

    def pattern():
        return draw(usual_rules(7, lattice), words, Random(2), [ThemeRow(7)])

    expected = pattern()
    monkeypatch.setattr(patterns, "Annealer", uncompiled("annealer").Annealer)
    assert pattern() == expected is not None


def test_a_cost_on_decoys_leaves_fewer_across_slots_as_long_as_the_themes():
    words = Lexicon([answer for length in range(3, 16) for answer in list(bank.words_of_length(length))[::5]])

    def decoys_a_pattern(cost):
        rules = replace(usual_rules(15, lattice=False), decoy_cost=cost)
        drawn = filter(None, (draw(rules, words, Random(seed), [ThemeRow(9)]) for seed in range(20)))
        return mean(sum(s.direction is Direction.ACROSS and s.length >= 9 for s in each.slots) - 2 for each in drawn)

    assert decoys_a_pattern(150) < decoys_a_pattern(0) / 2


def test_a_pattern_and_its_mirror_image_have_one_outline():
    cells = [(0, 0), (0, 1), (1, 1), (2, 1), (2, 2)]
    assert outline_of(cells, 3) == outline_of([(c, 2 - r) for r, c in cells], 3) != outline_of(cells[1:4], 3)


KIN = [
    "sees to",
    "lies to",
    "to be",
    "hero",
    "heroine",
    "Tel",
    "Aviv",
    "ran",
    "runs",
    "set",
    "setup",
    "dose",
    "dosage",
    "sue",
    "sued",
    "haze",
    "hazy",
    "eat up",
]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("SEESTO", "LIESTO"),
        ("LIESTO", "TOBE"),
        ("HERO", "HEROINE"),
        ("TEL", "AVIV"),
        ("RAN", "RUNS"),
        ("SETUP", "EATUP"),
        ("DOSE", "DOSAGE"),
        ("SUE", "SUED"),
        ("HAZE", "HAZY"),
    ],
)
def test_answers_that_are_built_on_one_word_are_one_family(one, other):
    families = Families({word.upper().replace(" ", ""): word for word in [*KIN, "otter"]}, "en-US")
    assert set(families(one)) & set(families(other))
    assert not set(families(one)) & set(families("OTTER"))
