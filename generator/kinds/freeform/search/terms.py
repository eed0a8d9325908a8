"""What goes to a search, and what comes back. Scores and prices are in hundredths of a crossing."""

from array import array
from typing import NamedTuple

from msgspec import Struct

CROSSING = 100
BARRED = 1_000_000  # the price of a word that this puzzle may not have
NEVER = 100_000  # the price of two words that may not share a puzzle
ESSENTIAL = 9999  # off the price of an essential word, which thus beats any other
SPARE = 2  # words beyond the most that a step may lay, before it lifts the least crossed
TOUCHES = 2  # the most that a word may have; see slots.py
NO_WORD = -1
BANDS = 10  # words of BANDS - 1 letters and longer share a tariff
BLOCK = 64  # words whose bits share a mask
MOST_PACKED = 63  # words; the packer keeps a set of them in one mask
WHOLE_WAY = 1024  # a search's progress when it ends

# In ranking finished grids, a word outweighs any number of loops, and an essential word any number of others.
WORD_RANK = 2000
ESSENTIAL_RANK = 20_000
LOWEST_SCORE = -(1 << 30)


class Sides(NamedTuple):
    """Of a grid, in squares."""

    width: int
    height: int


class Lexicon(Struct, frozen=True):
    """Words in order of length, known by their index, with numbers for letters."""

    letters: int
    spellings: "array[int]"
    starts: "array[int]"  # word w is spellings[starts[w] : starts[w + 1]]
    # Word w clashes with rivals[i], at the price clash_prices[i], for i from rival_starts[w] up to the next word's.
    rivals: "array[int]"
    clash_prices: "array[int]"
    rival_starts: "array[int]"


class Terms(Struct, frozen=True):
    """For the annealer, which chooses among words: what one puzzle may use, and what makes it good."""

    sides: Sides
    fewest: int  # words that the search strives for, whatever they cost
    most: int
    essential: tuple[int, ...]  # words that come before everything else
    looks: int  # how many words that fit a slot are compared by price
    prices: "array[int]"  # by word
    tariff: "array[int]"  # at n * BANDS + length: the further price of a word when n of its length are laid
    history: "array[int]"  # by word: a bit for each earlier puzzle that holds it
    most_shared: int  # words, with any of those
    hole: int  # the width of an empty square that looks like a gap


class Box(Struct, frozen=True):
    """For the packer, which lays every word: the room that it has."""

    sides: Sides
    essential: tuple[int, ...]


class Stage(Struct, frozen=True):
    """One stretch of a search, which cools as it goes from 0 to WHOLE_WAY."""

    steps: int
    start: int = 0
    end: int = WHOLE_WAY


class Draft(Struct, frozen=True):
    """A connected grid, with what the search had learnt by then."""

    spots: tuple[tuple[int, int], ...] = ()  # each word with its spot on the Board
    crossings: int = 0
    rank: int = LOWEST_SCORE  # the higher the better, among drafts made on the same terms
    bonus: int = 0  # what the annealer was paying for each word, to reach the fewest
    urges: tuple[int, ...] = ()  # how badly the packer wanted each word

    @property
    def loops(self) -> int:
        return self.crossings - len(self.spots) + 1

    @property
    def words(self) -> list[int]:
        return [word for word, _ in self.spots]


class Result(Struct, frozen=True):
    """Of a stage."""

    best: Draft
    last: Draft  # to go on from; its rank says how promising it is
