"""The edits, rules and searches behind the Construct tab."""

import contextlib
from itertools import product
from random import Random

import pytest
from msgspec.structs import replace

from desktop.core.draft import DraftBook
from generator.autofill.lexicon import Lexicon, Offer
from generator.kinds.construct import editing, filling
from generator.kinds.construct.advice import Adviser, Idle, WordList
from generator.kinds.construct.blocks import suggest_blocks
from generator.kinds.construct.completion import Completion, Outcome, to_the_end
from generator.kinds.construct.known_fills import KnownFills
from generator.kinds.construct.listing import Proof, Revision
from generator.kinds.construct.proofs import Proofs
from generator.kinds.construct.supply import Supply
from generator.kinds.registry import BODIES, KINDS, figure_of
from model.entry import Entry
from model.errors import Refusal
from model.project import Project
from model.puzzles.crossword import BLANK
from model.puzzles.grid import Direction
from model.puzzles.unfinished import broken_rules, problems, unfinished_note
from model.settings.puzzles import PuzzleSettings
from model.storage.project_file import decode_project, encode_project
from model.words.answers import PLAIN
from tests.generator.construct.grids import SQUARE_WORDS, grid_from


def supply_of(words, grid):
    entries = tuple(Entry(number, word, f"Clue {number}") for number, word in enumerate(words, 1))
    project = editing.with_new_puzzle(Project(entries, settings=PuzzleSettings(bank=False)), "american", grid)
    return Supply(project, project.puzzles[0])


@pytest.mark.parametrize("seed", range(6))
def test_any_run_of_edits_can_be_saved_and_drawn_and_the_rules_cover_the_verifiers(seed):
    rng, kind = Random(seed), ("american", "british")[seed % 2]
    project = editing.with_new_puzzle(Project(), kind, editing.empty_grid(7, 5, kind == "british"))
    for _ in range(40):
        grid, cell = project.puzzles[0].body, (rng.randrange(5), rng.randrange(7))
        edit, *arguments = rng.choice(
            [
                (editing.with_blocks, [cell], rng.random() < 0.6),
                (editing.with_letters, {cell: rng.choice("AB")}),
                (editing.with_theme_word, cell, rng.choice([Direction.ACROSS, Direction.DOWN]), "a cat", PLAIN),
                (editing.with_marks_toggled, rng.choice(["circled", "shaded"]), [cell]),
                (editing.with_symmetry, rng.choice(["turn", "turn", "mirror"])),
                (editing.cleared, [cell]),
            ]
        )
        with contextlib.suppress(Refusal):
            project = editing.with_grid(project, 0, grid := edit(grid, *arguments))
        assert decode_project(encode_project(project), BODIES) == project
        assert BLANK not in figure_of(project, project.puzzles[0], solved=True).diagram.letters().values()
        if not broken_rules(grid, kind):
            assert [fault for fault in KINDS[kind].faults(grid) if BLANK not in fault] == []
    assert DraftBook().book_of(project).pages


def advised(adviser, grid, slot):
    """The words that are left in the list, and those that are ticked."""
    listed, proved = set(), set()
    for news in adviser.advice(grid, slot):
        if isinstance(news, WordList):
            listed = {word.answer for word in news.words}
        elif isinstance(news, Proof):
            proved.add(news.answer)
        elif isinstance(news, Revision):
            listed = listed - news.gone | {word.answer for word in news.added}
        elif isinstance(news, Idle):
            break
    return listed, proved


@pytest.mark.parametrize("most_listed", [2, 500])
@pytest.mark.parametrize("seed", range(12))
def test_proofs_agree_with_trying_every_fill_through_a_run_of_keystrokes(monkeypatch, seed, most_listed):
    monkeypatch.setattr("generator.kinds.construct.listing.MOST_LISTED", most_listed)
    monkeypatch.setattr("generator.kinds.construct.advice.ENOUGH_PROOFS", 500)
    rng, grid = Random(seed), grid_from("... ... ..." if seed % 3 else "... .#. ...")
    words = rng.sample(["".join(letters) for letters in product("BCKM", repeat=3)], 22 if seed % 3 else 9)
    slots = [editing.slot_of(word) for word in grid.placements]
    fills = []
    for rows in product(words, words if seed % 3 else map("".join, product("BCKM", "#", "BCKM")), words):
        answers = ["".join(rows[row][column] for row, column in slot.cells) for slot in slots]
        if len(set(answers)) == len(slots) and set(answers) <= set(words):
            fills.append(rows)
    adviser = Adviser(supply_of(words, grid))
    for _ in range(12):
        slot, typed = rng.choice(slots), {cell: letter for cell, letter in grid.letters().items() if letter != BLANK}
        fitting = [rows for rows in fills if all(rows[row][column] == x for (row, column), x in typed.items())]
        completing = {"".join(rows[row][column] for row, column in slot.cells) for rows in fitting}
        listed, proved = advised(adviser, grid, slot)
        assert proved == completing
        assert listed == completing or not completing
        rubbed = dict.fromkeys(rng.sample(sorted(typed), min(len(typed), 1 if len(typed) > 1 else 0)), BLANK)
        grid = editing.with_letters(grid, rubbed | {rng.choice(sorted(grid.letters())): rng.choice("BCKM")})


