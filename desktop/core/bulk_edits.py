"""Work on a whole list that may be too slow for the window's thread. No Qt, since it runs in another process."""

from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from generator.book.forecast import forecast
from model.errors import Refusal
from model.importers.wordlist.choices import Choices, Needs, Reading
from model.importers.wordlist.reader import read_sources
from model.importers.wordlist.sources import Source, open_sources
from model.project import Project
from model.words.screening import Problem, WordRules, screen
from pdf.text.fonts import missing_characters

Origin = tuple[Path, ...] | str  # files and folders, or pasted text


def survey(project: Project) -> tuple[str, frozenset[str]]:
    """How far the list goes, and its characters that no font has."""
    text = "".join(entry.word + entry.clue + entry.category for entry in project.entries)
    return forecast(project), frozenset(missing_characters(text))


class Trial(Struct, frozen=True):
    """A list as it would be read with some choices."""

    reading: Reading | None
    refusal: str = ""  # why there is no reading; other choices may give one
    problems: dict[int, Problem] = {}  # by id
    sheets: tuple[str, ...] = ()


def try_reading(task: tuple[Origin, Choices, Needs, WordRules]) -> Trial:
    """Raises Refusal only for what no choice can put right."""
    origin, choices, needs, rules = task
    sources = [Source("The pasted text", origin)] if isinstance(origin, str) else open_sources(origin)
    content = sources[0].content
    sheets = tuple(sheet.name for sheet in content) if isinstance(content, tuple) and not sources[1:] else ()
    try:
        reading = read_sources(sources, choices, needs)
    except Refusal as refusal:
        return Trial(None, str(refusal), sheets=sheets)
    if not any(entry.clue for entry in reading.entries):  # the view says so once, not on every row
        rules = replace(rules, needs_clues=False)
    problems = {entry.id: problem for entry, problem in screen(reading.entries, rules).unusable}
    return Trial(reading, "", problems, sheets)
