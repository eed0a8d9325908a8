"""Answers that would spoil each other in one puzzle: forms of one word, and answers to the same clue."""

from collections.abc import Iterator, Sequence

from generator.order import Word

ENDINGS = ("S", "ES", "ED", "ING", "INGS", "LY")
SHORTEST_STEM = 3
LARGEST_FAMILY = 12  # a clue that more answers share, such as "A fruit", is the list's style and not an accident


def kin_of(words: Sequence[Word]) -> list[list[int]]:
    """For each word, the indices of its kin."""
    families: dict[tuple[bool, str], list[int]] = {}
    for index, word in enumerate(words):
        for stem in {word.answer, *_stems(word.answer)}:
            families.setdefault((False, stem), []).append(index)
        for clue in {entry.clue.strip().casefold() for entry in word.entries}:
            families.setdefault((True, clue), []).append(index)
    kin: list[set[int]] = [set() for _ in words]
    for family in families.values():
        if 1 < len(family) <= LARGEST_FAMILY:
            for index in family:
                kin[index].update(family)
    return [sorted(others - {index}) if others else [] for index, others in enumerate(kin)]


def _stems(answer: str) -> Iterator[str]:
    """What an English answer may be a form of. A wrong guess only keeps two strangers apart."""
    for ending in ENDINGS if answer.endswith(ENDINGS) else ():
        stem = answer.removesuffix(ending)
        if stem == answer or len(stem) < SHORTEST_STEM - 1:
            continue
        guesses = [stem] if ending != "ES" or stem.endswith(("S", "X", "Z", "CH", "SH", "O")) else []
        if ending not in ("S", "ES", "LY"):
            guesses.append(stem + "E")  # BAKED
            if stem[-1] == stem[-2]:
                guesses.append(stem[:-1])  # PLANNED
        if ending != "S" and stem.endswith("I"):
            guesses.append(stem[:-1] + "Y")  # PONIES
        yield from (guess for guess in guesses if len(guess) >= SHORTEST_STEM)
