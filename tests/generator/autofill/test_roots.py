import pytest

from generator.autofill.families import Roots
from model.words.bank import words_of_length


@pytest.mark.parametrize("pair", ["BAKER BAKE", "RUNNERS RUN", "HAPPIEST HAPPY", "UNHAPPY HAPPY", "SUNLIGHT SUN"])
def test_roots_reach_through_prefixes_endings_and_compounds(pair):
    roots = Roots(["BAKE", "RUN", "HAPPY", "SUN", "LIGHT"])
    built, plain = map(roots.of_word, pair.split())
    assert set(plain) <= set(built)


def test_roots_do_not_depend_on_the_order_of_the_known_words():
    words = [answer for length in range(3, 8) for answer in words_of_length(length)]
    forwards, backwards = Roots(dict.fromkeys(words)), Roots(dict.fromkeys(reversed(words)))
    assert [word for word in words if forwards.of_word(word) != backwards.of_word(word)] == []
