from itertools import product
from random import Random

import pytest
from msgspec.structs import replace

from generator.kinds.freeform import editing
from generator.kinds.freeform.openings import WAYS
from generator.kinds.registry import faults
from model.edits.puzzles import with_locks, with_puzzle
from model.entry import Entry
from model.errors import Refusal
from model.puzzle import LeftOut
from model.puzzles.changes import changes
from model.puzzles.grid import Direction, Placement
from model.settings.puzzles import PuzzleSettings
from tests.support import POND, drawn_project

BRIDGE = """
CAT..
..O..
..AND
..D.O
....G
"""
SIDE_BY_SIDE = """
.S..
.TO.
OAKS
.R..
"""


def word(project, answer):
    return next(p for p in project.puzzles[0].body.placements if p.answer == answer)


def answers(puzzle):
    return {p.answer for p in puzzle.body.placements}


def with_spares(project, *words, **fields):
    added = (Entry(project.next_entry_id + n, spare, f"Spare {n}", **fields) for n, spare in enumerate(words))
    return replace(project, entries=(*project.entries, *added))


def respelled(project, old, new):
    entries = (replace(e, word=new) if e.word == old else e for e in project.entries if new or e.word != old)
    return replace(project, entries=tuple(entries))


def grown(seed, side=7):
    """A tangle of short words from a small alphabet, so that words often lie side by side."""
    rng = Random(seed)
    spares = sorted({"".join(rng.choices("aet", k=rng.randint(2, 5))) for _ in range(60)} - {"tea", "tat"})
    project = with_spares(drawn_project("TEA A.. T..", settings=PuzzleSettings(grid_size=side)), *spares)
    for _ in range(8):
        if fits := editing.fitting_words(project, 0):
            project = with_puzzle(project, 0, editing.with_word(project, 0, rng.choice(fits).placement))
    return project


def test_removing_a_word_trims_the_grid():
    project = drawn_project(BRIDGE)
    puzzle = editing.without_word(project, 0, word(project, "CAT"))
    assert (answers(puzzle), puzzle.body.width, puzzle.body.height) == ({"TOAD", "AND", "DOG"}, 3, 5)
    assert not faults(puzzle)


@pytest.mark.parametrize(
    ("drawing", "answer", "reason"),
    [
        (BRIDGE, "TOAD", "would be in pieces.* take out CAT too"),
        (SIDE_BY_SIDE, "TO", "would touch"),
        ("CAT O.. W..", "CAT", "at least two words"),
    ],
)
def test_a_refused_removal_says_why(drawing, answer, reason):
    project = drawn_project(drawing)
    with pytest.raises(Refusal, match=reason):
        editing.without_word(project, 0, word(project, answer))


@pytest.mark.parametrize(
    ("row", "column", "direction", "reason"),
    [
        (2, 0, Direction.ACROSS, "T of CAT would land on the letter A"),
        (6, 0, Direction.ACROSS, "would not cross"),
        (0, -20, Direction.ACROSS, "larger than 13 × 13"),
        (1, 3, Direction.ACROSS, "would not cross"),
        (-2, 2, Direction.DOWN, "would touch"),
    ],
)
def test_a_refused_move_says_why(row, column, direction, reason):
    project = drawn_project(BRIDGE)
    cat = word(project, "CAT")
    with pytest.raises(Refusal, match=reason):
        editing.with_word(project, 0, replace(cat, row=row, column=column, direction=direction), cat)


@pytest.mark.parametrize("seed", range(10))
def test_any_word_can_go_with_its_dependants(seed):
    project = grown(seed)
    for old in project.puzzles[0].body.placements:
        puzzle = editing.without_word(project, 0, old, with_dependants=True)
        assert not faults(puzzle) and answers(puzzle) <= answers(project.puzzles[0]) - {old.answer}


@pytest.mark.parametrize("seed", range(6))
def test_the_places_offered_are_exactly_those_that_the_verifier_allows(seed):
    project = grown(seed) if seed else drawn_project(SIDE_BY_SIDE, settings=PuzzleSettings(grid_size=7))
    for old in project.puzzles[0].body.placements:
        allowed = set()
        for row, column, way in product(range(-6, 9), range(-6, 9), WAYS):
            place = replace(old, row=row, column=column, direction=way)
            try:
                assert not faults(editing.with_word(project, 0, place, old))
            except Refusal:
                continue
            allowed.add(place)
        assert set(editing.other_places(project, 0, old)) == allowed - {old}


@pytest.mark.parametrize("seed", range(10))
def test_every_word_offered_as_a_swap_leaves_a_sound_grid(seed):
    project = grown(seed)
    swaps = [
        (f, old) for old in project.puzzles[0].body.placements for f in editing.fitting_words(project, 0, None, old)
    ]
    assert swaps
    for fit, old in swaps:
        puzzle = editing.with_word(project, 0, fit.placement, old)
        assert not faults(puzzle) and not project.outdated(puzzle) and max(puzzle.body.width, puzzle.body.height) <= 7


