import random
from collections import Counter
from itertools import combinations
from statistics import mean

import pytest

from model.errors import Refusal
from tests.grids import answers, drawn_words, grids

SEEDS = range(8)


def left_out(puzzle):
    return {word.answer: word.reason for word in puzzle.left_out}


@pytest.mark.parametrize(
    ("words", "size"),
    [
        ("OTTER TERN NEWT TROUT HERON STOAT", 9),
        ("PLAN PLANE PLANET LANE NET TEAPOT", 13),
        ("MAPLE ALDER CEDAR LARCH ROWAN ASPEN HAZEL BIRCH", 13),
        ("PYTHON LOOP LIST INDEX SLICE BUG STRING GRID CODE FUNCTION", 15),
        ("PLAN PLANS PLANNED", 9),
        ("ΗΛΙΟΣ ΝΕΡΟ ΔΑΣΟΣ ΘΑΛΑΣΣΑ", 9),
        ("МОРЕ РЕКА ОЗЕРО ЁЛКА", "auto"),
        ("BJÖRN BÄVER ÅL LÄRKA", "auto"),
        ("AT TO ON", 3),
    ],
)
def test_a_short_list_is_placed_whole_with_every_seed(words, size):
    for seed in SEEDS:
        (puzzle,) = grids(words, size=size, each=20, seed=seed)
        assert sorted(answers(puzzle)) == sorted(words.split())
        assert not puzzle.left_out


def test_words_that_cannot_join_the_grid_are_named():
    (puzzle,) = grids("BANANA CABANA BANDANA TULIP TILT")
    assert sorted(answers(puzzle)) == ["BANANA", "BANDANA", "CABANA"]
    assert left_out(puzzle) == {"TULIP": "apart", "TILT": "apart"}


def test_a_word_that_shares_no_letter_is_named():
    (puzzle,) = grids("APPLE PEAR GRAPE LEMON FUZZ")
    assert len(puzzle.body.placements) == 4
    assert left_out(puzzle) == {"FUZZ": "no_shared_letter"}


def test_a_word_of_a_long_list_that_shares_no_letter_is_named_once():
    book = grids([*drawn_words(200), "ΝΕΡΟ"], count=3, each=12)
    assert [left_out(puzzle) for puzzle in book] == [{"ΝΕΡΟ": "no_shared_letter"}, {}, {}]


def test_two_words_that_need_the_same_letter_are_told_so():
    (puzzle,) = grids("ABC ADE AFG", size="auto")
    assert list(left_out(puzzle).values()) == ["hemmed_in"]


def test_words_for_which_there_is_no_room_are_named():
    words = drawn_words(30, lengths=range(4, 8))
    (puzzle,) = grids(words, size=7)
    assert sorted([*answers(puzzle), *left_out(puzzle)]) == sorted(words)
    assert set(left_out(puzzle).values()) == {"no_room"}


@pytest.mark.parametrize("words", ["CAT DOG FISH", "CAT", ""])
def test_a_list_in_which_no_two_words_cross_is_refused(words):
    with pytest.raises(Refusal, match="No two words"):
        grids(words)


def test_all_of_a_huge_list_is_refused():
    with pytest.raises(Refusal, match="No grid holds all 1,500 words"):
        grids(drawn_words(1500), size="auto")


def test_an_automatic_size_is_snug():
    made = [grids(drawn_words(20, seed=seed), size="auto")[0].body for seed in SEEDS]
    assert {len(grid.placements) for grid in made} == {20} and mean(grid.loops for grid in made) >= 4
    assert all(len(grid.letters()) > 0.38 * grid.width * grid.height for grid in made)


def test_a_book_is_dense_even_and_free_of_repeats_and_short_words():
    words = drawn_words(1000)
    book = grids(words, count=25, each="max")
    loops = [puzzle.body.loops for puzzle in book]
    assert len(set(answers(*book))) == len(answers(*book))
    assert mean(loops) > 21 and min(loops) > 0.7 * mean(loops)
    assert mean(map(len, answers(*book))) > mean(map(len, words)) - 1
    assert all(sum(len(answer) >= 8 for answer in answers(puzzle)) >= 3 for puzzle in book)


def test_the_default_grid_holds_twenty_words():
    assert {len(puzzle.body.placements) for puzzle in grids(drawn_words(1000), count=20, size=13, each=20)} == {20}


def test_a_book_that_needs_the_whole_list_uses_nearly_all_of_it():
    assert len(set(answers(*grids(drawn_words(400), count=20, each=20)))) >= 390


def test_a_short_list_repeats_evenly_and_no_two_puzzles_are_alike():
    book = grids(drawn_words(60), count=20, each=20)
    uses = Counter(answers(*book))
    assert len(uses) == 60 and max(uses.values()) <= 8
    assert max(len(set(answers(a)) & set(answers(b))) for a, b in combinations(book, 2)) <= 10


