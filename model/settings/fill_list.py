"""A book's record of a fill list. The words themselves are kept apart; see model/storage/fill_lists.py."""

from typing import Annotated

from msgspec import Meta, Struct


class FillList(Struct, frozen=True, forbid_unknown_fields=True):
    name: str  # of the user's file
    digest: Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z")]  # of its contents, and the name of Gridpress's copy
    entries: int = 0
    clued: int = 0  # how many of the entries have a clue
    languages: tuple[str, str] = ("en", "en")  # that its clues and its words seem to be in
