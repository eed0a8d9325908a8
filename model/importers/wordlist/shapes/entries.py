"""Reads a table as a layout says, and notes whatever does not become a word, a clue or a theme."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from msgspec.structs import replace

from model.entry import DIFFICULTIES, Difficulty, Entry, Origin
from model.errors import Refusal
from model.exporters.word_list import unguarded
from model.importers.wordlist import cells
from model.importers.wordlist.cells import EMOJI, bare_word, filled, is_word, words_in
from model.importers.wordlist.choices import ROLES, Doubt
from model.importers.wordlist.limits import LONGEST_CELL, MOST_ROWS, check_limit
from model.importers.wordlist.shapes.headings import meanings_of
from model.importers.wordlist.shapes.layouts import Layout
from model.importers.wordlist.shapes.table import Table
from model.importers.wordlist.sheet import Note
from model.importers.wordlist.vocabulary import is_yes, level_of
from model.theme import Theme, theme_key

ALL = -1  # in place of a column
NOWHERE = -1  # the place of a role that no column has: an empty cell is put at the end of each row
ORIGINS: dict[str, Origin] = {"bank": "bank", "library": "library"}


class Found:
    """What one shape makes of one sheet. Pictures are still as the list names them."""

    def __init__(self, table: Table, shape: str, layout: Layout) -> None:
        self.table, self.sheet, self.shape, self.layout = table, table.sheet, shape, layout
        self.entries: list[Entry] = []
        self.themes: dict[str, Theme] = {}
        self.notes = list(table.sheet.notes)
        self.doubt: Doubt | None = None
        self._start = min(layout.column_names, default=layout.header)  # the rows above it are titles
        self._named: dict[str, int] = {}  # the row in which each theme is first named
        self._add_entries()
        unused = self._named.keys() - {"", *(entry.category for entry in self.entries)}
        self.note("read with a theme that has no words", *sorted({self._named[name] for name in unused}))
        for place in (place for place, role in enumerate(layout.roles) if role == "skip"):
            rows = (table.rows[number] for number in table.numbers if number >= self._start)
            if text := next((row[place].strip() for row in rows if filled(row[place : place + 1])), ""):
                self.note("not read", f"{place + 1} (“{text[:30]}”)", noun="column")
        if layout.column_names:  # theme by theme, not row by row
            order = {name: n for n, name in enumerate(dict.fromkeys(entry.category for entry in self.entries))}
            self.entries.sort(key=lambda entry: order[entry.category])
            if all(level_of(name) and not name.isdigit() for name in order):
                self.entries = [replace(e, category="", difficulty=level_of(e.category)) for e in self.entries]

    def note(self, text: str, *places: int | str, noun: str = "row") -> None:
        self.notes.append(Note(text, places, noun))

    def remark(self, sentence: str) -> None:
        self.notes.append(Note(sentence))

    def _rows_of_words(self) -> Iterator[tuple[int, list[str], dict[int, str]]]:
        """Each with its number and the themes above it: by column, with the heading for all of them under ALL."""
        table, layout, themes = self.table, self.layout, {ALL: ""}
        header = filled(table.rows.get(layout.header, ()))
        meanings = meanings_of(table, layout.headings) | dict.fromkeys(layout.column_names, "names")
        for number, row in table.rows.items():
            meaning = meanings.get(number)
            if number in table.remarks and not self._opens_with_clue(row):
                if any(map(str.isalnum, "".join(row))):  # unlike a ruled line
                    self.note("read as a comment, not as a word", number)
            elif meaning == "names":
                names = {place: cell for place, cell in enumerate(row) if "skip" not in layout.roles[place : place + 1]}
                themes = {ALL: ""} | {place: self._theme_named(number, cell) for place, cell in names.items()}
            elif meaning == "heading":
                themes = {ALL: self._theme_named(number, table.lone[number])}
                self.note("read as the name of a theme", number)
            elif meaning == "intro":
                self._describe(number, themes[ALL], intro=table.lone[number].strip("*_"))
            elif number < self._start or (meaning and number != layout.header):
                self.note("read as a title, not as a word", number)
            elif not (header and header[-1] in "".join(row) and filled(row) == header):
                yield number, row, themes
            elif number > layout.header:
                self.note("read as the header again, not as a word", number)

    def _opens_with_clue(self, row: list[str]) -> bool:
        """'# of legs on a spider,eight' is no comment: it has the table's shape."""
        word = row[self.table.word.index] if len(row) == len(self.table.roles) and self.table.roles[0] == "clue" else ""
        return is_word(word) and not word.startswith(" ")

    def _add_entries(self) -> None:
        table, roles, holds_lists = self.table, self.layout.roles, self.layout.holds_lists
        words, clues = ([place for place, role in enumerate(roles) if role == name] for name in ("word", "clue"))
        pairs = list(zip_longest(words, clues[: len(words)], fillvalue=NOWHERE))
        at = {role: roles.index(role) if role in roles else NOWHERE for role in ROLES}
        scale = self._long_scale(at["difficulty"]) if "difficulty" in roles else {}
        text_of = str.strip if not table.is_saved else unguarded if table.sheet.separator else str
        # To the right of the words, an empty category is more likely meant.
        if carries := any(c.is_written_once and roles[c.index] == "category" for c in table.columns[: at["word"]]):
            self.remark("A row with no category takes the one above it.")
        category = ""
        for number, row, themes in self._rows_of_words():
            row = [*map(text_of, row if len(row) == len(roles) else self._fitted(number, row)), ""]
            name, difficulty = row[at["category"]], row[at["difficulty"]]
            if name or not (carries or holds_lists):
                category = self._theme_named(number, name) if holds_lists else name
            level = scale.get(difficulty) or level_of(difficulty)
            if difficulty and not level:
                self.note("left without a difficulty; write easy, medium or hard", number)
            if row[at["intro"]] or row[at["theme-picture"]]:
                self._describe(number, category or themes[ALL], row[at["intro"]], row[at["theme-picture"]])
            if holds_lists:
                for place in (*words, *range(len(roles), len(row))):  # words may run on past the last column
                    self._add_words(number, category or themes.get(place, themes[ALL]), row[place], level)
                continue
            must_use, origin = is_yes(row[at["must-use"]]), ORIGINS.get(row[at["origin"]], "user")
            picture = row[at["picture"]]
            for place, clue_place in pairs:
                word, clue, theme = row[place], row[clue_place], category or themes.get(place, themes[ALL])
                if word or clue or not (carries or pairs[1:]):
                    if len(word + clue + theme) > LONGEST_CELL:
                        _check_length(number, word, clue, theme)
                    word = word if word.isalpha() else self._trimmed(number, word)
                    self.entries.append(Entry(0, word, clue, theme, level, must_use, origin, number, picture))

    def _fitted(self, number: int, row: list[str]) -> list[str]:
        """Gives a row the table's width. Cells too many are more words, or else part of the clue."""
        roles, joiner, width = self.layout.roles, self.sheet.joiner, len(self.layout.roles)
        if len(row) == 1 and "word" in roles and (words_in(row[0]) if self.layout.holds_lists else is_word(row[0])):
            row = [""] * roles.index("word") + row  # more words for the theme above, or a word that awaits its clue
        if joiner and roles.count("clue") == 1 and not self.table.is_saved:
            start = roles.index("clue")
            if (end := self._end_of_clue(row, start)) > start + 1:
                row = [*row[:start], joiner.join(row[start:end]), *row[end:]]
                self.note(f"read with “{joiner}” as part of the clue", number)
        if row[width:] and not self.layout.holds_lists:
            if filled(row[width:]):
                self.note("wider than the table, and read without the last cells", number)
            return row[:width]
        return row + [""] * (width - len(row))

    def _end_of_clue(self, row: list[str], start: int) -> int:
        """It takes in cells that are too many or that follow a space, up to one that belongs in the next column."""
        surplus = max(place for place, cell in enumerate(row, 1) if cell.strip()) - len(self.layout.roles)
        others = [column for column in self.table.columns[start + 1 : start + 2] if column is not self.table.word]
        for end, cell in enumerate(row[start + 1 :], start + 1):
            is_spaced = start and cell[:1] == " " != row[start][:1]
            if any(cell in column.values for column in others) or not (is_spaced or end <= start + surplus):
                return end
        return len(row)

    def _trimmed(self, number: int, word: str) -> str:
        if self.table.is_saved or self.table.needs.sentences:
            return word
        if "|" in word[1:] and "clue" in self.layout.roles:  # how a quiz lists the answers that it accepts
            word = word.partition("|")[0].strip()
            self.note("read with the first of several answers joined by a bar", number)
        if (bare := bare_word(word)) != word:
            self.note("read without the number, marks or note around the word", number)
        return bare

    def _add_words(self, number: int, theme: str, text: str, level: Difficulty | None) -> None:
        """A cell in a shape without clues is a word, a list of words, or the theme's picture or intro."""
        if cells.is_number(text):
            self.note("read without a number that stands alone", number)
        elif theme and cells.PICTURE.fullmatch(text):
            self._describe(number, theme, picture=text)
        elif theme and cells.is_sentence(text):
            self._describe(number, theme, intro=text)
        elif text:
            if (listed := cells.without_remark(text)) != text:
                self.note("read without the remark after its dash", number)
            words = [bare_word(word) for word in words_in(listed) or [listed.removeprefix("and ").removesuffix(".")]]
            _check_length(number, *words)
            self.entries += [Entry(0, word, "", theme, level, row=number) for word in words]
            check_limit(len(self.entries), MOST_ROWS, "words")

    def _long_scale(self, place: int) -> dict[str, Difficulty]:
        """What each number in the difficulty column means, if they go past 3: such a scale is cut into thirds."""
        values = {row[place].strip() for row in self.table.rows.values() if row[place:]}
        top = max((int(value) for value in values if re.fullmatch("[1-9]|10", value)), default=0)
        if top <= len(DIFFICULTIES):
            return {}
        top = 5 if top <= 5 else 10
        self.remark(f"Difficulty is read on a scale from 1 (easy) to {top} (hard).")
        return {str(step): DIFFICULTIES[(6 * step - 3) // (2 * top)] for step in range(1, top + 1)}

    def _theme_named(self, number: int, text: str) -> str:
        """The name in '## 2. Birds 🐦 (20 words)', whose emoji becomes the theme's picture."""
        _check_length(number, text)
        text = cells.heading_in(text) or text.strip()
        name = cells.MARKER.sub("", re.sub(r"\(\d+ words\)", "", EMOJI.sub("", text)).strip(" *:")) or text
        if (emoji := EMOJI.search(text)) and name != text:
            self._describe(number, name, picture=emoji[0])
        self._named.setdefault(name, number)
        return name

    def _describe(self, number: int, name: str, intro: str = "", picture: str = "") -> None:
        """The first intro and the first picture that a theme is given stand."""
        _check_length(number, intro, picture)
        old = self.themes.get(theme_key(name)) or Theme(name)
        theme = self.themes[theme_key(name)] = Theme(old.name, old.intro or intro, old.picture or picture)
        if intro not in ("", theme.intro) or picture not in ("", theme.picture):
            self.note("read without its intro or picture, since the theme has one already", number)


def _check_length(number: int, *texts: str) -> None:
    if max(map(len, texts)) > LONGEST_CELL:
        raise Refusal(f"Row {number} has a cell over the limit of {LONGEST_CELL:,} characters; shorten it.")
