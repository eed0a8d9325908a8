import pytest

from model.clues.spelling import Speller


@pytest.mark.parametrize(
    ("clue", "meant"),
    [
        ("Recieve a letter", "Receive"),
        ("A seperate room", "separate"),
        ("It occured twice", "occurred"),
        ("Tall buildng", "building"),
        ("Capital of teh state", "the"),
        ("Home of the the brave", "the"),
    ],
)
def test_a_slip_is_named_with_the_word_that_was_meant(clue, meant):
    assert f"“{meant}”" in Speller("en-US").slip_in(clue)


@pytest.mark.parametrize(
    "clue",
    [
        "Frodo’s friend",
        "Hemingway novel set in Pamplona",
        "Actress Saoirse Ronan",
        "Finnish city",
        "Carroll’s “slithy toves” poem",
        "Colour of a gray capybara",
        "Toe tapper or nail biter",
        "Sign on a cafe’s door, e.g.",
    ],
)
def test_names_rare_words_and_either_spelling_pass(clue):
    assert Speller("en-GB").slip_in(clue) == ""


def test_an_answer_is_checked_unless_it_is_typed_as_a_name_and_other_languages_are_left_alone():
    assert Speller("en-US").slip_in_answer("RECIEVE").endswith("RECEIVE")
    assert Speller("en-US").slip_in_answer("Provence") == Speller("de").slip_in("Ein seperate Zimmer") == ""
