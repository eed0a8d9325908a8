"""Small pieces of English that messages share."""

from collections.abc import Sequence


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def listed(items: Sequence[str], most: int = 8, joiner: str = "and") -> str:
    """'A, B and C', ending in 'and 12 more' past `most` items."""
    shown = [*items[:most], f"{len(items) - most:,} more"] if len(items) > most else items
    return f"{', '.join(shown[:-1])} {joiner} {shown[-1]}" if len(shown) > 1 else "".join(shown)


def numbered(noun: str, numbers: Sequence[int], most: int = 8) -> str:
    """'puzzle 3', or 'puzzles 3 and 5'."""
    return f"{noun}{'s' * (len(numbers) > 1)} {listed([str(number) for number in numbers], most)}"
