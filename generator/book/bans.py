"""Takes a word of the clue bank out of a book."""

from generator.kinds.registry import KINDS, verified
from generator.planning.outcome import Outcome
from model.edits.puzzles import with_ban, with_puzzle
from model.entry import Entry
from model.errors import Refusal
from model.project import Project
from model.puzzle import Puzzle, UsedWord
from model.text.phrasing import numbered


def is_from_bank(puzzle: Puzzle, word: UsedWord) -> bool:
    """True if a search took this answer from the bank, even if the user has since reworded its clue."""
    return puzzle.source == "made" and isinstance(word.entry, Entry)


def ban(project: Project, index: int, answer: str) -> Outcome:
    """Refills the word's corner in this puzzle and in every other that is unlocked. The notes name any that keep it."""
    project = with_ban(project, answer)
    locked, stuck = [], []
    for other, puzzle in enumerate(project.puzzles):
        refill = KINDS[puzzle.kind].refill
        if not any(word.answer == answer and is_from_bank(puzzle, word) for word in puzzle.body.words):
            continue
        if puzzle.locked and other != index:
            locked.append(other + 1)
            continue
        if refill is None:
            stuck.append(other + 1)
            continue
        try:
            refilled = refill(project, other, answer)
        except Refusal:
            stuck.append(other + 1)
            continue
        project = with_puzzle(project, other, verified(refilled))
    causes = ((locked, "locked; open it and ban the word there"), (stuck, "no other words fit; use Make again"))
    notes = (f"{answer} is banned but still in {numbered('puzzle', where)} ({why})." for where, why in causes if where)
    return Outcome(project, tuple(notes))
