from collections import Counter
from itertools import combinations, pairwise

from generator.planning.dealing import deal
from tests.grids import batch_of, drawn_words


def hands(words, count, size, *clashes, **options):
    return [{word.answer for word in hand} for hand in deal(batch_of(words, count, **options), size, *clashes)]


def test_no_word_repeats_until_the_list_runs_out():
    words = drawn_words(200)
    assert set().union(*hands(words, 10, 20)) == set(words)


def test_repeats_are_even_and_apart():
    book = hands(drawn_words(60), 20, 20)
    uses = Counter(answer for hand in book for answer in hand)
    assert {len(hand) for hand in book} == {20} and max(uses.values()) - min(uses.values()) <= 2
    assert max(len(a & b) for a, b in combinations(book, 2)) <= 10
    assert sum(len(a & b) for a, b in pairwise(book)) < 3 * 19


def test_must_use_words_come_first_and_used_words_last():
    words = drawn_words(30)
    (hand,) = hands(words, 1, 10, must_use=words[-3:], uses=dict.fromkeys(words[:15], 1))
    assert set(words[-3:]) <= hand <= set(words[15:])


def test_a_word_that_clashes_waits_for_the_next_puzzle():
    def same_initial(word, hand):
        return any(word.answer[0] == other.answer[0] for other in hand)

    first, second = hands("ANT APE BAT BEE", 2, 2, same_initial)
    assert sorted(answer[0] for answer in first) == ["A", "B"] and not first & second
