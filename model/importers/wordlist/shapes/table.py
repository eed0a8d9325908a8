"""A sheet with its header found and its columns given roles: what every shape starts from."""

import re
from collections.abc import Sequence
from itertools import islice, pairwise, takewhile
from statistics import mode

from model.exporters.word_list import is_saved_header
from model.importers.wordlist import cells
from model.importers.wordlist.cells import filled, heading_in, is_word, most, nearly_all
from model.importers.wordlist.choices import Choices, Needs, Role
from model.importers.wordlist.limits import MOST_COLUMNS, check_limit
from model.importers.wordlist.shapes.columns import Column, columns_of, roles_of
from model.importers.wordlist.sheet import MOST_TITLE_ROWS, Rows, Sheet
from model.importers.wordlist.vocabulary import is_column_name, level_of, mentions

NO_HEADER = -1
END_OF_NUMBER = re.compile(r"\d{3} \w|\d[\d-]*\)")  # what follows the comma in '5,280 feet' and '(3,4)'


class Table:
    """Rows go by their numbers. A long list is judged by a sample of them."""

    def __init__(self, sheet: Sheet, choices: Choices, needs: Needs) -> None:
        if not nearly_all(is_word, filled((widest := max(sheet.rows.values(), key=len))[:MOST_COLUMNS])):
            check_limit(len(widest), MOST_COLUMNS, "columns")  # only words may run on past that
        self.sheet, self.rows, self.choices, self.needs = sheet, sheet.rows, choices, needs
        self.is_saved = is_saved_header(sheet.top) and choices.header is not False  # by Gridpress, so all is data
        self._spacing = min((b - a for a, b in pairwise(islice(sheet.rows, cells.SAMPLE))), default=1)
        rows = {} if self.is_saved else sheet.rows
        self.remarks = {n for n, row in rows.items() if not row[0][:1].isalnum() and _is_remark(row)}
        self.numbers = [number for number in sheet.rows if number not in self.remarks]
        sparse = [n for n, row in rows.items() if not (row[1:] and row[0].strip() and row[1].strip())]  # for speed
        self.lone = {n: texts[0] for n in sparse if n not in self.remarks and len(texts := filled(rows[n])) == 1}
        sample = {n: sheet.rows[n][:MOST_COLUMNS] for n in cells.sample_of(self.numbers)}
        sample = {n: row for n, row in sample.items() if not heading_in(self.lone.get(n, ""))}
        self.wide = {number: row for number, row in sample.items() if number not in self.lone}
        self.header_number = self._find_header(self.wide or sample) if sample else NO_HEADER
        self.header = [cell.strip() for cell in sheet.rows.get(self.header_number, ())]
        self.columns = self._measure_columns(sample)
        self.roles: list[Role] = list(choices.columns or roles_of(self.columns, needs))
        self.roles += ["skip"] * (len(self.columns) - len(self.roles))
        self.word = self.columns[min(self.roles.index("word"), len(self.columns) - 1)]

    def has_gap_above(self, number: int) -> bool:
        """In a double-spaced list, one empty line sets nothing apart."""
        return number - self._spacing not in self.rows

    def has_gap_below(self, number: int) -> bool:
        return number + self._spacing not in self.rows

    def _find_header(self, sample: Rows) -> int:
        """A row near the top that names the word and its clue, or else the first full row, if it is unlike the rest."""
        if self.choices.header is False or self.is_saved or self.sheet.has_header:
            return NO_HEADER if self.choices.header is False else min(self.rows)
        for place, (number, row) in enumerate(islice(sample.items(), MOST_TITLE_ROWS)):
            is_apart = place < 2 or self.has_gap_above(number)  # else the rows above could be words and clues
            if cells.names_both(row) and (is_apart or cells.is_plain_header(row) or len(filled(row)) > 2):
                return number
        width = min(mode(len(filled(row)) for row in sample.values()), 3)
        first = next(number for number, row in sample.items() if len(filled(row)) >= width)
        columns = columns_of(sample[first], [row for number, row in sample.items() if number > first])
        is_header = _is_header([column for column in columns if column.heading], self.has_gap_below(first))
        return first if is_header or self.choices.header else NO_HEADER

    def _measure_columns(self, sample: Rows) -> list[Column]:
        """As many as the header names or nearly every row has, since a row with more has the separator in its clue."""
        below = {n: row for n, row in sample.items() if n > self.header_number and filled(row) != filled(self.header)}
        rows = cells.distinct(({n: r for n, r in below.items() if n in self.wide or not r[0]} or below).values())
        columns = columns_of(self.header, rows)
        if not self.sheet.joiner:
            return columns
        width = max(2, len(self.header))
        width += len(list(takewhile(lambda column: _is_own_column(column, rows, self.sheet.joiner), columns[width:])))
        in_place = [row for row in rows if not filled(row[width:])]
        return columns_of(self.header, in_place if 2 * len(in_place) >= len(rows) else rows)[:width]


