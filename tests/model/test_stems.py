import pytest

from model.words.giveaways import AnswerFinder, printed_pairs, sharing_a_clue
from model.words.stems import stems_of


@pytest.mark.parametrize("pair", ["PONY PONIES", "BAKE BAKING", "PLAN PLANNED", "MOUSE MICE", "SEE SAW", "SAW SAWS"])
def test_forms_of_one_word_share_a_stem(pair):
    first, second = map(stems_of, pair.split())
    assert set(first) & set(second)


@pytest.mark.parametrize("pair", ["CAR CARE", "PLAN PLANE", "RAT RATE", "NEW NEWS"])
def test_words_that_only_look_alike_do_not(pair):
    first, second = map(stems_of, pair.split())
    assert not set(first) & set(second)


def test_each_language_has_its_own_stems():
    assert stems_of("CANTAMOS", "es") == stems_of("CANTAR", "es")
    assert stems_of("CANTAMOS", "en-GB") != stems_of("CANTAR", "en-GB")


@pytest.mark.parametrize(
    ("clue", "printed"),
    [
        ("Valley carved by a river", {"RIVER"}),
        ("Where rivers end", {"RIVER"}),
        ("A sea-lion's cry", {"SEALION"}),
        ("Cafe order", {"CAFÉ"}),
        ("Cat's toy", {"CATS"}),
        ("Driver of an animal category", set()),
    ],
)
def test_the_answers_that_a_clue_prints(clue, printed):
    assert AnswerFinder(["RIVER", "SEALION", "CAFÉ", "CATS", "ANIMATE"]).printed_in(clue) == printed


def test_the_pairs_of_a_puzzle():
    clues = {"RIVER": "Flowing water", "GORGE": "Carved by a river", "CAT": "Common pet", "RAT": "common  pet."}
    assert list(printed_pairs(clues)) == [("GORGE", "RIVER")]
    assert list(sharing_a_clue(clues | {"TWO": "1 + 1", "ONE": "1 × 1"})) == [["CAT", "RAT"]]
