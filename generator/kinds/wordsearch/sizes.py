"""The grids that a word search may have: one that the user chose, or a series that grows until the words fit."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from generator.kinds.wordsearch.options import SearchOptions, Shape
from generator.kinds.wordsearch.shapes import Outline, area_of, outline_of
from generator.planning.batch import Batch
from generator.planning.needs import set_height
from model.figure import Art
from model.limits import LARGEST_GRID

SMALLEST_AUTO_GRID = 5
SMALLEST_SHAPED_GRID = 15  # with fewer squares a star or a tree is hard to make out
# Letters of words to squares.
FULLEST = 0.85  # when the user asks for the smallest grid; one with no filler hides nothing
COMFORTABLE = 0.75  # above it, few words can run diagonally
SHARE_UNCROSSED = 0.88  # of the words' letters take a square of their own, in a usual layout


class GridSizes(Struct, frozen=True):
    widths: range
    height: int | None = None  # None for as high as it is wide
    load: float = FULLEST
    shape: Shape = "rectangle"
    picture: Art | None = None

    @property
    def most_squares(self) -> int:
        return area_of(self._outline(self.widths[-1], self.height or self.widths[-1]))

    def outlines(self, words: Sequence[str], message: str) -> Iterator[Outline]:
        """From the smallest that is worth trying to the largest, which is always given."""
        letters, longest = sum(map(len, words)), max(map(len, words))
        needed = letters * SHARE_UNCROSSED + len(message) if message else letters / self.load
        # A message that is to take every unused square needs finer steps than from one square grid to the next.
        shortfalls = (1, 0) if message and self.shape == "rectangle" else (0,)
        sides = [(width, self.height or width - less) for width in self.widths for less in shortfalls]
        for width, height in sides[:-1] if len(self.widths) > 1 else ():
            if width * height >= needed and max(width, height) >= longest:
                outline = self._outline(width, height)
                if area_of(outline) >= needed:
                    yield outline
        yield self._outline(*sides[-1])

    def _outline(self, width: int, height: int) -> Outline:
        return outline_of(self.shape, self.picture, width, height)


def sizes_for(batch: Batch, options: SearchOptions) -> GridSizes:
    """Where no size was asked for, a shape or a message makes the grid grow as a whole list does."""
    settings, is_shaped = batch.settings, options.search_shape != "rectangle"
    has_message = bool(options.hidden_message.strip() or (options.hidden_fact and batch.intro))
    may_grow = settings.grid_size == "standard" and batch.words_per_puzzle != "max" and (is_shaped or has_message)
    if batch.grid_size != "auto" and not may_grow:
        widths, load = range(batch.grid_size, batch.grid_size + 1), FULLEST
    else:
        least = SMALLEST_SHAPED_GRID if is_shaped else 0 if has_message else batch.smallest_grid
        widths, load = range(max(least, SMALLEST_AUTO_GRID), LARGEST_GRID + 1), COMFORTABLE if least else FULLEST
    return GridSizes(widths, set_height(settings), load, options.search_shape, batch.picture)
