"""The one-click remedy for a row's problem, where there is one."""

import re
from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from model.answers import answer_of
from model.entry import Entry
from model.entry_edits import offered_clues, typed_into, with_bank_clue, with_changed, without_entries
from model.project import Project
from model.puzzle import LARGEST_GRID
from model.screening import Problem, answer_in_clue
from model.settings.puzzles import PuzzleSettings

BLANK = "___"


class Fix(NamedTuple):
    label: str
    apply: Callable[[Project], Project]


def fix_for(entry: Entry, problem: Problem, settings: PuzzleSettings, unprintable: frozenset[str]) -> Fix | None:
    def changing(label: str, changed: Entry) -> Fix:
        return Fix(label, lambda project: with_changed(project, [changed]))

    match problem.kind:
        case "symbols" if word := _letters_only(entry.word):
            return changing(f"Use “{word}”", typed_into(entry, {"word": word}))
        case "no clue" if clues := offered_clues(entry):
            return changing("Use suggestion", with_bank_clue(entry, clues[0]))
        case "too long" if not settings.is_symmetric:
            size = len(answer_of(entry.word, settings.keep_accents))
            larger = replace(settings, grid_size=size)
            if size <= LARGEST_GRID:
                return Fix(f"Use a {size}×{size} grid", lambda project: replace(project, settings=larger))
        case "gives away" if (clue := _blanked(entry)).strip(f"{BLANK} .!?"):
            return changing("Blank it out", typed_into(entry, {"clue": clue}))
        case "unprintable" if unprintable.isdisjoint(entry.word):
            kept = {
                field: "".join(c for c in getattr(entry, field) if c not in unprintable)
                for field in ("clue", "category")
            }
            return changing(
                "Remove it", typed_into(entry, {"clue": kept["clue"].replace("  ", " "), "category": kept["category"]})
            )
        case "repeat" | "one letter":
            return Fix("Delete row", lambda project: without_entries(project, [entry.id]))
    return None


def _letters_only(word: str) -> str:
    """'Pacific' from 'Pacific|Pacific Ocean', 'St John' from 'St. John'. Empty where a digit would be lost."""
    first = re.split(r"[|/;,]", re.sub(r"\([^()]*\)|\[[^\[\]]*\]", "", word))[0].replace("&", " and ")
    kept = " ".join("".join(c for c in first.replace("_", " ") if c.isalnum() or not answer_of(c)).split())
    return kept if len(answer_of(kept)) > 1 and answer_of(kept).isalpha() else ""


def _blanked(entry: Entry) -> str:
    while span := answer_in_clue(entry):
        entry = replace(entry, clue=entry.clue[: span[0]] + BLANK + entry.clue[span[1] :])
    return entry.clue