def _is_remark(row: list[str]) -> bool:
    """A comment or a ruled line. A '#' with a cell to itself heads the row numbers."""
    texts = filled(row)
    return len(texts) < 3 if texts[0] == "#" else cells.is_remark("".join(texts))


def _is_header(columns: Sequence[Column], has_gap: bool) -> bool:
    """Its cells are known names; or they could be names, are written alike, and one is known or unlike its column."""
    names, first = [column.heading for column in columns], columns[0]
    if len(columns) == 1:
        is_known = is_column_name(first.heading) and (first.heading_stands_out or mentions(first.heading, "headers"))
        return bool(first.values) and (is_known or (first.named == "word" and len(first.heading.split()) < 4))
    if any(column.is_labels and column.heading in column.values for column in columns):
        return False  # it names a theme, as the rows below do
    if all(map(is_column_name, names)) and (cells.are_alike(names) or names[2:]):
        return True
    if all(map(cells.is_short, names)) and any(map(_is_unlike_column, columns)):
        return True
    # 'Creature' and 'What it means' could name a column, but 'Language of Berlin' could not.
    known = [c.heading for c in columns if c.named == "clue" or (c.named == "word" and cells.is_short(c.heading))]
    unknown = [name for name in names if not (is_column_name(name) or name in known)]
    longest = 2 if known or names[2:] else 1  # 'Emma, Actress Thompson' is an entry
    are_names = cells.are_alike(filter(cells.is_short, names)) and all(len(name.split()) <= longest for name in unknown)
    has_sign = any(c.heading_stands_out for c in columns) or any(map(is_column_name, names if names[2:] else known))
    return (are_names and has_sign and not any(map(cells.is_clue, unknown))) or (has_gap and first.heading_stands_out)


def _is_unlike_column(column: Column) -> bool:
    """Text above numbers, levels or pictures, or 'Week 3' above words."""
    is_above_data = column.kind in ("numbers", "levels", "pictures") and not level_of(column.heading)
    return len(column.values) > 1 and (is_above_data or (column.holds_words and column.heading.split()[-1].isdigit()))


def _is_own_column(column: Column, rows: Sequence[list[str]], joiner: str) -> bool:
    """False for the ends of clues: few rows have one, or only there does a space follow the mark."""
    texts = [(row[1], row[column.index]) for row in rows if filled(row[column.index :][:1])]
    is_labels = column.index == 2 and (column.kind == "levels" or (column.repeats and column.case != "lower"))
    if is_labels or nearly_all(lambda value: value.startswith("["), column.values):  # or tags
        return True
    are_ends = most(lambda pair: pair[1][0] == " " != pair[0][:1] or END_OF_NUMBER.match(pair[1]), texts)
    enough = most if joiner == "|" else nearly_all  # few clues hold a bar
    return not are_ends and len(rows) > 1 and enough(lambda row: row[column.index :], rows)
