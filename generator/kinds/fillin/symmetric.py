"""Fill-ins in newspaper patterns, filled from the user's words and the bank."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from random import Random

from generator.autofill.fill import Fill
from generator.autofill.lexicon import Lexicon
from generator.autofill.patterns import SIZES, draw, usual_rules
from generator.kinds.autofilled.offers import offer_for, placements_of
from generator.kinds.autofilled.orders import Order, first_order, ordered
from generator.kinds.fillin.body import FillIn
from generator.kinds.fillin.givens import fewest_givens
from generator.kinds.fillin.grading import level_of
from generator.planning.batch import Batch
from model.entry import DIFFICULTIES, Difficulty
from model.errors import Refusal
from model.phrasing import counted
from model.puzzle import Puzzle
from model.words.bank import FRAGMENTS, BankWord
from model.workers import Workers

STANDARD_SIZE = 13
PATTERNS = 60  # drawn before the search gives up
FILLS = 8  # graded before the one nearest to the level is taken
FILL_STEPS, IMPROVING_STEPS = 25_000, 6_000  # for each square; the second for each tenth of effort too
FAMILIARITY = {3: -20, 4: 8, 5: 10}  # a word's worth; the list shows every word, so none should look odd
INFLECTED, NAME = -12, -25
# How few words of the rarest length leave a reader a way in.
SCARCEST: dict[Difficulty, range] = {"easy": range(3), "medium": range(3, 7), "hard": range(7, 400)}
LONGEST_IF_HARD = 7
FEWEST_WITHOUT_BANK = 15  # words for each square of a side; from fewer, hardly any lattice can be filled


def make_symmetric(batch: Batch, workers: Workers) -> Iterator[Puzzle[FillIn]]:
    size = STANDARD_SIZE if batch.grid_size == "auto" else batch.grid_size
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
    return ordered(batch, order, _search, workers, refusal)


def _worth(answer: str, word: BankWord, level: Difficulty, language: str) -> int | None:
    if word.familiarity not in FAMILIARITY or word.form in FRAGMENTS or word.is_phrase:
        return None
    return FAMILIARITY[word.familiarity] + INFLECTED * (word.form == "inflected") + NAME * word.is_name


def _search(order: Order) -> Puzzle[FillIn] | None:
    rng, size, offer = Random(order.seed), order.width, offer_for(order, _worth)
    wishes = Counter(map(len, (*order.musts, *order.hand)))
    found: list[tuple[int, int, int, Puzzle[FillIn]]] = []
    for attempt in range(PATTERNS):
        is_fussy = attempt < PATTERNS * 2 // 3
        is_lattice = order.level == "easy" or not order.words.with_bank or not is_fussy
        is_short = order.level == "hard" and is_fussy and all(len(word) <= LONGEST_IF_HARD for word in order.musts)
        lexicon = _short_words(offer.lexicon) if is_short else offer.lexicon
        if not (pattern := draw(usual_rules(size, is_lattice), lexicon, rng, wishes=wishes)):
            continue
        scarcest = min(Counter(slot.length for slot in pattern.slots).values())
        if attempt < PATTERNS // 3 and not order.musts and scarcest not in SCARCEST[order.level]:
            continue
        fill = Fill(offer, pattern.slots, rng)
        if not fill.complete(FILL_STEPS * size**2):
            continue
        fill.improve(IMPROVING_STEPS * order.effort * size**2)
        placements = placements_of(fill, order)
        if (given := fewest_givens(FillIn(size, size, placements))) is not None:
            level = level_of(body := FillIn(size, size, placements, given, symmetric=True))
            miss = abs(DIFFICULTIES.index(level) - DIFFICULTIES.index(order.level))
            lacking = len(set(order.musts).difference(fill.answers))
            found.append((miss, lacking, attempt, Puzzle("fillin", body, level=level)))
            if not (miss or lacking) or len(found) == FILLS:
                break
    return min(found)[-1] if found else None


@lru_cache(maxsize=1)
def _short_words(lexicon: Lexicon) -> Lexicon:
    """A pattern that is drawn for these has no long place, which would be the obvious one to start from."""
    return Lexicon([answer for answer in lexicon.ids if len(answer) <= LONGEST_IF_HARD])
