"""Small pieces of English that messages share."""

from collections.abc import Sequence


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def listed(items: Sequence[str], most: int = 8, joiner: str = "and") -> str:
    """'A, B and C', ending in 'and 12 more' past `most` items."""
    shown = [*items[:most], f"{len(items) - most:,} more"] if len(items) > most else items
    return f"{', '.join(shown[:-1])} {joiner} {shown[-1]}" if len(shown) > 1 else "".join(shown)
