"""Redoes the corner of a grid around one answer that is banned or outdated, and keeps the rest as it is."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from generator.autofill.patterns import SIZES
from generator.autofill.slots import Slot
from generator.kinds.symmetric.job import BookSoFar, Draft, Job, Limits
from generator.kinds.symmetric.maker import (
    MOST_USES,
    bank_limit,
    fitting,
    needs_of,
    placement_of,
    source_with_fill_lists,
)
from generator.kinds.symmetric.search import Search
from generator.kinds.symmetric.style import Style
from generator.kinds.symmetric.vocabulary import packed
from generator.planning.batch import Word, words_of
from generator.planning.earlier import EarlierVolumes
from generator.planning.sections import screen_part
from model.edits.puzzles import with_puzzle
from model.entry import Entry
from model.errors import Refusal
from model.project import Project
from model.puzzle import Puzzle
from model.puzzles.crossword import Crossword
from model.words import bank
from model.words.giveaways import clue_key


def refill(project: Project, index: int, answer: str) -> Puzzle[Crossword]:
    puzzle: Puzzle[Crossword] = project.puzzles[index]
    grid, part = puzzle.body, project.part_of(puzzle)
    size = max(grid.width, grid.height)
    if puzzle.kind not in MOST_USES or puzzle.source == "imported" or size not in SIZES:
        raise Refusal("Only a British or American grid made by Gridpress can be refilled; make the puzzle again.")
    usable = screen_part(project, part, needs_of(puzzle.kind, project.settings_of(part))).usable
    words = fitting(words_of(usable, project.spelling), size)
    job, before = _job(project, index, words), _as_draft(project, grid)
    # A theme that has lost an answer no longer fits its title, and its other answers are then free to go.
    theme = grid.theme if grid.theme and answer not in grid.theme.answers else None
    for easing in (0, len(project.puzzles) + 2):
        if after := Search(job, easing).without(answer, before, theme.answers if theme else ()):
            own, entries = {word.answer: word for word in words}, {p.answer: p.entry for p in grid.placements}
            placements = tuple(
                replace(old, answer=new, entry=entries[new])
                if new in entries
                else placement_of(slot, new, clue, own, after)
                for old, slot, new, clue in zip(grid.placements, after.slots, after.answers, after.clues, strict=True)
            )
            return replace(puzzle, body=replace(grid, placements=placements, theme=theme))
    raise Refusal(f"No other words fit around {answer}; make the puzzle again.")


def mend(project: Project, index: int) -> Puzzle[Crossword] | None:
    """Refills the corner of each outdated word. None if one of them cannot be refilled."""
    for placement in project.outdated(project.puzzles[index]):
        if placement in project.puzzles[index].body.placements:
            try:
                project = with_puzzle(project, index, refill(project, index, placement.answer))
            except Refusal:
                return None
    return None if project.outdated(project.puzzles[index]) else project.puzzles[index]


def _as_draft(project: Project, grid: Crossword) -> Draft:
    return Draft(
        slots=tuple(Slot(p.row, p.column, p.direction, len(p.answer)) for p in grid.placements),
        answers=tuple(p.answer for p in grid.placements),
        clues=tuple(entry.clue if (entry := project.entry_of(p)) else "" for p in grid.placements),
    )


def _job(project: Project, index: int, words: Sequence[Word]) -> Job:
    puzzle: Puzzle[Crossword] = project.puzzles[index]
    grid, size = puzzle.body, max(puzzle.body.width, puzzle.body.height)
    source = source_with_fill_lists(words, size, project.settings_of(project.part_of(puzzle)))
    # The lexicon has to hold the grid's words, even those that the list and the bank no longer have.
    region, listed = bank.region_of(source.language), {word.answer for word in words}
    scored = source.listed()
    known = listed | {
        p.answer for p in grid.placements if p.answer in scored and source.can_use(p.answer, scored[p.answer])
    }
    strangers = [
        Word(p.answer, (project.entry_of(p) or Entry(0, p.answer),))
        for p in grid.placements
        if p.answer not in known and not (source.with_bank and (word := bank.look_up(p.answer)) and word.suits(region))
    ]
    unwanted = {*project.banned, *(p.answer for p in project.outdated(puzzle)), *(word.answer for word in strangers)}
    elsewhere = [word for number, other in enumerate(project.puzzles) if number != index for word in other.body.words]
    volumes = EarlierVolumes(project)
    uses = Counter(volumes.starting_uses(words, needs_of(puzzle.kind, project.settings)))
    uses.update(word.answer for word in elsewhere)
    printed = [word.entry.clue for word in elsewhere if isinstance(word.entry, Entry)]
    clues = frozenset(map(clue_key, (*printed, *(clue for _, clue in volumes.bank_clues))))
    return Job(
        style=Style(puzzle.kind == "british", size, puzzle.level),
        words=replace(source, own=packed([*strangers, *words])),
        limits=Limits(bank_limit(puzzle.kind, len(project.puzzles)), own=1),
        banned=frozenset(unwanted - listed),
        book=BookSoFar(uses, clues),
        hand=_hand(puzzle, words, uses),
    )


def _hand(puzzle: Puzzle[Crossword], words: Sequence[Word], uses: Counter[str]) -> tuple[str, ...]:
    """The user's words that the grid should keep, and the unused ones of its category that it may gain."""
    held = {placement.answer for placement in puzzle.body.placements}
    section = (puzzle.theme or puzzle.section).casefold()
    themed = [word for word in words if any(e.category.strip().casefold() == section for e in word.entries)]
    gains = (word.answer for word in (themed if section and themed else words) if not uses[word.answer])
    return (*(word.answer for word in words if word.answer in held), *gains)
