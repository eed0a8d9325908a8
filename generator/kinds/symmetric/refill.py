"""Redoes the corner of a grid around one answer that is banned or outdated, and keeps the rest as it is."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from generator.kinds.symmetric.cluing import Cluer
from generator.kinds.symmetric.lexicon import packed
from generator.kinds.symmetric.maker import MOST_USES, can_use_bank, fitting
from generator.kinds.symmetric.patterns import SIZES, Slot
from generator.kinds.symmetric.search import Job, Limits, Search
from generator.planning.batch import Word, words_of
from model.entry import Entry
from model.errors import Refusal
from model.project import Project
from model.puzzle import Puzzle
from model.words import bank
from model.words.screening import screen


def refill(project: Project, index: int, answer: str) -> Puzzle:
    puzzle, settings = project.puzzles[index], project.settings
    size = max(puzzle.width, puzzle.height)
    if puzzle.kind not in MOST_USES or size not in SIZES:
        raise Refusal("Only a British or American grid made by Gridpress can be refilled; make the puzzle again.")
    clued = (entry for entry in screen(project.entries, settings).usable if entry.clue.strip())
    words = fitting(words_of(clued, settings.keep_accents), size)
    elsewhere = [p for number, other in enumerate(project.puzzles) if number != index for p in other.placements]
    job = _job(project, puzzle, words, Counter(placement.answer for placement in elsewhere))
    slots = [Slot(p.row, p.column, p.direction, len(p.answer)) for p in puzzle.placements]
    for easing in (0, len(project.puzzles)):
        if answers := Search(job, easing).without(answer, slots, [p.answer for p in puzzle.placements]):
            cluer = Cluer(words, ((p.answer, p.entry.clue) for p in elsewhere if isinstance(p.entry, Entry)))
            changes = zip(puzzle.placements, slots, answers, strict=True)
            placements = (p if p.answer == new else cluer.placement(slot, new, answers) for p, slot, new in changes)
            return replace(puzzle, placements=tuple(placements))
    raise Refusal(f"No other words fit around {answer}; make the puzzle again.")


def _job(project: Project, puzzle: Puzzle, words: Sequence[Word], uses: Counter[str]) -> Job:
    # The grid's words come with their present clues, since the list or the bank may have them no longer.
    held = [Word(p.answer, (project.entry_of(p) or Entry(0, p.answer),)) for p in puzzle.placements]
    with_bank = can_use_bank(project.settings.bank, words)
    unwanted = {*project.banned, *(placement.answer for placement in project.outdated(puzzle))}
    unwanted |= {word.answer for word in held if not (with_bank and bank.look_up(word.answer))}
    return Job(
        lattice=puzzle.kind == "british",
        size=max(puzzle.width, puzzle.height),
        own=packed([*held, *words]),
        with_bank=with_bank,
        limits=Limits(MOST_USES[puzzle.kind], MOST_USES[puzzle.kind]),
        banned=frozenset(unwanted.difference(word.answer for word in words)),
        uses=uses,
        hand=_hand(puzzle, words, uses),
    )


def _hand(puzzle: Puzzle, words: Sequence[Word], uses: Counter[str]) -> tuple[str, ...]:
    """The user's words that the grid should keep, and the unused ones of its category that it may gain."""
    held, section = {placement.answer for placement in puzzle.placements}, puzzle.section.casefold()
    themed = [word for word in words if any(e.category.strip().casefold() == section for e in word.entries)]
    gains = (word.answer for word in (themed if section and themed else words) if not uses[word.answer])
    return (*(word.answer for word in words if word.answer in held), *gains)
