"""Makes one arrowword: a pattern, the user's words where their clues have room, the bank's around them, and clues."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from generator.autofill.fill import Fill
from generator.autofill.lexicon import Offer
from generator.autofill.slots import Slot
from generator.kinds.arrowword.body import Arrowword
from generator.kinds.arrowword.cluing import ClueChooser, bank_clues, level_of, sharing_a_square
from generator.kinds.arrowword.patterns import Drawer
from generator.kinds.autofilled.offers import offer_for, placements_of
from generator.kinds.autofilled.orders import Order
from model.entry import DIFFICULTIES, Difficulty
from model.puzzle import Puzzle
from model.puzzles.grid import Cell
from model.words.bank import FRAGMENTS, BankWord

PATTERNS = 40  # drawn before the search gives up
GRIDS = 4  # finished before the best is taken, if each lacks a must-use word or misses the level
FILL_STEPS, IMPROVING_STEPS = 40_000, 35_000  # for each square; the second for each tenth of effort too
SEATING_STEPS = 4_000_000  # for refilling the grid around one of the user's words
SEATINGS = 15  # tries at that, for each tenth of effort
LONG, MOST_WISHES = 8, 2  # letters; and such slots that are made for the user's words, for each is hard to fill around
REPLACING_STEPS = 1_500_000
CLUING_ROUNDS = 25
LINES_IF_SHARED = 3  # the longest clue that leaves a fair choice of clues for the rest of its square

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
        self.partners = {slot: square for square in sharing_a_square(slots) for slot in square}
        self.cells = [slot.cells for slot in slots]
        self.seated: dict[Cell, str] = {}

    def puzzle(self) -> Puzzle[Arrowword] | None:
        order, fill = self.order, self.fill
        for answer in (*order.musts, *order.hand):
            if self.chooser.fewest_lines(answer) > LINES_IF_SHARED:  # only `_seat` minds where a clue will stand
                self.offer.bar(answer)
        if not fill.complete(FILL_STEPS * order.width * order.height):
            return None
        self._seat_own_words()
        fill.improve(IMPROVING_STEPS * order.effort * order.width * order.height)
        for _ in range(CLUING_ROUNDS):
            clues, culprits = self.chooser.choose(fill.slots, fill.answers, {fill.answers[slot] for slot in fill.held})
            if not culprits:
                placements = placements_of(fill, order, {answer: clue.text for answer, clue in clues.items()})
                return Puzzle("arrowword", Arrowword(order.width, order.height, placements), level=level_of(clues))
            if not self._replace(sorted(culprits)):
                break
        return None

    def _seat_own_words(self) -> None:
        """Must-use words first and then long ones, which `improve` would find hardest to work in."""
        order, filler, hand = self.order, self.offer.lexicon.filler, list(self.order.hand)
        self.rng.shuffle(hand)
        hand.sort(key=lambda answer: (order.uses.get(answer, 0), len(answer) < LONG))
        tries = SEATINGS * order.effort
        last_step = filler.steps + tries * SEATING_STEPS // 4
        for answer in (*sorted(order.musts, key=len, reverse=True), *hand):
            if answer not in order.musts and (tries <= 0 or filler.steps > last_step):
                return
            for slot in self._seats_for(answer):
                tries -= 1
                if self._seat(answer, slot):
                    break

    def _seats_for(self, answer: str) -> list[int]:
        """The slots where its clue has room and it agrees with the words that are seated."""
        fill, lines = self.fill, self.chooser.fewest_lines(answer)

        def suits(slot: int) -> bool:
            others = [other for other in self.partners[slot] if other != slot]
            has_room = not others or lines <= LINES_IF_SHARED - (others[0] in fill.held)
            return has_room and all(self.seated.get(c, x) == x for c, x in zip(self.cells[slot], answer, strict=True))

        seats = [n for n, slot in enumerate(fill.slots) if slot.length == len(answer) and n not in fill.held]
        self.rng.shuffle(seats)
        return list(filter(suits, seats)) if answer in self.offer.lexicon.ids else []

    def _seat(self, answer: str, slot: int) -> bool:
        """Puts the word there for good, if the rest of the grid can be filled again."""
        fill, before = self.fill, self.fill.answers
        cleared = set(range(len(before))) - fill.held
        for other in cleared:
            fill.clear(other)
        fill.put(slot, answer, held=True)
        if fill.complete(SEATING_STEPS):
            self.seated.update(zip(self.cells[slot], answer, strict=True))
            return True
        fill.held.discard(slot)
        for other in cleared:
            fill.put(other, before[other])
        return False

    def _replace(self, culprits: Sequence[str]) -> bool:
        fill = self.fill
        for answer in culprits:
            self.offer.bar(answer)
        for answer in culprits:
            if answer in fill.answers:
                fill.held.discard(slot := fill.answers.index(answer))
                if not fill.replace(slot, REPLACING_STEPS):
                    return False
        return True
