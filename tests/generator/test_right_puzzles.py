"""No second solution, no give-away, no copy, no needless repeat and no vanished word; and remedies that work."""

import re
from random import Random

import pytest
from msgspec.structs import replace

from generator.book.making import remake, repair
from generator.kinds.freeform import contest, editing
from model.errors import Refusal
from model.puzzles.ambiguity import interchangeable
from model.puzzles.grid import Direction, Placement
from model.workers import Workers
from tests.generator.right_puzzles import clues_in, left_out, made, printed_answers, rows, solutions, uses, warnings
from tests.grids import drawn_words
from tests.support import drawn_project, sample_entries

PETS = ("elephant|Animal with a trunk", "cat|Common pet", "rat|Common pet")
LONG_WORDS = range(6, 11)


@pytest.mark.parametrize("seed", range(4))
def test_of_two_answers_that_could_trade_places_one_is_left_out_and_named(seed):
    project = made(rows(*PETS), seed=seed).project
    assert solutions(project, project.puzzles[0]) == 1
    assert left_out(project) in ({"CAT": "same_clue"}, {"RAT": "same_clue"})
    assert not left_out(made(rows(*PETS[:2], "rat|Sewer dweller"), seed=seed).project)


@pytest.mark.parametrize("seed", range(4))
def test_both_go_in_where_a_crossing_can_tell_them_apart(seed):
    project = made(rows(*PETS, "crocodile", "parrot"), seed=seed).project
    assert len(uses(project)) == 5 and solutions(project, project.puzzles[0]) == 1
    assert [message for message in warnings(project) if re.search("(CAT and RAT|RAT and CAT) have the same", message)]


def test_a_second_clue_is_used_to_tell_them_apart():
    project = made(rows(*PETS, "rat|Sewer dweller"), puzzles=2, words_per_puzzle="all").project
    assert [clues_in(project, puzzle)["RAT"] for puzzle in project.puzzles] == ["Sewer dweller"] * 2


def test_a_clue_that_twenty_share_is_still_used_once_a_puzzle():
    words = drawn_words(100, lengths=range(4, 8))
    project = made(rows(*(f"{word}|A fruit" for word in words[:20]), *words[20:]), puzzles=3).project
    assert all(list(clues_in(project, puzzle).values()).count("A fruit") <= 1 for puzzle in project.puzzles)


def test_a_list_with_only_three_clues_fills_its_puzzles():
    words = drawn_words(30, lengths=range(4, 8))
    project = made(
        rows(*(f"{word}|Sort {n % 3}" for n, word in enumerate(words))), puzzles=2, words_per_puzzle=12
    ).project
    assert [(len(puzzle.body.words), solutions(project, puzzle)) for puzzle in project.puzzles] == [(12, 1)] * 2


def test_answers_that_move_only_together_are_found():
    project = drawn_project("CAT O.. T..")
    assert interchangeable(project.puzzles[0].body.placements, {"CAT": "x", "COT": "x"}) == ["CAT", "COT"]
    ring = drawn_project("BAT.. ..O.. ..PEN ....O ....T").puzzles[0].body.placements
    assert interchangeable(ring, dict.fromkeys(["BAT", "TOP", "PEN", "NOT"], "x")) == []
    ladder = drawn_project("B.C.H AMADA T.T.T").puzzles[0].body.placements
    assert len(interchangeable(ladder, dict.fromkeys(["BAT", "CAT", "HAT"], "x"))) >= 2


def test_the_proof_check_names_a_second_solution_that_a_typed_clue_makes():
    project = drawn_project("C.R AHA T.T", clue=lambda id: "Pet" if id > 1 else "Cry")
    assert "Puzzle 1 has two solutions: CAT and RAT can trade places. Change a clue." in warnings(project)


def test_no_clue_of_the_sample_prints_another_answer():
    project = made(sample_entries(), sections="category", puzzles=20).project
    assert [pair for puzzle in project.puzzles for pair in printed_answers(project, puzzle)] == []
    assert not [message for message in warnings(project) if "prints" in message]


def test_a_give_away_that_the_list_forces_is_named_unless_another_clue_avoids_it():
    lines = ("river|Flowing water", "gorge|Valley carved by a river")
    assert warnings(made(rows(*lines)).project) == [
        "Puzzle 1: the clue for GORGE prints RIVER, which is an answer too."
    ]
    project = made(rows(*lines, "gorge|Eat greedily"), puzzles=2, words_per_puzzle="all").project
    assert warnings(project) == []


