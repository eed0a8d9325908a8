"""What a shape makes of one sheet."""

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from model.entry import Entry
from model.errors import Refusal
from model.importers.wordlist.cells import EMOJI, MARKER, filled, heading_in, is_plain_header
from model.importers.wordlist.choices import Doubt, Role
from model.importers.wordlist.limits import LONGEST_CELL
from model.importers.wordlist.shapes.columns import Column
from model.importers.wordlist.shapes.table import Table
from model.importers.wordlist.sheet import Note
from model.theme import Theme, theme_key

TITLE = "read as a title, not as a word"


class Found:
    """Pictures are still as the list names them."""

    def __init__(self, table: Table, uses_header: bool) -> None:
        self.table, self.sheet, self.shape = table, table.sheet, ""
        self.header = table.header if uses_header else []
        self.entries: list[Entry] = []
        self.themes: dict[str, Theme] = {}
        self.notes = list(table.sheet.notes)
        self.roles: tuple[Role, ...] | None = None  # in a shape whose columns have roles
        self.doubt: Doubt | None = None
        if self.header and table.header_number and table.choices.header is None and not is_plain_header(self.header):
            self.note("read as the header", f"{table.header_number} (“{', '.join(filled(self.header))[:50]}”)")
        comments = [
            number for number in sorted(table.remarks) if any(map(str.isalnum, "".join(self.sheet.rows[number])))
        ]
        self.note("read as a comment, not as a word", *comments)

    def note(self, text: str, *places: int | str, noun: str = "row") -> None:
        self.notes.append(Note(text, places, noun))

    def remark(self, sentence: str) -> None:
        self.notes.append(Note(sentence))

    def note_unread(self, column: Column) -> None:
        texts = ("".join(row[column.index : column.index + 1]).strip() for row in self.table.rows.values() if row[1:])
        if text := column.heading or next(filter(None, texts), ""):
            self.note("not read", f"{column.index + 1} (“{text[:30]}”)", noun="column")

    def theme_named(self, number: int, text: str) -> str:
        """The name in '## 2. Birds 🐦 (20 words)', whose emoji becomes the theme's picture."""
        check_length(number, [text])
        text = heading_in(text) or text
        name = MARKER.sub("", re.sub(r"\(\d+ words\)", "", EMOJI.sub("", text)).strip(" *:")) or text
        if (emoji := EMOJI.search(text)) and name != text:
            self.describe(number, name, "picture", emoji[0])
        return name

    def describe(self, number: int, name: str, field: str, value: str) -> None:
        """Sets the theme's 'intro' or 'picture'. The first one given stands."""
        check_length(number, [value])
        theme = self.themes.get(theme_key(name)) or Theme(name)
        if getattr(theme, field) in ("", value):
            self.themes[theme_key(name)] = replace(theme, **{field: value})
        else:
            self.note(f"read without its {field}, since the theme has one already", number)

    def rows(self, meanings: dict[int, str]) -> Iterator[tuple[int, list[str], str]]:
        """Each row of words with its number and the heading above it. Notes the rows that are something else."""
        theme, header = "", filled(self.header)
        start = self.table.header_number if header else -1
        for number, row in self.table.rows.items():
            meaning = meanings.get(number)
            if meaning == "heading":
                theme = self.theme_named(number, filled(row)[0])
                self.note("read as the name of a theme", number)
            elif meaning == "intro":
                self.describe(number, theme, "intro", filled(row)[0].strip("*_"))
            elif meaning or number < start:
                self.note(TITLE, number)
            elif not header or row[0].strip() != self.header[0] or filled(row) != header:
                yield number, row, theme
            elif number > start:
                self.note("read as the header again, not as a word", number)


def check_length(number: int, texts: Sequence[str]) -> None:
    if max(map(len, texts)) > LONGEST_CELL:
        raise Refusal(f"Row {number} has a cell over the limit of {LONGEST_CELL:,} characters; shorten it.")
