import pytest

from model.words.rude import rude_words_in


def test_rude_words_are_found_whole_in_any_case_and_each_once():
    assert rude_words_in("Shit's creek, a half-ARSED job; Shit!") == ["Shit", "ARSED"]


@pytest.mark.parametrize(
    "text",
    ["Scunthorpe classic", "Blue tit", "Cock-a-doodle-doo", "Moby Dick", "Wild ass", "Pussy willow", "Spic and span"],
)
def test_ordinary_clues_pass(text):
    assert rude_words_in(text) == []
