"""A word search while it is being made.

Squares are numbered in reading order, with one unusable square after each row so that no line wraps round. A set of
squares is the bits of an integer, so a few shifts find every place where a word fits, and how often it crosses there.
"""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import count
from typing import NamedTuple

from generator.kinds.wordsearch.shapes import INSIDE, Outline
from generator.kinds.wordsearch.spotter import Spotter
from model.puzzles.grid import Cell, Direction
from model.puzzles.word_search import OUTSIDE
from model.words.answers import Spelling

EMPTY = OUTSIDE  # a square with no letter yet ends a line of letters just as the edge of the grid does


class Spot(NamedTuple):
    word: str
    direction: Direction
    squares: range  # rising, so a word that runs backwards or upwards starts at the last
    mask: int


class Geometry(NamedTuple):
    width: int
    height: int
    inside: int
    steps: dict[Direction, int]
    lines: list[slice]
    squares: list[int]


@lru_cache(maxsize=64)
def geometry(outline: Outline) -> Geometry:
    width, height = len(outline[0]), len(outline)
    stride = width + 1
    squares = [r * stride + c for r, row in enumerate(outline) for c, place in enumerate(row) if place == INSIDE]
    inside, lines = set(squares), []
    for step in (1, stride - 1, stride, stride + 1):
        for first in (square for square in squares if square - step not in inside):
            end = next(square for square in count(first, step) if square not in inside)
            lines.append(slice(first, end, step))
    steps = {direction: direction.step[0] * stride + direction.step[1] for direction in Direction}
    return Geometry(width, height, sum(1 << square for square in squares), steps, lines, squares)


@cache
def _stroke(length: int, step: int) -> int:
    return sum(1 << (index * step) for index in range(length))


class Board:
    """Watches for the given words, and for rude ones, wherever they were not put on purpose."""

    def __init__(self, outline: Outline, words: Iterable[str], spelling: Spelling) -> None:
        self.geometry = geometry(outline)
        # A step off the top or bottom lands on the spare squares at the end.
        self.letters = [EMPTY] * (self.geometry.width + 2) * (self.geometry.height + 2)
        self.free = self.geometry.inside
        self.spots: dict[str, Spot] = {}
        self.message: set[int] = set()  # its squares
        self._holding: dict[str, int] = {}
        self._along = {abs(step): 0 for step in self.geometry.steps.values()}
        self._spotter = Spotter(words, spelling)

    def watch(self, word: str) -> bool:
        """Add a word to those watched for. False if the letters already spell it."""
        text = EMPTY.join("".join(self.letters[line]) for line in self.geometry.lines)
        if word in text or word[::-1] in text:
            return False
        self._spotter.add(word)
        return True

    def openings(self, word: str, direction: Direction) -> tuple[int, int, int]:
        """The lowest squares of the places where the word crosses no other, one other, and two or more."""
        step = self.geometry.steps[direction]
        spelling, step = (word, step) if step > 0 else (word[::-1], -step)
        # Words cross but never share a stretch of one line, where their rings would merge in the key.
        crossable = ~self._along[step]
        fits, once, twice, shift = self.geometry.inside, 0, 0, 0
        for letter in spelling:
            crossing = (self._holding.get(letter, 0) & crossable) >> shift
            fits &= self.free >> shift | crossing
            if not fits:
                break
            twice |= once & crossing
            once |= crossing
            shift += step
        return fits & ~once, fits & once & ~twice, fits & twice

    def spot(self, word: str, direction: Direction, lowest: int) -> Spot:
        step = abs(self.geometry.steps[direction])
        squares = range(lowest, lowest + step * len(word), step)
        return Spot(word, direction, squares, _stroke(len(word), step) << lowest)

    def start_of(self, spot: Spot) -> Cell:
        return divmod(spot.squares[0 if self.geometry.steps[spot.direction] > 0 else -1], self.geometry.width + 1)

    def put(self, spot: Spot) -> None:
        spelling = spot.word if self.geometry.steps[spot.direction] > 0 else spot.word[::-1]
        for square, letter in zip(spot.squares, spelling, strict=True):
            self.letters[square] = letter
            self._holding[letter] = self._holding.get(letter, 0) | 1 << square
        self.free &= ~spot.mask
        self._along[spot.squares.step] |= spot.mask
        self.spots[spot.word] = spot

    def lift(self, word: str) -> Spot:
        spot = self.spots.pop(word)
        self._along[spot.squares.step] &= ~spot.mask
        freed = spot.mask
        for covered in self._along.values():
            freed &= ~covered
        self.free |= freed
        for square in spot.squares:
            if freed >> square & 1:
                self._holding[self.letters[square]] ^= 1 << square
                self.letters[square] = EMPTY
        return spot

    def try_to_put(self, spot: Spot) -> bool:
        """False, and nothing changes, if with its neighbours the word would spell something that it must not."""
        fresh = spot.mask & self.free
        self.put(spot)
        taken = self.geometry.inside & ~self.free
        runs = [self._run(spot.squares[0], spot.squares.step)]
        for step in self._along:
            if step != spot.squares.step and (touching := fresh & (taken << step | taken >> step)):
                runs += [self._run(square, step) for square in spot.squares if touching >> square & 1]
        if next(self.accidents(runs), None):
            self.lift(spot.word)
            return False
        return True

    def write_message(self, letters: str) -> None:
        """Into the first squares that no word uses, in place of any earlier message."""
        for square in self.message:
            self.letters[square] = EMPTY
        written = dict(zip(self.free_squares(), letters, strict=False))
        self.message = set(written)
        for square, letter in written.items():
            self.letters[square] = letter

    def is_in_accident(self, square: int) -> bool:
        return any(square in found for found in self.accidents([self._run(square, step) for step in self._along]))

    def accidents(self, lines: Iterable[slice]) -> Iterator[range]:
        """The squares of each rude word or second copy in these lines."""
        for line in lines:
            for start, end in self._spotter.spans("".join(self.letters[line])):
                found = range(line.start + start * line.step, line.start + end * line.step, line.step)
                if not self._is_meant(found):
                    yield found

    def _run(self, square: int, step: int) -> slice:
        """The unbroken line of letters through a square."""
        letters, before, after = self.letters, square - step, square + step
        while letters[before] != EMPTY:
            before -= step
        while letters[after] != EMPTY:
            after += step
        return slice(before + step, after, step)

    def _is_meant(self, squares: range) -> bool:
        """True inside one placed word: GRASS cannot be hidden without its last three letters."""
        if squares.step == 1 and self.message.issuperset(squares):  # nor can a message without its own spelling
            text = "".join(self.letters[squares.start : squares.stop])
            return text not in self.spots and text[::-1] not in self.spots
        mask = _stroke(len(squares), squares.step) << squares.start
        if mask & ~self._along[squares.step]:
            return False
        return any(spot.mask & mask == mask and spot.squares.step == squares.step for spot in self.spots.values())

    def rows(self) -> tuple[str, ...]:
        width, height = self.geometry.width, self.geometry.height
        starts = range(0, (width + 1) * height, width + 1)
        return tuple("".join(self.letters[start : start + width]) for start in starts)

    def free_squares(self) -> list[int]:
        """Those that no word uses, in reading order."""
        return [square for square in self.geometry.squares if self.free >> square & 1]

    @property
    def overlap(self) -> int:
        """How many squares the words save by crossing."""
        return sum(map(len, self.spots)) - (self.geometry.inside & ~self.free).bit_count()
