"""What constructors put in their files is read, kept and written back."""

import json
from pathlib import Path

import ipuz
import puz
import pytest

from generator.kinds.registry import BODIES, play_of
from model.edits.puzzles import with_clue
from model.errors import Refusal
from model.exporters.puz_writer import crossword_puz
from model.language import Language
from model.puzzle import Credits
from model.storage.project_file import decode_project, encode_project
from tests.puzzle_files import FEATURES, linked, opened, ring
from tests.support import POND, drawn_project
from tests.written import puzzle_ipuz, puzzle_text

CASES = Path(__file__).parent / "cases"
NOT_IN_PUZ = ("shading", "italics", "bars")
LINKED = [("1", "Molar (5)"), ("3", "Creek (5)"), ("4, 2 Down, 1 Down", "Magic with a rabbit (3,3,5)")]


def play(project):
    return play_of(project, project.puzzles[0])


def clues(project):
    return [(item.full_label, item.text) for item in play(project).figure.items if item.role == "clue"]


def slanted(project):
    return [item.text[start:end] for item in play(project).figure.items for start, end in item.italics]


@pytest.mark.parametrize("feature", FEATURES)
def test_a_feature_survives_a_save_and_each_format_that_can_hold_it(tmp_path, feature):
    project = opened(tmp_path, FEATURES[feature])
    assert decode_project(encode_project(project), BODIES) == project and not project.outdated(project.puzzles[0])
    if feature != "linked":  # that library is older than the format's "continued"
        ipuz.read(puzzle_ipuz(project, 0).decode())
    copies = [opened(tmp_path, puzzle_ipuz(project, 0))]
    if feature not in NOT_IN_PUZ:
        data, notes = crossword_puz(project, 0)
        assert not notes
        copies.append(opened(tmp_path, data, ".puz"))
    for copy in copies:
        assert play(copy) == play(project) and copy.puzzles[0].credits == project.puzzles[0].credits


def test_each_feature_is_read_as_its_file_means_it(tmp_path):
    plays = {name: play(opened(tmp_path, document)) for name, document in FEATURES.items()}
    shown = {name: each.figure.diagram for name, each in plays.items()}
    assert {cell for cell, square in shown["circles"].squares.items() if square.circled} == {(0, 0), (2, 1)}
    assert {cell for cell, square in shown["shading"].squares.items() if square.shaded} == {(0, 1), (1, 2)}
    assert plays["rebus"].answers[0, 0] == "HEART" and "1 Across [HEART]EN" in plays["rebus"].solution.note
    assert [item.text for item in plays["rebus"].solution.items][1::3] == ["HEARTEN", "HEARTHS"]
    assert [item.text for item in plays["digits"].solution.items if item.label] == ["101", "TOP", "1ST", "1UP"]
    assert plays["given"].given == {(0, 1): "A", (2, 0): "B"}
    assert (shown["omitted"].blocks, shown["omitted"].framed) == ({(1, 1)}, False)
    assert [item.text for item in plays["bars"].solution.items if item.label] == ["CATS", "AREA", "BOW", "CAB", "SAT"]
    assert ((2, 3), (3, 3)) in shown["bars"].bars and ((1, 1), (1, 2)) in shown["bars"].bars
    assert [item.text for item in plays["linked"].solution.items if item.label] == ["TOOTH", "INLET", "TOP HAT TRICK"]


def test_the_cases(tmp_path):
    project = opened(tmp_path, (CASES / "linked-clue.ipuz").read_bytes())
    assert clues(project)[:2] == [("1, 3", "Magician's headwear (3,3)"), ("3", "See 1 Across")]
    project = opened(tmp_path, (CASES / "hidden-squares.puz").read_bytes(), ".puz")
    assert project.puzzles[0].body.omitted == ((0, 3), (1, 3)) and len(clues(project)) == 4


@pytest.mark.parametrize(
    "first",
    [
        None,
        {"number": ["4", "2", "1"]},
        {"numbers": [4, 2, 1], "label": "4/2/1D"},
        {"number": "4, 2, 1 down"},
        {"label": "4 & 2 & 1"},
        {"cells": [[2, 4], [3, 4], [4, 4], [4, 0], [4, 1], [4, 2], *([0, row] for row in range(5))]},
        {"cells": [[3, 5], [4, 5], [5, 5], [5, 1], [5, 2], [5, 3], *([1, row] for row in range(1, 6))]},
    ],
)
def test_a_link_is_understood_however_it_is_written(tmp_path, first):
    project = opened(tmp_path, linked(first), answer_lengths=True)
    assert clues(project) == [*LINKED, ("1", "See 4 Across"), ("2", "See 4 Across")]


def test_stubs_alone_make_a_link_only_if_the_lengths_prove_it(tmp_path):
    stubs = [{"number": 1, "clue": "See 4", "enumeration": "5"}, [2, "See 4 across"]]
    project = opened(tmp_path, linked({}, stubs) | {"showenumerations": True}, answer_lengths=True)
    assert clues(project) == [*LINKED, ("1", "See 4"), ("2", "See 4 across")]
    for lengths in ("3 8", "3 3 4"):  # the order is open, and the sum is wrong
        project = opened(tmp_path, linked({"enumeration": lengths}, stubs), answer_lengths=True)
        assert clues(project)[2:4] == [("4", f"Magic with a rabbit ({lengths.replace(' ', ',')})"), ("1", "See 4")]


