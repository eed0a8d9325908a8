"""Shares the user's words and the bank's themes among a book's puzzles, so that the last has its part too."""

from collections.abc import Collection, Mapping, Sequence
from random import Random

from msgspec import Struct

from generator.kinds.symmetric.themes import themes_for
from generator.planning.batch import Batch, Word
from model.theme import theme_key
from model.words.bank import GridTheme

FEWEST_IN_EACH = 3  # a list too short for this many in each puzzle is used again
LARGEST_HAND = 4000
# With this many words for each puzzle, few of a hand will fit. A word may then be in several hands at once, and the
# first puzzle to place it keeps it.
PLENTY, MOST_COPIES = 20, 5
SPARE_THEMES = 4  # for each puzzle, in case its first cannot be filled


class Hand(Struct, frozen=True):
    words: tuple[str, ...]  # to work in if they fit
    musts: tuple[str, ...]


class Dealer:
    """A word is dealt a second time only if the list is too short for the book, and then after all the unused ones."""

    def __init__(self, words: Sequence[Word], batch: Batch) -> None:
        self.answers = dict.fromkeys(word.answer for word in words)
        self.musts = [word.answer for word in words if word.must_use]
        self.reserve, self.rng = batch.reserve, Random(batch.seed)
        self.limit = 1  # on the uses of one word
        needed = min(FEWEST_IN_EACH, len(words) // 4) * (batch.count + batch.reserve)
        while self._uses_left(batch.uses) < needed:
            self.limit += 1

    def most_at_once(self, uses: Mapping[str, int], remaining: int) -> int:
        """While a list that has to repeat has unused words, some puzzles are kept back to give those another try."""
        is_waiting = self.limit > 1 and not all(map(uses.get, self.answers))
        return max(remaining // 2, 1) if is_waiting else remaining

    def deal(self, uses: Mapping[str, int], puzzles: int, remaining: int) -> list[Hand]:
        """Hands for the next `puzzles` of the `remaining`. The least used words go first."""
        share = -(-self._uses_left(uses) // (remaining + self.reserve))
        size = min(share + share * share // 10, LARGEST_HAND)  # the fuller the grid, the more words fail to fit
        musts = [answer for answer in self.musts if not uses.get(answer)]
        deck = sorted(self.answers.keys() - musts)
        self.rng.shuffle(deck)
        cards = [(use, answer) for answer in deck for use in range(uses.get(answer, 0), self.limit)[:puzzles]]
        cards.sort(key=lambda card: card[0])
        del cards[size * puzzles :]
        if any(use for use, _ in cards):  # some will repeat, so the unused ones must not be passed over
            musts += [answer for use, answer in cards if not use]
            cards = [card for card in cards if card[0]]
        elif share >= PLENTY:
            cards *= min(size * puzzles // max(len(cards), 1), MOST_COPIES, puzzles) or 1
        hands: list[list[str]] = [[] for _ in range(puzzles)]
        self.rng.shuffle(musts)
        # A word's copies follow its place among the musts, so that each goes to another puzzle.
        last_hand = {answer: turn % puzzles for turn, answer in enumerate(musts)}
        for turn, (_, answer) in enumerate(cards, len(musts)):
            last_hand[answer] = (last_hand.get(answer, turn - 1) + 1) % puzzles
            hands[last_hand[answer]].append(answer)
        return [Hand(tuple(hand), tuple(musts[index::puzzles])) for index, hand in enumerate(hands)]

    def _uses_left(self, uses: Mapping[str, int]) -> int:
        return sum(max(self.limit - uses.get(answer, 0), 0) for answer in self.answers)


def is_one_theme(words: Sequence[Word]) -> bool:
    """Whether the user's words all have the same category, and so are a theme already."""
    categories = [{theme_key(entry.category) for entry in word.entries} - {""} for word in words]
    return bool(categories and set.intersection(*categories))


class ThemeDeck:
    """The bank's themes that a batch may use, in an order of its own."""

    def __init__(self, batch: Batch, size: int, used_titles: Collection[str]) -> None:
        avoided = batch.banned | {word.answer for word in batch.words}
        self.themes = [
            theme
            for theme in themes_for(size, batch.settings.language_code)
            if theme.title not in used_titles and avoided.isdisjoint(word.answer for word in theme.words)
        ]
        Random(f"{batch.seed}/themes").shuffle(self.themes)

    def deal(self, uses: Mapping[str, int], puzzles: int) -> list[tuple[GridTheme, ...]]:
        """Some themes for each puzzle. No two of them share an answer, with each other or with the book."""
        dealt, taken = list[GridTheme](), {answer for answer, count in uses.items() if count}
        for theme in self.themes:
            answers = {word.answer for word in theme.words}
            if len(dealt) < puzzles * (1 + SPARE_THEMES) and taken.isdisjoint(answers):
                dealt.append(theme)
                taken |= answers
        # They go to the back, so that those which fill badly are not tried in every wave.
        self.themes.sort(key=lambda theme: theme in dealt)
        return [tuple(dealt[index::puzzles]) for index in range(puzzles)]
