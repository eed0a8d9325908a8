"""Chooses the clues of a filled grid: of its level, new to the book, all different, and printing no other answer."""

from collections import Counter
from collections.abc import Callable, Container, Mapping, Sequence
from random import Random

from msgspec import Struct

from generator.kinds.symmetric.style import Style
from model.words.bank import BankClue
from model.words.giveaways import CLUE_WORD, AnswerFinder, clue_key

CHANCE = 7  # the most that luck adds to a clue's cost, so that two books differ
KEPT = -1000  # for the clue that an answer has already
LOCAL = -4  # for a clue that was written for the book's own region
PRINTED = 200  # for a clue that the book has printed, where that is allowed at all
ECHO = 25  # for a clue that prints one word of a phrase in the grid
SHORTEST_ECHO = 4  # letters
DEAREST_BLANK, DEAREST_WORDPLAY = 20, 50  # the most extra cost that is paid to reach the share of each


class Choice(Struct, frozen=True, order=True):
    cost: int
    text: str
    key: str  # see `clue_key`
    prints: frozenset[str]  # the grid's other answers that it gives away


def has_blank(clue: str) -> bool:
    return "__" in clue


def is_wordplay(clue: str) -> bool:
    return clue.endswith("?")


class Cluer:
    """For one grid. Offer each answer its clues, and then call `choose`.

    `typed` has the grid's answers as they are written, and `printed` the keys of the book's other clues.
    """

    def __init__(
        self, typed: Mapping[str, str], style: Style, language: str, printed: Container[str], rng: Random
    ) -> None:
        self._style, self._printed, self._rng = style, printed, rng
        self._answers = AnswerFinder(typed, language)
        words = {word.upper() for text in typed.values() if " " in text for word in CLUE_WORD.findall(text)}
        self._echoes = AnswerFinder((word for word in words if len(word) >= SHORTEST_ECHO), language)
        self._choices: dict[str, list[Choice]] = {}

    def offer_own(self, answer: str, clues: Sequence[str]) -> None:
        """The user's clues, or one that must stay."""
        self._choices[answer] = [self._choice(answer, clue, 0) for clue in clues]

    def offer_banked(self, answer: str, clues: Sequence[BankClue], present: str, may_repeat: bool) -> None:
        choices = []
        for clue in clues:
            text = clue.text
            is_printed = clue_key(text) in self._printed
            if may_repeat or not is_printed:
                cost = self._style.clue_cost(clue) + self._rng.randrange(CHANCE) + LOCAL * bool(clue.region)
                cost += PRINTED if is_printed else KEPT * (text == present)
                choices.append(self._choice(answer, text, cost + ECHO * bool(self._echoes.printed_in(text))))
        self._choices[answer] = sorted(choices)

    def choose(self) -> tuple[dict[str, str], dict[str, list[str]]]:
        """The clues by answer; and for each answer that has no sound clue, the other answers that stand in its way.

        Such an answer gets its least bad clue, if it was offered any.
        """
        chosen: dict[str, Choice] = {}
        stuck: dict[str, list[str]] = {}
        for answer in sorted(self._choices, key=lambda answer: sum(not c.prints for c in self._choices[answer])):
            choices, owners = self._choices[answer], {choice.key: other for other, choice in chosen.items()}
            if sound := [choice for choice in choices if not choice.prints and choice.key not in owners]:
                chosen[answer] = sound[0]
            elif choices:
                chosen[answer] = best = min(choices, key=lambda choice: (choice.key in owners, len(choice.prints)))
                stuck[answer] = sorted(best.prints) or [owners[best.key]]
            else:
                stuck[answer] = []
        self._balance(chosen, is_wordplay, self._style.wordplay_share, DEAREST_WORDPLAY)
        self._balance(chosen, has_blank, self._style.blank_share, DEAREST_BLANK)
        return {answer: choice.text for answer, choice in chosen.items()}, stuck

    def _choice(self, answer: str, text: str, cost: int) -> Choice:
        return Choice(cost, text, clue_key(text) or answer, frozenset(self._answers.printed_in(text) - {answer}))

    def _balance(self, chosen: dict[str, Choice], is_sort: Callable[[str], bool], share: float, dearest: int) -> None:
        """Makes the cheapest swaps that bring the clues of one sort to their share."""
        lacking = int(share * len(chosen) + self._rng.random()) - sum(
            is_sort(choice.text) for choice in chosen.values()
        )
        swaps = sorted(
            (choice.cost - present.cost, answer, choice)
            for answer, present in chosen.items()
            if is_sort(present.text) != (lacking > 0) and (is_sort is is_wordplay or not is_wordplay(present.text))
            for choice in self._choices[answer]
            if is_sort(choice.text) == (lacking > 0) and not choice.prints
        )
        keys, swapped = Counter(choice.key for choice in chosen.values()), set[str]()
        for extra, answer, choice in swaps:
            if len(swapped) < abs(lacking) and extra <= dearest and answer not in swapped and not keys[choice.key]:
                chosen[answer] = choice
                keys[choice.key] += 1
                swapped.add(answer)
