"""What goes to a search, and what comes back. Scores and prices are in hundredths of a crossing."""

from array import array

from msgspec import Struct

CROSSING = 100
BARRED = 1_000_000  # the price of a word that this puzzle may not have
ESSENTIAL = -1000  # a word that costs less is sought out
BANDS = 10  # words of BANDS - 1 letters and longer share a tariff


class Lexicon(Struct, frozen=True):
    """Words in order of length, known by their index, with numbers for letters."""

    letters: int
    spellings: "array[int]"
    starts: "array[int]"  # word w is spellings[starts[w] : starts[w + 1]]
    kin: "array[int]"
    kin_starts: "array[int]"  # and kin[kin_starts[w] : kin_starts[w + 1]] may not share a puzzle with it


class Terms(Struct, frozen=True):
    """What one puzzle may use, and what makes it good."""

    side: int
    wanted: int  # words; 0 for as many as fit
    prices: "array[int]"  # by word
    tariff: "array[int]"  # at n * BANDS + length: the price of a word of that length when n are laid already
    history: "array[int]"  # by word: a bit for each earlier puzzle that holds it
    most_shared: int  # words, with any of those
    hole: int  # the width of an empty square that looks like a gap


class Draft(Struct, frozen=True):
    """A connected grid."""

    spots: tuple[tuple[int, int], ...] = ()  # each word with its spot on the Board
    crossings: int = 0
    bonus: int = 0  # what the search was paying for each word, to reach the number wanted
