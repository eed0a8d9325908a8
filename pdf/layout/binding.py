"""The order of the pages: what starts on a right-hand page, what faces what, and what fills the gaps."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from model.settings.book import BookSettings
from pdf.kdp import trim_of

Role = Literal[
    "title", "copyright", "front", "contents", "instructions", "opener", "puzzle", "solution", "solutions opener",
    "keys", "back", "notes", "blank",
]  # fmt: skip


class PageSlot(Struct, frozen=True):
    role: Role
    index: int = 0  # which puzzle, or which page of a part
    part: int = 0  # which page of a puzzle


class PageCounts(Struct, frozen=True):
    """How many pages each part takes."""

    puzzles: Sequence[int]
    openers: frozenset[int] = frozenset()  # the puzzles that start a section
    keys_per_page: int = 1
    copyright: int = 1
    contents: int = 0
    instructions: int = 1
    front: int = 0
    back: int = 0


class _Leaves(list[PageSlot]):
    def add(self, role: Role, count: int = 1) -> None:
        self.extend(PageSlot(role, index) for index in range(count))

    def turn_to(self, right_hand: bool) -> None:
        """Leaves the next page on that side. A gap among the puzzles or on the right is ruled, not left blank."""
        if len(self) % 2 == right_hand:
            among_puzzles = bool(self) and self[-1].role in ("puzzle", "solution", "keys", "notes")
            self.add("notes" if among_puzzles or not right_hand else "blank")


def running_order(book: BookSettings, extent: PageCounts) -> list[PageSlot]:
    """Without the padding."""
    if book.worksheet:
        return _handouts(book, extent)
    leaves = _Leaves()
    leaves.add("title", book.title_pages)
    leaves.add("copyright", extent.copyright if book.title_pages else 0)
    if extent.front:
        leaves.turn_to(right_hand=True)
        leaves.add("front", extent.front)
    leaves.add("copyright", 0 if book.title_pages else extent.copyright)
    if extent.contents:
        leaves.turn_to(right_hand=True)
        leaves.add("contents", extent.contents)
    leaves.add("instructions", extent.instructions)
    _add_puzzles(leaves, book, extent)
    if book.solutions_at_end:
        # An opening page between them keeps the last puzzle from facing its solution.
        leaves.turn_to(right_hand=True)
        leaves.add("solutions opener")
        leaves.add("keys", -(-len(extent.puzzles) // extent.keys_per_page))
    if extent.back:
        leaves.turn_to(right_hand=True)
        leaves.add("back", extent.back)
    return leaves


def _add_puzzles(leaves: _Leaves, book: BookSettings, extent: PageCounts) -> None:
    for index, pages in enumerate(extent.puzzles):
        if index in extent.openers:
            leaves.turn_to(right_hand=True)
            leaves.append(PageSlot("opener", index))
        if pages > 1 or not book.solutions_at_end:
            leaves.turn_to(right_hand=pages == 1)
        leaves.extend(PageSlot("puzzle", index, part) for part in range(pages))
        if not book.solutions_at_end:
            leaves.append(PageSlot("solution", index))


def _handouts(book: BookSettings, extent: PageCounts) -> list[PageSlot]:
    leaves = _Leaves()
    for index, pages in enumerate(extent.puzzles):
        leaves.extend(PageSlot("puzzle", index, part) for part in range(pages))
        if not book.solutions_at_end:
            leaves.append(PageSlot("solution", index))
    if book.solutions_at_end:
        leaves.add("keys", -(-len(extent.puzzles) // extent.keys_per_page))
    leaves.add("copyright", extent.copyright)
    return leaves


def padded(book: BookSettings, leaves: list[PageSlot]) -> list[PageSlot]:
    """To an even count of at least 24, with Notes pages that come before the user's closing pages."""
    if book.worksheet:
        return leaves
    back = [leaf for leaf in leaves if leaf.role == "back"]
    last = [PageSlot("blank")] * (len(back) % 2)
    before = leaves[: len(leaves) - len(back)]
    count = len(leaves) + len(last)
    return before + [PageSlot("notes")] * (max(trim_of(book).fewest_pages, count + count % 2) - count) + back + last
