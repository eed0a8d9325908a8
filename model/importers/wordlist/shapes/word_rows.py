"""A word on each row, with whatever else its columns say of it."""

import re
from collections.abc import Sequence
from itertools import compress

from msgspec.structs import replace

from model.entry import DIFFICULTIES, Difficulty, Entry, Origin
from model.exporters.word_list import unguarded
from model.importers.wordlist.cells import bare_word, case_of, filled, is_short, is_word, is_yes, level_of, most
from model.importers.wordlist.choices import Doubt, Role
from model.importers.wordlist.limits import LONGEST_CELL
from model.importers.wordlist.shapes.columns import CLEARLY_FEWER
from model.importers.wordlist.shapes.found import Found, check_length
from model.importers.wordlist.shapes.headings import LoneLines

NAME_THEM = "name each column's role, as in --columns word,clue,skip"
ORIGINS: dict[str, Origin] = {"bank": "bank", "library": "library"}


def read_word_rows(lines: LoneLines, with_plain: bool = False, roles: Sequence[Role] = ()) -> Found:
    reader = _RowReader(lines, tuple(roles or lines.table.roles))
    reader.read(with_plain)
    if not lines.table.is_saved:
        reader.note_guesses()
        reader.tidy_words()
    return reader.found


class _RowReader:
    def __init__(self, lines: LoneLines, roles: tuple[Role, ...]) -> None:
        self.lines, self.table, self.roles, self.width = lines, lines.table, roles, len(roles)
        self.found = Found(self.table)
        self.found.roles = roles
        words, clues = ([place for place, role in enumerate(roles) if role == name] for name in ("word", "clue"))
        self.pairs = list(zip(words, clues + [self.width] * len(words), strict=False))
        self.word, self.clue = self.pairs[0]
        self.joiner = self.table.sheet.joiner if len(words) == len(clues) == 1 and not self.table.is_saved else ""
        self.after_clue = {value for column in self.table.columns[self.clue + 1 :][:1] for value in column.values}

    def _place(self, role: Role) -> int:
        """A role that no column has points at the empty cell that ends every fitted row."""
        return self.roles.index(role) if role in self.roles else self.width

    def read(self, with_plain: bool) -> None:
        found, table, entries = self.found, self.table, self.found.entries
        rows = [(n, self._fitted(n, row), theme) for n, row, theme in found.under_headings(self.lines, with_plain)]
        levels = self._levels(rows)
        group, level, must = self._place("category"), self._place("difficulty"), self._place("must-use")
        origin, picture = self._place("origin"), self._place("picture")
        intro, theme_picture = self._place("intro"), self._place("theme-picture")
        text_of = str.strip if not table.is_saved else unguarded if table.sheet.separator else str
        above = self._themes_above_blocks()
        # To the right of the words, an empty category is more likely meant.
        carries = group < min(self.word, len(table.columns)) and table.columns[group].is_written_once
        carried = ""
        for number, row, heading in rows:
            if len("".join(row)) > LONGEST_CELL:
                check_length(number, max(compress(row, [role != "skip" for role in self.roles]), key=len))
            category = text_of(row[group]) or carried or heading
            carried = category if carries else ""
            if row[intro].strip():
                found.describe(number, category, "intro", text_of(row[intro]))
            if row[theme_picture].strip():
                found.describe(number, category, "picture", row[theme_picture].strip())
            for word, clue in self.pairs:
                if row[word].strip() or row[clue].strip() or not (above or carries or self.pairs[1:]):
                    entry = Entry(
                        len(entries) + 1,
                        text_of(row[word]),
                        text_of(row[clue]),
                        category or above.get(word, ""),
                        levels[row[level]],
                        bool(row[must]) and is_yes(row[must]),
                        ORIGINS.get(row[origin], "user"),
                        row=number,
                        picture=row[picture].strip(),
                    )
                    entries.append(entry)
        if carries:
            found.remark("A row with no category takes the one above it.")

    def _themes_above_blocks(self) -> dict[int, str]:
        """Where several columns hold words, each one's theme is its heading, or a name in the row above that."""
        table = self.table
        if not (self.pairs[1:] and table.header):
            return {}
        at = table.sheet.numbers.index(table.header_number) - table.names_its_columns
        names = table.sheet.rows[at] if at >= 0 else []
        themes = {word: "".join(names[word : word + 1]).strip() for word, _ in self.pairs}
        if not all(themes.values()):
            return {}
        number = table.sheet.numbers[at]
        self.found.notes = [note for note in self.found.notes if list(note.places) != [number]]
        return themes

    def _fitted(self, number: int, row: list[str]) -> list[str]:
        """One cell wider than the table. A row that has the table's width is never changed."""
        if len(row) == self.width:
            return [*row, ""]
        if len(row) == 1 and is_word(row[0]):  # a word that awaits its clue
            row = [""] * self.word + row
        if self.joiner and (spill := self._spill(row)):
            end = self.clue + 1 + spill
            row = [*row[: self.clue], self.joiner.join(row[self.clue : end]), *row[end:]]
            self.found.note(f"read with “{self.joiner}” as part of the clue", number)
        if filled(row[self.width :]):
            self.found.note("wider than the table, and read without the last cells", number)
        return [*row[: self.width], *[""] * (self.width - len(row)), ""]

    def _spill(self, row: list[str]) -> int:
        """How many of the cells after the clue's belong to it: those too many, and any more that a space begins."""
        rest, room = row[self.clue + 1 :], max(self.width - self.clue - 1, 0)
        while len(rest) > room and not rest[-1].strip():
            rest.pop()
        if not rest or (rest[0] in self.after_clue and not rest[0].isdigit()):  # the next column is in its place
            return 0
        spill = max(len(rest) - room, 0)
        for cell in rest[spill:] if self.table.is_tight and self.clue > self.word else ():
            if not (cell.startswith(" ") and cell.strip()) or cell.strip() in self.after_clue or level_of(cell):
                break
            spill += 1
        return spill

    def _levels(self, rows: Sequence[tuple[int, list[str], str]]) -> dict[str, Difficulty | None]:
        """What each value in the difficulty column means. A scale longer than 1 to 3 is cut into thirds."""
        place = self._place("difficulty")
        levels = {value: level_of(value) for value in {row[place] for _, row, _ in rows}}
        steps = {value: int(value) for value in levels if re.fullmatch("[1-9]|10", value.strip())}
        if (top := max(steps.values(), default=0)) > 3:
            top = 5 if top <= 5 else 10
            levels |= {value: DIFFICULTIES[(6 * step - 3) // (2 * top)] for value, step in steps.items()}
            self.found.remark(f"Difficulty is read on a scale from 1 (easy) to {top} (hard).")
        unknown = [number for number, row, _ in rows if not levels[row[place]] and row[place].strip()]
        self.found.note("left without a difficulty; write easy, medium or hard", *unknown)
        return levels

    def tidy_words(self) -> None:
        entries = self.found.entries
        for index, entry in enumerate(() if self.table.needs.sentences else entries):
            if entry.word.isalpha():
                continue
            word = entry.word
            if "|" in word[1:] and entry.clue:  # how a quiz lists the answers that it accepts
                word = word.partition("|")[0].strip()
                self.found.note("read with the first of several answers joined by a bar", entry.row)
            if bare_word(word) != word:
                self.found.note("read without the number, marks or note around the word", entry.row)
            entries[index] = replace(entry, word=bare_word(word))

    def note_guesses(self) -> None:
        """Those that a user might want to overrule, and a doubt where the words seem to be no words."""
        found, table = self.found, self.table
        by_role = dict(zip(self.roles, table.columns, strict=False))
        for column, role in zip(table.columns, self.roles, strict=False):
            texts = (row[column.index].strip() for _, row in table.rows if column.index < len(row))
            if role == "skip" and (text := column.heading or next(filter(None, texts), "")):
                found.note("not read", f"{column.index + 1} (“{text[:30]}”)", noun="column")
        if not table.header and table.choices.header is table.sheet.has_header is None and self._may_be_header():
            first = found.entries[0]
            found.note("read as a word, though it could be a header or a title", f"{first.row} (“{first.word[:30]}”)")
        if table.sheet.separator == "space" and not table.choices.separator:
            found.remark("The first word of each line is read as the answer, and the rest as its clue.")
        if table.choices.columns or not (word := by_role.get("word")):
            return
        clue = by_role.get("clue")
        if clue and word.named != "word" and clue.clue_share <= word.clue_share + CLEARLY_FEWER:
            found.remark(f"Column {word.index + 1} is read as the words, though the clues are short too.")
        if "category" in by_role and not by_role["category"].named:
            found.remark(f"Column {by_role['category'].index + 1} is read as the category.")
        found.doubt = None if table.needs.sentences else self._doubt()

    def _may_be_header(self) -> bool:
        """A header in a language that we do not know can look just like a word and a short clue."""
        first, *others = self.found.entries[:2] or [Entry(0, "")]
        if first.clue:
            return is_word(first.clue) and (" " not in first.clue or case_of(first.word) == case_of(first.clue))
        if first.category:
            return bool(others) and others[0].category != first.category
        return bool(others) and case_of(first.word) not in ("lower", self.lines.word.case)

    def _doubt(self) -> Doubt | None:
        columns = self.table.columns
        word, answers = columns[self.word], [column for column in columns if column.holds_words and column.is_full]
        is_empty = not any(entry.word for entry in self.found.entries)
        if self.found.entries and (is_empty or (word.is_labels and not word.named and not columns[0].values)):
            return Doubt("the column for the words is empty", f"fill it in, or {NAME_THEM}")
        if word.named == "word" or not word.values:
            return None
        are_clues = word.clue_share == 1 and most(lambda value: len(value.split()) > 3, word.values)
        if are_clues or not most(lambda value: is_short(value.partition("|")[0]), word.values):
            return Doubt("no column looks like a column of words", f"give --separator, or {NAME_THEM}")
        if answers[2:] and any(most(lambda value: value.endswith("?"), column.values) for column in columns):
            return Doubt(f"each question has {len(answers)} answers, and nothing says which is right", NAME_THEM)
        return None
