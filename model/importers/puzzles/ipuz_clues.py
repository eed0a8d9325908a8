"""The clues of an ipuz crossword, in the several forms that programs write them."""

import re
from collections.abc import Mapping, Sequence

from msgspec import Struct

from model.importers.puzzles.foreign_clues import ForeignClue, Mention, Slot, mentions_in, slot_name
from model.importers.puzzles.refusals import Unprintable
from model.puzzles.grid import Direction
from model.puzzles.numbering import STUB, ends_in_lengths
from model.text.markup import parsed_html

Label = int | str | None

TAG_NAMES = {
    "img": "a picture",
    "sup": "raised letters",
    "sub": "lowered letters",
    **dict.fromkeys(("s", "strike", "del"), "struck-out text"),
}
HARMLESS_TAGS = ("a", "b", "i", "u", "em", "cite", "strong", "span", "big", "small", "font", "br", "p", "div")


class _Reference(Struct):
    number: int | str
    direction: str = ""


class IpuzClue(Struct):
    number: Label | list[int | str] = None
    clue: str | None = None
    enumeration: Label = None
    cells: list[tuple[int, int]] | None = None
    label: Label = None
    numbers: list[int | str] | None = None
    continued: list[_Reference] | None = None
    image: str | None = None


ListedClue = str | list[int | str | list[int | str]] | IpuzClue


def read_clues(lists: Mapping[str, Sequence[ListedClue]], shows_lengths: bool) -> dict[Slot, ForeignClue]:
    clues = {}
    for heading, listed in lists.items():
        for clue in map(_in_full, listed):
            (number, _), *continued = _parts(clue)
            slot = (number, _direction(heading))
            if slot in clues:
                raise Unprintable(f"two clues for one answer ({slot_name(slot)})")
            wording = parsed_html(clue.clue or "")
            for tag in (tag for tag in wording.tags if tag not in HARMLESS_TAGS):
                raise Unprintable(f"{TAG_NAMES.get(tag, f'the markup <{tag[:20]}>')} in a clue")
            worded = wording.text.rstrip()
            italics = tuple((start, min(end, len(worded))) for start, end in wording.italics if start < len(worded))
            text = _with_lengths(worded, clue.enumeration, shows_lengths)
            cells = tuple((row, column) for column, row in clue.cells or ())
            clues[slot] = ForeignClue(text, italics, cells, tuple(continued))
    return clues


def _direction(heading: str) -> Direction:
    way = heading.partition(":")[0].lower()  # "Across:Horizontal" renames the heading
    if way not in (Direction.ACROSS, Direction.DOWN):
        raise Unprintable(f"clues other than Across and Down ({heading[:30]})")
    return Direction(way)


def _in_full(clue: ListedClue) -> IpuzClue:
    if isinstance(clue, list):
        number, text = clue
        clue = IpuzClue(number, str(text))
    if isinstance(clue, str) or (clue.number is None and not clue.numbers):
        raise Unprintable("clues without numbers")
    if clue.image:
        raise Unprintable("a picture in a clue")
    return clue


def _parts(clue: IpuzClue) -> list[Mention]:
    """The clue's own number, then those of the later parts of its answer."""
    numbers = clue.numbers or clue.number
    parts = mentions_in(",".join(map(str, numbers)) if isinstance(numbers, list) else str(numbers))
    labelled = parts if clue.label in (None, "") else mentions_in(str(clue.label))
    if parts and clue.continued:
        later = [(mentions_in(str(each.number)), each.direction) for each in clue.continued]
        if all(found for found, _ in later):
            return [parts[0], *((found[0][0], _direction(way) if way else None) for found, way in later)]
    elif parts and labelled and labelled[0][0] == parts[0][0]:
        return max(labelled, parts, key=len)  # a label may add the directions
    raise Unprintable("clues labelled with something other than their number")


def _with_lengths(text: str, enumeration: Label, shows_lengths: bool) -> str:
    """The format parts words with spaces, as in '4-4 4', and may mark their capitals with ^, + and *."""
    words = re.split(r"[, ]+", re.sub(r"[()^+*]", "", str(enumeration or "")))
    lengths = ",".join(word for word in words if word not in ("", "0"))
    if re.search(r"[^\W\d]", lengths):  # such as "7, two words"
        lengths = str(enumeration).strip("() ")
    is_wanted = lengths and (shows_lengths or not lengths.isdigit())
    if not text or not is_wanted or ends_in_lengths(text) or STUB.fullmatch(text.strip()):
        return text
    return f"{text} ({lengths})"
