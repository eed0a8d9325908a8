"""How many words a batch's puzzles should have, and how large a square to lay them in."""

from collections.abc import Sequence
from math import isqrt

from msgspec import Struct

from generator.planning.batch import Batch, Word
from model.puzzles.grid import LARGEST_GRID

# The letters of a puzzle's answers, as a percentage of its squares.
FULL = 85  # when the search can choose among many words
SNUG = 64  # when it has little choice
ROOMY = 55  # a larger frame than this only scatters the words
MARGIN = 5  # lines for a grid that finds its own size to move in


class Frame(Struct, frozen=True):
    side: int  # to begin with
    largest: int  # the side to which it may grow while words are lacking
    fewest: int  # words
    most: int
    expected: int
    hole: int  # the width of an empty square that looks like a gap
    is_whole: bool  # every word is meant for every puzzle
    is_snug: bool  # and in as small a box as will hold them


def frame_for(batch: Batch, words: Sequence[Word]) -> Frame:
    lengths = [len(word.answer) for word in words]
    total, letters = len(lengths), sum(lengths)
    auto, asked = batch.grid_size == "auto", batch.words_per_puzzle
    largest = LARGEST_GRID if batch.grid_size == "auto" else batch.grid_size
    room = max(2, largest * (largest + 1) * FULL * total // (100 * letters))
    if isinstance(asked, int):
        fewest = most = min(asked, total)
    elif asked == "all" or total * FULL <= room * SNUG:
        fewest = most = total
    else:
        fewest, most = max(2, room * ROOMY // FULL), min(total, largest**2 // 2 + 2)
    is_whole = fewest == total
    expected = min(most, room)
    is_snug = auto and is_whole
    natural = isqrt(100 * letters * most // ((SNUG if auto and not is_whole else ROOMY) * total)) + 1
    side = min(largest, max(natural, *lengths) + MARGIN * is_snug)
    emptiness = 100 * side * side * total // (letters * expected)
    hole = 3 if emptiness < 140 else 4 if emptiness < 250 else side + 1
    return Frame(side, largest, fewest, most, expected, hole, is_whole, is_snug)
