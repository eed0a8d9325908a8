"""Prices that make each puzzle take a fair mix of words, and leave the later puzzles their share of the good ones."""

from array import array
from bisect import bisect_left
from itertools import pairwise

from msgspec import Struct

from generator.freeform.terms import BANDS, BARRED, ESSENTIAL, Lexicon, Terms
from generator.plan import Ledger, most_shared


FULLEST = {2: 3, 3: 8, 4: 20, 5: 24, 6: 26}  # the percentage of a puzzle's words that may have each short length
OVER_QUOTA = 40
LETTER = 8
LETTER0 = 0
EASE = 100
LONG = 60
REPEAT = 150
RECENT = 60
SLACK = 150


class Brief(Struct, frozen=True):
    """One puzzle, as the book's plan stands."""

    lexicon: Lexicon
    ease: "array[int]"
    must_use: tuple[int, ...]
    ledger: Ledger
    side: int
    wanted: int  # words; 0 for as many as fit
    expected: int  # words that will probably fit
    remaining: int  # puzzles that have yet to draw on these words, this one included

    @property
    def is_whole(self) -> bool:
        return self.wanted >= len(self.ease)


def terms_for(brief: Brief, wider: bool = False) -> Terms:
    """`wider` also offers the words that have been used once more than the others."""
    total = len(brief.ease)
    most = brief.wanted or min(total, brief.side**2 // 2 + 2)
    hole = max(3, brief.side * 5 // (2 + _root(brief.expected * 7)))
    if brief.is_whole:
        prices, tariff = array("i", [0]) * total, array("i", [0]) * (BANDS * (most + 1))
        for word in brief.must_use:
            prices[word] = 2 * ESSENTIAL
        return Terms(brief.side, most, prices, tariff, array("Q", [0]) * total, total, hole)
    uses = brief.ledger.uses
    ranked = sorted(uses)
    level = ranked[min(brief.expected * SLACK // 100, total) - 1] + wider
    offered = bisect_left(ranked, level + 1)
    # The percentage of the words on offer that the book will need.
    pressure = min(100, 100 * brief.remaining * brief.expected // offered)
    prices = _prices(brief, level, pressure)
    shared = most_shared(brief.expected, total)
    return Terms(
        brief.side,
        brief.wanted,
        prices,
        _tariff(brief, level, offered, most, pressure),
        brief.ledger.history,
        shared,
        hole,
    )


def _root(number: int) -> int:
    from math import isqrt

    return isqrt(number)


def _prices(brief: Brief, level: int, pressure: int) -> "array[int]":
    uses, weight = brief.ledger.uses, EASE * pressure // 100 * (brief.remaining > 1)
    prices = array(
        "i", [BARRED if n > level else ease * weight // 100 for n, ease in zip(uses, brief.ease, strict=True)]
    )
    for word in range(len(uses)) if level else ():
        if uses[word] <= level:
            history = brief.ledger.history[word]
            recent = RECENT // (history & -history).bit_length() if history else 0
            prices[word] += recent - REPEAT * min(level - uses[word], 2) * (1 if uses[word] else 2)
    for word in brief.must_use:
        if not uses[word]:
            prices[word] = 2 * ESSENTIAL
    return prices


def _tariff(brief: Brief, level: int, offered: int, most: int, pressure: int) -> "array[int]":
    starts, uses = brief.lexicon.starts, brief.ledger.uses
    edges = [bisect_left(range(len(uses)), n, key=lambda w: starts[w + 1] - starts[w]) for n in range(BANDS)]
    tariff = array("i", [0]) * (BANDS * (most + 1))
    for length, (low, high) in enumerate(pairwise([*edges, len(uses)])):
        supply = sum(map(level.__ge__, uses[low:high]))
        # In hundredths of a word.
        natural = 100 * supply * brief.expected // offered
        quota = max(natural, min(100 * supply // brief.remaining, FULLEST.get(length, 100) * brief.expected))
        for laid in range(most + 1):
            price = OVER_QUOTA * min(max(100 * laid + 100 - quota, 0), 500) // 100
            price += (LETTER0 + LETTER * pressure // 100) * (7 - length)
            if length == BANDS - 1 and laid * 10 < brief.expected:
                price -= LONG
            tariff[laid * BANDS + length] = price
    return tariff
