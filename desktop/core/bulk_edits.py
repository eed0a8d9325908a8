"""Work on a whole list that may be too slow for the window's thread. No Qt, since it runs in another process."""

from pathlib import Path

from msgspec import Struct

from generator.book.forecast import forecast
from model.errors import Refusal
from model.importers.wordlist.choices import Choices, Reading
from model.importers.wordlist.reader import read_source
from model.importers.wordlist.sources import Source, open_source
from model.project import Project
from model.words.screening import Problem, WordRules, screen
from pdf.text.fonts import missing_characters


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


def try_reading(task: tuple[Path | str, Choices, WordRules]) -> Trial:
    """Reads a file or pasted text. Raises Refusal only for what no choice can put right."""
    origin, choices, rules = task
    source = open_source(origin) if isinstance(origin, Path) else Source("The pasted text", origin)
    try:
        reading = read_source(source, choices)
    except Refusal as refusal:
        return Trial(None, str(refusal), sheets=source.sheet_names)
    problems = {entry.id: problem for entry, problem in screen(reading.entries, rules).unusable}
    return Trial(reading, "", problems, source.sheet_names)
