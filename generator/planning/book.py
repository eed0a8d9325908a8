"""Makes a book's puzzles, makes some again, and repairs those whose words have changed."""

import secrets
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from generator.kinds.registry import CRAFTS
from generator.planning.batch import Batch, Word
from generator.planning.sections import Section, divide, section_of
from generator.planning.shortfalls import shortfalls
from model.entry import Entry
from model.errors import Refusal
from model.phrasing import numbered
from model.progress import Progress, unwatched
from model.project import Project
from model.puzzle import Kind, Puzzle
from model.puzzles.changes import changes
from model.puzzles.edits import with_puzzle
from model.puzzles.verifier import verified
from model.stock_title import with_puzzles
from model.words.screening import screen
from model.workers import Workers

OnPuzzle = Callable[[int, Puzzle], None]


class Outcome(Struct, frozen=True):
    project: Project
    notes: tuple[str, ...] = ()
    seed: int | None = None


class Slot(Struct, frozen=True):
    """A place in the book that waits for a puzzle."""

    section: Section
    kind: Kind
    title: str = ""
    locked: bool = False


def _unseen(index: int, puzzle: Puzzle) -> None:
    """For a caller that waits for the whole book."""


def generate(
    project: Project, workers: Workers, progress: Progress = unwatched, on_puzzle: OnPuzzle = _unseen
) -> Outcome:
    """A whole book by the project's settings, around its locked and imported puzzles."""
    progress(0, project.settings.puzzles)
    division = divide(project)
    seed = secrets.randbelow(10**9) if project.settings.seed is None else project.settings.seed
    places = _around_kept(list(_slots(project, division.sections)), project.puzzles)
    made = _fill(project, places, str(seed), workers, progress, on_puzzle)
    return Outcome(with_puzzles(project, made.project.puzzles), division.notes + made.notes, seed)


def remake(
    project: Project,
    indices: Iterable[int],
    workers: Workers,
    progress: Progress = unwatched,
    on_puzzle: OnPuzzle = _unseen,
) -> Outcome:
    """New puzzles in these places, of the same kind and section. Imported ones stay."""
    sections, whole = _sections_by_name(project)
    places: list[Slot | Puzzle] = list(project.puzzles)
    for index in indices:
        puzzle = project.puzzles[index]
        if puzzle.kind != "imported":
            places[index] = _slot_like(puzzle, puzzle.kind, sections.get(puzzle.section, whole))
    return _fill(project, places, secrets.token_hex(8), workers, progress, on_puzzle)


def repair(project: Project, workers: Workers, progress: Progress = unwatched) -> Outcome:
    """Mend each outdated puzzle in place where that can be done; otherwise lay out the same words again."""
    outdated = [index for index, puzzle in enumerate(project.puzzles) if project.outdated(puzzle)]
    if not outdated:
        return Outcome(project)
    before = project
    unmended: dict[int, Slot] = {}
    sections, whole = _sections_by_name(project)
    for index in outdated:
        progress(0, len(outdated))
        puzzle = project.puzzles[index]
        if puzzle.kind == "imported":
            answer = project.outdated(puzzle)[0].answer
            raise Refusal(f"{answer} in puzzle {index + 1} has no clue; write one, or delete the puzzle.")
        if mended := CRAFTS[puzzle.kind].mend(project, index):
            project = with_puzzle(project, index, verified(mended))
        else:
            section = _favouring(sections.get(puzzle.section, whole), puzzle)
            unmended[index] = _slot_like(puzzle, puzzle.kind, section)
    places = [unmended.get(index, puzzle) for index, puzzle in enumerate(project.puzzles)]
    made = _fill(project, places, "repair", workers, progress, _unseen)
    numbers = numbered("puzzle", [index + 1 for index in outdated])
    notes = (f"Updated {numbers} to match the word list.", *changes(before, made.project), *made.notes)
    return Outcome(made.project, notes)


def _sections_by_name(project: Project) -> tuple[dict[str, Section], Section]:
    """And the whole list, for a puzzle whose section the settings no longer make."""
    whole = section_of(screen(project.entries, project.settings).usable, project.settings)
    try:
        return {section.name: section for section in divide(project).sections}, whole
    except Refusal:  # too short for a new book, but perhaps not for one puzzle
        return {}, whole


def _slot_like(puzzle: Puzzle, kind: Kind, section: Section) -> Slot:
    if len(section.words) < 2 and kind in ("freeform", "wordsearch"):
        raise Refusal("The list has too few usable words to make this puzzle again; add words, or delete the puzzle.")
    return Slot(replace(section, name=puzzle.section, difficulty=puzzle.difficulty), kind, puzzle.title, puzzle.locked)


