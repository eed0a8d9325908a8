"""Shares the words among the searches, so that none has more letters than fit, or needlessly one word in another."""

from collections.abc import Callable, Sequence
from itertools import islice
from random import Random

from generator.kinds.wordsearch.sizes import COMFORTABLE, FULLEST, GridSizes
from generator.kinds.wordsearch.spotter import clashes
from generator.planning.batch import Batch
from generator.planning.dealing import deal
from model.errors import Refusal

MOST_WORDS = 400
MOST_SPARES = 150
TRADING_ROUNDS = 3
NEARBY = 6  # puzzles either side with which words are traded, so that repeats stay about as far apart as planned


def hand_size(batch: Batch, sizes: GridSizes) -> int:
    if isinstance(batch.words_per_puzzle, int):
        return min(batch.words_per_puzzle, len(batch.words))
    if batch.words_per_puzzle == "max":
        letters = sum(len(word.answer) for word in batch.words)
        return min(max(2, int(sizes.most_squares * FULLEST * len(batch.words) / letters)), len(batch.words), MOST_WORDS)
    if len(batch.words) > MOST_WORDS:
        raise Refusal(
            f"One word search holds at most {MOST_WORDS} words, not all {len(batch.words):,}; "
            "set a number of words per puzzle."
        )
    return len(batch.words)


def deal_hands(batch: Batch, sizes: GridSizes, poll: Callable[[], None]) -> list[list[str]]:
    """`poll` may raise Cancelled."""
    size = hand_size(batch, sizes)
    dealt = deal(batch, size, lambda word, hand: clashes(word.answer, (other.answer for other in hand)))
    hands = []
    for words in dealt:
        poll()
        hands.append([word.answer for word in words])
    for hand in hands:  # it is short only if each of the other words lies inside one of its own, or holds one
        hand += islice((word.answer for word in batch.words if word.answer not in hand), size - len(hand))
    roomy = sizes.most_squares * COMFORTABLE
    for index, hand in [*enumerate(hands)] * TRADING_ROUNDS:
        nearby = hands[max(0, index - NEARBY) : index + NEARBY + 1]
        while _letters(hand) > roomy and _trade(hand, min(nearby, key=_letters)):
            pass
    return hands


def deal_spares(batch: Batch, hands: Sequence[Sequence[str]]) -> list[list[str]]:
    """Words to take the place of any that do not fit. No two puzzles get the same one until the list has run out."""
    dealt = {word for hand in hands for word in hand}
    answers = [word.answer for word in batch.words]
    rng = Random(f"{batch.seed}/spares")
    if unused := [answer for answer in answers if answer not in dealt and not batch.uses.get(answer)]:
        rng.shuffle(unused)
        return [unused[index :: len(hands)][:MOST_SPARES] for index in range(len(hands))]
    if len(dealt) == sum(map(len, hands)) and not batch.uses:  # just enough words for a book without a repeat
        return [[] for _ in hands]
    return [
        [word for word in rng.sample(answers, min(len(answers), MOST_SPARES)) if word not in hand] for hand in hands
    ]


def _letters(hand: Sequence[str]) -> int:
    return sum(map(len, hand))


def _trade(heavy: list[str], light: list[str]) -> bool:
    """Swap a longer word for a shorter one, if that leaves the two hands more even."""
    gap = _letters(heavy) - _letters(light)
    given = sorted((word for word in heavy if not clashes(word, light)), key=len, reverse=True) if gap > 1 else []
    taken = sorted((word for word in light if not clashes(word, heavy)), key=len) if given else []
    for long in given:
        for short in taken:
            if 0 < len(long) - len(short) <= gap // 2:
                heavy[heavy.index(long)], light[light.index(short)] = short, long
                return True
    return False
