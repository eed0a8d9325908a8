"""Builds the project that a run works on, from its input files and flags."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import click
from msgspec.structs import replace

from desktop.cli.flags import with_flags
from desktop.cli.importing import choices_from
from desktop.cli.telling import tell
from model import project_file
from model.formats import crosswords
from model.project import Project
from model.screening import screen
from model.wordlist.reader import read_word_list


def load(values: Mapping[str, Any]) -> tuple[Project, bool]:
    """The project, and whether its puzzles are still to be made."""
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
    for path in lists:
        project = _with_list(project, path, values, name_file=len(paths) > 1)
    for path in grids:
        project = crosswords.add_crossword(project, path)
    return project, bool(lists) or not project.puzzles or (bool(books) and project.settings != opened.settings)


def _with_list(project: Project, path: Path, values: Mapping[str, Any], name_file: bool) -> Project:
    reading = read_word_list(path, choices_from(values))
    tell(*reading.notes)
    offset = project.next_entry_id - 1
    added = tuple(replace(entry, id=entry.id + offset) for entry in reading.entries) if offset else reading.entries
    project = replace(project, entries=(*project.entries, *added))
    where = f" of {path.name}" if name_file else ""
    unusable = screen(project.entries, project.settings).unusable
    tell(*(f"Row {entry.row}{where} is not used: {problem.reason}" for entry, problem in unusable if entry.id > offset))
    return project