def _favouring(section: Section, puzzle: Puzzle) -> Section:
    ids = {placement.entry for placement in puzzle.placements}
    words = (Word(w.answer, tuple(replace(e, must_use=e.id in ids) for e in w.entries)) for w in section.words)
    return replace(section, words=tuple(words))


def _slots(project: Project, sections: Sequence[Section]) -> Iterator[Slot]:
    settings, position = project.settings, 0
    for number, section in enumerate(sections):
        for _ in range(section.count):
            turn = {"none": 0, "turn": position, "section": number}[settings.mix]
            yield Slot(section, "wordsearch" if turn % 2 else settings.kind)
            position += 1


def _around_kept(slots: Sequence[Slot], earlier: Sequence[Puzzle]) -> list[Slot | Puzzle]:
    """A locked puzzle takes the free place in its section nearest to where it was, or else goes at the end.

    Imported puzzles come after the number asked for.
    """
    places: list[Slot | Puzzle] = list(slots)
    for index, puzzle in enumerate(earlier):
        if puzzle.locked and puzzle.kind != "imported":
            free = [i for i, place in enumerate(places) if isinstance(place, Slot)]
            if own := [i for i in free if slots[i].section.name == puzzle.section]:
                places[min(own, key=lambda i: abs(i - index))] = puzzle
            else:
                places.append(puzzle)
    return places + [puzzle for puzzle in earlier if puzzle.kind == "imported"]


def _fill(
    project: Project,
    places: Sequence[Slot | Puzzle],
    seed: str,
    workers: Workers,
    progress: Progress,
    on_puzzle: OnPuzzle,
) -> Outcome:
    puzzles = {index: place for index, place in enumerate(places) if isinstance(place, Puzzle)}
    slots = {index: place for index, place in enumerate(places) if isinstance(place, Slot)}
    kept = len(puzzles)
    clue_uses = Counter(placement.entry for puzzle in puzzles.values() for placement in puzzle.placements)
    batches: dict[tuple[str, Kind, int], list[int]] = {}
    for index, slot in slots.items():  # puzzles that draw on the very same words are planned together
        batches.setdefault((slot.section.name, slot.kind, id(slot.section.words)), []).append(index)
    progress(0, len(slots))
    for indices in batches.values():
        slot = slots[indices[0]]
        later = sum(i not in puzzles and s.section.words is slot.section.words for i, s in slots.items()) - len(indices)
        batch = _batch(project, slot, len(indices), f"{seed}/{indices[0]}", puzzles.values(), later)
        words = {word.answer: word for word in batch.words}
        for index, puzzle in zip(indices, CRAFTS[slot.kind].make(batch, workers), strict=True):
            puzzles[index] = verified(_labelled(_with_rotated_clues(puzzle, words, clue_uses), slots[index]))
            on_puzzle(index, puzzles[index])
            progress(len(puzzles) - kept, len(slots))
    project = replace(project, puzzles=tuple(puzzles[index] for index in range(len(places))))
    return Outcome(project, shortfalls(project, {index: slot.section for index, slot in slots.items()}))


def _batch(project: Project, slot: Slot, count: int, seed: str, made: Iterable[Puzzle], reserve: int) -> Batch:
    placed = [placement for puzzle in made for placement in puzzle.placements]
    section, settings = slot.section, project.settings
    words = section.words
    if slot.kind != "wordsearch" and not settings.needs_clues:  # a crossword in what is now a word-search book
        clued = (Word(word.answer, tuple(e for e in word.entries if e.clue.strip())) for word in words)
        words = tuple(word for word in clued if word.entries)
    return Batch(
        kind=slot.kind,
        count=count,
        words=words,
        grid_size=section.grid_size,
        words_per_puzzle=section.words_per_puzzle,
        seed=seed,
        effort=settings.effort,
        difficulty=section.difficulty or settings.search_difficulty,
        uses=Counter(placement.answer for placement in placed),
        printed=tuple((p.answer, p.entry.clue) for p in placed if isinstance(p.entry, Entry)),
        reserve=reserve,
        bank=settings.bank,
        banned=frozenset(project.banned),
    )


def _with_rotated_clues(puzzle: Puzzle, words: Mapping[str, Word], clue_uses: Counter[int | Entry]) -> Puzzle:
    placements = []
    for placement in puzzle.placements:
        if isinstance(placement.entry, int):
            ids = [entry.id for entry in words[placement.answer].entries]
            placement = replace(placement, entry=min(ids, key=clue_uses.__getitem__))
            clue_uses[placement.entry] += 1
        placements.append(placement)
    return replace(puzzle, placements=tuple(placements))


def _labelled(puzzle: Puzzle, slot: Slot) -> Puzzle:
    section = slot.section
    return replace(puzzle, title=slot.title, locked=slot.locked, section=section.name, difficulty=section.difficulty)
