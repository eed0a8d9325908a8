import pytest
from msgspec.structs import replace

from generator.book.making import repair
from generator.kinds.registry import faults
from generator.kinds.symmetric.refill import refill
from model.errors import Refusal
from model.workers import Workers
from tests.generator.kinds.symmetric.books import KINDS, SPACE, answers, book, own_answers
from tests.support import POND, drawn_project, with_placements


@pytest.mark.parametrize("kind", KINDS)
def test_a_banned_word_goes_and_the_rest_of_the_grid_mostly_stays(kind):
    project = book(kind, SPACE, size=13)
    (before,) = project.puzzles
    kept = []
    for answer in [a for a in answers(before) if a not in own_answers(before)][::6]:
        after = refill(replace(project, banned=(answer,)), 0, answer)
        assert (faults(after), after.body.letters().keys()) == ([], before.body.letters().keys())
        assert answer not in answers(after)
        kept.append(len(set(after.body.placements) & set(before.body.placements)) / len(before.body.placements))
    assert sum(kept) / len(kept) > 0.7


def test_clues_that_the_user_edited_survive_a_refill():
    project = book("british")
    placements = [
        replace(p, entry=replace(p.entry, clue=f"Mine {p.answer}")) for p in project.puzzles[0].body.placements
    ]
    project = replace(project, puzzles=(with_placements(project.puzzles[0], placements),))
    after = refill(project, 0, placements[0].answer)
    assert sum(p.entry.clue.startswith("Mine") for p in after.body.placements) > len(placements) // 2


@pytest.mark.parametrize("kind", KINDS)
def test_a_deleted_word_leaves_the_puzzle_when_it_is_repaired(kind):
    project = book(kind, SPACE, size=11)
    gone = own_answers(project.puzzles[0])[0]
    project = replace(project, entries=tuple(entry for entry in project.entries if entry.word.upper() != gone))
    repaired = repair(project, Workers(0)).project
    assert repaired.outdated(repaired.puzzles[0]) == []
    assert gone not in answers(*repaired.puzzles)


def test_a_corner_with_no_other_fill_is_refused():
    project = book("british", ["abcde", "fghij", "klmno", "apfqk", "crhsm", "etjuo"], size=5, bank=False)
    with pytest.raises(Refusal, match="No other words fit around FGHIJ"):
        refill(project, 0, "FGHIJ")


def test_only_symmetric_grids_are_refilled():
    with pytest.raises(Refusal, match="Only a British or American grid"):
        refill(drawn_project(POND), 0, "OWLS")
