"""What a shape makes of one sheet, and how well a shape fits."""

import re
from collections.abc import Iterator
from enum import IntEnum

from msgspec.structs import replace

from model.entry import Difficulty, Entry
from model.errors import Refusal
from model.importers.wordlist.cells import EMOJI, MARKER, bare_word, heading_in
from model.importers.wordlist.choices import Doubt, Role
from model.importers.wordlist.limits import LONGEST_CELL, MOST_ROWS, check_limit
from model.importers.wordlist.shapes.headings import LoneLines
from model.importers.wordlist.shapes.table import Table
from model.importers.wordlist.sheet import Note
from model.theme import Theme, theme_key

WORD_COUNT = re.compile(r"\(\d+ words\)")


class Fit(IntEnum):
    NO = 0
    POSSIBLE = 1
    PLAIN = 2  # the sheet shows a sign of this shape, which sets aside those that are only possible


class Found:
    """Pictures are still as the list names them."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.entries: list[Entry] = []
        self.themes: dict[str, Theme] = {}
        self.notes = [*table.sheet.notes, *table.notes]
        self.roles: tuple[Role, ...] | None = None  # in a shape whose columns have roles
        self.doubt: Doubt | None = None

    def note(self, text: str, *places: int | str, noun: str = "row") -> None:
        self.notes.append(Note(text, places, noun))

    def remark(self, sentence: str) -> None:
        self.notes.append(Note(sentence, noun=""))

    def add_word(self, number: int, word: str, theme: str, level: Difficulty | None = None) -> None:
        check_limit(len(self.entries) + 1, MOST_ROWS, "words")
        check_length(number, word)
        self.entries.append(Entry(len(self.entries) + 1, bare_word(word), "", theme, level, row=number))

    def theme_named(self, number: int, text: str) -> str:
        """The name in '## 2. Birds 🐦', whose emoji becomes the theme's picture."""
        check_length(number, text)
        text = heading_in(text) or text
        name = WORD_COUNT.sub("", EMOJI.sub("", text)).strip(" *:") or text
        name = name[counter.end() :] if (counter := MARKER.match(name)) else name
        if (emoji := EMOJI.search(text)) and name != text:
            self.describe(number, name, "picture", emoji[0])
        return name

    def describe(self, number: int, name: str, field: str, value: str) -> None:
        """Sets the theme's 'intro' or 'picture'. The first one given stands."""
        check_length(number, value)
        theme = self.themes.get(theme_key(name)) or Theme(name)
        if getattr(theme, field) in ("", value):
            self.themes[theme_key(name)] = replace(theme, **{field: value})
        else:
            self.note(f"read without its {field}, since the theme has one already", number)

    def under_headings(self, lines: LoneLines, with_plain: bool) -> Iterator[tuple[int, list[str], str]]:
        """Each row of words with its number and the heading above it. Notes the lines that are something else."""
        meanings, theme, last = lines.meanings(with_plain), "", len(self.table.rows) - 1
        for position, (number, row) in enumerate(self.table.rows):
            meaning = meanings.get(position)
            if meaning is None:
                yield number, row, theme
            elif meaning == "intro":
                self.describe(number, theme, "intro", lines.texts[position].strip("*_"))
            elif meaning == "heading" and meanings.get(position + 1) != "heading" and position < last:
                theme = self.theme_named(number, lines.texts[position])
                self.note("read as the name of a theme", number)
            else:
                self.note("read as a title, not as a word", number)


def check_length(number: int, text: str) -> None:
    if len(text) > LONGEST_CELL:
        raise Refusal(f"Row {number} has a cell over the limit of {LONGEST_CELL:,} characters; shorten it.")
