"""Prices that make each puzzle take a fair mix of words, and leave the later puzzles their share of the good ones."""

from array import array
from bisect import bisect_left
from itertools import pairwise
from typing import NamedTuple

from msgspec import Struct

from generator.kinds.freeform.frame import Frame
from generator.kinds.freeform.search.terms import BANDS, BARRED, SPARE, Lexicon, Terms
from generator.planning.dealing import Ledger, most_shared

# The percentage of a puzzle's words that may have each short length, unless the list's own share is greater.
FULLEST = {2: 2, 3: 8, 4: 20, 5: 24, 6: 26}
OVER_QUOTA = 50  # for the first word too many of a length, twice that for the second, and so on
PLENTY = 10  # percent of the list; if the later puzzles need no more, there are good words enough for all
LETTER = 42  # off for each letter, as the later puzzles come to need the whole list: long words must not pile up
USUAL_LENGTH, LONGEST_PRICED = 7, 13  # letters; the discount is counted from the one, and as far as the other
TIGHT, TIGHT_LETTER = 75, 26  # as their need goes from this percentage of the list to all, it grows by so much more
EASE = 220  # the same for rare letters: a word whose letters are twice as common as usual costs this
SPARED = 75  # percent of the words that the book has no places for; so many of the hardest it can surely do without
LONG = 60  # off the longest words, until a tenth of the puzzle's words are such
LESS_USED = 150  # off a word that has appeared less often than the others on offer
UNUSED = 400  # and off one that has not appeared at all
RECENT = 100  # on a word of the previous puzzle; half as much for the one before, and so on
OWED = 40  # off a must-use word whose turn has not come
WHOLE_LETTER = 10  # off for each letter, in a list that is used whole
WHOLE_LENGTH = 30  # and, for the search's choice of slot, off for each beyond the fourth
LASTING = 66  # percent of the places left in the book; so many unused words may do, as grids often hold fewer
LOOKS = 8  # words compared by price for each slot, once some have been used more than others
CHOICE = 150  # the percentage of a puzzle's words that are on offer, at the least


class Brief(Struct, frozen=True):
    """One puzzle, as the book's plan stands."""

    lexicon: Lexicon
    ease: "array[int]"
    must_use: tuple[int, ...]
    ledger: Ledger
    frame: Frame
    to_make: int  # puzzles of this batch that have yet to draw on these words, this one included
    remaining: int  # and with those of later batches


class Values(NamedTuple):
    """What the later puzzles would give for a word."""

    by_length: list[int]  # by band, for a word of usual letters; this part of its price is in the tariff
    by_word: list[int]  # the rest, or BARRED


