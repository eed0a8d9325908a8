"""The order of the pages: what faces what, and how the puzzles follow each other with no page wasted."""

from collections.abc import Callable, Sequence
from typing import Literal

from msgspec import Struct

from model.settings.book import BookSettings
from pdf.kdp import trim_of

Role = Literal[
    "title", "copyright", "front", "contents", "instructions", "divider", "picture", "puzzle", "solution", "hints",
    "solutions divider", "keys", "closing", "back", "notes", "blank",
]  # fmt: skip
LEFT, RIGHT = 0, 1  # a page's number, modulo 2


class PageSlot(Struct, frozen=True):
    role: Role
    index: int = 0  # which group of puzzles, or else which page of this role
    part: int = 0  # which page of the group


class PageCounts(Struct, frozen=True):
    """How many pages each part takes. A group is one puzzle, or the several that share a page."""

    groups: Sequence[int]
    dividers: frozenset[int] = frozenset()  # the groups that have one before them
    can_face: Callable[[int], bool] = lambda group: False  # a group of one page may take two, to fill a gap
    keys: int = 0
    keys_begin_with_last: bool = False  # the first page of keys has one for the last group
    hints: int = 0
    copyright: int = 1
    contents: int = 0
    instructions: int = 1
    front: int = 0
    closing: int = 0
    back: int = 0


def running_order(book: BookSettings, counts: PageCounts) -> list[PageSlot]:
    """Without the padding."""
    if book.worksheet:
        return _handouts(book, counts)
    order = _Order(counts)
    order.add("title", book.title_pages)
    order.add("copyright", counts.copyright if book.title_pages else 0)
    if counts.front:
        order.turn_to_right("blank")
        order.add("front", counts.front)
    order.add("copyright", 0 if book.title_pages else counts.copyright)
    if counts.contents:
        order.turn_to_right("blank")
        order.add("contents", counts.contents)
    order.add("instructions", counts.instructions)
    if book.solutions_at_end:
        order.add_puzzles()
        order.add("hints", counts.hints)
        would_face = counts.keys_begin_with_last and order.next_side == RIGHT and not counts.hints
        order.add("solutions divider", book.dividers or would_face)
        order.add("keys", counts.keys)
    else:
        order.add_puzzles_with_solutions()
        order.add("hints", counts.hints)
    order.add("closing", counts.closing)
    if counts.back:
        order.turn_to_right("notes")
        order.add("back", counts.back)
    return order.slots


class _Order:
    def __init__(self, counts: PageCounts) -> None:
        self.counts = counts
        self.slots: list[PageSlot] = []

    @property
    def next_side(self) -> int:
        return (len(self.slots) + 1) % 2

    def add(self, role: Role, count: int = 1) -> None:
        self.slots += (PageSlot(role, index) for index in range(count))

    def turn_to_right(self, filler: Role) -> None:
        self.add(filler, self.next_side == LEFT)

    def _add_group(self, group: int, pages: int) -> None:
        self.slots += (PageSlot("puzzle", group, part) for part in range(pages))

    def add_puzzles(self) -> None:
        """A puzzle of several pages begins on the left, so that its clues face its grid."""
        movable = len(self.slots)  # the pages from here on are as good on one side as on the other
        for group, pages in enumerate(self.counts.groups):
            if group in self.counts.dividers:
                self.slots.append(PageSlot("divider", group))
            if pages > 1 and self.next_side == RIGHT:
                self._add_one_page(movable, group)
            self._add_group(group, pages)
            movable = len(self.slots) if pages > 1 else movable

    def _add_one_page(self, start: int, group: int) -> None:
        """Somewhere from `start` on, where it is least noticed: among the front pages, or beside a divider.

        Failing that, an earlier puzzle's clues take a page of their own.
        """
        slots, places = self.slots, range(len(self.slots) - 1, start - 1, -1)
        dividers = (place for place in places if slots[place].role == "divider")
        facing = (place for place in places if (place + 1) % 2 == LEFT and self.counts.can_face(slots[place].index))
        if slots[start - 1].role == "instructions":
            self._add_front_page(start)
        elif (place := next(dividers, None)) is not None:
            # The divider ends up on the right.
            slots.insert(place + (place + 1) % 2, PageSlot("picture", slots[place].index))
        elif (place := next(facing, None)) is not None:
            slots.insert(place + 1, PageSlot("puzzle", slots[place].index, 1))
        else:
            slots.append(PageSlot("picture", group))

    def _add_front_page(self, end: int) -> None:
        """On the left, before the instructions or after them."""
        start = end - self.counts.instructions
        self.slots.insert(start if (start + 1) % 2 == LEFT else end, PageSlot("picture"))

    def add_puzzles_with_solutions(self) -> None:
        """A puzzle of one page is on the right, with its solution on its back.

        A puzzle of several begins on the left and ends on the right, so the solutions of these come in pairs.
        """
        waiting: list[int] = []
        for group, pages in enumerate(self.counts.groups):
            if group in self.counts.dividers or not group:
                self._add_solutions(waiting, len(waiting))
                self._open_part(group, LEFT if pages > 1 else RIGHT)
            elif pages == 1 and len(waiting) % 2 == 0 and self.counts.can_face(group):
                pages = 2  # or else every later solution would come a puzzle late
            self._add_solutions(waiting, len(waiting) - (len(waiting) % 2 != (pages == 1)))
            self._add_group(group, pages)
            waiting.append(group)
        self._add_solutions(waiting, len(waiting))

    def _add_solutions(self, waiting: list[int], count: int) -> None:
        for _ in range(count):
            self.slots.append(PageSlot("solution", waiting.pop(0)))

    def _open_part(self, group: int, side: int) -> None:
        """With its divider, if it has one, so that the next page is on this side."""
        has_divider = group in self.counts.dividers
        if has_divider:
            self.slots.append(PageSlot("divider", group))
        if self.next_side != side and has_divider:
            self.slots.insert(len(self.slots) - (self.next_side == RIGHT), PageSlot("picture", group))
        elif self.next_side != side:
            self._add_front_page(len(self.slots))


def _handouts(book: BookSettings, counts: PageCounts) -> list[PageSlot]:
    order = _Order(counts)
    for group, pages in enumerate(counts.groups):
        order.slots += (PageSlot("puzzle", group, part) for part in range(pages))
        if not book.solutions_at_end:
            order.slots.append(PageSlot("solution", group))
    order.add("hints", counts.hints)
    order.add("keys", counts.keys if book.solutions_at_end else 0)
    order.add("copyright", counts.copyright)
    return order.slots


def padded(book: BookSettings, slots: list[PageSlot]) -> list[PageSlot]:
    """To an even count that KDP accepts, with Notes pages that come before the user's closing pages."""
    if book.worksheet:
        return slots
    back = [slot for slot in slots if slot.role == "back"]
    last = [PageSlot("blank")] * (len(back) % 2)
    before = slots[: len(slots) - len(back)]
    count = len(slots) + len(last)
    return before + [PageSlot("notes")] * (max(trim_of(book).fewest_pages, count + count % 2) - count) + back + last
