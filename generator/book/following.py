"""Works out which of a book's puzzles a change of settings bears on, so that only those are made again."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache

from generator.book.filling import Place
from generator.book.keeping import around_kept
from generator.book.making import Plan, kept_without_a_part, puzzles_in, with_slots
from generator.book.outline import Slot, outline_of
from generator.book.short_themes import has_long_theme
from generator.kinds.registry import KINDS
from generator.kinds.settings import OUTLINE_SETTINGS, puzzle_fields, value_of
from generator.planning.needs import may_grow
from model.part import Part
from model.project import Project
from model.puzzle import Puzzle
from model.settings.puzzles import SPELLING_SETTINGS, PuzzleSettings
from model.text.phrasing import counted, numbered

WORDS = "words"  # stands among the names of changed settings for another choice of words
BEARING_ON_ALL = frozenset({WORDS, "seed", "sections", "per_theme"})


def planned_changes(before: Project, project: Project, also_changed: Collection[str] = ()) -> Plan:
    """What to keep, make again, add and drop, so that the puzzles made for `before` suit `project`.

    `also_changed` may hold WORDS, or "puzzles" where the number was asked for again: the book may have fewer by now.
    """
    places: list[Place] = []
    too_large = outgrown(before, project)
    notes = [outgrown_note(too_large)] if too_large else []
    for part in project.parts:
        plan = _plan_for_part(before, project, part, set(also_changed), [project.puzzles[index] for index in too_large])
        places += plan.places
        notes += plan.notes
    places += kept_without_a_part(project)
    return Plan(places, (*dict.fromkeys(notes), *_summary(project.puzzles, places)))


def outgrown(before: Project, project: Project) -> list[int]:
    """The indices of the puzzles that suited the page and type of `before`, and need making again for `project`."""
    if (before.book.page_size, before.book.large_print) == (project.book.page_size, project.book.large_print):
        return []
    free = ((index, puzzle) for index, puzzle in enumerate(project.puzzles) if not puzzle.is_kept)
    return [index for index, puzzle in free if _suits_page(before, puzzle) and not _suits_page(project, puzzle)]


def outgrown_note(indices: Sequence[int]) -> str:
    return f"This page and type would be cramped for {_numbered_in_runs([index + 1 for index in indices])}."


def _suits_page(project: Project, puzzle: Puzzle) -> bool:
    return KINDS[puzzle.kind].suits_page(project, puzzle) and not has_long_theme(project, puzzle)


def _plan_for_part(
    before: Project, project: Project, part: Part, changed: set[str], too_large: Collection[Puzzle]
) -> Plan:
    old = next((each for each in before.parts if each.id == part.id), part)
    was, now = before.settings_of(old), project.settings_of(part)
    changed |= {name for name in puzzle_fields() if value_of(was, name) != value_of(now, name)}
    changed -= SPELLING_SETTINGS  # they leave only puzzles with accents outdated, and those are mended in place
    if was.uses_bank and not now.uses_bank:
        changed.add("bank")
    if was.fill_lists != now.fill_lists:
        changed.add("least_score")  # which bears on the same kinds
    if old not in before.parts or old.categories != part.categories:
        changed.add(WORDS)

    @cache
    def suits_kind(kind: str) -> bool:
        return (changed - _same_as_standard(project, kind, was, now)).isdisjoint(KINDS[kind].made_by | BEARING_ON_ALL)

    def is_still_right(puzzle: Puzzle) -> bool:
        return suits_kind(puzzle.kind) and puzzle not in too_large

    earlier = puzzles_in(project, part)
    has_new_heading = (old.title, len(before.parts) > 1) != (part.title, len(project.parts) > 1)
    if changed & (OUTLINE_SETTINGS | {WORDS}) or has_new_heading:
        outline = outline_of(project, [part])
        keeps_outline = changed & OUTLINE_SETTINGS <= {"puzzles"}
        places = around_kept(outline.slots, earlier, is_still_right, keeps_outline)
        return Plan(places, outline.notes)
    stale = [index for index, puzzle in enumerate(earlier) if not puzzle.is_kept and not is_still_right(puzzle)]
    return Plan(with_slots(project, earlier, stale), ())


def _same_as_standard(project: Project, kind: str, was: PuzzleSettings, now: PuzzleSettings) -> set[str]:
    """The settings that went between "standard" and the very number that it stood for."""
    needs = KINDS[kind].needs(now, project.book)
    if may_grow(was, needs) or may_grow(now, needs):
        return set()
    standards = {"grid_size": needs.standard_size, "words_per_puzzle": needs.standard_count}
    return {
        name for name, usual in standards.items() if {value_of(was, name), value_of(now, name)} == {"standard", usual}
    }


def _summary(earlier: Sequence[Puzzle], places: Sequence[Place]) -> Iterator[str]:
    slots = {number: place for number, place in enumerate(places, 1) if isinstance(place, Slot)}
    again = [number for number, slot in slots.items() if slot.replaces]
    added = [number for number, slot in slots.items() if not slot.replaces]
    kept = len(places) - len(slots)
    dropped = len(earlier) - kept - len(again)
    if again:
        yield f"Made {_numbered_in_runs(again)} again."
    if added:
        yield f"Added {_numbered_in_runs(added)}."
    if dropped:
        yield f"Removed {counted(dropped, 'puzzle')} that the new settings have no place for."
    if not (again or added or dropped):
        yield "The new settings bear on none of the puzzles, so all are kept."
    elif kept:
        yield f"Kept {counted(kept, 'puzzle')} unchanged."


def _numbered_in_runs(numbers: Sequence[int]) -> str:
    """'puzzles 4 to 30' where they run on, so that none goes unnamed."""
    if numbers[2:] and numbers[-1] - numbers[0] == len(numbers) - 1:
        return f"puzzles {numbers[0]} to {numbers[-1]}"
    return numbered("puzzle", numbers, most=len(numbers))
