"""Answers that would spoil each other in one puzzle: forms of one word, and answers to the same clue."""

from collections.abc import Iterable, Iterator, Sequence

from generator.planning.batch import Word
from model.words.stems import stems_of

SHORTEST_STEM = 3
SHORTEST_PART = 4  # of a compound
LARGEST_FAMILY = 12  # a clue that more answers share, such as "A fruit", is the list's style and not an accident

Kin = list[set[int]]  # for each word, the indices of its kin


def kin_of(words: Sequence[Word], needed: int, language: str) -> Kin:
    """The strictest rule that leaves `needed` words that can share a puzzle."""
    close = list(_families(words, language))
    for families, fewest in (([*close, *_compounds(words)], 2 * needed), (close, needed)):
        kin: Kin = [set() for _ in words]
        for family in families:
            for index in family:
                kin[index].update(other for other in family if other != index)
        if _strangers(kin) >= fewest:
            return kin
    return [set() for _ in words]


def _strangers(kin: Kin) -> int:
    chosen: set[int] = set()
    for index in sorted(range(len(kin)), key=lambda index: len(kin[index])):
        if chosen.isdisjoint(kin[index]):
            chosen.add(index)
    return len(chosen)


def _families(words: Sequence[Word], language: str) -> Iterable[Sequence[int]]:
    families: dict[tuple[str, str], list[int]] = {}
    for index, word in enumerate(words):
        for stem in stems_of(word.answer, language):
            families.setdefault(("stem", stem), []).append(index)
        for clue in {entry.clue.strip().casefold() for entry in word.entries}:
            families.setdefault(("clue", clue), []).append(index)
    return (family for family in families.values() if 1 < len(family) <= LARGEST_FAMILY)


def _compounds(words: Sequence[Word]) -> Iterator[Sequence[int]]:
    """SNOW with SNOWY and SNOWFLAKE, and FLAKE with SNOWFLAKE."""
    indices = {word.answer: index for index, word in enumerate(words)}
    for answer, index in indices.items():
        for cut in range(SHORTEST_PART, len(answer)):
            if answer[:cut] in indices:
                yield index, indices[answer[:cut]]
            if answer[-cut:] in indices and len(answer) - cut >= SHORTEST_STEM:
                yield index, indices[answer[-cut:]]