def terms_for(brief: Brief, side: int, wider: int = 0) -> Terms:
    """The least used words are on offer, and those that have been used up to `wider` times more."""
    frame, uses = brief.frame, brief.ledger.uses
    total, rows = len(uses), frame.most + SPARE + 1
    if frame.is_whole:
        return _whole_terms(brief, side, rows)
    ranked = sorted(uses)
    unused = bisect_left(ranked, 1)
    # While the list may last out the book, a puzzle goes short rather than repeat a word.
    lasts = unused >= frame.expected and 100 * unused >= LASTING * brief.remaining * frame.expected
    level = (0 if lasts else ranked[min(frame.expected * CHOICE // 100, total) - 1]) + wider
    offered = bisect_left(ranked, level + 1)
    need = min(100, 100 * (brief.remaining - 1) * frame.expected // offered)  # percent of them, for later puzzles
    values = _values(brief, level, need)
    owed = [word for word in reversed(brief.must_use) if not uses[word]]
    essential = _share(owed, brief.to_make)
    if level and not wider:  # once words repeat, every unused word must get its turn; the longest are the hardest
        overdue = _share([word for word in reversed(range(total)) if not uses[word]], brief.remaining)
        essential = list(dict.fromkeys(essential + overdue))
    return Terms(
        sides=brief.frame.sides_at(side),
        fewest=frame.fewest,
        most=frame.most,
        essential=tuple(essential),
        looks=LOOKS if level else 1,
        prices=_prices(brief, level, values, owed),
        tariff=_tariff(brief, level, offered, values, rows),
        history=brief.ledger.history,
        most_shared=frame.most if wider else most_shared(frame.expected, total),
        hole=frame.hole,
    )


def _share(words: list[int], puzzles: int) -> list[int]:
    """This puzzle's, if the words are to be placed in the first three quarters of these puzzles."""
    return words[: -(-len(words) // max(1, puzzles * 3 // 4))]


def _whole_terms(brief: Brief, side: int, rows: int) -> Terms:
    """Long words go in first, while there is room for them."""
    total = len(brief.ease)
    return Terms(
        sides=brief.frame.sides_at(side),
        fewest=total,
        most=total,
        essential=brief.must_use,
        looks=1,
        prices=array("i", (WHOLE_LETTER * (start - end) for start, end in pairwise(brief.lexicon.starts))),
        tariff=array("i", (WHOLE_LENGTH * (4 - length) for length in range(BANDS))) * rows,
        history=array("Q", [0]) * total,
        most_shared=total,
        hole=brief.frame.hole,
    )


def _scarcity(need: int) -> int:
    """How much of their full price the good words cost, in percent."""
    return max(0, need - PLENTY) * 100 // (100 - PLENTY)


def _letter_price(need: int) -> int:
    return LETTER * _scarcity(need) // 100 + TIGHT_LETTER * max(0, need - TIGHT) // (100 - TIGHT)


def _first_of_length(brief: Brief, length: int) -> int:
    starts = brief.lexicon.starts
    return bisect_left(range(len(brief.ease)), length, key=lambda word: starts[word + 1] - starts[word])


def _values(brief: Brief, level: int, need: int) -> Values:
    """The words that the book can spare are all worth the same: forcing in the very hardest would help no puzzle."""
    letter, weight = _letter_price(need), EASE * _scarcity(need) // 100
    lengths = [end - start for start, end in pairwise(brief.lexicon.starts)]
    of_length = [letter * (USUAL_LENGTH - min(length, LONGEST_PRICED)) for length in range(max(lengths[-1] + 1, BANDS))]
    offered = {
        word: of_length[lengths[word]] + brief.ease[word] * weight // 100
        for word, count in enumerate(brief.ledger.uses)
        if count <= level
    }
    surplus = max(0, len(offered) - brief.remaining * brief.frame.expected)
    least = sorted(offered.values())[surplus * SPARED // 100]
    by_length = [max(value, least) for value in of_length[:BANDS]]
    by_word = [BARRED] * len(lengths)
    for word, value in offered.items():
        by_word[word] = max(value, least) - by_length[min(lengths[word], BANDS - 1)]
    return Values(by_length, by_word)


def _prices(brief: Brief, level: int, values: Values, owed: list[int]) -> "array[int]":
    uses, history, prices = brief.ledger.uses, brief.ledger.history, array("i", values.by_word)
    for word, count in enumerate(uses if level else ()):
        if count <= level:
            prices[word] -= LESS_USED * min(level - count, 2) if count else UNUSED
            if history[word]:
                prices[word] += RECENT // (history[word] & -history[word]).bit_length()
    for word in owed:
        prices[word] -= OWED
    return prices


def _tariff(brief: Brief, level: int, offered: int, values: Values, rows: int) -> "array[int]":
    uses, expected = brief.ledger.uses, brief.frame.expected
    firsts = (_first_of_length(brief, length) for length in range(BANDS))
    tariff = array("i", [0]) * (BANDS * rows)
    for length, (low, high) in enumerate(pairwise([*firsts, len(uses)])):
        supply = 100 * sum(map(level.__ge__, uses[low:high]))  # in hundredths of a word, like the quota
        quota = max(supply * expected // offered, min(supply // brief.remaining, FULLEST.get(length, 100) * expected))
        base = values.by_length[length]
        for laid in range(rows):
            excess = min(max(100 * (laid + 1) - quota, 0) * 30 // max(expected, 30), 500)
            is_lacking = length == BANDS - 1 and 10 * laid < expected
            tariff[laid * BANDS + length] = base + OVER_QUOTA * excess // 100 - LONG * is_lacking
    return tariff
