"""What goes to a search, and what comes back. Scores and prices are in hundredths of a crossing."""

from array import array

from msgspec import Struct

ALL_BITS = (1 << 64) - 1  # keeps Python's numbers to the width of C's
MULTIPLIER = 6364136223846793005  # Knuth's, for a 64-bit congruential generator
DOWN = 64  # a spot is line * DOWN + first square, where row r is line r and column c is line DOWN + c
BARRED = 1_000_000  # the price of a word that this puzzle may not have
NEVER = 100_000  # the price of two words that may not share a puzzle
SPARE = 2  # words beyond the most that a step may lay, before it lifts the least crossed
BANDS = 10  # words of BANDS - 1 letters and longer share a tariff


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
    """What one puzzle may use, and what makes it good."""

    side: int
    fewest: int  # words that the search strives for, whatever they cost
    most: int
    essential: tuple[int, ...]  # words that come before everything else
    looks: int  # how many words that fit a slot are compared by price
    prices: "array[int]"  # by word
    tariff: "array[int]"  # at n * BANDS + length: the further price of a word when n of its length are laid
    history: "array[int]"  # by word: a bit for each earlier puzzle that holds it
    most_shared: int  # words, with any of those
    hole: int  # the width of an empty square that looks like a gap
    area_price: int = 0  # for each square of the box round the words, if that should be small rather than fill the side


class Draft(Struct, frozen=True):
    """A connected grid."""

    spots: tuple[tuple[int, int], ...] = ()  # each word with its spot on the Board
    crossings: int = 0
    rank: int = 0  # the higher the better, among drafts made on the same terms
    bonus: int = 0  # what the search was paying for each word, to reach the fewest

    @property
    def loops(self) -> int:
        return self.crossings - len(self.spots) + 1

    @property
    def words(self) -> list[int]:
        return [word for word, _ in self.spots]
