"""Decides where a book's earlier puzzles go when it is made again."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from generator.book.filling import Place
from generator.book.outline import Slot
from model.puzzle import Puzzle
from model.theme import theme_key


def around_kept(
    slots: Sequence[Slot],
    earlier: Sequence[Puzzle],
    is_still_right: Callable[[Puzzle], bool] = lambda puzzle: False,
    any_place_will_do: bool = False,
) -> list[Place]:
    """The places of one part, given the puzzles that it had.

    A locked puzzle takes the free place in its section nearest to where it was, or else goes at the end. One that is
    still right takes the first place that asks for its like; with `any_place_will_do`, it otherwise takes any that is
    left. Puzzles from files, and those built by hand, come after the number asked for. A new puzzle takes over the name
    of the one whose place it gets.
    """
    places: list[Place] = list(slots)

    def free_in_section(puzzle: Puzzle) -> list[int]:
        return [i for i, slot in enumerate(slots) if places[i] is slot and _is_same_section(slot, puzzle)]

    made = [(index, puzzle) for index, puzzle in enumerate(earlier) if puzzle.source == "made"]
    for index, puzzle in made:
        if puzzle.locked and (free := free_in_section(puzzle)):
            nearest = min(free, key=lambda i: abs(i - index))
            places[nearest] = _headed(puzzle, slots[nearest])
        elif puzzle.locked:
            places.append(puzzle)
    replaced = []
    for puzzle in (puzzle for _, puzzle in made if not puzzle.locked):
        alike = [i for i in free_in_section(puzzle) if _asks_for(slots[i], puzzle)] if is_still_right(puzzle) else []
        if alike:
            places[alike[0]] = _headed(puzzle, slots[alike[0]])
        else:
            replaced.append(puzzle)
    for puzzle in replaced:
        free = free_in_section(puzzle)
        if any_place_will_do and is_still_right(puzzle):
            if free := free or [i for i, slot in enumerate(slots) if places[i] is slot]:
                places[free[0]] = _headed(puzzle, slots[free[0]]) if free_in_section(puzzle) else puzzle
        elif free:
            places[free[0]] = replace(slots[free[0]], replaces=puzzle)
    return places + [puzzle for puzzle in earlier if puzzle.source != "made"]


def _is_same_section(slot: Slot, puzzle: Puzzle) -> bool:
    section = slot.section
    if section.settings.sections == "none" and section.settings.mix != "section":  # its heading is only the part's
        return theme_key(section.theme) == theme_key(puzzle.theme)
    return (section.name, theme_key(section.theme)) == (puzzle.section, theme_key(puzzle.theme))


def _asks_for(slot: Slot, puzzle: Puzzle) -> bool:
    return slot.kind == puzzle.kind and slot.section.level in (None, puzzle.level)


def _headed(puzzle: Puzzle, slot: Slot) -> Puzzle:
    """The very same puzzle, unless its part has a new heading."""
    heading = (slot.section.name, slot.section.is_stock)
    is_same = heading == (puzzle.section, puzzle.stock_section) or puzzle.section == slot.section.name
    return puzzle if is_same else replace(puzzle, section=heading[0], stock_section=heading[1])