def test_words_already_in_the_book_are_left_alone():
    words = drawn_words(200)
    book = grids(words, count=2, each=20, uses=dict.fromkeys(words[:100], 1))
    assert set(answers(*book)) <= set(words[100:])


def test_puzzles_still_to_come_keep_their_share_of_short_words():
    words = drawn_words(20, lengths=[3, 4]) + drawn_words(580, lengths=range(5, 11))
    short = [sum(len(a) <= 4 for a in answers(*grids(words, count=3, each="max", reserve=n))) for n in (0, 17)]
    assert short[1] <= 2 < short[0]


def test_must_use_words_are_placed_and_spread():
    words = drawn_words(2000)
    owed = [*words[:22], "JAZZ", "QUIZZICALLY"]
    book = grids(dict.fromkeys([*owed, *words]), count=8, size=13, each=20, must_use=owed)
    assert set(owed) <= set(answers(*book))
    assert max(len(set(owed) & set(answers(puzzle))) for puzzle in book) <= 8


def test_must_use_words_beyond_what_the_book_holds_are_named():
    words = drawn_words(60)
    first, last = grids(words, count=2, each=5, must_use=words[:14])
    assert not first.left_out
    assert sorted([*answers(first, last), *left_out(last)]) == sorted(words[:14])
    assert set(left_out(last).values()) == {"no_turn"}


def test_kin_never_share_a_puzzle():
    pairs = [("PLAN", "PLANS"), ("BAKE", "BAKING"), ("PONY", "PONIES"), ("SNOW", "SNOWFLAKE"), ("STARE", "LEER")]
    words = [*(word for pair in pairs for word in pair), *drawn_words(25)]
    book = grids(words, count=20, each=12, clues={"STARE": "Look hard", "LEER": "look hard "})
    assert set(answers(*book)) == set(words)
    assert not any(set(pair) <= set(answers(puzzle)) for pair in pairs for puzzle in book)


def test_one_clue_for_every_word_does_not_keep_them_apart():
    words = drawn_words(40)
    assert len(answers(*grids(words, each=12, clues=dict.fromkeys(words, "A word")))) == 12


def test_each_alphabet_of_a_mixed_list_gets_its_puzzles():
    cyrillic = {code: code - ord("A") + ord("А") for code in range(ord("A"), ord("Z") + 1)}
    words = drawn_words(150) + [word.translate(cyrillic) for word in drawn_words(75, seed=1)]
    book = grids(words, count=6, each=15)
    assert sum(answers(puzzle)[0].isascii() for puzzle in book) == 4
    assert len(set(answers(*book))) == 90


def test_an_alphabet_may_have_more_than_64_letters():
    letters = [letter for letter in map(chr, range(0x41, 0x17F)) if letter.isupper() and letter != "İ"]
    rng = random.Random(0)
    words = ["".join(rng.choices(letters, k=rng.randint(4, 8))) for _ in range(600)]
    assert len(letters) > 100 and len(answers(*grids(words, each=20))) == 20


def test_a_poor_grid_is_made_again_from_other_words():
    awkward = [f"A{letter * 4}" for letter in "BCDFGHJKLMNPQRSTVWXZ"]  # each can cross only once
    words = drawn_words(100)
    (puzzle,) = grids(awkward + words, each=12, uses=dict.fromkeys(words, 1))
    assert len(puzzle.body.placements) >= 6


@pytest.mark.parametrize(
    ("size", "each", "fewest"), [(5, "max", 4), (45, 200, 200), (45, "max", 200), ("auto", 60, 60)]
)
def test_grids_small_and_large(size, each, fewest):
    (puzzle,) = grids(drawn_words(3000, lengths=range(3, 6 if size == 5 else 13)), size=size, each=each)
    assert len(puzzle.body.placements) >= fewest and puzzle.body.loops >= fewest // 4


def test_words_as_long_as_the_largest_grid():
    rng = random.Random(0)
    words = ["".join(rng.choices("ETAOINSH", k=length)) for length in (45, 45, 44, 33, 32, 17, 16, 2)]
    assert sorted(answers(*grids(words, size=45))) == sorted(words)


def test_a_long_list_is_used_in_parts():
    words = drawn_words(17_000, lengths=range(3, 14))
    book = grids(words, count=4, each=20, must_use=words[-3:])
    assert len(set(answers(*book))) == 80 and set(words[-3:]) <= set(answers(*book))


def test_the_book_depends_on_the_seed_but_not_on_the_jobs():
    words = drawn_words(150)
    books = [grids(words, count=3, each=15, seed=seed, jobs=jobs) for seed, jobs in ((1, 0), (1, 2), (2, 0))]
    assert books[0] == books[1] != books[2]
