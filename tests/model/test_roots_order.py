from model.words.bank import words_of_length
from model.words.stems import Roots


def test_roots_do_not_depend_on_the_order_of_the_known_words():
    words = [answer for length in range(3, 8) for answer in words_of_length(length)]
    forwards, backwards = Roots(dict.fromkeys(words)), Roots(dict.fromkeys(reversed(words)))
    assert [word for word in words if forwards.of_word(word) != backwards.of_word(word)] == []
