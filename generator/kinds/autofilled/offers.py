"""What each word is worth to one order, and a filled pattern as placed words."""

from collections.abc import Callable, Mapping

from generator.autofill.fill import Fill
from generator.autofill.lexicon import MUST, WANTED, Offer
from generator.kinds.autofilled.orders import WAVE, Order
from generator.kinds.symmetric.vocabulary import Vocabulary, vocabulary_of
from model.entry import Entry
from model.puzzles.grid import Placement
from model.words.bank import BankWord

OWN_WORTH, OWN_LETTER, MUST_WORTH = 130, 8, 2000  # one of the user's words; each letter of it; must use
SPOKEN_FOR = -20  # one of the user's words that was dealt to another puzzle
FIRST_REUSE, REUSE = -30, -10  # for a word that the book has, and for each of its uses
OWN_USES_COUNTED = 4  # so that a word of the user's is always worth more than one of the bank's
SHORT, NOTICEABLE = 5, 3  # a reader remembers a word of more letters, so its repeat costs so many times more
OWN_TURN = 14  # each order of a wave favours other words, for it cannot know which the others will take

# What a bank word is worth in a book of this language, or None if it has no place. Offers are cached by it.
Valuer = Callable[[str, BankWord, str], int | None]


def offer_for(order: Order, valuer: Valuer) -> Offer:
    vocabulary = vocabulary_of(order.words)
    if valuer not in vocabulary.offers:
        vocabulary.offers[valuer] = _valued(vocabulary, valuer)
    offer = vocabulary.offers[valuer].copy()
    for word in range(order.turn, len(offer.worth), WAVE):
        offer.worth[word] += OWN_TURN
    for answer in order.banned:
        offer.bar(answer)
    for answers, tier in ((order.hand, WANTED), (order.musts, MUST)):
        for answer in answers:
            offer.allow(answer, OWN_WORTH + OWN_LETTER * len(answer) + MUST_WORTH * (tier == MUST), tier)
    for answer, uses in order.uses.items():
        if answer in vocabulary.own_clues:
            offer.add_worth(answer, FIRST_REUSE + REUSE * min(uses, OWN_USES_COUNTED))
        else:
            offer.add_worth(answer, (FIRST_REUSE + REUSE * uses) * (NOTICEABLE if len(answer) > SHORT else 1))
    return offer


def _valued(vocabulary: Vocabulary, valuer: Valuer) -> Offer:
    offer = Offer(vocabulary.lexicon)
    for answer in vocabulary.own_clues if not vocabulary.source.with_bank else ():
        offer.allow(answer, SPOKEN_FOR)
    for answer, word in vocabulary.bank_words():
        if (worth := valuer(answer, word, vocabulary.language)) is not None:
            offer.allow(answer, worth + SPOKEN_FOR * (answer in vocabulary.own_clues))
    return offer


def placements_of(fill: Fill, order: Order, clues: Mapping[str, str] = {}) -> tuple[Placement, ...]:
    """In reading order. A word of the user's counts as the bank's if its clue is not one of its own."""
    vocabulary = vocabulary_of(order.words)

    def entry(answer: str) -> Entry:
        own, clue = vocabulary.own_clues.get(answer, ()), clues.get(answer, "")
        is_own = clue in own if clue else bool(own)
        return Entry(0, vocabulary.typed(answer), clue, origin="user" if is_own else "bank")

    placed = sorted(zip(fill.slots, fill.answers, strict=True))
    return tuple(Placement(answer, slot.row, slot.column, slot.direction, entry(answer)) for slot, answer in placed)