def test_a_list_too_short_to_avoid_every_give_away_has_few():
    words = drawn_words(14, lengths=range(4, 7))
    lines = [*(f"{word}|Not {other}" for word, other in zip(words[:4], words[4:8], strict=True)), *words[4:]]
    project = made(rows(*lines), words_per_puzzle=12, grid_size=15, effort="normal").project
    assert len(uses(project)) == 12 and len(printed_answers(project, project.puzzles[0])) == 2


@pytest.mark.parametrize("count", [20, 60])
def test_one_puzzle_holds_the_whole_list_and_its_grid_grows(count):
    project = made(rows(*drawn_words(count, lengths=LONG_WORDS))).project
    assert len(uses(project)) == count and project.puzzles[0].body.width > 13


def test_words_that_a_size_shuts_out_are_all_named_and_a_larger_grid_takes_them():
    entries = rows(*drawn_words(50, lengths=range(4, 8)), "hippopotamus")
    outcome = made(entries, grid_size=9)
    missing = {entry.word.upper() for entry in entries} - uses(outcome.project).keys()
    assert missing == left_out(outcome.project).keys() <= set(re.findall("[A-Z]+", " ".join(outcome.notes)))
    assert len(missing) > 30 and not left_out(made(entries, grid_size=27).project)


@pytest.mark.parametrize("settings", [{}, {"words_per_puzzle": 5}])
def test_a_word_that_shares_no_letter_is_not_blamed_on_the_grid(settings):
    fruit = ("apple", "pear", "grape", "lemon", "fuzz")
    (note,) = made(rows(*fruit), **settings).notes
    assert "FUZZ: It shares no letter with any other word. Add a word that has one of its letters" in note
    assert made(rows(*fruit, "plum")).notes == ()


@pytest.mark.parametrize(
    ("words", "reason", "added"), [("banana cabana tulip tilt", "apart", "table"), ("abc ade afg", "hemmed_in", "bdf")]
)
def test_adding_the_word_that_is_advised_places_the_others(words, reason, added):
    assert set(left_out(made(rows(*words.split())).project).values()) == {reason}
    assert not left_out(made(rows(*words.split(), added)).project)


def test_more_puzzles_take_the_must_use_words_that_had_no_turn():
    entries = [replace(entry, must_use=entry.id <= 14) for entry in rows(*drawn_words(60))]
    assert set(left_out(made(entries, puzzles=2, words_per_puzzle=5).project).values()) == {"no_turn"}
    assert not left_out(made(entries, puzzles=4, words_per_puzzle=5).project)


def test_a_list_that_just_lasts_repeats_nothing_and_a_larger_grid_takes_the_rest():
    entries = rows(*drawn_words(60, lengths=range(5, 11)))
    outcome = made(entries, puzzles=3)
    assert set(uses(outcome.project).values()) == {1} and all("larger grid" in note for note in outcome.notes)
    assert len(uses(outcome.project)) + len(left_out(outcome.project)) == 60 > len(uses(outcome.project))
    assert len(uses(made(entries, puzzles=3, grid_size=21).project)) == 60


def test_a_list_that_must_repeat_uses_every_word_and_the_advice_works():
    project = made(rows(*drawn_words(60)), puzzles=7).project
    (warning,) = warnings(project)
    repeated = sum(count > 1 for count in uses(project).values())
    assert len(uses(project)) == 60 and f"{repeated - 1} other answers" in warning and "longer word list" in warning
    assert warnings(made(rows(*drawn_words(300)), puzzles=7).project) == []


def test_the_warning_about_repeats_counts_the_short_words_of_the_bank_too():
    project = drawn_project("OTTERS A..... K.....", "OAK T.. T.. E.. R.. S..", "OTTERS ...A.. ...R..")
    (warning,) = warnings(replace(project, entries=tuple(replace(e, origin="bank") for e in project.entries)))[-1:]
    assert "With 1 word of up to 5 letters from the clue bank" in warning and "2 answers repeat in all" in warning


@pytest.mark.parametrize(("words", "puzzles"), [(20, 20), (5, 12)])
def test_no_two_puzzles_from_one_short_list_are_alike(words, puzzles):
    project = made(rows(*drawn_words(words, lengths=LONG_WORDS)), puzzles=puzzles, words_per_puzzle=words).project
    assert len({puzzle.body.fingerprint() for puzzle in project.puzzles}) == puzzles
    again = remake(project, [1], Workers(0)).project
    assert len({puzzle.body.fingerprint() for puzzle in again.puzzles}) == puzzles


