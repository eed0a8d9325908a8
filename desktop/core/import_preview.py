"""Reads a list for the import dialog. No Qt, since a long list is read in another process."""

from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from model.errors import Refusal
from model.importers.wordlist.choices import Choices, Needs, Reading
from model.importers.wordlist.reader import read_sources
from model.importers.wordlist.sources import Source, open_sources
from model.words.screening import Problem, WordRules, screen

Origin = tuple[Path, ...] | str  # files and folders, or pasted text


class ImportPreview(Struct, frozen=True):
    """A list as it would be read with some choices."""

    reading: Reading | None
    refusal: str = ""  # why there is no reading; other choices may give one
    problems: dict[int, Problem] = {}  # by id
    sheets: tuple[str, ...] = ()


def preview_import(task: tuple[Origin, Choices, Needs, WordRules]) -> ImportPreview:
    """Raises Refusal only for what no choice can put right."""
    origin, choices, needs, rules = task
    sources = [Source("The pasted text", origin)] if isinstance(origin, str) else open_sources(origin)
    content = sources[0].content
    sheets = tuple(sheet.name for sheet in content) if isinstance(content, tuple) and not sources[1:] else ()
    try:
        reading = read_sources(sources, choices, needs)
    except Refusal as refusal:
        return ImportPreview(None, str(refusal), sheets=sheets)
    if not any(entry.clue for entry in reading.entries):  # the view says so once, not on every row
        rules = replace(rules, needs_clues=False)
    problems = {entry.id: problem for entry, problem in screen(reading.entries, rules).unusable}
    return ImportPreview(reading, "", problems, sheets)
