"""Which rows of a word list can be used, and why the others cannot."""

import re
from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from model.answers import answer_of, foreign_script
from model.entry import Entry
from model.settings.puzzles import PuzzleSettings

ProblemKind = Literal["no word", "symbols", "script", "one letter", "too long", "no clue", "repeat"]


class Problem(Struct, frozen=True):
    kind: ProblemKind
    reason: str  # a sentence that names the word but not the row


class Screened(Struct, frozen=True):
    usable: tuple[Entry, ...]
    unusable: tuple[tuple[Entry, Problem], ...]


def problem_of(entry: Entry, settings: PuzzleSettings) -> Problem | None:
    """What is wrong with this row taken alone."""
    answer = answer_of(entry.word, settings.keep_accents)
    word = entry.word.strip()
    if not answer:
        return Problem("no word", "There is no word.")
    if script := foreign_script(answer):
        return Problem("script", f"“{word}” is in {script} script; the fonts cover Latin, Greek and Cyrillic.")
    if not answer.isalpha():
        return Problem("symbols", f"“{word}” has digits or symbols; an answer holds only letters.")
    if len(answer) == 1:
        return Problem("one letter", f"“{word}” has only one letter; an answer needs two or more.")
    if len(answer) > settings.longest_answer:
        return Problem("too long", f"“{word}” has {len(answer)} letters; the grid holds {settings.longest_answer}.")
    if settings.needs_clues and not entry.clue.strip():
        return Problem("no clue", f"“{word}” has no clue.")
    return None


def repeat_key(entry: Entry, keep_accents: bool) -> tuple[str, str, str]:
    """Rows that agree in this are exact repeats. The same answer with another clue is a second clue for it."""
    return answer_of(entry.word, keep_accents), entry.clue.strip().casefold(), entry.category.strip().casefold()


def repeat_problem(entry: Entry) -> Problem:
    return Problem("repeat", f"“{entry.word.strip()}” repeats an earlier row.")


def screen(entries: Iterable[Entry], settings: PuzzleSettings) -> Screened:
    usable: dict[tuple[str, str, str], Entry] = {}
    unusable = []
    for entry in entries:
        if problem := problem_of(entry, settings):
            unusable.append((entry, problem))
        elif usable.setdefault(repeat_key(entry, settings.keep_accents), entry) is not entry:
            unusable.append((entry, repeat_problem(entry)))
    return Screened(tuple(usable.values()), tuple(unusable))


def gives_away(entry: Entry) -> bool:
    """True if the clue spells out its own answer as whole words."""
    answer = answer_of(entry.word)
    words = [answer_of(word) for word in re.findall(r"\w+", entry.clue)]
    for start in range(len(words)):
        spelled = ""
        for word in words[start:]:
            spelled += word
            if spelled == answer:
                return True
            if not answer.startswith(spelled):
                break
    return False
