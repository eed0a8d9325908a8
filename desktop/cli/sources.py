"""Builds the project that a run works on, from its input files and flags."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import click
from msgspec import Struct
from msgspec.structs import replace

from desktop.cli.flags import with_flags
from desktop.cli.importing import choices_from
from model import project_file
from model.formats import crosswords
from model.project import Project
from model.screening import screen
from model.wordlist.reader import read_word_list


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
    opened = project_file.open_project(books[0]) if books else Project()
    project = with_flags(opened, values)
    if not paths and not project.settings.is_symmetric:
        raise click.UsageError("Give a word list with --input.")
    notes = []
    for path in lists:
        project, told = _with_list(project, path, values, name_file=len(paths) > 1)
        notes += told
    for path in grids:
        project = crosswords.add_crossword(project, path)
    unmade = bool(lists) or not project.puzzles or (bool(books) and project.settings != opened.settings)
    return Loaded(project, unmade, notes)


def _with_list(project: Project, path: Path, values: Mapping[str, Any], name_file: bool) -> tuple[Project, list[str]]:
    reading = read_word_list(path, choices_from(values))
    offset = project.next_entry_id - 1
    added = tuple(replace(entry, id=entry.id + offset) for entry in reading.entries) if offset else reading.entries
    project = replace(project, entries=(*project.entries, *added))
    where = f" of {path.name}" if name_file else ""
    unusable = screen(project.entries, project.settings).unusable
    unused = (f"Row {entry.row}{where} is not used: {why.reason}" for entry, why in unusable if entry.id > offset)
    return project, [*reading.notes, *unused]
