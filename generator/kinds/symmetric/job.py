"""What a worker is asked to do for one puzzle, and what it sends back."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from generator.autofill.patterns import outline_of
from generator.autofill.slots import Slot
from generator.kinds.symmetric.style import LONG, Style
from generator.kinds.symmetric.vocabulary import WordSource
from model.words.bank import GridTheme

# A job that finds no grid is eased step by step. The first steps only try again, and these allow more:
ANY_WORD_FROM = 3  # words that the level bars
REPEATS_FROM = 5  # a clue that the book has printed; and with each step, one more use of every answer

LONGEST_FILLER = 5  # letters; solvers do not notice when such an answer comes again, and a grid cannot do without them
THEME_LENGTH = 8  # a word of the user's that is this long takes the place of a theme answer
SMALL_HAND = 3  # words; a pattern can be drawn around so few, and the user would miss any one of them
SMALLEST_VARIED = 11  # squares a side; a smaller grid has too few patterns for each puzzle to have its own


def outline_of_slots(slots: Sequence[Slot]) -> int | None:
    """See `outline_of`. None for a pattern that a book may repeat."""
    cells = [cell for slot in slots for cell in slot.cells]
    size = 1 + max(map(max, cells))
    return outline_of(cells, size) if size >= SMALLEST_VARIED else None


class Limits(Struct, frozen=True):
    """How often an answer may be in the book."""

    bank: int
    own: int

    def most_uses(self, answer: str, is_own: bool, easing: int) -> int:
        if is_own:
            limit = self.own
        elif len(answer) <= LONGEST_FILLER:
            limit = self.bank
        else:
            limit = 1 if len(answer) >= LONG else max(self.bank - 2, 1)
        return limit + max(easing + 1 - REPEATS_FROM, 0)


class Draft(Struct, frozen=True):
    """A filled and clued grid."""

    slots: tuple[Slot, ...]
    answers: tuple[str, ...]  # this and the clues are by slot
    clues: tuple[str, ...]
    theme: GridTheme | None = None
    easing: int = 0  # how far the limits had to give
    spoilers: tuple[str, ...] = ()  # the user's words that had to go, because of a clue
    listed: Mapping[str, str] = {}  # the answers that come from a fill list, each as it is written


class BookSoFar(Struct, frozen=True):
    """What a puzzle has to keep clear of."""

    uses: Mapping[str, int] = {}  # of each answer
    clues: frozenset[str] = frozenset()  # the keys of the bank's clues
    outlines: frozenset[int] = frozenset()  # of the patterns

    def has_pattern(self, slots: Sequence[Slot]) -> bool:
        return bool(self.outlines) and outline_of_slots(slots) in self.outlines


class Job(Struct, frozen=True):
    style: Style
    words: WordSource
    limits: Limits
    banned: frozenset[str]
    seed: str = ""
    book: BookSoFar = BookSoFar()
    steps: int = 0  # for improving the grid once it is full
    easing: int = 0
    hand: tuple[str, ...] = ()  # the user's words to work in
    musts: tuple[str, ...] = ()
    themes: tuple[GridTheme, ...] = ()  # the first is used unless it fills badly
    is_open: bool = False  # see `Style.pattern_rules`
    draft: Draft | None = None  # to be reworked, in place of a new grid

    @property
    def insisted(self) -> tuple[str, ...]:
        """The words that the search puts before all else: the must-use ones, or else the long ones of a small hand."""
        if self.musts or len(self.hand) > SMALL_HAND:
            return self.musts
        return tuple(answer for answer in self.hand if len(answer) >= THEME_LENGTH)
