"""One try at a symmetric pattern with a first fill."""

from collections import Counter
from collections.abc import Callable
from random import Random

from generator.autofill.fill import Fill
from generator.autofill.lexicon import ANY, Lexicon, Offer
from generator.autofill.patterns import Pattern, ThemeRow, draw, usual_rules
from generator.kinds.autofilled.orders import Order

FILL_STEPS = 20_000  # for each square
DRAWS = 4
LONG = 8  # letters; a pattern has no slot for a longer word unless one is set aside
MOST_SET_ASIDE = 3  # pairs of slots
TRIES_FOR_EACH = 4  # after so many patterns, one pair fewer is set aside


def first_fill(
    order: Order,
    offer: Offer,
    rng: Random,
    attempt: int,
    lattice: bool = True,
    lengths_from: Lexicon | None = None,
    suits: Callable[[Pattern], bool] = lambda pattern: True,
) -> Fill | None:
    """Slots are set aside for long must-use words. A lattice has room for one of the other long words too."""
    musts, hand = ([word for word in words if len(word) >= LONG] for words in (order.musts, order.hand))
    waiting = rng.sample(musts, len(musts)) + rng.sample(hand, min(len(hand), lattice))
    waiting = waiting[: max(MOST_SET_ASIDE - attempt // TRIES_FOR_EACH, 0)]
    wishes = Counter(map(len, (*order.musts, *(order.hand if lattice else ()))))
    rows = [ThemeRow(len(word)) for word in waiting]
    rules, lexicon = usual_rules(order.width, lattice), lengths_from or offer.lexicon
    drawn = filter(None, (draw(rules, lexicon, rng, rows, wishes) for _ in range(DRAWS)))
    if not (pattern := next(filter(suits, drawn), None)):
        return None
    fill = Fill(offer, pattern.slots, rng)
    for word, slots in zip(waiting, pattern.themed, strict=True):
        fill.clear(rng.choice(slots), offer.tier_of(word) or ANY)
    return fill if fill.complete(FILL_STEPS * order.width**2) else None
