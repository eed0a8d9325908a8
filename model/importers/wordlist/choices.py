"""What the reader can be told, and what it tells back."""

from typing import Literal, get_args

from msgspec import Struct

from model.entry import Entry

Role = Literal["word", "clue", "category", "difficulty", "must-use", "origin", "skip"]
ROLES: tuple[Role, ...] = get_args(Role)


class Choices(Struct, frozen=True):
    """None leaves it to the reader."""

    sheet: str | None = None  # its name, or its number from 1; None is every sheet that holds words
    separator: str | None = None  # a name from splitting.SEPARATORS, or the character itself
    encoding: str | None = None
    header: bool | None = None
    columns: tuple[Role, ...] | None = None
    section_lines: bool | None = None  # whether a line that stands alone names a category


class Table(Struct, frozen=True):
    """Rows that are not empty, each with the number that its editor or spreadsheet shows."""

    numbers: list[int]
    rows: list[list[str]]
    name: str = ""  # of its sheet
    separator: str | None = None
    joiner: str = ""  # the mark between cells, where a clue may have been cut at one of its own
    hidden: bool = False
    notes: tuple[str, ...] = ()
    literal: bool = False  # a CSV or TSV by its header or the user's choice, so no text in it is a list's dress


class Doubt(Struct, frozen=True):
    """Why the reading cannot be trusted until the user has chosen."""

    cause: str
    flags: str  # the remedy on the command line


class Reading(Struct, frozen=True):
    entries: tuple[Entry, ...]
    notes: tuple[str, ...]
    used: Choices  # with the guesses filled in; of the first sheet, if there are several
    samples: tuple[str, ...] = ()  # a heading or a first value for each column
    doubt: Doubt | None = None
