"""Fill-ins in newspaper patterns, filled from the user's words and the bank."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from random import Random

from generator.autofill.fill import Fill
from generator.autofill.lexicon import Lexicon, Offer
from generator.autofill.patterns import SIZES, Pattern
from generator.kinds.autofilled.newspaper import first_fill
from generator.kinds.autofilled.offers import offer_for, placements_of
from generator.kinds.autofilled.orders import Order, first_order, levels_apart, make_in_waves
from generator.kinds.autofilled.refill import Refiller
from generator.kinds.fillin.body import FillIn
from generator.kinds.fillin.grading import graded
from generator.planning.batch import Batch
from model.entry import Difficulty
from model.errors import Refusal
from model.puzzle import Puzzle
from model.text.phrasing import counted
from model.words.bank import FRAGMENTS, BankWord
from model.workers import Workers

STANDARD_SIZE = 13
PATTERNS = 90  # drawn before the search gives up
ANY_PATTERN_FROM, LATTICE_FROM = 50, 70
FILLS = 8  # graded before the one nearest to the level is taken
IMPROVING_STEPS = 6_000  # for each square and each tenth of effort
FAMILIARITY = {3: -20, 4: 8, 5: 10}  # a word's worth; the list shows every word, so none should look odd
INFLECTED, NAME = -12, -25
# How few words of the rarest length leave a reader a way in.
SCARCEST: dict[Difficulty, range] = {"easy": range(3), "medium": range(3, 7), "hard": range(7, 400)}
LONGEST_IF_HARD = 7
FEWEST_WITHOUT_BANK = 15  # words for each square of a side; from fewer, hardly any lattice can be filled


def make_symmetric(batch: Batch, workers: Workers) -> Iterator[Puzzle[FillIn]]:
    size = batch.settings.grid_size if isinstance(batch.settings.grid_size, int) else STANDARD_SIZE
    if size not in SIZES:
        raise Refusal(
            f"A symmetric fill-in has from {SIZES[0]} to {SIZES[-1]} squares a side, not {size}; "
            "choose one of those sizes, or a freeform grid."
        )
    order = first_order(batch, batch.words, size, size)
    if order.words.with_bank:
        refusal = Refusal(f"No fill was found for a fill-in of {size}×{size}; try another size.")
    else:
        refusal = Refusal(
            f"A list of {counted(len(batch.words), 'word')} cannot fill a symmetric fill-in without the English clue "
            "bank: that takes a thousand or more, of all lengths. Add words, or choose a freeform grid."
        )
        if len(batch.words) < FEWEST_WITHOUT_BANK * size:
            raise refusal
    return make_in_waves(batch, order, _search, workers, refusal)


def _worth(answer: str, word: BankWord, language: str) -> int | None:
    if word.familiarity not in FAMILIARITY or word.form in FRAGMENTS or word.is_phrase:
        return None
    return FAMILIARITY[word.familiarity] + INFLECTED * (word.form == "inflected") + NAME * word.is_name


def _search(order: Order) -> Puzzle[FillIn] | None:
    rng, size, offer = Random(order.seed), order.width, offer_for(order, _worth)
    found: list[tuple[int, int, int, Puzzle[FillIn]]] = []
    for attempt in range(PATTERNS):
        if not (fill := _first_fill(order, offer, rng, attempt)):
            continue
        fill.improve(IMPROVING_STEPS * order.effort * size**2)
        if puzzle := _finished(order, fill, rng):
            lacking = len(set(order.musts).difference(fill.answers))
            miss = levels_apart(puzzle.level, order.level)
            found.append((lacking, miss, attempt, puzzle))
            if not (miss or lacking) or len(found) == FILLS:
                break
    return min(found)[-1] if found else None


def _finished(order: Order, fill: Fill, rng: Random) -> Puzzle[FillIn] | None:
    return graded(FillIn(order.width, order.height, placements_of(fill, order), symmetric=True))


def _first_fill(order: Order, offer: Offer, rng: Random, attempt: int) -> Fill | None:
    """In a pattern that is likely to give the level. The more have failed, the less is asked of the next."""
    is_lattice = order.level == "easy" or not order.words.with_bank or attempt >= LATTICE_FROM
    if order.musts or attempt >= ANY_PATTERN_FROM:
        return first_fill(order, offer, rng, attempt, is_lattice or bool(order.musts and attempt % 2))

    def suits(pattern: Pattern) -> bool:
        return min(Counter(slot.length for slot in pattern.slots).values()) in SCARCEST[order.level]

    lengths_from = _short_words(offer.lexicon) if order.level == "hard" and not is_lattice else None
    return first_fill(order, offer, rng, attempt, is_lattice, lengths_from, suits)


@lru_cache(maxsize=1)
def _short_words(lexicon: Lexicon) -> Lexicon:
    """A pattern that is drawn for these has no long place, which would be the obvious one to start from."""
    return Lexicon([answer for answer in lexicon.ids if len(answer) <= LONGEST_IF_HARD])


REFILLER = Refiller(lambda level: _worth, _finished)
