"""Works every letter of the alphabet into a filled grid, a word at a time."""

from collections import Counter
from functools import lru_cache
from random import Random

from generator.autofill.fill import Fill
from generator.autofill.lexicon import ANY, BARRED, MUST, WANTED, Lexicon, Offer

RAREST_FIRST = "QJZXVKWFYBGHMPDCULSNTOIRAE"
HELD_FIRST = 4
STEPS = 400_000  # for one corner
ROUNDS = 14  # a new word may drive out another letter, so there are more rounds than missing letters


def hold_rarest_letters(fill: Fill, rng: Random) -> bool:
    """Gives them their words while the grid is still free to change, and holds those. False if one finds none."""
    for letter in RAREST_FIRST[:HELD_FIRST]:
        if letter in _missing(fill) and not _work_in(fill, letter, rng):
            return False
        holders = (slot for slot, answer in enumerate(fill.answers) if letter in answer)
        fill.held.add(min(holders, key=lambda slot: fill.slots[slot].length))
    return True


def make_pangram(fill: Fill, rng: Random) -> bool:
    """False if some letter finds no place; the fill is then still complete."""
    for _ in range(ROUNDS):
        if not (missing := _missing(fill)):
            return True
        if not _work_in(fill, missing[0], rng):
            return False
    return False


def _missing(fill: Fill) -> list[str]:
    present = set("".join(fill.answers))
    return [letter for letter in RAREST_FIRST if letter not in present]


def _work_in(fill: Fill, letter: str, rng: Random) -> bool:
    """Refills a slot with a word that has the letter, and the slots that cross it."""
    offer, before = fill.offer, fill.answers
    holders = Counter(each for answer in before for each in set(answer))
    rarer = RAREST_FIRST[: RAREST_FIRST.index(letter)]

    def loss(answer: str) -> int:
        """Nothing, one of the user's words, or too much: a must-use word, or the only one with a rarer letter."""
        if offer.tier_of(answer) == MUST or any(holders[each] == 1 for each in answer if each in rarer):
            return 2
        return int(offer.tier_of(answer) == WANTED)

    losses = [2 if slot in fill.held else loss(answer) for slot, answer in enumerate(before)]
    cells = [set(slot.cells) for slot in fill.slots]
    fill.offer = _favouring(offer, letter)
    try:
        for bearable in (0, 1):
            free = [slot for slot, lost in enumerate(losses) if lost <= bearable]
            for slot in rng.sample(free, len(free)):
                cleared = [other for other in free if cells[other] & cells[slot]]
                for other in cleared:
                    fill.clear(other, MUST if other == slot else ANY)
                if fill.complete(STEPS):
                    return True
                for other in cleared:
                    fill.put(other, before[other])
        return False
    finally:
        fill.offer = offer


def _favouring(offer: Offer, letter: str) -> Offer:
    """A copy in which the words with this letter, and only they, are of the highest tier."""
    favouring = offer.copy()
    for word in offer.wanted:
        favouring.tiers[word] = ANY
    for word in _words_with(offer.lexicon, letter):
        if offer.tiers[word] != BARRED:
            favouring.tiers[word] = MUST
    return favouring


@lru_cache(maxsize=len(RAREST_FIRST))
def _words_with(lexicon: Lexicon, letter: str) -> list[int]:
    return [word for answer, word in lexicon.ids.items() if letter in answer]
