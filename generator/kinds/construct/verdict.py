"""What the filler has found out about a grid, in words for its maker."""

from collections.abc import Sequence

from msgspec import Struct

from generator.autofill.slots import Slot
from generator.kinds.construct.completion import Outcome
from generator.kinds.construct.editing import slot_of
from model.puzzles.crossword import BLANK, Crossword
from model.puzzles.grid import Cell
from model.puzzles.unfinished import place_names
from model.text.phrasing import listed

REGIONS = (
    ("the top left corner", "the top", "the top right corner"),
    ("the left side", "the middle", "the right side"),
    ("the bottom left corner", "the bottom", "the bottom right corner"),
)
MOST_NAMED = 6
MOST_SLOTS_IN_A_CORNER = 24


class Verdict(Struct, frozen=True):
    outcome: Outcome
    message: str
    cells: tuple[Cell, ...] = ()  # at fault


FILLABLE = Verdict(Outcome.FILLED, "This grid can be filled.")
NONE_FOUND = Verdict(Outcome.UNKNOWN, "No fill has been found yet, though one may exist.")


def no_fill(grid: Crossword, slots: Sequence[Slot]) -> Verdict:
    """For a grid in which these slots have no fill."""
    names = {word: name for word, name in place_names(grid).items() if slot_of(word) in slots}
    cells = tuple(sorted({cell for slot in slots for cell in slot.cells}))
    if len(slots) > MOST_SLOTS_IN_A_CORNER:
        return Verdict(Outcome.IMPOSSIBLE, "No fill exists with these words, and no one corner is at fault.")
    if slots[1:]:
        where = f"{_region(grid, cells)} is at fault ({listed([*names.values()], MOST_NAMED)})"
    else:
        word, name = names.popitem()
        letters = word.answer.replace(BLANK, "?") if word.answer.strip(BLANK) else f"{len(word.answer)} letters"
        where = f"no word fits {name} ({letters}), at {_region(grid, cells)}"
    return Verdict(Outcome.IMPOSSIBLE, f"No fill exists: {where}.", cells)


def _region(grid: Crossword, cells: Sequence[Cell]) -> str:
    rows, columns = zip(*cells, strict=True)
    row, column = (sum(each) / len(cells) + 0.5 for each in (rows, columns))
    return REGIONS[int(3 * row / grid.height)][int(3 * column / grid.width)]
