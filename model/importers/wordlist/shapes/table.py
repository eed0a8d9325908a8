"""A sheet with its comments set aside, its header found and its columns given roles: what every shape starts from."""

import re
from collections import Counter
from itertools import islice, pairwise

from model.exporters.word_list import is_saved_header
from model.importers.wordlist import cells
from model.importers.wordlist.cells import filled, is_word, most, nearly_all, sample_of
from model.importers.wordlist.choices import Choices, Needs, Role
from model.importers.wordlist.limits import MOST_COLUMNS, check_limit
from model.importers.wordlist.shapes.columns import Column, columns_of, roles_of
from model.importers.wordlist.shapes.header import NO_HEADER, header_number
from model.importers.wordlist.sheet import Rows, Sheet
from model.importers.wordlist.vocabulary import is_column_name, level_of

HASH_HEADING = re.compile(r"#(?: +\S|[A-Z])[^#]{0,60}")
CUT_NUMBER = re.compile(r".*\d\0\d{3} \w.*|.*\([\d,-]+\0\d[\d-]*(?:\).*)?")  # '5,280 feet' or '(3,4)', cut at \0


class Table:
    def __init__(self, sheet: Sheet, choices: Choices, needs: Needs) -> None:
        if not nearly_all(is_word, filled((widest := max(sheet.rows.values(), key=len))[:MOST_COLUMNS])):
            check_limit(len(widest), MOST_COLUMNS, "columns")  # only words may run on past that
        self.sheet, self.choices, self.needs = sheet, choices, needs
        self.is_saved = is_saved_header(sheet.top) and choices.header is not False  # by Gridpress, so all is data
        self._spacing = min((b - a for a, b in pairwise(islice(sheet.rows, cells.SAMPLE))), default=1)

        rows = sheet.rows | headings if (headings := self._hash_headings()) else sheet.rows
        remarks = {n for n, row in rows.items() if not (self.is_saved or row[0][:1].isalnum()) and _is_remark(row)}
        sample = {n: rows[n][:MOST_COLUMNS] for n in sample_of(list(rows)) if n not in remarks}
        sample = {n: row for n, row in sample.items() if filled(row)[1:] or not cells.heading_in("".join(row))}
        self.wide = {number: row for number, row in sample.items() if len(filled(row)) > 1}  # a sample of them
        unquoted = [[cell for cell in row[1:] if sheet.joiner not in cell] for row in self.wide.values()]
        self._is_tight = most(lambda row: any(cell[:1].strip() for cell in row), list(filter(None, unquoted)))
        counts = Counter(cell.strip() for row in self.wide.values() for cell in row[2:])
        self.labels = {text for text, count in counts.items() if level_of(text) or (count > 1 and text[:1].isupper())}

        self.header_number = self._header_number(self.wide or sample)
        self.header = [cell.strip() for cell in rows.get(self.header_number, ())]
        self.columns = self._columns(sample)
        self.roles: list[Role] = list(choices.columns or roles_of(self.columns, needs))
        self.roles += ["skip"] * (len(self.columns) - len(self.roles))
        self.word = self.columns[min(self.roles.index("word"), len(self.columns) - 1)]
        self.remarks = {number for number in remarks if not self._opens_with_clue(rows[number])}
        self.rows = {n: row for n, row in rows.items() if n not in self.remarks} if self.remarks else rows

    def has_gap_above(self, number: int) -> bool:
        """In a double-spaced list, one empty line sets nothing apart."""
        return number - self._spacing not in self.sheet.rows

    def has_gap_below(self, number: int) -> bool:
        return number + self._spacing not in self.sheet.rows

    def glued(self, row: list[str]) -> list[str]:
        """With its clue made whole if that holds the separator, as a space after it shows in a file that has none."""
        whole = row[:1]
        for cell in row[1:]:
            is_spaced = cell[:1] == " " and cell.strip() and cell.strip() not in self.labels
            is_cut_number = CUT_NUMBER.fullmatch(f"{whole[-1][-20:]}\0{cell[:20]}")
            if self.sheet.joiner and ((is_spaced and self._is_tight and row[2:]) or is_cut_number):
                whole[-1] += self.sheet.joiner + cell
            else:
                whole.append(cell)
        return whole

    def _header_number(self, sample: Rows) -> int:
        if self.choices.header is False or not sample:
            return NO_HEADER
        if self.is_saved or self.sheet.has_header:
            return min(self.sheet.rows)
        number = header_number({number: self.glued(row) for number, row in sample.items()}, self.has_gap_below)
        return min(sample) if number == NO_HEADER and self.choices.header else number

    def _columns(self, sample: Rows) -> list[Column]:
        """As many as the header names, or as nearly every row has, and any further ones that hold labels."""
        below = {n: row for n, row in sample.items() if n > self.header_number and filled(row) != filled(self.header)}
        below = {n: row for n, row in below.items() if n in self.wide or not row[0].strip()} or below
        rows = [row if len(row) == len(self.header) else self.glued(row) for row in cells.distinct(below.values())]
        if not self.sheet.joiner:
            return columns_of(self.header, rows)
        enough = most if self.sheet.joiner == "|" else nearly_all  # few clues hold a bar
        width = max(2, len(self.header))
        for column in columns_of(self.header, rows)[width:]:
            is_reached = rows[1:] and enough(bool, [row[column.index :] for row in rows])
            is_tags = nearly_all(lambda value: value.startswith("["), column.values)
            is_labels = nearly_all(self.labels.__contains__, column.values) and not most(str.isdigit, column.values)
            if is_reached or is_tags or (is_labels and (column.index == 2 or column.kind == "levels")):
                width = column.index + 1
        in_place = [row for row in rows if not filled(row[width:])]
        return columns_of(self.header, in_place if 2 * len(in_place) > len(rows) > 4 else rows)[:width]

    def _hash_headings(self) -> Rows:
        """'# Birds' is a heading, not a comment, if the list opens with such a line and has another."""
        found: Rows = {}
        for (number, row), (_, below) in pairwise(self.sheet.rows.items()):
            if row[0].startswith("##") or not (found or _is_remark(row)):
                return {}
            text = (self.sheet.joiner or " ").join(row).strip(" ,;")
            if HASH_HEADING.fullmatch(text) and not _is_remark(below):
                found[number] = [f"## {text[1:].strip()}"]
        return found if len(found) > 1 else {}

    def _opens_with_clue(self, row: list[str]) -> bool:
        """'# of legs on a spider,eight' is no comment: it has the table's shape."""
        word = row[self.word.index] if len(row) == len(self.roles) and self.roles[0] == "clue" else ""
        return is_word(word) and not word.startswith(" ")


def _is_remark(row: list[str]) -> bool:
    """A comment or a ruled line. A '#' with a cell to itself heads the row numbers."""
    texts = filled(row)
    return sum(map(is_column_name, texts)) < 2 if texts[0] == "#" else cells.is_remark("".join(texts))
