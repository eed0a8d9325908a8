"""Builds the project that a run works on from its input files and flags, and plans the puzzles that it lacks."""

from pathlib import Path
from typing import NamedTuple

import click

from desktop.cli.flags import Values, with_flags
from desktop.cli.importing import choices_from
from desktop.core.opening import add_puzzle_file, add_word_lists, file_type, read_book
from desktop.core.wording_file import read_wording
from generator.book.following import WORDS, planned_changes
from generator.book.language import found_note, with_language_found
from generator.book.making import Plan, planned_places
from generator.book.outline import needs_word_list
from model.language.rewording import lines_of, with_lines
from model.project import Project
from model.stock_title import retitled


class Loaded(NamedTuple):
    project: Project
    saved: Project  # as its file had it, or else an empty one
    has_new_words: bool
    notes: list[str]  # held back, so that a run that is refused at once says only why
    files: dict[int, str]  # where each row came from, if there are several files


def load(values: Values) -> Loaded:
    paths: tuple[Path, ...] = values["inputs"]
    books, puzzles, lists = ([path for path in paths if file_type(path) == each] for each in ("book", "puzzle", "list"))
    if books[1:]:
        raise click.UsageError("Give one .gridpress book at a time.")
    saved = read_book(books[0]).project if books else Project()
    project = with_flags(saved, values)
    if values["title"] is None:
        project = retitled(saved, project)
    if not paths and needs_word_list(project) and not values["wording_out"]:
        raise click.UsageError("Give a word list with --input.")
    project, notes, files = add_word_lists(project, lists, choices_from(values))
    project = with_language_found(project)
    if note := found_note(project):
        notes.append(f"{note} If that is wrong, give --language.")
    if values["wording"]:
        project = with_lines(project, read_wording(lines_of(project), values["wording"], project.language.code))
    for path in puzzles:
        project = add_puzzle_file(project, path)
    files = {entry.id: f"“{books[0].name}”" for entry in saved.entries} | files if lists else {}
    return Loaded(project, saved, bool(lists), notes, files)


def plan_puzzles(loaded: Loaded, values: Values) -> Plan | None:
    """Plan which puzzles to make. Returns None if the book's puzzles stay as they are."""
    project, saved = loaded.project, loaded.saved
    if not project.puzzles or (loaded.has_new_words and not saved.puzzles):
        return planned_places(project)
    also_changed = [WORDS] if loaded.has_new_words else []
    if values["puzzles"] or values["parts"]:
        also_changed.append("puzzles")
    can_make = bool(saved.entries) or loaded.has_new_words or not needs_word_list(project)
    if can_make and (also_changed or (project.settings, project.parts) != (saved.settings, saved.parts)):
        return planned_changes(saved, project, also_changed)
    return None