def test_words_for_a_square_pass_through_it_and_unused_ones_come_first():
    project = with_spares(drawn_project(BRIDGE, "GNU O.. T.."), "gulp", "zzz")
    fits = editing.fitting_words(project, 0, through=(4, 5))
    assert [(fit.placement.answer, fit.uses) for fit in fits] == [("GULP", 0), ("GNU", 1), ("GOT", 1)]
    assert all((4, 5) in fit.placement.cells for fit in fits)


def test_a_puzzle_is_offered_only_the_words_of_its_section():
    project = drawn_project(BRIDGE, settings=PuzzleSettings(sections="category", words_per_puzzle=2))
    project = with_spares(with_spares(project, "gnu", "goat", category="Animals"), "gum", "gin", category="Food")
    project = with_puzzle(project, 0, replace(project.puzzles[0], section="Animals"))
    assert {fit.placement.answer for fit in editing.fitting_words(project, 0)} == {"GNU", "GOAT"}


def test_a_word_put_in_by_hand_is_no_longer_left_out():
    project = with_spares(drawn_project(BRIDGE), "gnu")
    project = with_puzzle(project, 0, replace(project.puzzles[0], left_out=(LeftOut("GNU", "no_room"),)))
    assert editing.with_word(project, 0, editing.fitting_words(project, 0)[0].placement).left_out == ()


def test_only_freeform_grids_are_changed():
    with pytest.raises(Refusal, match="freeform"):
        editing.with_word(drawn_project(POND, kind="british"), 0, Placement("GNU", 0, 0, Direction.DOWN, 1))


def test_a_respelled_word_keeps_its_place():
    project = respelled(drawn_project(POND), "otter", "otters")
    mended = editing.mend(project, 0)
    assert mended.body.letters() == project.puzzles[0].body.letters() | {(0, 5): "S"}


def test_a_deleted_word_gives_way_to_an_unused_one():
    project = respelled(with_spares(drawn_project(POND), "odds"), "owls", "")
    mended = editing.mend(project, 0)
    assert mended.body.letters() == project.puzzles[0].body.letters() | {(2, 2): "D", (2, 3): "D"}


def test_a_stand_in_is_never_rude():
    project = respelled(with_spares(drawn_project(POND), "odds"), "owls", "")
    project = replace(
        project, entries=tuple(replace(e, clue="Shit") if e.word == "odds" else e for e in project.entries)
    )
    assert answers(editing.mend(project, 0)) == {"OTTER", "TROUT", "ROSES", "STAYS"}


def test_words_cut_off_by_a_deletion_find_new_places():
    project = respelled(drawn_project(BRIDGE), "toad", "")
    assert answers(editing.mend(project, 0)) == {"CAT", "AND", "DOG"}


def test_a_word_respelled_as_another_in_the_puzzle_appears_once():
    project = respelled(drawn_project(POND), "owls", "otter")
    assert sorted(p.answer for p in editing.mend(project, 0).body.placements) == ["OTTER", "ROSES", "STAYS", "TROUT"]


def test_a_word_that_fits_nowhere_cannot_be_mended():
    assert editing.mend(respelled(drawn_project(POND), "owls", "zzz"), 0) is None


def test_a_locked_grid_keeps_its_layout_and_says_which_word_it_lost():
    project = respelled(with_locks(drawn_project(POND), [0], True), "owls", "zzz")
    mended = editing.mend(project, 0)
    assert set(mended.body.placements) == set(project.puzzles[0].body.placements) - {word(project, "OWLS")}
    assert [left.answer for left in mended.left_out] == ["ZZZ"]
    assert changes(project, with_puzzle(project, 0, mended)) == ["Puzzle 1 (locked): left out ZZZ."]


def test_a_plain_correction_needs_no_remark_but_a_new_layout_does():
    project = respelled(drawn_project(POND), "otter", "otters")
    assert changes(project, with_puzzle(project, 0, editing.mend(project, 0))) == []
    turned = drawn_project("O...S TROUT T.W.A E.L.Y ROSES").puzzles[0]
    assert changes(project, with_puzzle(project, 0, turned)) == ["Puzzle 1: the grid had to be laid out afresh."]


@pytest.mark.parametrize("seed", range(40))
def test_a_mended_puzzle_is_sound_current_and_accounts_for_every_word_still_listed(seed):
    rng, project = Random(seed), grown(seed, side=9)
    for old in rng.sample(project.puzzles[0].body.placements, 3):
        project = respelled(project, old.answer.lower(), rng.choice(["", "eat", old.answer.lower() + "e"]))
    entries = filter(None, map(project.entry_of, project.puzzles[0].body.placements))
    if mended := editing.mend(project, 0):
        assert not faults(mended) and not project.outdated(mended)
        assert answers(mended) | {left.answer for left in mended.left_out} >= {entry.word.upper() for entry in entries}
