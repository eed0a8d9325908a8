"""Makes a book's puzzles, makes some again, and repairs those whose words have changed."""

import secrets
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from generator.book.filling import OnPuzzle, Place, fill, ignore_puzzle
from generator.book.keeping import around_kept
from generator.book.outline import Slot, needs_of, outline_of
from generator.kinds.registry import KINDS, verified
from generator.planning.batch import Word
from generator.planning.needs import shared_needs
from generator.planning.outcome import Outcome
from generator.planning.sections import Section, section_for, sections_to_remake
from model.edits.puzzles import with_puzzle
from model.errors import Refusal
from model.part import Part
from model.progress import Progress, ignore_progress
from model.project import Project
from model.puzzle import Puzzle
from model.puzzles.changes import changes
from model.stock_title import with_puzzles
from model.text.phrasing import numbered
from model.workers import Workers


class Plan(NamedTuple):
    places: list[Place]  # in the book's order: a puzzle that stays, or a slot for a new one
    notes: tuple[str, ...]

    @property
    def slots(self) -> list[Slot]:
        return [place for place in self.places if isinstance(place, Slot)]


def planned_places(project: Project, parts: Collection[int] | None = None) -> Plan:
    """What making the whole book afresh, or the parts with these ids, will keep and make."""
    places: list[Place] = []
    notes: list[str] = []
    for part in project.parts:
        earlier = puzzles_in(project, part)
        if parts is None or part.id in parts:
            outline = outline_of(project, [part])
            places += around_kept(outline.slots, earlier)
            notes += outline.notes
        else:
            places += earlier
    return Plan(places + kept_without_a_part(project), tuple(dict.fromkeys(notes)))


def generate(
    project: Project,
    workers: Workers,
    progress: Progress = ignore_progress,
    on_puzzle: OnPuzzle = ignore_puzzle,
    parts: Collection[int] | None = None,
) -> Outcome:
    """The whole book, or the parts with these ids, made afresh around the puzzles that are kept."""
    progress(0, project.puzzle_count or 1)
    return carry_out(project, planned_places(project, parts), workers, progress, on_puzzle)


def carry_out(
    project: Project,
    plan: Plan,
    workers: Workers,
    progress: Progress = ignore_progress,
    on_puzzle: OnPuzzle = ignore_puzzle,
) -> Outcome:
    seed = secrets.randbelow(10**9) if project.settings.seed is None else project.settings.seed
    made = fill(project, plan.places, str(seed), workers, progress, on_puzzle)
    notes = (*plan.notes, *made.notes)
    return Outcome(with_puzzles(project, made.project.puzzles), notes, seed if plan.slots else None)


def remake(
    project: Project,
    indices: Iterable[int],
    workers: Workers,
    progress: Progress = ignore_progress,
    on_puzzle: OnPuzzle = ignore_puzzle,
) -> Outcome:
    """New puzzles in these places, of the same kind and section. Those that no search made stay."""
    made = [index for index in indices if project.puzzles[index].source == "made"]
    return fill(project, with_slots(project, project.puzzles, made), secrets.token_hex(8), workers, progress, on_puzzle)


def repair(project: Project, workers: Workers, progress: Progress = ignore_progress) -> Outcome:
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
        for place in with_slots(project, project.puzzles, unmended)
    ]
    made = fill(project, places, "repair", workers, progress, ignore_puzzle)
    numbers = numbered("puzzle", [index + 1 for index in outdated])
    notes = (f"Updated {numbers} to match the word list.", *changes(before, made.project), *made.notes)
    return Outcome(made.project, notes)


def puzzles_in(project: Project, part: Part) -> list[Puzzle]:
    return [puzzle for puzzle in project.puzzles if puzzle.part == part.id]


def kept_without_a_part(project: Project) -> list[Puzzle]:
    ids = {part.id for part in project.parts}
    return [puzzle for puzzle in project.puzzles if puzzle.part not in ids and puzzle.is_kept]


def with_slots(project: Project, puzzles: Sequence[Puzzle], indices: Iterable[int]) -> list[Place]:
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
