"""The .gridpress file: versioned JSON with finished grids and attachments. See docs/project-format.md."""

import codecs
import json
from pathlib import Path

import msgspec
from msgspec import Struct

from model.errors import Refusal
from model.project import Project
from model.puzzles.verifier import contradictions
from model.storage.files import read_file, write_file

SUFFIX = ".gridpress"
FORMAT = "gridpress"
VERSION = 1
LARGEST_FILE = 600_000_000


class _Header(Struct):
    format: str
    version: int


class _File(_Header):
    project: Project


def encode_project(project: Project) -> bytes:
    file = _File(FORMAT, VERSION, project)
    try:
        return msgspec.json.encode(file) + b"\n"
    except UnicodeEncodeError:  # half an emoji, or a file's name that is not Unicode, must not cost the whole save
        text = json.dumps(msgspec.to_builtins(file), ensure_ascii=False, separators=(",", ":"))
        return text.encode(errors="replace") + b"\n"


def decode_project(data: bytes, name: str = "The file") -> Project:
    data = data.removeprefix(codecs.BOM_UTF8)  # as Notepad may leave it
    try:
        header = msgspec.json.decode(data, type=_Header)
        if header.format == FORMAT and header.version > VERSION:
            raise Refusal(f"{name} was saved by a newer Gridpress; install the latest version to open it.")
        if (header.format, header.version) != (FORMAT, VERSION):
            raise ValueError("its format is unknown")
        project = msgspec.json.decode(data, type=_File).project
        _check(project)
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        detail = str(error).rstrip(".")
        raise Refusal(f"{name} is damaged or is not a Gridpress book ({detail}); open a backup copy.") from None
    return project


def _check(project: Project) -> None:
    if len(project.entries_by_id) < len(project.entries):
        raise ValueError("two words have the same id")
    if min(project.entries_by_id, default=1) < 1:
        raise ValueError("a word's id is below 1")
    for number, puzzle in enumerate(project.puzzles, 1):
        if found := contradictions(puzzle):
            raise ValueError(f"puzzle {number}: {found[0]}")


def save_project(project: Project, path: Path) -> None:
    write_file(path, encode_project(project))


def open_project(path: Path) -> Project:
    return decode_project(read_file(path, LARGEST_FILE), f"“{path.name}”")
