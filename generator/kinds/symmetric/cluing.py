"""Chooses the clues of a filled grid: of its level, new to the book, all different, and printing no other answer."""

from collections import Counter
from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from functools import cache
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from generator.kinds.symmetric.style import CLUE_WORDS, Style, has_blank, is_wordplay
from model.words.bank import BankClue
from model.words.giveaways import CLUE_WORD, AnswerFinder, clue_key
from model.words.stems import SHORTEST_ROOT, stems_of

CHANCE = 7  # the most that luck adds to a clue's cost, so that two books differ
KEPT = -1000  # for the clue that an answer has already
LOCAL = -4  # for a clue that was written for the book's own region
PRINTED = 200  # for a clue that the book has printed, where that is allowed at all
ECHO = 25  # for a clue with a form of a word in another answer, as "nested" with NESTS or "tea" with TEA SHOP
DEAREST_BLANK, DEAREST_WORDPLAY = 20, 28  # the most extra cost that is paid to reach the share of each


class Choice(Struct, frozen=True, order=True):
    cost: int
    text: str
    key: str  # see `clue_key`


class Cluer:
    """For one grid. Offer each answer its clues, and then call `choose`.

    `typed` has the grid's answers as they are written, and `printed` the keys of the book's other clues.
    """

    def __init__(
        self, typed: Mapping[str, str], style: Style, language: str, printed: Container[str], rng: Random
    ) -> None:
        self._style, self._printed, self._rng = style, printed, rng
        self._language = language
        # It is slow, so it is asked only about a clue that may be chosen.
        self._printed_in = cache(AnswerFinder(typed, language).printed_in)
        self._answers_by_stem: dict[str, set[str]] = {}
        for answer, text in typed.items():
            for stem in self._stems_in(text):
                self._answers_by_stem.setdefault(stem, set()).add(answer)
        self._choices: dict[str, list[Choice]] = {}

    def offer_own(self, answer: str, clues: Sequence[str]) -> None:
        """The user's clues, or one that must stay."""
        self._choices[answer] = [Choice(0, clue, clue_key(clue) or answer) for clue in clues]

    def offer_banked(self, answer: str, clues: Sequence[BankClue], present: str, may_repeat: bool) -> None:
        choices = []
        for clue in clues:
            text = clue.text
            key = clue_key(text) or answer
            is_printed = key in self._printed
            if may_repeat or not is_printed:
                cost = self._style.clue_cost(clue) + self._rng.randrange(CHANCE) + LOCAL * bool(clue.region)
                cost += PRINTED if is_printed else KEPT * (text == present)
                choices.append(Choice(cost, text, key))
        self._choices[answer] = sorted(choices)

    def choose(self) -> tuple[dict[str, str], dict[str, list[str]]]:
        """The clues by answer; and for each answer that has no sound clue, the other answers that stand in its way.

        Such an answer gets its least bad clue, if it was offered any.
        """
        chosen: dict[str, Choice] = {}
        stuck: dict[str, list[str]] = {}
        owners: dict[str, str] = {}  # of the chosen clues, by key
        for answer in sorted(self._choices, key=lambda answer: len(self._choices[answer])):
            if best := self._best_sound(answer, owners):
                chosen[answer], owners[best.key] = best, answer
            elif choices := self._choices[answer]:
                best = chosen[answer] = min(choices, key=lambda c: (c.key in owners, len(self._spoilt(answer, c))))
                stuck[answer] = sorted(self._spoilt(answer, best)) or [owners[best.key]]
                owners[best.key] = answer
            else:
                stuck[answer] = []
        self._balance(chosen, is_wordplay, self._style.wordplay_share, DEAREST_WORDPLAY)
        self._balance(chosen, has_blank, self._style.blank_share, DEAREST_BLANK)
        return {answer: choice.text for answer, choice in chosen.items()}, stuck

    def _best_sound(self, answer: str, taken: Container[str]) -> Choice | None:
        best = None
        for choice in self._choices[answer]:
            if best and choice.cost >= best.cost:
                break
            if choice.key not in taken and not self._spoilt(answer, choice):
                cost = choice.cost + ECHO * self._echoes(answer, choice)
                best = best if best and best.cost <= cost else replace(choice, cost=cost)
        return best

    def _spoilt(self, answer: str, choice: Choice) -> set[str]:
        """The grid's other answers that the clue gives away."""
        return self._printed_in(choice.text) - {answer}

    def _echoes(self, answer: str, choice: Choice) -> bool:
        stems = self._stems_in(choice.text)
        return any(other != answer for stem in stems for other in self._answers_by_stem.get(stem, ()))

    def _stems_in(self, text: str) -> Iterator[str]:
        """Nobody hears an echo in the little words that every other clue has."""
        for word in CLUE_WORD.findall(text.upper()):
            if len(word) >= SHORTEST_ROOT and word not in CLUE_WORDS:
                yield from stems_of(word, self._language)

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
            if is_sort(choice.text) == (lacking > 0)
        )
        keys, swapped = Counter(choice.key for choice in chosen.values()), set[str]()
        for extra, answer, choice in swaps:
            if len(swapped) == abs(lacking) or extra > dearest:
                break
            is_free = answer not in swapped and not keys[choice.key]
            if is_free and not self._spoilt(answer, choice) and not self._echoes(answer, choice):
                chosen[answer] = choice
                keys[choice.key] += 1
                swapped.add(answer)
