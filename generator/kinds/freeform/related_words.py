"""Answers that would spoil each other in one puzzle, and the price of laying two of them together."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations

from generator.kinds.freeform.search.terms import NEVER
from generator.planning.batch import Word
from model.words.giveaways import AnswerFinder, clue_key
from model.words.stems import SHORTEST_ROOT, stems_of

SHORTEST_PART = 4  # letters, of a compound
SMALL_FAMILY = 12  # a clue that more answers share, such as "A fruit", is the list's style and not an accident
LARGEST_FAMILY = 200  # and one that still more share is not worth the memory that its pairs would take
RELUCTANCE = 250  # the price of a pair that the list is too short to keep apart; less than a lacking word costs

Pair = tuple[int, int]
Clashes = list[dict[int, int]]  # for each word: the price of each other word that it clashes with


def clashes_of(words: Sequence[Word], needed: int, language: str, poll: Callable[[], None] = lambda: None) -> Clashes:
    """A sort of clash is forbidden if that leaves `needed` words that can share a puzzle; otherwise it has a price.

    `poll` may raise Cancelled.
    """
    forbidden: Clashes = [{} for _ in words]
    if needed >= len(words):
        return forbidden
    same_clue = _sharing([clue_key(word.entries[0].clue)] for word in words)  # the clues to fall back on
    sorts = (  # the worst first, each with the number of words that forbidding it must leave
        (_pairs(family for family in same_clue if len(family) <= SMALL_FAMILY), needed),
        (_giveaways(words, language, poll), needed),
        (_pairs(_sharing(stems_of(word.answer, language) for word in words)), needed),
        (_pairs(family for family in same_clue if len(family) > SMALL_FAMILY), needed),
        (_compounds(words), 2 * needed),
    )
    priced: list[tuple[list[Pair], int]] = []
    for sort, fewest in sorts:
        poll()
        if pairs := list(sort):
            stricter = with_price(forbidden, pairs, NEVER)
            strangers = _strangers(stricter)
            if strangers >= fewest:
                forbidden = stricter
            else:  # the more pairs a puzzle must have, the less each may cost
                priced.append((pairs, RELUCTANCE // ((fewest - 1) // strangers)))
    clashes = forbidden
    for pairs, price in priced:
        clashes = with_price(clashes, pairs, price)
    return clashes


def with_price(clashes: Clashes, pairs: Iterable[Pair], price: int) -> Clashes:
    """A copy in which these pairs cost at least this much."""
    clashes = [dict(prices) for prices in clashes]
    for first, second in pairs:
        clashes[first][second] = clashes[second][first] = max(price, clashes[first].get(second, 0))
    return clashes


def _strangers(clashes: Clashes) -> int:
    """How many words can be found of which no two clash."""
    chosen: set[int] = set()
    for index in sorted(range(len(clashes)), key=lambda index: len(clashes[index])):
        if chosen.isdisjoint(clashes[index]):
            chosen.add(index)
    return len(chosen)


def _sharing(keys: Iterable[Iterable[str]]) -> list[list[int]]:
    """Given each word's keys, the families of words that have one in common."""
    families: dict[str, list[int]] = {}
    for index, own in enumerate(keys):
        for key in filter(None, own):
            families.setdefault(key, []).append(index)
    return [family for family in families.values() if 1 < len(family) <= LARGEST_FAMILY]


def _pairs(families: Iterable[Sequence[int]]) -> Iterator[Pair]:
    return (pair for family in families for pair in combinations(family, 2))


def _giveaways(words: Sequence[Word], language: str, poll: Callable[[], None]) -> Iterator[Pair]:
    """Each word with those that its most discreet clue prints."""
    indices = {word.answer: index for index, word in enumerate(words)}
    finder = AnswerFinder(indices, language)
    for index, word in enumerate(words):
        poll()
        printed = min((finder.printed_in(entry.clue) - {word.answer} for entry in word.entries), key=len)
        yield from ((index, indices[answer]) for answer in printed)


def _compounds(words: Sequence[Word]) -> Iterator[Pair]:
    """SNOW with SNOWY and SNOWFLAKE, and FLAKE with SNOWFLAKE."""
    indices = {word.answer: index for index, word in enumerate(words)}
    for answer, index in indices.items():
        for cut in range(SHORTEST_PART, len(answer)):
            if answer[:cut] in indices:
                yield index, indices[answer[:cut]]
            if answer[-cut:] in indices and len(answer) - cut >= SHORTEST_ROOT:
                yield index, indices[answer[-cut:]]
