"""Redoes the corner of a grid around one answer that is banned or outdated, and keeps the rest as it is."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from generator.kinds.symmetric.cluing import Cluer
from generator.kinds.symmetric.lexicon import packed
from generator.kinds.symmetric.maker import MOST_USES, can_use_bank, fitting, needs_of
from generator.kinds.symmetric.patterns import SIZES, Slot
from generator.kinds.symmetric.search import Job, Limits, Search
from generator.planning.batch import Word, words_of
from generator.planning.sections import screen_part
from model.entry import Entry
from model.errors import Refusal
from model.project import Project
from model.puzzle import Puzzle
from model.puzzles.crossword import Crossword
from model.puzzles.edits import with_puzzle
from model.words import bank


def refill(project: Project, index: int, answer: str) -> Puzzle[Crossword]:
    puzzle: Puzzle[Crossword] = project.puzzles[index]
    part = project.part_of(puzzle)
    size = max(puzzle.body.width, puzzle.body.height)
    if puzzle.kind not in MOST_USES or puzzle.source == "imported" or size not in SIZES:
        raise Refusal("Only a British or American grid made by Gridpress can be refilled; make the puzzle again.")
    usable = screen_part(project, part, needs_of(puzzle.kind, project.settings_of(part))).usable
    words = fitting(words_of(usable, project.spelling), size)
    elsewhere = [p for number, other in enumerate(project.puzzles) if number != index for p in other.body.words]
    job = _job(project, puzzle, words, Counter(placement.answer for placement in elsewhere))
    slots = [Slot(p.row, p.column, p.direction, len(p.answer)) for p in puzzle.body.placements]
    for easing in (0, len(project.puzzles)):
        if answers := Search(job, easing).without(answer, slots, [p.answer for p in puzzle.body.placements]):
            cluer = Cluer(words, ((p.answer, p.entry.clue) for p in elsewhere if isinstance(p.entry, Entry)))
            changes = zip(puzzle.body.placements, slots, answers, strict=True)
            placements = (p if p.answer == new else cluer.placement(slot, new, answers) for p, slot, new in changes)
            return replace(puzzle, body=replace(puzzle.body, placements=tuple(placements)))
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


def _job(project: Project, puzzle: Puzzle[Crossword], words: Sequence[Word], uses: Counter[str]) -> Job:
    # The grid's words come with their present clues, since the list or the bank may have them no longer.
    held = [Word(p.answer, (project.entry_of(p) or Entry(0, p.answer),)) for p in puzzle.body.placements]
    with_bank = can_use_bank(project.settings_of(project.part_of(puzzle)).uses_bank, words)
    unwanted = {*project.banned, *(placement.answer for placement in project.outdated(puzzle))}
    unwanted |= {word.answer for word in held if not (with_bank and bank.look_up(word.answer))}
    return Job(
        lattice=puzzle.kind == "british",
        size=max(puzzle.body.width, puzzle.body.height),
        own=packed([*held, *words]),
        with_bank=with_bank,
        limits=Limits(MOST_USES[puzzle.kind], MOST_USES[puzzle.kind]),
        banned=frozenset(unwanted.difference(word.answer for word in words)),
        uses=uses,
        hand=_hand(puzzle, words, uses),
    )


def _hand(puzzle: Puzzle[Crossword], words: Sequence[Word], uses: Counter[str]) -> tuple[str, ...]:
    """The user's words that the grid should keep, and the unused ones of its category that it may gain."""
    held, section = (
        {placement.answer for placement in puzzle.body.placements},
        (puzzle.theme or puzzle.section).casefold(),
    )
    themed = [word for word in words if any(e.category.strip().casefold() == section for e in word.entries)]
    gains = (word.answer for word in (themed if section and themed else words) if not uses[word.answer])
    return (*(word.answer for word in words if word.answer in held), *gains)
