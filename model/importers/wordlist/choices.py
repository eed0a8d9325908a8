"""What the reader can be told, and what it tells back."""

from typing import Literal, get_args

from msgspec import Struct

from model.entry import Entry
from model.settings.attachment import Attachment
from model.theme import Theme

Role = Literal[
    "word", "clue", "category", "difficulty", "must-use", "origin", "intro", "picture", "theme-picture", "skip"
]
ROLES: tuple[Role, ...] = get_args(Role)
SHAPES = {
    "theme-columns": "A column for each theme",
    "theme-rows": "A row for each theme",
    "theme-word": "A theme and a word on each row",
    "headings": "Headings above groups",
    "word-rows": "A word on each row",
    "all-words": "Every cell is a word",
}
SEPARATORS = (
    *("tab", "comma", "semicolon", "bar", "dash", "colon", "equals", "spaces"),
    *("slash", "question", "brackets", "stop", "hyphen", "mixed", "space", "every-space", "lines", "none"),
)


class Choices(Struct, frozen=True):
    """None leaves it to the reader."""

    sheet: str | None = None  # its name, or its number from 1; None is every sheet that holds words
    separator: str | None = None  # a name from SEPARATORS, or the character itself
    encoding: str | None = None
    header: bool | None = None
    columns: tuple[Role, ...] | None = None
    section_lines: bool | None = None  # whether a line that stands alone names a category
    shape: str | None = None  # a name from SHAPES


class Needs(Struct, frozen=True):
    """What the user is making, which is evidence of what the list holds."""

    clues: bool = True
    sentences: bool = False  # whole lines in place of words, as for cryptograms


class Option(Struct, frozen=True):
    """One of several readings that fit."""

    shape: str
    summary: str  # '5 themes of 30 words'
    glimpse: tuple[str, ...]  # its first few themes or rows, a line each


class Doubt(Struct, frozen=True):
    """Why the reading cannot be trusted until the user has chosen."""

    cause: str
    remedy: str  # on the command line
    options: tuple[Option, ...] = ()


class Reading(Struct, frozen=True):
    entries: tuple[Entry, ...]
    themes: tuple[Theme, ...] = ()  # those that have an intro or a picture
    pictures: tuple[Attachment, ...] = ()  # the images that entries and themes name by key
    notes: tuple[str, ...] = ()
    origins: tuple[tuple[str, int], ...] = ()  # each file or sheet as notes call it, and how many entries it gave
    used: Choices = Choices()  # with the guesses filled in; of the first sheet, if there are several
    samples: tuple[str, ...] = ()  # a heading or a first value for each column that has a role
    doubt: Doubt | None = None
