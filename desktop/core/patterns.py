"""Fills patterns that the user has drawn, and adds them to a book as puzzles built by hand."""

from collections.abc import Iterator

from msgspec.structs import replace

from generator.kinds.construct.completion import Outcome, to_the_end
from generator.kinds.construct.editing import with_grid, with_new_puzzle
from generator.kinds.construct.filling import PATIENCE, fill_rest
from generator.kinds.construct.supply import Supply
from generator.kinds.construct.verdict import Verdict
from model.edits.puzzles import with_puzzle
from model.errors import Refusal
from model.project import Project
from model.puzzles.crossword import Crossword
from model.puzzles.unfinished import broken_rules

NAMED_RULES = 3
REMEDIES = {
    Outcome.IMPOSSIBLE: "Change the letters or blocks there, or add words with --fill-list.",
    Outcome.UNKNOWN: "Try --effort thorough or another seed, add blocks, or add words with --fill-list.",
}


def with_pattern_filled(project: Project, kind: str, pattern: Crossword, name: str, seed: str) -> Project:
    """Words with no clue are used only if there is no other way, and the puzzle is then unfinished."""
    if broken := [problem.message for problem in broken_rules(pattern, kind)[:NAMED_RULES]]:
        raise Refusal(f"{name} breaks the rules of {kind.title()} grids; move its blocks. {' '.join(broken)}")
    index, project = len(project.puzzles), with_new_puzzle(project, kind, pattern)
    settings = project.settings_of(project.parts[-1])
    if settings.level not in ("standard", "rising"):
        project = with_puzzle(project, index, replace(project.puzzles[index], level=settings.level))
    for supply in _supplies(project, index):
        result = to_the_end(fill_rest(supply, pattern, f"{seed}/{index}", PATIENCE[settings.effort]))
        if not isinstance(result, Verdict):
            if any(result.fingerprint() == other.body.fingerprint() for other in project.puzzles[:index]):
                raise Refusal(f"{name} gives a grid that the book already has; fill it fewer times, or add words.")
            return with_grid(project, index, result)
        verdict = result
    if not (supply.banked or supply.listed or supply.own):
        cause = "The built-in words are in English only" if settings.bank else "The built-in words are turned off"
        raise Refusal(f"{name} was not filled. {cause}, so give it some thousands of others with --fill-list.")
    raise Refusal(f"{name} was not filled. {verdict.message} {REMEDIES[verdict.outcome]}")


def _supplies(project: Project, index: int) -> Iterator[Supply]:
    yield Supply(project, project.puzzles[index], clued_only=True)
    lists, rows = project.settings.fill_lists, project.entries
    if any(each.clued < each.entries for each in lists) or not all(row.is_clued for row in rows):
        yield Supply(project, project.puzzles[index])
