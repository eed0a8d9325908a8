"""The .gridpress file: versioned JSON with finished grids and attachments. See docs/project-format.md."""

import codecs
import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from model.errors import Refusal
from model.language.conventions import AUTOMATIC, is_known
from model.project import Project
from model.puzzle import Body, Puzzle
from model.settings.fields import fields_of
from model.settings.puzzles import PuzzleSettings
from model.storage.files import read_file, write_file
from model.storage.upgrades import UPGRADES

SUFFIX = ".gridpress"
FORMAT = "gridpress"
VERSION = 2
LARGEST_FILE = 600_000_000

Bodies = Mapping[str, type[Body]]  # by the name of their kind


class _Header(Struct):
    format: str
    version: int


class _UnreadProject(Project, frozen=True):
    """Each body is read on its own, since as plain data all of them at once would take several times the memory."""

    puzzles: tuple[Puzzle[msgspec.Raw], ...] = ()  # type: ignore[type-var]


class _File(_Header):
    project: Project


class _UnreadFile(_Header):
    project: _UnreadProject


def encode_project(project: Project) -> bytes:
    file = _File(FORMAT, VERSION, _without_unused_pictures(project))
    try:
        return msgspec.json.Encoder().encode_lines([file])
    except UnicodeEncodeError:  # half an emoji, or a file's name that is not Unicode, must not cost the whole save
        text = json.dumps(msgspec.to_builtins(file), ensure_ascii=False, separators=(",", ":"))
        return text.encode(errors="replace") + b"\n"


def _without_unused_pictures(project: Project) -> Project:
    if not project.pictures:
        return project
    held = (word.entry for word in project.used_words() if not isinstance(word.entry, int))
    used = {each.picture for group in (project.entries, project.themes, project.puzzles, held) for each in group}
    return replace(project, pictures={key: image for key, image in project.pictures.items() if key in used})


def decode_project(data: bytes, bodies: Bodies, name: str = "The file") -> Project:
    data = data.removeprefix(codecs.BOM_UTF8)  # as Notepad may leave it
    try:
        header = msgspec.json.decode(data, type=_Header)
        if header.format == FORMAT and header.version > VERSION:
            raise Refusal(f"{name} was saved by a newer Gridpress; install the latest version to open it.")
        if header.format != FORMAT or header.version not in (VERSION, *UPGRADES):
            raise ValueError("its format is unknown")
        project = _upgraded(data, header.version)
        puzzles = (_with_body(puzzle, number, bodies) for number, puzzle in enumerate(project.puzzles, 1))
        project = replace(project, puzzles=tuple(puzzles))
        _check_ids(project)
        _check_settings(project, bodies)
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        detail = str(error).rstrip(".")
        raise Refusal(f"{name} is damaged or is not a Gridpress book ({detail}); open a backup copy.") from None
    return project


def _upgraded(data: bytes, version: int) -> Project:
    """Its puzzles' bodies are still JSON, or plain data."""
    if version == VERSION:
        return Project(**asdict(msgspec.json.decode(data, type=_UnreadFile).project))
    try:
        plain = msgspec.json.decode(data)["project"]
        for step in range(version, VERSION):
            plain = UPGRADES[step](plain)
    except (KeyError, TypeError, AttributeError) as error:
        raise ValueError(f"something is missing or misplaced: {error}") from None
    return msgspec.convert(plain, Project)


def _with_body(puzzle: Puzzle[Any], number: int, bodies: Bodies) -> Puzzle:
    try:
        if puzzle.kind not in bodies:
            raise ValueError(f"there is no kind “{puzzle.kind}”")
        plain = msgspec.json.decode(puzzle.body) if isinstance(puzzle.body, msgspec.Raw) else puzzle.body
        body = msgspec.convert(plain, bodies[puzzle.kind])
        if found := body.contradictions():
            raise ValueError(found[0])
    except (msgspec.ValidationError, ValueError) as error:
        raise ValueError(f"puzzle {number}: {error}") from None
    return replace(puzzle, body=body)


def _check_ids(project: Project) -> None:
    if len(project.entries_by_id) < len(project.entries):
        raise ValueError("two words have the same id")
    if min(project.entries_by_id, default=1) < 1:
        raise ValueError("a word's id is below 1")
    if not project.parts or len({part.id for part in project.parts}) < len(project.parts):
        raise ValueError("its parts do not each have an id of their own")


def _check_settings(project: Project, bodies: Bodies) -> None:
    only_the_books = set(PuzzleSettings.__struct_fields__).difference(fields_of(PuzzleSettings))
    if misplaced := only_the_books.intersection(name for part in project.parts for name in part.settings):
        raise ValueError(f"a part cannot have its own {min(misplaced)}")
    for settings in (project.settings, *map(project.settings_of, project.parts)):
        msgspec.convert(msgspec.to_builtins(settings), type(settings))  # a part's values are not yet checked
        if unknown := set(settings.kinds).difference(bodies):
            raise ValueError(f"there is no kind “{min(unknown)}”")
        chosen = {settings.language, settings.answer_language} - {AUTOMATIC}
        for code in sorted({*chosen, settings.found_language, settings.found_answer_language}):
            if not is_known(code):
                raise ValueError(f"there is no language “{code[:40]}”")


def save_project(project: Project, path: Path) -> None:
    write_file(path, encode_project(project))


def open_project(path: Path, bodies: Bodies) -> Project:
    return decode_project(read_file(path, LARGEST_FILE), bodies, f"“{path.name}”")
