from collections import Counter

import pytest

from generator.book.making import generate, remake
from generator.kinds.registry import faults, reason_for
from model.entry import Entry
from model.errors import Cancelled, Refusal
from model.project import Project
from model.puzzles.numbering import cell_numbers, clues_of
from model.settings.puzzles import PuzzleSettings
from model.words import bank
from model.words.stems import stems_of
from model.workers import Workers
from tests.generator.kinds.symmetric.books import KINDS, SPACE, answers, book, own_answers

CYRILLIC = str.maketrans("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "АБЦДЕФГХИЙКЛМНОПЯРСТУВШЖЫЗ")


def bank_answers(*lengths):
    return [answer for length in lengths for answer in bank.words_of_length(length)]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("size", [5, 6, 7, 9, 12, 15, 21])
def test_the_bank_alone_fills_small_and_large_grids(kind, size):
    project = book(kind, size=size)
    (puzzle,) = project.puzzles
    assert (puzzle.body.width, puzzle.body.height, faults(puzzle)) == (size, size, [])
    clues = clues_of(project, puzzle)
    assert all(c.entry.origin == "bank" and c.entry.clue for c in clues)
    assert len({clue.entry.clue for clue in clues}) == len(clues)
    stems = [stem for answer in answers(puzzle) for stem in stems_of(answer)]
    assert len(stems) == len(set(stems))
    letters = puzzle.body.letters()
    squares = [{(r, c), (r + 1, c), (r, c + 1), (r + 1, c + 1)} for r in range(size - 1) for c in range(size - 1)]
    assert all(square & letters.keys() for square in squares), "four blocks in a clump"


@pytest.mark.parametrize(("kind", "fewest"), [("british", 6), ("american", 3)])
def test_twelve_theme_words_make_a_themed_puzzle_and_the_rest_are_named(kind, fewest):
    (puzzle,) = book(kind, SPACE, size=15, effort="normal").puzzles
    assert len(own_answers(puzzle)) >= fewest
    assert sorted(own_answers(puzzle) + [word.answer for word in puzzle.left_out]) == sorted(map(str.upper, SPACE))


def test_a_british_book_repeats_no_answer_and_shares_the_list_out():
    puzzles = book("british", bank_answers(4, 5, 6, 7)[::100], puzzles=12).puzzles
    assert max(Counter(answers(*puzzles)).values()) == 1
    assert min(len(own_answers(puzzle)) for puzzle in puzzles) >= 2


def test_an_american_book_uses_an_answer_three_times_at_most_and_never_a_clue_twice():
    puzzles = book("american", puzzles=20, size=7).puzzles
    assert 1 < max(Counter(answers(*puzzles)).values()) <= 3
    assert max(Counter(p.entry for puzzle in puzzles for p in puzzle.body.placements).values()) == 1


def test_a_puzzle_made_again_repeats_no_answer_of_a_british_book():
    project = remake(book("british", puzzles=6, size=7), [2], Workers(0)).project
    assert max(Counter(answers(*project.puzzles)).values()) == 1


def test_words_that_give_only_one_grid_are_not_printed_twice():
    words = ["abcde", "fghij", "klmno", "apfqk", "crhsm", "etjuo"]
    assert sorted(answers(*book("british", words, size=5, bank=False).puzzles)) == sorted(map(str.upper, words))
    with pytest.raises(Refusal, match="too few different puzzles"):
        book("british", words, puzzles=3, size=5, bank=False)


def test_the_book_is_the_same_for_any_number_of_jobs():
    assert book("american", SPACE, puzzles=10, size=7, jobs=2) == book("american", SPACE, puzzles=10, size=7)


@pytest.mark.parametrize("kind", KINDS)
def test_must_use_words_are_placed_or_explained(kind):
    musts = ["kumquat", "ox", "ΗΛΙΟΣ"]
    (puzzle,) = book(kind, [*bank_answers(5)[::50], *musts], size=11, must_use=musts).puzzles
    assert "KUMQUAT" in own_answers(puzzle)
    reasons = {word.answer: reason_for(puzzle, word).cause for word in puzzle.left_out}
    assert reasons.keys() == {"OX", "ΗΛΙΟΣ"}
    assert "two letters" in reasons["OX"]
    assert "alphabet" in reasons["ΗΛΙΟΣ"]


def test_two_forms_of_one_of_the_users_words_stay_apart_but_compounds_may_meet():
    words = ["planet", "planets", "seaweed", "seagull"]
    (puzzle,) = book("british", words, size=11, must_use=words).puzzles
    assert sorted(own_answers(puzzle)) in (["PLANET", "SEAGULL", "SEAWEED"], ["PLANETS", "SEAGULL", "SEAWEED"])


def test_banned_words_stay_out_unless_the_user_lists_them():
    banned = answers(*book("american", size=7).puzzles)
    (puzzle,) = book("american", banned[:1], size=7, banned=banned).puzzles
    assert set(answers(puzzle)) & set(banned) == {banned[0]}


@pytest.mark.parametrize("kind", KINDS)
def test_a_long_list_in_another_alphabet_fills_a_grid_by_itself(kind):
    project = book(kind, [answer.translate(CYRILLIC) for answer in bank_answers(3, 4, 5)], size=5)
    assert own_answers(project.puzzles[0]) == answers(*project.puzzles)
    assert not project.uses_bank


def test_a_short_list_in_another_alphabet_is_not_swapped_for_english():
    with pytest.raises(Refusal, match="the clue bank is in English"):
        book("british", ["ΗΛΙΟΣ", "ΝΕΡΟ", "ΔΑΣΟΣ"])


def test_without_the_bank_the_lengths_that_are_lacking_are_named():
    with pytest.raises(Refusal, match="no words of 3 or 4 letters"):
        book("american", bank_answers(5, 6, 7, 8, 9)[::40], bank=False)


@pytest.mark.parametrize("size", [3, 4, 22])
def test_other_sizes_are_refused_plainly(size):
    with pytest.raises(Refusal, match=f"from 5 to 21 squares a side, not {size}"):
        book("american", ["bit", "ice", "ten"], size=size)


def test_an_automatic_size_holds_the_longest_word():
    assert book("british", ["otter"], size="auto").puzzles[0].body.width == 13
    assert own_answers(book("british", ["photosynthesis"], size="auto").puzzles[0]) == ["PHOTOSYNTHESIS"]


def test_a_five_by_five_lattice_numbers_only_the_squares_that_start_a_word():
    project = book("british", ["abcde", "fghij", "klmno", "apfqk", "crhsm", "etjuo"], size=5, bank=False)
    (puzzle,) = project.puzzles
    clues = [(clue.placement.direction, clue.number) for clue in clues_of(project, puzzle)]
    assert clues == [("across", 1), ("across", 4), ("across", 5), ("down", 1), ("down", 2), ("down", 3)]
    assert set(cell_numbers(puzzle.body)) == {(0, 0), (0, 2), (0, 4), (2, 0), (4, 0)}


def test_a_search_can_be_cancelled():
    def cancel():
        raise Cancelled

    project = Project((Entry(1, "otter", "River swimmer"),), settings=PuzzleSettings("american", 200, 15))
    with pytest.raises(Cancelled):
        generate(project, Workers(0, cancel))