@pytest.mark.parametrize(("kind", "word"), [("american", "sea otter"), ("british", "sea otters")])
def test_blocks_are_suggested_around_a_word_that_stops_short_in_the_third_row(kind, word):
    lattice = kind == "british"
    grid = editing.with_theme_word(editing.empty_grid(11, 11, lattice), (2, 0), Direction.ACROSS, word, PLAIN, lattice)
    assert lattice or not broken_rules(grid, kind)
    project = editing.with_new_puzzle(Project(), kind, grid)
    drawn = to_the_end(suggest_blocks(Supply(project, project.puzzles[0]), grid, "1", KnownFills()))
    assert editing.pinned_words(drawn) == editing.pinned_words(grid) and not broken_rules(drawn, kind)


def test_blocks_are_suggested_where_only_a_clump_can_break_a_slot_that_no_word_fits():
    grid = editing.empty_grid(15, 15, lattice=False)
    for start, word in (((3, 0), "river otter"), ((7, 2), "snow leopard"), ((11, 5), "polar bears")):
        grid = editing.with_theme_word(grid, start, Direction.ACROSS, word, PLAIN)
    project = editing.with_new_puzzle(Project(), "american", grid)
    drawn = to_the_end(suggest_blocks(Supply(project, project.puzzles[0]), grid, "1", KnownFills()))
    assert editing.pinned_words(drawn) == editing.pinned_words(grid) and not broken_rules(drawn, "american")


def test_no_fill_names_only_the_corner_at_fault():
    grid = grid_from("...#.... ...#.... ...#....")
    supply = supply_of([*SQUARE_WORDS, "TALE", "OBOE", "DEBT"], grid)
    verdict = to_the_end(filling.fill_rest(supply, grid, "", 10**8))
    assert verdict.outcome is Outcome.IMPOSSIBLE and min(column for _, column in verdict.cells) > 3


def test_a_search_that_runs_out_of_steps_is_not_taken_for_a_proof():
    offer = Offer(Lexicon(SQUARE_WORDS))
    for word in SQUARE_WORDS:
        offer.allow(word)
    completion = Completion(offer, grid_from("... ... ..."), Random(1))
    assert completion.attempt(0) is Outcome.UNKNOWN
    proofs = Proofs(completion, KnownFills())
    assert to_the_end(proofs.of_grid(10**6)) is Outcome.FILLED and set(proofs.example.values()) == set(SQUARE_WORDS)


def test_only_the_slots_within_reach_rule_a_word_out():
    grid = grid_from("... ... ...")
    completion = Completion(supply_of([*SQUARE_WORDS, "BOB"], grid).offer, grid, Random(1))
    slot, proofs = completion.slots[0], Proofs(completion, KnownFills())
    failing = [to_the_end(proofs.failing_nearby(slot, ["BAT", "BOW", "BOB"], reach, 10**6)) for reach in (1, 6)]
    assert failing == [set(), {"BOB"}]


def test_a_corner_with_only_one_fill_says_so():
    grid = grid_from("BAT ORE WED")
    result = to_the_end(filling.refill(supply_of(SQUARE_WORDS, grid), grid, [(0, 0), (0, 1)], "", "", 10**8))
    assert result == filling.NO_OTHER_FILL


def test_nothing_breaks_a_pinned_word():
    grid = editing.with_pins(grid_from("BAT# .... #..."), ["BAT"], pinned=True)
    with pytest.raises(Refusal, match="BAT"):
        editing.with_blocks(grid, [(2, 0)], blocked=False)
    assert editing.cleared(grid, grid.letters()) == grid


def test_a_deleted_row_leaves_the_grid_and_asks_for_a_clue():
    supply = supply_of(SQUARE_WORDS, grid := grid_from("BAT ... ..."))
    project = editing.with_grid(supply.project, 0, to_the_end(filling.fill_rest(supply, grid, "", 10**8)))
    assert not problems(project, project.puzzles[0])
    project = replace(project, entries=project.entries[1:])
    assert not project.outdated(project.puzzles[0])
    assert unfinished_note(project, 0) == "Puzzle 1 is unfinished. 1 Across (BAT) has no clue."
