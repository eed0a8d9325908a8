"""Gives the answers of a grid made elsewhere their clues, and finds which of them share one."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, islice, permutations

from msgspec import Struct
from msgspec.structs import replace

from model.entry import Entry
from model.exporters.text import one_line
from model.importers.puzzles.refusals import Incomplete, Unprintable
from model.puzzles.crossword import Crossword
from model.puzzles.grid import Cell, Direction
from model.puzzles.numbering import STUB, cell_numbers
from model.text.italics import Italics, carried_over

LONGEST_CLUE = 2000
MOST_PARTS_TO_ORDER = 6  # of a linked answer whose order must be worked out; every order is tried

Slot = tuple[int, Direction]
Mention = tuple[int, Direction | None]  # a clue's number, with its direction if that is given

_LENGTHS = re.compile(r"\((\d{1,2}(?: ?[,-] ?\d{1,2})*)\)$")
_MENTION = r"(\d{1,4})[ -]?(across|down|ac|dn|a|d)?\.?"
_NAMES_ITS_PARTS = re.compile(r"[&,/] ?\d|\(?(and|with) \d", re.IGNORECASE)  # how such a clue starts


class ForeignClue(Struct, frozen=True):
    text: str
    italics: Italics = ()
    cells: tuple[Cell, ...] = ()  # if the file lists them
    continued: tuple[Mention, ...] = ()  # the later parts of a linked answer


def mentions_in(label: str) -> list[Mention]:
    """The clues that a label such as '5/3/1A' or '1, 3 Down' names. Empty if it is anything else."""
    found = [re.fullmatch(_MENTION, part.strip(), re.IGNORECASE) for part in re.split(r"[,/&+]|\band\b", label)]
    ways = {"a": Direction.ACROSS, "d": Direction.DOWN}
    return [(int(each[1]), ways.get((each[2] or "")[:1].lower())) for each in found if each] if all(found) else []


def slot_name(slot: Slot) -> str:
    return f"{slot[0]} {slot[1].title()}"


def with_clues(grid: Crossword, clues: Mapping[Slot, ForeignClue]) -> Crossword:
    if not clues:
        raise Incomplete("has no clues")
    return _Cluing(grid, clues).clued_grid()


class _Cluing:
    def __init__(self, grid: Crossword, clues: Mapping[Slot, ForeignClue]) -> None:
        numbers, solution = cell_numbers(grid), grid.solution()
        self.grid = grid
        self.words = {(numbers[word.row, word.column], word.direction): word for word in grid.placements}
        self.answers = {slot: "".join(solution[cell] for cell in word.cells) for slot, word in self.words.items()}
        self.starts = {tuple(word.cells[:2]): slot for slot, word in self.words.items()}
        for slot in sorted(clues.keys() - self.words.keys()):
            raise Unprintable(f"a clue with no place in the grid ({slot_name(slot)})")
        self.clues = {slot: _tidied(clue, slot) for slot, clue in clues.items() if one_line(clue.text)}
        self.stubs = {slot: stub[1] for slot, clue in self.clues.items() if (stub := STUB.fullmatch(clue.text))}
        self.pointers: dict[int, list[tuple[Slot, Direction | None]]] = {}  # by the number that the stubs point to
        for slot, label in self.stubs.items():
            for number, direction in mentions_in(label)[:1]:
                self.pointers.setdefault(number, []).append((slot, direction))

    def clued_grid(self) -> Crossword:
        parts = {slot: self._parts_of(slot) for slot in self.words if slot in self.clues}
        entries = {slot: self._entry(self.clues[slot], own) for slot, own in parts.items()}
        for first, own in parts.items():
            entries |= {slot: entries[first] for slot in own if slot not in entries}
        for slot in (slot for slot in self.words if slot not in entries):
            raise Incomplete(f"has no clue for {slot_name(slot)}")
        indices = {slot: index for index, slot in enumerate(self.words)}
        links = tuple(tuple(indices[slot] for slot in own) for own in parts.values() if own[1:])
        return replace(self.grid.with_entries([entries[slot] for slot in self.words]), links=links)

    def _parts_of(self, slot: Slot) -> list[Slot]:
        """The slots that this clue's answer fills, in order."""
        clue = self.clues[slot]
        if slot in self.stubs:
            return [slot]
        parts = self._along(clue.cells, slot) if clue.cells else [slot]
        if clue.continued and not parts[1:]:
            for mention in clue.continued:
                parts.append(self._meant_by(mention, parts))
        return parts if parts[1:] else self._parts_by_stubs(slot)

    def _along(self, cells: Sequence[Cell], slot: Slot) -> list[Slot]:
        # Programs disagree on whether the first square is 0 or 1.
        shift = cells[0][0] - self.words[slot].row
        rest, parts = [(row - shift, column - shift) for row, column in cells], list[Slot]()
        while (part := self.starts.get(tuple(rest[:2]))) and part not in parts:
            if rest[: len(own := self.words[part].cells)] != own:
                break
            parts.append(part)
            del rest[: len(own)]
        if rest or shift not in (0, 1) or parts[0] != slot:
            raise Unprintable(f"an answer that does not run straight from block to block ({slot_name(slot)})")
        return parts

    def _meant_by(self, mention: Mention, earlier: Sequence[Slot]) -> Slot:
        """A bare number means the answer there that has no clue of its own, or else the one that runs the same way."""
        (number, direction), first = mention, earlier[0]
        slots = [(number, way) for way in ([direction] if direction else [Direction.ACROSS, Direction.DOWN])]
        slots = [slot for slot in slots if slot in self.words and slot not in earlier]
        if not slots:
            raise Unprintable(f"a linked clue with a part that is not in the grid ({slot_name(first)})")
        stubs = self._stubs_for(first)
        return max(slots, key=lambda slot: (slot in stubs, slot not in self.clues, slot[1] is first[1]))

    def _stubs_for(self, slot: Slot) -> list[Slot]:
        return [stub for stub, direction in self.pointers.get(slot[0], ()) if direction in (None, slot[1])]

    def _parts_by_stubs(self, slot: Slot) -> list[Slot]:
        """Where a file only says 'See 1', the clue's lengths must prove both the link and its order.

        Otherwise the clues are printed just as the file has them, which is how its solvers see them too.
        """
        text, stubs = self.clues[slot].text, self._stubs_for(slot)
        if not 0 < len(stubs) < MOST_PARTS_TO_ORDER or _NAMES_ITS_PARTS.match(text):
            return [slot]
        word_ends = list(accumulate(_lengths_in(text)))
        orders = [order for order in self._orders(slot, stubs) if word_ends and order[1][-1] == word_ends[-1]]
        if orders[1:]:
            orders = [order for order in orders if set(order[1]) <= set(word_ends)]
        return orders[0][0] if len(orders) == 1 else [slot]

    def _orders(self, first: Slot, others: Sequence[Slot]) -> Iterator[tuple[list[Slot], list[int]]]:
        """Each with the count of letters at the end of each part."""
        for order in permutations(others):
            yield [first, *order], list(accumulate(len(self.answers[slot]) for slot in (first, *order)))

    def _entry(self, clue: ForeignClue, parts: Sequence[Slot]) -> Entry:
        """A clue that ends in (3,4) makes SEALION the phrase SEA LION."""
        answer, lengths = "".join(self.answers[slot] for slot in parts), _lengths_in(clue.text)
        found = _LENGTHS.search(clue.text)
        if not found or sum(lengths) != len(answer) or not all(lengths):
            return Entry(0, answer, clue.text, italics=clue.italics)
        typed, letters = found[1].replace(" ", ""), iter(answer)
        word = re.sub(r"\d+", lambda count: "".join(islice(letters, int(count[0]))), typed.replace(",", " "))
        text = f"{clue.text[: found.start()]}({typed})"
        return Entry(0, word, text, italics=carried_over(clue.italics, clue.text, text))


def _lengths_in(clue: str) -> list[int]:
    found = _LENGTHS.search(clue)
    return [int(count) for count in re.findall(r"\d+", found[1])] if found else []


def _tidied(clue: ForeignClue, slot: Slot) -> ForeignClue:
    if len(clue.text.strip()) > LONGEST_CLUE:
        raise Unprintable(f"a clue of more than {LONGEST_CLUE:,} characters ({slot_name(slot)})")
    text = one_line(clue.text)
    return replace(clue, text=text, italics=carried_over(clue.italics, clue.text, text))
