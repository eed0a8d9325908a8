"""Makes one arrowword: a pattern, the user's words where their clues have room, the bank's around them, and clues."""

from collections import Counter
from collections.abc import Container
from itertools import product
from random import Random

from msgspec import Struct

from generator.autofill.fill import Fill
from generator.autofill.lexicon import WANTED
from generator.kinds.arrowword.body import Arrowword
from generator.kinds.arrowword.cluing import LINES_IF_SHARED, ClueChooser, level_of, short_clues_of
from generator.kinds.arrowword.patterns import Drawer
from generator.kinds.arrowword.seating import Seating
from generator.kinds.autofilled.offers import offer_for, placements_of
from generator.kinds.autofilled.orders import Order, levels_apart
from generator.kinds.autofilled.refill import Refiller
from model.entry import Difficulty
from model.puzzle import Puzzle
from model.words.bank import FRAGMENTS, BankWord, region_of

PATTERNS = 40  # drawn before the search gives up
GRIDS = 4  # finished before the best is taken, if each lacks a must-use word or misses the level
FILL_STEPS, IMPROVING_STEPS = 40_000, 45_000  # for each square; the second for each tenth of effort too
SEATING_STEPS = 15_000_000  # for each tenth of effort
LONG, MOST_WISHES = 8, 2  # letters; and such slots that are made for the user's words, for each is hard to fill around
REPLACING_STEPS = 800_000
CLUING_ROUNDS = 25

# A word's worth by level and familiarity. A familiarity that is not listed is barred.
FAMILIARITY: dict[Difficulty, dict[int, int]] = {
    "easy": {3: -45, 4: 0, 5: 22},
    "medium": {3: -8, 4: 10, 5: 4},
    "hard": {3: 16, 4: 8, 5: -10},
}
INFLECTED, FRAGMENT, NAME, THIRD_LINE = -14, -45, -16, -16
TOUGH_CLUE: dict[Difficulty, int] = {"easy": -30, "medium": 0, "hard": 8}


class Worth(Struct, frozen=True):
    """Values the bank's words for one level."""

    level: Difficulty

    def __call__(self, answer: str, word: BankWord, language: str) -> int | None:
        if word.familiarity not in FAMILIARITY[self.level]:
            return None
        short = short_clues_of(word, region_of(language))
        if not (clues := [clue for clue in short if clue.lines <= LINES_IF_SHARED]):
            return None
        tough = TOUGH_CLUE[self.level]
        best = max(THIRD_LINE * (clue.lines == LINES_IF_SHARED) + tough * clue.toughness for clue in clues)
        form = FRAGMENT if word.form in FRAGMENTS else INFLECTED * bool(word.form)
        return FAMILIARITY[self.level][word.familiarity] + best + form + NAME * word.is_name


def search(order: Order) -> Puzzle[Arrowword] | None:
    rng = Random(order.seed)
    found: list[tuple[int, int, int, Puzzle[Arrowword]]] = []
    for attempt in range(PATTERNS):
        slots = Drawer(order.width, order.height, _wishes(order, attempt, rng)).draw(rng)
        fill = Fill(offer_for(order, Worth(order.level)), slots or (), rng)
        if slots and fill.complete(FILL_STEPS * order.width * order.height):
            _work_in_own_words(order, fill, rng)
            fill.improve(IMPROVING_STEPS * order.effort * order.width * order.height)
            if puzzle := _finished(order, fill, rng):
                lacking, miss = len(set(order.musts).difference(fill.answers)), levels_apart(puzzle.level, order.level)
                found.append((lacking, miss, attempt, puzzle))
                if not (lacking or miss) or len(found) == GRIDS:
                    break
    return min(found)[-1] if found else None


def _wishes(order: Order, attempt: int, rng: Random) -> Counter[int]:
    """The lengths of the slots to make for the user's long words. The more patterns have failed, the fewer."""
    musts, hand = ([len(word) for word in words if len(word) >= LONG] for words in (order.musts, order.hand))
    lengths = rng.sample(musts, len(musts)) + rng.sample(hand, len(hand))
    return Counter(lengths[: max(MOST_WISHES + bool(musts) - attempt // (6 if musts else 2), 0)])


def _work_in_own_words(order: Order, fill: Fill, rng: Random) -> None:
    chooser, offer = ClueChooser(order, rng), fill.offer
    lines = {
        answer: chooser.fewest_lines(answer) for answer in (*order.musts, *order.hand) if answer in offer.lexicon.ids
    }
    seating = Seating(fill, lines, rng)
    for answer in sorted(lines.keys() & set(order.musts), key=lambda answer: (-len(answer), answer)):
        seating.seat(answer)
    if hand := [answer for answer in order.hand if answer in lines]:
        seating.seat_any(hand, order.effort * SEATING_STEPS)
    for answer, count in lines.items():
        if count > LINES_IF_SHARED:  # from here on, nothing minds where a clue will stand
            offer.bar(answer)
    # The others may be traded for better ones, since their clues fit any square.
    fill.held = {slot for slot in fill.held if offer.tier_of(fill.answers[slot]) != WANTED}


def _finished(order: Order, fill: Fill, rng: Random) -> Puzzle[Arrowword] | None:
    """Gives the grid its clues, and replaces words until each has a sound one that fits."""
    chooser = ClueChooser(order, rng)
    for _ in range(CLUING_ROUNDS):
        clues, culprits = chooser.choose(fill.slots, fill.answers, {fill.answers[slot] for slot in fill.held})
        if not culprits:
            placements = placements_of(fill, order, {answer: clue.text for answer, clue in clues.items()})
            return Puzzle("arrowword", Arrowword(order.width, order.height, placements), level=level_of(clues))
        for answer in culprits:
            fill.offer.bar(answer)
        if not all(_replace(fill, answer, order.musts) for answer in sorted(culprits)):
            break
    return None


def _replace(fill: Fill, answer: str, musts: Container[str]) -> bool:
    """Where held words are in the way, the nearest are let go first, and must-use words last."""
    if answer not in fill.answers:
        return True
    fill.held.discard(slot := fill.answers.index(answer))

    def reluctance(other: int) -> tuple[bool, int, int]:
        pairs = product(fill.slots[slot].cells, fill.slots[other].cells)
        distance = min(abs(one[0] - two[0]) + abs(one[1] - two[1]) for one, two in pairs)
        return fill.answers[other] in musts, distance, other

    while not fill.replace(slot, REPLACING_STEPS):
        if not fill.held:
            return False
        fill.held.remove(min(fill.held, key=reluctance))
    return True


REFILLER = Refiller(Worth, _finished)
