"""Builds the project that a run works on, from its input files and flags."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import click
from msgspec import Struct
from msgspec.structs import replace

from desktop.cli.flags import with_flags
from desktop.cli.importing import choices_from
from generator.book.outline import needs_word_list, word_rules
from generator.kinds.registry import BODIES
from model.importers.puzzles import crosswords
from model.importers.wordlist.reader import read_word_list
from model.project import Project
from model.storage import project_file


class Loaded(Struct, frozen=True):
    project: Project
    unmade: bool  # its puzzles are still to be made
    notes: list[str]  # held back, so that a run that is refused at once says only why


def load(values: Mapping[str, Any]) -> Loaded:
    paths: tuple[Path, ...] = values["inputs"]
    books = [path for path in paths if path.suffix.lower() == project_file.SUFFIX]
    grids = [path for path in paths if path.suffix.lower() in crosswords.SUFFIXES]
    lists = [path for path in paths if path not in books + grids]
    if books[1:]:
        raise click.UsageError("Give one .gridpress book at a time.")
    opened = project_file.open_project(books[0], BODIES) if books else Project()
    project = with_flags(opened, values)
    if not paths and needs_word_list(project):
        raise click.UsageError("Give a word list with --input.")
    notes: list[str] = []
    files = {entry.id: books[0] for entry in project.entries}  # where each row came from
    for path in lists:
        reading = read_word_list(path, choices_from(values))
        offset = project.next_entry_id - 1
        added = [replace(entry, id=entry.id + offset) for entry in reading.entries] if offset else reading.entries
        project = replace(project, entries=(*project.entries, *added))
        files |= {entry.id: path for entry in added}
        notes += reading.notes
    has_words = bool(project.entries) or not needs_word_list(project)
    for path in grids:
        project = crosswords.add_crossword(project, path)
    unmade = bool(lists) or not project.puzzles or (has_words and project.settings != opened.settings)
    if unmade or values["list_words"]:
        notes += _unused_rows(project, files if len(books + lists) > 1 else {})
    return Loaded(project, unmade, notes)


def _unused_rows(project: Project, files: Mapping[int, Path]) -> Iterator[str]:
    for entry, problem in project.screened(word_rules(project)).unusable:
        row = f"Row {entry.row}" if entry.row else "A row"
        where = f" of {files[entry.id].name}" if files else ""
        yield f"{row}{where} is not used: {problem.reason}"