def test_a_two_part_clue_goes_into_a_puz_as_cryptic_setters_write_it(tmp_path):
    project = opened(tmp_path, (CASES / "linked-clue.ipuz").read_bytes())
    data = crossword_puz(project, 0)[0]
    assert puz.load(data).clues[::3] == ["Magician's headwear (3,3)", "See 1 Across"]
    assert play(opened(tmp_path, data, ".puz")) == play(project)


def test_a_puz_clue_that_only_looks_linked_is_left_alone(tmp_path):
    project = opened(tmp_path, ring(across=[[1, "& 9 Down: Pet"], [3, "Knot<i> </i>"]]))
    assert not slanted(project) and play(opened(tmp_path, crossword_puz(project, 0)[0], ".puz")) == play(project)


def test_a_puz_says_what_it_cannot_hold(tmp_path):
    data, notes = crossword_puz(opened(tmp_path, FEATURES["shading"]), 0)
    assert notes == ["shaded squares became circled ones"] and puz.load(data).markup().get_markup_squares() == [1, 5]
    assert "italics became plain type" in crossword_puz(opened(tmp_path, FEATURES["italics"]), 0)[1]
    with pytest.raises(Refusal, match="cannot hold bars"):
        crossword_puz(opened(tmp_path, FEATURES["bars"]), 0)
    file = puz.load(crossword_puz(opened(tmp_path, FEATURES["rebus"]), 0)[0])
    assert (file.solution[0], file.rebus().get_rebus_solution(0)) == ("H", "HEART")


def test_letters_that_a_solver_revealed_are_not_given(tmp_path):
    for fill, timer in (("-A--.-BO-", {}), ("-A--.-B--", {b"LTIM": b"42,1"})):
        file = puz.load(crossword_puz(opened(tmp_path, FEATURES["given"]), 0)[0])
        file.fill = fill
        file.extensions |= timer
        assert not play(opened(tmp_path, file.tobytes(), ".puz")).given


def test_only_the_markup_that_an_ipuz_meant_is_italic(tmp_path):
    project = opened(tmp_path, FEATURES["italics"])
    assert [text for _, text in clues(project)[:2]] == ["Star of Puss in  Boots, with <i>", "Knots, H₂O"]
    assert slanted(project) == ["Puss in  Boots", "Knot"]
    own = drawn_project(POND, clue=lambda id: f"<i>Word</i> {id}")
    for again in (opened(tmp_path, puzzle_ipuz(own, 0)), opened(tmp_path, crossword_puz(own, 0)[0], ".puz")):
        assert clues(again) == clues(own) and not slanted(again)


@pytest.mark.parametrize(
    ("typed", "italics"),
    [
        ("The hero of Puss in Boots, say", ["Puss in Boots"]),
        ("Star of Puss in Big Boots", ["Puss in Big Boots"]),
        ("Star of Puss in Bootz", ["Puss in Bootz"]),
        ("Star of Puss in Boots and more", ["Puss in Boots"]),
        ("Star of <i>stage</i>", []),
        ("Mouser", []),
    ],
)
def test_italics_follow_their_words_when_a_clue_is_reworded(tmp_path, typed, italics):
    project = opened(tmp_path, ring(across=[[1, "Star of <i>Puss in Boots</i>"], [3, "Knot"]]))
    project = with_clue(project, 0, project.puzzles[0].body.words[0], typed)
    assert (clues(project)[0][1], slanted(project)) == (typed, italics)


def test_a_reworded_linked_clue_stays_linked(tmp_path):
    project = opened(tmp_path, linked())
    project = with_clue(project, 0, project.puzzles[0].body.words[2], "Rabbit's cue")
    assert clues(project)[2:4] == [("4, 2 Down, 1 Down", "Rabbit's cue (3,3,5)"), ("1", "See 4 Across")]


@pytest.mark.parametrize(
    ("author", "language", "byline"),
    [
        ("Otter", "en-US", "By Otter"),
        ("by: Otter", "en-US", "By Otter"),
        ("Byron Otter / Edited by Heron", "en-US", "By Byron Otter / Edited by Heron"),
        ("Set by Otter", "en-GB", "Set by Otter"),
        ("Written and edited by Otter", "en-US", "Written and edited by Otter"),
        ("par Loutre", "fr", "Par Loutre"),
        ("By Loutre", "fr", "Par Loutre"),
    ],
)
def test_a_byline_says_by_once(author, language, byline):
    assert Credits(author).byline(Language(language)) == byline


def test_text_shows_what_it_can(tmp_path):
    texts = {name: puzzle_text(opened(tmp_path, document), 0) for name, document in FEATURES.items()}
    assert "(1) _   2" in texts["circles"] and "[_]" in texts["shading"] and "1  A  2" in texts["given"]
    assert "HEART E     N" in texts["rebus"] and "4, 2 Down, 1 Down. Magic" in texts["linked"]
    assert "A R E A\n  - -\nB O W|T" in texts["bars"] and "C A T\nA . O\nB O W S" in texts["omitted"]
    assert texts["credits"].startswith("By The Pond Club\n© The Pond Club\nMind the gap.\nUse a pencil.\n\nYOUR")


@pytest.mark.parametrize(
    "wrong",
    [
        {"links": [[0, 9]]},
        {"rebus": [[0, 0, "X"]]},
        {"given": [[1, 1]]},
        {"omitted": [[0, 0]]},
        {"bars": [[[0, 0], [2, 2]]]},
    ],
)
def test_a_saved_book_whose_extras_miss_the_grid_is_refused(tmp_path, wrong):
    saved = json.loads(encode_project(opened(tmp_path, ring())))
    saved["project"]["puzzles"][0]["body"] |= wrong
    with pytest.raises(Refusal):
        decode_project(json.dumps(saved).encode(), BODIES)
