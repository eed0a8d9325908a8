"""Redoes the corner of a grid around one answer that is banned or outdated, and keeps the rest as it is."""

from collections import Counter

from msgspec.structs import replace

from generator.order import Word, words_of
from generator.symmetric.cluing import Cluer
from generator.symmetric.lexicon import packed
from generator.symmetric.maker import MOST_USES, can_use_bank, fitting
from generator.symmetric.patterns import SIZES, Slot
from generator.symmetric.search import Job, Limits, Search
from model.entry import Entry
from model.errors import Refusal
from model.project import Project
from model.puzzle import Puzzle
from model.screening import screen


def refill(project: Project, index: int, answer: str) -> Puzzle:
    puzzle, settings = project.puzzles[index], project.settings
    size = max(puzzle.width, puzzle.height)
    if puzzle.kind not in MOST_USES or size not in SIZES:
        raise Refusal("Only a British or American grid made by Gridpress can be refilled; make the puzzle again.")
    clued = (entry for entry in screen(project.entries, settings).usable if entry.clue.strip())
    words = fitting(words_of(clued, settings.keep_accents), size)
    others = (*project.puzzles[:index], *project.puzzles[index + 1 :])
    uses = Counter(placement.answer for other in others for placement in other.placements)
    slots = [Slot(p.row, p.column, p.direction, len(p.answer)) for p in puzzle.placements]
    answers = [placement.answer for placement in puzzle.placements]
    job = Job(
        lattice=puzzle.kind == "british",
        size=size,
        own=packed([*_held(project, puzzle), *words]),
        with_bank=can_use_bank(settings.bank, words),
        limits=Limits(MOST_USES[puzzle.kind], MOST_USES[puzzle.kind]),
        seed=answer,
        uses=uses,
        banned=frozenset(project.banned),
        hand=_hand(project, puzzle, words, uses),
    )
    for easing in (0, len(project.puzzles)):
        if refilled := Search(job, easing).without(answer, slots, answers):
            cluer = Cluer(words, uses)
            pairs = zip(puzzle.placements, slots, refilled, strict=True)
            placements = (old if old.answer == new else cluer.placement(slot, new) for old, slot, new in pairs)
            return replace(puzzle, placements=tuple(placements))
    raise Refusal(f"No other words fit around {answer}; make the puzzle again.")


def _held(project: Project, puzzle: Puzzle) -> list[Word]:
    """The grid's words with their present clues, since the list or the bank may have them no longer."""
    return [Word(p.answer, (project.entry_of(p) or Entry(0, p.answer),)) for p in puzzle.placements]


def _hand(project: Project, puzzle: Puzzle, words: list[Word], uses: Counter[str]) -> tuple[str, ...]:
    """The user's words that the grid should keep, and those of its section that it may gain."""
    held = {placement.answer for placement in puzzle.placements}
    categories = {entry.category.strip().casefold() for entry in project.entries}
    section = puzzle.section.casefold() if puzzle.section and puzzle.section.casefold() in categories else None
    return tuple(
        word.answer
        for word in words
        if word.answer in held
        or (not uses[word.answer] and section in (None, *(e.category.strip().casefold() for e in word.entries)))
    )