def test_a_list_with_too_few_layouts_is_refused_before_any_search(monkeypatch):
    entries = rows("river", "gorge")
    assert len(made(entries, puzzles=3, words_per_puzzle="all").project.puzzles) == 3
    monkeypatch.delattr(contest.Contest, "winner")
    with pytest.raises(Refusal, match="only 3 different grids; add words, or make no more than 3 puzzles"):
        made(entries, puzzles=20, words_per_puzzle="all")


def with_rows(project, *lines):
    added = (replace(entry, id=entry.id + 100) for entry in rows(*lines))
    return replace(project, entries=(*project.entries, *added))


def test_a_word_that_would_spoil_another_is_not_offered():
    project = drawn_project("OTTER ..R.. ..E.. ..E..", clue=lambda id: ["River swimmer", "Oak or elm"][id - 1])
    project = with_rows(project, "oak", "rose|River swimmer", "owl|Tree dweller", "rat|Otter's meal", "rat|Pest", "oar")
    offered = {fit.placement.answer: project.entry_of(fit.placement).clue for fit in editing.fitting_words(project, 0)}
    assert offered == {"RAT": "Pest", "OAR": "No. 6"}


def test_a_hand_edit_that_would_give_a_second_solution_is_refused():
    project = drawn_project("COD.. A.... TREAT", clue=lambda id: "Pet" if id == 3 else f"No. {id}")
    project = with_rows(project, "rat|Pet")
    rat = Placement("RAT", 0, 4, Direction.DOWN, 101)
    project = replace(project, puzzles=(editing.with_word(project, 0, rat),))
    with pytest.raises(Refusal, match="Without COD, CAT and RAT could trade places"):
        editing.without_word(project, 0, project.puzzles[0].body.placements[0])


def test_mending_brings_in_no_give_away():
    project = made([entry for entry in sample_entries() if entry.category == "Animals"], words_per_puzzle=14).project
    for word in project.puzzles[0].body.words[:6]:
        mended = repair(replace(project, entries=tuple(e for e in project.entries if e.id != word.entry)), Workers(0))
        assert printed_answers(mended.project, mended.project.puzzles[0]) == []


def awkward_list(rng):
    """Short words that are much alike, some with one clue, some with two, and some whose clue is another answer."""
    rhymes = [start + end for start in "BCHMPRS" for end in ("AT", "ARE", "OLE")]
    spelled = rng.sample(rhymes, rng.randint(2, 12))
    words = list(dict.fromkeys([*spelled, *drawn_words(rng.choice([2, 6, 20, 45]), seed=rng.random())]))
    lines = []
    for number, word in enumerate(words + rng.sample(words, len(words) // 4)):
        lines.append(f"{word}|" + rng.choice([f"Sort {number // 4}", f"{number} unlike {rng.choice(words)}", "", ""]))
    return words, rows(*lines)


@pytest.mark.parametrize("seed", range(40))
def test_any_book_has_one_solution_a_puzzle_no_unnamed_left_out_word_and_no_twins(seed, monkeypatch):
    monkeypatch.setitem(contest.BUDGETS, "quick", contest.Budget(steps=10, rivals=1, rounds=1))
    rng = Random(seed)
    words, entries = awkward_list(rng)
    each = rng.choice(["standard", "all", min(8, len(words))])
    puzzles = 1 if each == "standard" else rng.choice([1, 3, 8])
    kind = "wordsearch" if seed % 5 == 0 else "freeform"
    settings = {"kind": kind, "puzzles": puzzles, "words_per_puzzle": each, "grid_size": rng.choice(["standard", 11])}
    try:
        outcome = made(entries, seed=seed, **settings)
    except Refusal as refusal:  # a few words may have too few layouts, and then its advice must work
        assert len(words) <= 10
        puzzles = int(re.search(r"make no more than (\d+) puzzle", str(refusal))[1])
        outcome = made(entries, seed=seed, **settings | {"puzzles": puzzles})
    project, told = outcome.project, set(re.findall("[A-Z]+", " ".join(outcome.notes)))
    assert len({puzzle.body.fingerprint() for puzzle in project.puzzles}) == puzzles
    assert kind == "wordsearch" or {solutions(project, puzzle) for puzzle in project.puzzles} == {1}
    assert left_out(project).keys() <= told
    if isinstance(each, str):
        for puzzle in project.puzzles:
            assert sorted(word.answer for word in (*puzzle.body.words, *puzzle.left_out)) == sorted(words)
    elif puzzles * each >= len(words):
        assert uses(project).keys() | left_out(project).keys() == set(words)
