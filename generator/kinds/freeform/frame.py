"""How many words a batch's puzzles should have, and how large a grid to lay them in."""

from collections.abc import Sequence
from math import isqrt, prod

from msgspec import Struct

from generator.kinds.freeform.search.terms import MOST_PACKED, Sides
from generator.planning.batch import Batch, Word
from generator.planning.needs import set_height
from model.limits import LARGEST_GRID

# The letters of a puzzle's answers, as a percentage of its squares.
FULL = 85  # when the search can choose among many words
SNUG = 64  # when it has little choice
ROOMY = 55  # a larger frame than this only scatters the words

# A box that just holds a whole list has so many squares for each letter, and a fringe where the ends of words stick
# out. Long words pack more loosely, so both grow with the mean length; the figures come from measured grids.
SQUARES_PER_LETTER = 1.1
LOOSENESS = 0.055  # squares more for each letter, times the mean length
FRINGE = 0.1  # squares, times the cube of the mean length
SET_SIZE_ROOM = 1.2  # times as much where the user chose the size, and so has no use for a smaller grid

# The width of an empty square that looks like a gap, by the squares that a grid has for 100 letters.
HOLE_WIDTHS = ((140, 3), (250, 4))


class Frame(Struct, frozen=True):
    side: int  # to begin with; see `sides_at`
    largest: Sides  # to which it may grow while words are lacking
    fewest: int  # words
    most: int
    expected: int
    hole: int  # the width of an empty square that looks like a gap
    is_whole: bool  # every word is meant for every puzzle
    box: Sides | None  # to begin with, for a whole list that the packer can take

    def sides_at(self, side: int) -> Sides:
        """Those of a square, as far as the largest grid allows."""
        return _within(side, side, self.largest)


def frame_for(batch: Batch, words: Sequence[Word]) -> Frame:
    lengths = [len(word.answer) for word in words]
    total, letters = len(lengths), sum(lengths)
    auto, asked = batch.grid_size == "auto", batch.words_per_puzzle
    width = LARGEST_GRID if batch.grid_size == "auto" else batch.grid_size
    largest = Sides(width, set_height(batch.settings) or width)
    area = largest.width * largest.height
    room = max(2, (area + min(largest)) * FULL * total // (100 * letters))
    if isinstance(asked, int):
        fewest = most = min(asked, total)
    elif asked == "all" or total * FULL <= room * SNUG:
        fewest = most = total
    else:
        fewest, most = max(2, room * ROOMY // FULL), min(total, area // 2 + 2)
    is_whole = fewest == total
    expected = min(most, room)
    natural = isqrt(100 * letters * most // ((SNUG if auto else ROOMY) * total)) + 1
    side = min(max(largest), max(natural, natural * natural // min(largest), *lengths))
    emptiness = 100 * prod(_within(side, side, largest)) * total // (letters * expected)
    hole = next((width for squares, width in HOLE_WIDTHS if emptiness < squares), side + 1)
    box = _box(lengths, largest, 1 if auto else SET_SIZE_ROOM) if is_whole and total <= MOST_PACKED else None
    return Frame(side, largest, fewest, most, expected, hole, is_whole, box)


def _box(lengths: Sequence[int], largest: Sides, room: float) -> Sides:
    """As near to a square as the longest word and the largest grid allow."""
    mean = sum(lengths) / len(lengths)
    area = round(room * ((SQUARES_PER_LETTER + LOOSENESS * mean) * sum(lengths) + FRINGE * mean * mean * mean))
    longer = max(isqrt(area - 1) + 1, area // min(largest), *lengths)
    shorter = max(round(area / longer), min(lengths))
    if largest.height > largest.width:
        return _within(shorter, longer, largest)
    return _within(longer, shorter, largest)


def _within(width: int, height: int, largest: Sides) -> Sides:
    return Sides(min(width, largest.width), min(height, largest.height))
