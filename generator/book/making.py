"""Makes a book's puzzles, makes some again, and repairs those whose words have changed."""

import secrets
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from generator.book.filling import OnPuzzle, Place, fill, unseen
from generator.book.keeping import around_kept
from generator.book.outline import Slot, needs_of, outline_of
from generator.kinds.registry import KINDS, verified
from generator.kinds.settings import OUTLINE_SETTINGS, puzzle_fields, value_of
from generator.planning.batch import Word
from generator.planning.needs import shared_needs
from generator.planning.outcome import Outcome
from generator.planning.sections import Section, section_for, sections_to_remake
from model.errors import Refusal
from model.part import Part
from model.phrasing import counted, numbered
from model.progress import Progress, unwatched
from model.project import Project
from model.puzzle import Puzzle
from model.puzzles.changes import changes
from model.puzzles.edits import with_puzzle
from model.stock_title import with_puzzles
from model.workers import Workers


def planned_places(project: Project, parts: Collection[int] | None = None) -> tuple[list[Place], tuple[str, ...]]:
    """What `generate` will keep and make, in the book's order, and its notes on the plan."""
    places: list[Place] = []
    notes: list[str] = []
    for part in project.parts:
        earlier = _puzzles_in(project, part)
        if parts is None or part.id in parts:
            outline = outline_of(project, [part])
            places += around_kept(outline.slots, earlier)
            notes += outline.notes
        else:
            places += earlier
    return places + _kept_without_a_part(project), tuple(dict.fromkeys(notes))


def generate(
    project: Project,
    workers: Workers,
    progress: Progress = unwatched,
    on_puzzle: OnPuzzle = unseen,
    parts: Collection[int] | None = None,
) -> Outcome:
    """The whole book, or the parts with these ids, made afresh around the puzzles that are kept."""
    progress(0, project.puzzle_count or 1)
    places, notes = planned_places(project, parts)
    return _made(project, places, notes, workers, progress, on_puzzle)


def follow_settings(before: Project, project: Project, workers: Workers, progress: Progress = unwatched) -> Outcome:
    """Makes again only the puzzles that the changes since `before` bear on, and adds or drops those asked for."""
    places: list[Place] = []
    notes: list[str] = []
    for part in project.parts:
        old = next((each for each in before.parts if each.id == part.id), None)
        changed = _changed_settings(before, old, project, part)
        is_still_right = partial(_is_untouched_by, changed)
        earlier = _puzzles_in(project, part)
        if (
            changed & OUTLINE_SETTINGS
            or old is None
            or (old.title, len(before.parts)) != (part.title, len(project.parts))
        ):
            outline = outline_of(project, [part])
            places += around_kept(outline.slots, earlier, is_still_right)
            notes += outline.notes
        else:
            stale = [index for index, puzzle in enumerate(earlier) if not puzzle.is_kept and not is_still_right(puzzle)]
            places += _with_slots(project, earlier, stale)
    places += _kept_without_a_part(project)
    notes += _what_was_remade(project.puzzles, places)
    return _made(project, places, notes, workers, progress, unseen)


def remake(
    project: Project,
    indices: Iterable[int],
    workers: Workers,
    progress: Progress = unwatched,
    on_puzzle: OnPuzzle = unseen,
) -> Outcome:
    """New puzzles in these places, of the same kind and section. Those that no search made stay."""
    made = [index for index in indices if project.puzzles[index].source == "made"]
    return fill(
        project, _with_slots(project, project.puzzles, made), secrets.token_hex(8), workers, progress, on_puzzle
    )


