"""The language of a book. Every phrase that is printed goes through one of these methods.

A phrase is named by its English wording, and its variable parts stand in braces.
"""

from collections.abc import Sequence

from msgspec import Struct


def phrase(english: str) -> str:
    """Marks a constant for the catalogue. Whoever prints it passes it to `Language.say`."""
    return english


class Language(Struct, frozen=True):
    code: str = "en-US"

    def say(self, english: str, **values: object) -> str:
        return english.format(**values)

    def say_count(self, one: str, several: str, count: int, **values: object) -> str:
        """The wording for this number, which the phrase may hold as {count}."""
        return (one if count == 1 else several).format(count=f"{count:,}", **values)

    def all_of(self, items: Sequence[str]) -> str:
        """'A, B and C'."""
        if len(items) < 2:
            return "".join(items)
        return self.say("{others} and {last}", others=", ".join(items[:-1]), last=items[-1])

    def one_of(self, items: Sequence[str]) -> str:
        """'A, B or C'."""
        if len(items) < 2:
            return "".join(items)
        return self.say("{others} or {last}", others=", ".join(items[:-1]), last=items[-1])
