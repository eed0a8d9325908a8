"""Finds the clues that fit a square, chooses among them for a filled grid, and measures the grid's level."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache, lru_cache
from itertools import product
from random import Random

from msgspec import Struct

from generator.autofill.slots import Slot
from generator.kinds.arrowword.body import clue_place, clue_text
from generator.kinds.autofilled.orders import Order
from generator.kinds.symmetric.vocabulary import vocabulary_of
from model.clue_squares import MOST_LINES, lines_of
from model.entry import Difficulty
from model.puzzles.grid import Cell
from model.words import bank
from model.words.answers import Spelling
from model.words.bank import BankWord
from model.words.giveaways import AnswerFinder, clue_key

LONGEST_BANK_CLUE = 34  # characters; more would crowd a square even if they fitted
LINES_IF_SHARED = 3  # the longest clue that leaves a fair choice of clues for the rest of its square
CLUE_TOUGHNESS: Mapping[Difficulty | None, int] = {"easy": 0, None: 0, "medium": 1, "hard": 2}
LEVEL_COSTS: Mapping[Difficulty, tuple[int, ...]] = {"easy": (0, 25, 60), "medium": (5, 0, 20), "hard": (20, 8, 0)}
LINE_COST, PRINTED_COST, CHANCE = 4, 30, 6  # for each line; for a clue that the book has; at most, by luck
# In hundredths of a point for each answer. It scores one for each step by which it is less than wholly familiar, and
# its clue scores by CLUE_TOUGHNESS.
MOST_IF_EASY, MOST_IF_MEDIUM = 95, 190
UNKNOWN_FAMILIARITY = 4  # for a word of the user's that the bank lacks


class ShortClue(Struct, frozen=True, gc=False):
    text: str
    lines: int
    toughness: int = 0


@lru_cache(maxsize=1 << 11)  # for a few grids; the whole bank's would take 25 MB
def bank_clues(answer: str, language: str) -> tuple[ShortClue, ...]:
    word = bank.look_up(answer)
    return short_clues_of(word, bank.region_of(language)) if word else ()


def short_clues_of(word: BankWord, region: str) -> tuple[ShortClue, ...]:
    if word.is_phrase or not word.suits(region):
        return ()
    short = (clue for clue in word.clues_in(region) if len(clue.typed) <= LONGEST_BANK_CLUE)
    measured = (ShortClue(text := clue.text, len(lines_of(text)), CLUE_TOUGHNESS[clue.level]) for clue in short)
    return tuple(clue for clue in measured if clue.lines)


def short_clues(word: str, clues: Sequence[str], answer: str, language: str, with_bank: bool) -> Sequence[ShortClue]:
    """Those of the user's clues that fit a square, or else the bank's."""
    measured = (ShortClue(clue, len(lines_of(clue_text(word, clue, Spelling(language))))) for clue in clues)
    fitting = [clue for clue in measured if clue.lines]
    return fitting or (bank_clues(answer, language) if with_bank and (not clues or word.isalpha()) else ())


def sharing_a_square(slots: Sequence[Slot]) -> list[list[int]]:
    """For each clue square, its one or two slots."""
    squares: dict[Cell, list[int]] = {}
    for index, slot in enumerate(slots):
        squares.setdefault(clue_place(slot.row, slot.column, slot.direction)[0], []).append(index)
    return list(squares.values())


def level_of(clues: Mapping[str, ShortClue]) -> Difficulty:
    toughness = toughness_of(clues)
    return "easy" if toughness <= MOST_IF_EASY else "medium" if toughness <= MOST_IF_MEDIUM else "hard"


def toughness_of(clues: Mapping[str, ShortClue]) -> int:
    known = sum(word.familiarity if (word := bank.look_up(answer)) else UNKNOWN_FAMILIARITY for answer in clues)
    return 100 * (5 * len(clues) - known + sum(clue.toughness for clue in clues.values())) // len(clues)


class ClueChooser:
    def __init__(self, order: Order, rng: Random) -> None:
        self._order, self._rng, self._vocabulary = order, rng, vocabulary_of(order.words)
        self._own = frozenset((*order.hand, *order.musts))

    def clues_of(self, answer: str) -> Sequence[ShortClue]:
        vocabulary, words = self._vocabulary, self._order.words
        own = vocabulary.own_clues.get(answer, ())
        return short_clues(vocabulary.typed(answer), own, answer, words.language, words.with_bank)

    def fewest_lines(self, answer: str) -> int:
        return min((clue.lines for clue in self.clues_of(answer)), default=MOST_LINES + 1)

    def choose(
        self, slots: Sequence[Slot], answers: Sequence[str], held: Collection[str]
    ) -> tuple[dict[str, ShortClue], set[str]]:
        """The clues by answer, and the answers that have to go before every square has sound clues that fit."""
        finder, chosen, culprits = AnswerFinder(answers, self._order.words.language), dict[str, ShortClue](), set[str]()
        keys: set[str] = set()
        crossed = _crossed_places(slots)

        def loss(answer: str) -> tuple[bool, bool, int, int, str]:
            return answer in held, answer in self._own, -self.fewest_lines(answer), len(answer), answer

        for square in sharing_a_square(slots):
            words, choices = [answers[slot] for slot in square], []
            for slot, answer in zip(square, words, strict=True):
                clues = self._ranked(answer)
                # Two of the user's words that were both placed on purpose stay, and the proof check names them.
                bearable = held if answer in held else ()
                prints = {clue: finder.printed_in(clue.text).difference([answer], bearable) for _, clue in clues}
                sound = [
                    (cost, clue)
                    for cost, clue in clues
                    if not prints[clue]
                    and clue_key(clue.text) not in keys
                    and not self._has_rival(answer, clue, crossed[slot])
                ]
                if not sound:
                    spoiled = min(prints.values(), key=len, default=()) if answer in self._own else ()
                    culprits.add(min((answer, *spoiled), key=loss))
                choices.append(sound)
            fitting = [pair for pair in product(*choices) if _share_well([clue for _, clue in pair])]
            if fitting:
                best = min(fitting, key=lambda pair: sum(cost for cost, _ in pair))
                chosen |= {answer: clue for answer, (_, clue) in zip(words, best, strict=True)}
                keys.update(clue_key(clue.text) for _, clue in best)
            elif all(choices):
                culprits.add(min(words, key=loss))
        return chosen, culprits

    def _ranked(self, answer: str) -> list[tuple[int, ShortClue]]:
        order = self._order
        return [
            (
                LEVEL_COSTS[order.level][clue.toughness]
                + LINE_COST * clue.lines
                + PRINTED_COST * (clue.text in order.printed)
                + self._rng.randrange(CHANCE),
                clue,
            )
            for clue in self.clues_of(answer)
        ]

    def _has_rival(self, answer: str, clue: ShortClue, crossed: Sequence[int]) -> bool:
        """Whether the bank gives this clue to another word that would fit the same crossings."""
        if len(crossed) == len(answer):
            return False
        alike = _by_ends(len(answer), crossed[0], crossed[-1]).get(answer[crossed[0]] + answer[crossed[-1]], ())
        rivals = (other for other in alike if other != answer and all(other[n] == answer[n] for n in crossed))
        return any(clue.text in bank.clues_for(other) for other in rivals)


def _share_well(clues: Sequence[ShortClue]) -> bool:
    return sum(clue.lines for clue in clues) <= MOST_LINES and len({clue_key(c.text) for c in clues}) == len(clues)


def _crossed_places(slots: Sequence[Slot]) -> list[list[int]]:
    lines = {(cell, slot.direction) for slot in slots for cell in slot.cells}
    ways = {direction for _, direction in lines}
    return [[n for n, cell in enumerate(slot.cells) if all((cell, way) in lines for way in ways)] for slot in slots]


@cache
def _by_ends(length: int, first: int, last: int) -> dict[str, list[str]]:
    """The bank's answers of a length, by their letters in two places."""
    answers: dict[str, list[str]] = {}
    for answer in bank.words_of_length(length):
        answers.setdefault(answer[first] + answer[last], []).append(answer)
    return answers
