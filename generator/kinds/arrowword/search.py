"""Makes one arrowword: a pattern, the user's words where their clues have room, the bank's around them, and clues."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import product
from random import Random

from generator.autofill.fill import Fill
from generator.autofill.lexicon import WANTED, Offer
from generator.autofill.slots import Slot
from generator.kinds.arrowword.body import Arrowword
from generator.kinds.arrowword.cluing import LINES_IF_SHARED, ClueChooser, bank_clues, level_of
from generator.kinds.arrowword.patterns import Drawer
from generator.kinds.arrowword.seating import Seating
from generator.kinds.autofilled.offers import offer_for, placements_of
from generator.kinds.autofilled.orders import Order
from model.entry import DIFFICULTIES, Difficulty
from model.puzzle import Puzzle
from model.words.bank import FRAGMENTS, BankWord

PATTERNS = 40  # drawn before the search gives up
GRIDS = 4  # finished before the best is taken, if each lacks a must-use word or misses the level
FILL_STEPS, IMPROVING_STEPS = 40_000, 35_000  # for each square; the second for each tenth of effort too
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


def worth(answer: str, word: BankWord, level: Difficulty, language: str) -> int | None:
    if word.familiarity not in FAMILIARITY[level]:
        return None
    if not (clues := [clue for clue in bank_clues(answer, language) if clue.lines <= LINES_IF_SHARED]):
        return None
    best = max(THIRD_LINE * (clue.lines == LINES_IF_SHARED) + TOUGH_CLUE[level] * clue.toughness for clue in clues)
    form = FRAGMENT if word.form in FRAGMENTS else INFLECTED * bool(word.form)
    return FAMILIARITY[level][word.familiarity] + best + form + NAME * word.is_name


def search(order: Order) -> Puzzle[Arrowword] | None:
    rng = Random(order.seed)
    found: list[tuple[int, int, int, Puzzle[Arrowword]]] = []
    for attempt in range(PATTERNS):
        slots = Drawer(order.width, order.height, _wishes(order, attempt, rng)).draw(rng)
        if slots and (puzzle := _Attempt(order, slots, rng).puzzle()):
            lacking = len(set(order.musts).difference(word.answer for word in puzzle.body.words))
            miss = abs(DIFFICULTIES.index(puzzle.level or order.level) - DIFFICULTIES.index(order.level))
            found.append((lacking, miss, attempt, puzzle))
            if not (lacking or miss) or len(found) == GRIDS:
                break
    return min(found)[-1] if found else None


def _wishes(order: Order, attempt: int, rng: Random) -> Counter[int]:
    """The lengths of the slots to make for the user's long words. The more patterns have failed, the fewer."""
    musts, hand = ([len(word) for word in words if len(word) >= LONG] for words in (order.musts, order.hand))
    lengths = rng.sample(musts, len(musts)) + rng.sample(hand, len(hand))
    return Counter(lengths[: max(MOST_WISHES + bool(musts) - attempt // (6 if musts else 2), 0)])


class _Attempt:
    def __init__(self, order: Order, slots: Sequence[Slot], rng: Random) -> None:
        self.order, self.rng, self.chooser = order, rng, ClueChooser(order, rng)
        self.offer: Offer = offer_for(order, worth)
        self.fill = Fill(self.offer, slots, rng)

    def puzzle(self) -> Puzzle[Arrowword] | None:
        order, fill = self.order, self.fill
        if not fill.complete(FILL_STEPS * order.width * order.height):
            return None
        own = (answer for answer in (*order.musts, *order.hand) if answer in self.offer.lexicon.ids)
        self._seat_own_words({answer: self.chooser.fewest_lines(answer) for answer in own})
        fill.improve(IMPROVING_STEPS * order.effort * order.width * order.height)
        for _ in range(CLUING_ROUNDS):
            clues, culprits = self.chooser.choose(fill.slots, fill.answers, {fill.answers[slot] for slot in fill.held})
            if not culprits:
                placements = placements_of(fill, order, {answer: clue.text for answer, clue in clues.items()})
                return Puzzle("arrowword", Arrowword(order.width, order.height, placements), level=level_of(clues))
            if not self._replace(sorted(culprits)):
                break
        return None

    def _seat_own_words(self, lines: Mapping[str, int]) -> None:
        order, fill, seating = self.order, self.fill, Seating(self.fill, lines, self.rng)
        for answer in sorted(lines.keys() & set(order.musts), key=lambda answer: (-len(answer), answer)):
            seating.seat(answer)
        if hand := [answer for answer in order.hand if answer in lines]:
            seating.seat_any(hand, order.effort * SEATING_STEPS)
        for answer, count in lines.items():
            if count > LINES_IF_SHARED:  # from here on, nothing minds where a clue will stand
                self.offer.bar(answer)
        # The others may be traded for better ones, since their clues fit any square.
        fill.held = {slot for slot in fill.held if self.offer.tier_of(fill.answers[slot]) != WANTED}

    def _replace(self, culprits: Sequence[str]) -> bool:
        fill = self.fill
        for answer in culprits:
            self.offer.bar(answer)
        for answer in culprits:
            if answer in fill.answers:
                fill.held.discard(slot := fill.answers.index(answer))
                while not fill.replace(slot, REPLACING_STEPS):
                    if not fill.held:
                        return False
                    fill.held.remove(min(fill.held, key=lambda other: self._distance(slot, other)))
        return True

    def _distance(self, slot: int, other: int) -> tuple[bool, int, int]:
        """Must-use words count as the farthest, so that they are the last to be moved."""
        pairs = product(self.fill.slots[slot].cells, self.fill.slots[other].cells)
        squares = min(abs(one[0] - two[0]) + abs(one[1] - two[1]) for one, two in pairs)
        return self.fill.answers[other] in self.order.musts, squares, other
