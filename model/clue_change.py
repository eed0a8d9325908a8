"""The record of a book's changed clues. It lets a new wording be used again, and shows up a proofreader's old sheet."""

from collections.abc import Iterable

from msgspec import Struct


class ClueChange(Struct, frozen=True, omit_defaults=True, gc=False, forbid_unknown_fields=True):
    answer: str
    old: str
    new: str
    built_in: str = ""  # the clue of the bank or the library for which `new` is the user's wording


def own_wordings(changes: Iterable[ClueChange]) -> dict[tuple[str, str], str]:
    """By answer and built-in clue, what the user would have printed in its place. The latest change counts."""
    latest = {(change.answer, change.built_in): change.new for change in changes if change.built_in}
    return {(answer, built_in): new for (answer, built_in), new in latest.items() if new != built_in}
