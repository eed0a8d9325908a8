"""The one-click remedy for a row's problem, where there is one."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from model.edits.words import offered_clues, typed_into, with_bank_clue, with_changed, without_entries
from model.entry import Entry
from model.limits import LARGEST_GRID
from model.project import Project
from model.text.markup import without_markup
from model.words.answers import answer_of
from model.words.screening import Problem, WordRules, answer_in_clue

BLANK = "___"


class Fix(NamedTuple):
    label: str
    entry: Entry  # as it will be
    deletes: bool = False
    grid_size: int = 0


def fix_for(entry: Entry, problem: Problem, rules: WordRules, unprintable: frozenset[str]) -> Fix | None:
    size = len(answer_of(entry.word, rules.spelling))
    match problem.kind:
        case "symbols" if word := _letters_only(entry.word, rules.is_english):
            return Fix(f"Use “{word}”", typed_into(entry, {"word": word}))
        case "no clue" if rules.is_english and (clues := offered_clues(entry)):
            return Fix("Use suggestion", with_bank_clue(entry, clues[0]))
        case "too long" if size <= LARGEST_GRID and rules.can_enlarge:
            return Fix(f"Use a {size}×{size} grid", entry, grid_size=size)
        case "gives away" if (clue := _blanked(entry)).strip(f"{BLANK} .!?"):
            return Fix("Blank it out", typed_into(entry, {"clue": clue}))
        case "markup" if clue := without_markup(entry.clue):
            return Fix("Remove the HTML", typed_into(entry, {"clue": clue}))
        case "unprintable" if unprintable.isdisjoint(entry.word):
            clue, category = (_without(unprintable, text) for text in (entry.clue, entry.category))
            return Fix("Remove it", typed_into(entry, {"clue": clue, "category": category}))
        case "repeat" | "one letter" | "offends":
            return Fix("Delete row", entry, deletes=True)
    return None


def with_fixes(project: Project, fixes: Sequence[Fix]) -> Project:
    if size := max((fix.grid_size for fix in fixes), default=0):
        project = replace(project, settings=replace(project.settings, grid_size=size))
    project = with_changed(project, [fix.entry for fix in fixes])
    return without_entries(project, [fix.entry.id for fix in fixes if fix.deletes])


def _without(characters: frozenset[str], text: str) -> str:
    return "".join(character for character in text if character not in characters).replace("  ", " ")


def _letters_only(word: str, is_english: bool) -> str:
    """'Pacific' from 'Pacific|Pacific Ocean', 'R and B' from 'R&B'. Empty where a digit would be lost."""
    if "&" in word and not is_english:
        return ""
    first = re.split(r"[|/;,]", re.sub(r"\([^()]*\)|\[[^\[\]]*\]", "", word))[0].replace("&", " and ")
    kept = " ".join("".join(c for c in first.replace("_", " ") if c.isalnum() or not answer_of(c)).split())
    return kept if len(answer_of(kept)) > 1 and answer_of(kept).isalpha() else ""


def _blanked(entry: Entry) -> str:
    while span := answer_in_clue(entry):
        entry = replace(entry, clue=entry.clue[: span[0]] + BLANK + entry.clue[span[1] :])
    return entry.clue