def repair(project: Project, workers: Workers, progress: Progress = unwatched) -> Outcome:
    """Mend each outdated puzzle in place where that can be done; otherwise lay out the same words again."""
    outdated = [index for index, puzzle in enumerate(project.puzzles) if project.outdated(puzzle)]
    if not outdated:
        return Outcome(project)
    before, unmended = project, []
    for index in outdated:
        progress(0, len(outdated))
        puzzle = project.puzzles[index]
        word = project.outdated(puzzle)[0]
        if puzzle.source != "made" and not isinstance(word.entry, int):
            raise Refusal(f"{word.answer} in puzzle {index + 1} has no clue; write one, or delete the puzzle.")
        if mended := KINDS[puzzle.kind].mend(project, index):
            project = with_puzzle(project, index, verified(mended))
        else:
            unmended.append(index)
    places = [
        _favouring_its_words(place) if isinstance(place, Slot) else place
        for place in _with_slots(project, project.puzzles, unmended)
    ]
    made = fill(project, places, "repair", workers, progress, unseen)
    numbers = numbered("puzzle", [index + 1 for index in outdated])
    notes = (f"Updated {numbers} to match the word list.", *changes(before, made.project), *made.notes)
    return Outcome(made.project, notes)


def _made(
    project: Project,
    places: Sequence[Place],
    notes: Sequence[str],
    workers: Workers,
    progress: Progress,
    on_puzzle: OnPuzzle,
) -> Outcome:
    seed = secrets.randbelow(10**9) if project.settings.seed is None else project.settings.seed
    made = fill(project, places, str(seed), workers, progress, on_puzzle)
    is_new = any(isinstance(place, Slot) for place in places)
    return Outcome(with_puzzles(project, made.project.puzzles), (*notes, *made.notes), seed if is_new else None)


def _puzzles_in(project: Project, part: Part) -> list[Puzzle]:
    return [puzzle for puzzle in project.puzzles if puzzle.part == part.id]


def _kept_without_a_part(project: Project) -> list[Puzzle]:
    ids = {part.id for part in project.parts}
    return [puzzle for puzzle in project.puzzles if puzzle.part not in ids and puzzle.is_kept]


def _changed_settings(before: Project, old: Part | None, project: Project, part: Part) -> set[str]:
    """By name. Another choice of words counts as another seed, since it bears on every puzzle."""
    if old is None:
        return {"seed"}
    was, now = before.settings_of(old), project.settings_of(part)
    changed = {name for name in puzzle_fields() if value_of(was, name) != value_of(now, name)}
    return changed | ({"seed", "sections"} if old.categories != part.categories else set())


def _is_untouched_by(changed: set[str], puzzle: Puzzle) -> bool:
    return changed.isdisjoint(KINDS[puzzle.kind].made_by | {"seed", "sections", "per_theme"})


def _what_was_remade(earlier: Sequence[Puzzle], places: Sequence[Place]) -> Iterator[str]:
    slots = {number: place for number, place in enumerate(places, 1) if isinstance(place, Slot)}
    again = [number for number, slot in slots.items() if slot.replaces]
    added = [number for number, slot in slots.items() if not slot.replaces]
    if again:
        yield f"Made {numbered('puzzle', again)} again for the new settings."
    if added:
        yield f"Added {numbered('puzzle', added)}."
    if dropped := len(earlier) - (len(places) - len(added)):
        yield f"Removed {counted(dropped, 'puzzle')} that the new settings have no place for."
    if not (again or added or dropped):
        yield "The new settings bear on none of the puzzles, so all are kept."


def _with_slots(project: Project, puzzles: Sequence[Puzzle], indices: Iterable[int]) -> list[Place]:
    """The puzzles, with a slot of the same kind and section in place of each of these."""
    places: list[Place] = list(puzzles)
    sections: dict[tuple[int, str], tuple[Section, ...]] = {}
    for index in indices:
        puzzle = puzzles[index]
        if (key := (puzzle.part, puzzle.kind)) not in sections:
            part = project.part_of(puzzle)
            own = KINDS[puzzle.kind].needs(project.settings_of(part), project.book)
            sections[key] = sections_to_remake(project, part, shared_needs([needs_of(project, part), own]))
        places[index] = Slot(puzzle.part, section_for(puzzle, sections[key]), puzzle.kind, puzzle)
    return places


def _favouring_its_words(slot: Slot) -> Slot:
    ids = {word.entry for word in slot.replaces.body.words} if slot.replaces else set()
    words = (Word(w.answer, tuple(replace(e, must_use=e.id in ids) for e in w.entries)) for w in slot.section.words)
    return replace(slot, section=replace(slot.section, words=tuple(words)))
