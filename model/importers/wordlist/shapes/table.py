"""A sheet with its comments, titles and header set aside: what every shape starts from."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

from msgspec.structs import replace

from model.exporters.word_list import is_saved_header
from model.importers.wordlist import cells
from model.importers.wordlist.cells import filled, is_word, level_of, most, nearly_all, sample_of
from model.importers.wordlist.choices import Choices, Needs, Role
from model.importers.wordlist.limits import MOST_COLUMNS, check_limit
from model.importers.wordlist.names import is_column_name, is_plain_header, names_in, role_named
from model.importers.wordlist.shapes.columns import Column, columns_of, roles_of
from model.importers.wordlist.shapes.header import header_position
from model.importers.wordlist.sheet import Note, Sheet

Row = tuple[int, list[str]]  # its number and its cells

HASH_HEADING = re.compile(r"#(?: +\S|[A-Z])[^#]{0,60}")
CUT_NUMBER = re.compile(r".*\d\0\d{3} \w.*|.*\([\d,-]+\0\d[\d-]*(?:\).*)?")  # '5,280 feet' or '(3,4)', cut at \0


class Table:
    def __init__(self, sheet: Sheet, choices: Choices, needs: Needs) -> None:
        if not nearly_all(is_word, filled((widest := max(sheet.rows, key=len))[:MOST_COLUMNS])):  # words may run on
            check_limit(len(widest), MOST_COLUMNS, "columns")
        self.sheet, self.choices, self.needs = sheet, choices, needs
        self.is_saved = is_saved_header(sheet.rows[0]) and choices.header is not False  # by Gridpress, so all is data
        self._step = min((below - number for number, below in pairwise(sheet.numbers[: cells.SAMPLE])), default=1)
        sample = [(sheet.numbers[at], sheet.rows[at][:MOST_COLUMNS]) for at in sample_of(range(len(sheet.rows)))]
        sample = [(n, row) for n, row in sample if not (_is_remark(row) or _is_marked_heading(row))]
        wide = [(number, row) for number, row in sample if len(filled(row)) > 1]
        self.is_tight = most(lambda row: any(cell[:1].strip() for cell in row[1][1:]), wide)  # no space after its marks
        self.header_number, self.header = self._header(wide or sample)
        below = [row for n, row in sample if n > self.header_number and (filled(row)[1:] or not row[0].strip())]
        below = below or [row for number, row in sample if number > self.header_number]
        self.sample = [list(row) for row in dict.fromkeys(map(tuple, below)) if filled(row) != filled(self.header)]
        self.columns = self._columns()
        self.roles: list[Role] = list(choices.columns or roles_of(self.columns, needs))
        self.roles += ["skip"] * (len(self.columns) - len(self.roles))
        self.notes: list[Note] = []
        self.rows = self._body()

    def has_gap(self, upper: int, lower: int) -> bool:
        """Between two row numbers. In a double-spaced list, one empty line sets nothing apart."""
        return lower - upper > self._step

    @cached_property
    def names_its_columns(self) -> bool:
        """True if the header says what the columns are for, and so is no row of themes."""
        names = filled(self.header)
        numbered = {names_in(name) for name in names[1:] if name[-1].isdigit()}  # 'Theme, Word 1, Word 2'
        counts_words = len(names) > 2 and len(numbered) == 1 and not names[0][-1].isdigit()
        roles = [role_named(name) if is_column_name(name) else None for name in names]
        known = sum(map(is_column_name, names))  # one among several may be a theme: 'Music, Words, Sport'
        return counts_words or "clue" in roles or roles[:1] == ["word"] or known >= (len(names) if names[2:] else 1)

    @cached_property
    def as_grid(self) -> "Table":
        """For shapes in which the first row is data, unless it names the columns."""
        keep = not self.header or self.names_its_columns or self.choices.header
        return self if keep else Table(self.sheet, replace(self.choices, header=False), self.needs)

    def _header(self, rows: Sequence[Row]) -> tuple[int, list[str]]:
        wanted = self.sheet.has_header if self.choices.header is None else self.choices.header
        if self.is_saved or (wanted and self.sheet.has_header):
            return self.sheet.numbers[0], [cell.strip() for cell in self.sheet.rows[0]]
        if wanted is False or not rows:
            return -1, []
        numbers = [number for number, _ in rows]
        following = dict(pairwise(self.sheet.numbers[: cells.SAMPLE]))
        glued = self._glued([row for _, row in rows])
        at = header_position(glued, lambda n: self.has_gap(numbers[n], following.get(numbers[n], numbers[n])))
        if at is None and not wanted:
            return -1, []
        return numbers[at or 0], [cell.strip() for cell in rows[at or 0][1]]

    def _glued(self, rows: list[list[str]]) -> list[list[str]]:
        """With clues made whole where they hold the separator: a space after it shows that, in a file that has none."""
        if not self.sheet.joiner:
            return rows
        counts = Counter(cell.strip() for row in rows for cell in row[2:])
        labels = {text for text, count in counts.items() if level_of(text) or (count > 1 and text[:1].isupper())}
        glued = []
        for row in rows:
            whole = row[:1]
            for cell in row[1:]:
                spaced = self.is_tight and cell.startswith(" ") and cell.strip() and cell.strip() not in labels
                if (spaced and row[2:]) or CUT_NUMBER.fullmatch(f"{whole[-1][-20:]}\0{cell[:20]}"):
                    whole[-1] += self.sheet.joiner + cell
                else:
                    whole.append(cell)
            glued.append(whole)
        return glued

    def _columns(self) -> list[Column]:
        """As many as the header names, or as nearly every row has, and any further ones that hold labels."""
        if not self.sheet.joiner:
            return columns_of(self.header, self.sample)
        glued = self._glued(self.sample)
        rows = [row if len(row) == len(self.header) else whole for row, whole in zip(self.sample, glued, strict=True)]
        enough = most if self.sheet.joiner == "|" else nearly_all  # few clues hold a bar
        width = max(2, len(self.header))
        for column in columns_of(self.header, rows)[width:]:
            is_reached = enough(lambda row: column.index < len(row), rows) and rows[1:]  # noqa: B023
            is_tags = nearly_all(lambda value: value.startswith("["), column.values)
            is_labels = column.index == 2 and column.is_labels and column.is_text and column.case != "lower"
            if is_reached or is_tags or is_labels or (column.is_levels and not column.is_numbers):
                width = column.index + 1
        in_place = [row for row in rows if not filled(row[width:])]
        return columns_of(self.header, in_place if 2 * len(in_place) > len(rows) > 4 else rows)[:width]

    def _body(self) -> list[Row]:
        """Lines that stand alone above the header stay, since one may head the first group."""
        rows = list(zip(self.sheet.numbers, self.sheet.rows, strict=True))
        if self.is_saved:
            return rows[1:]
        header, hashes = filled(self.header), self._hash_headings(rows)
        body, comments, titles, repeats = [], [], [], []
        for number, row in rows:
            if number in hashes:
                body.append((number, [hashes[number]]))
            elif not row[0][:1].isalnum() and _is_remark(row) and not self._opens_with_clue(row):
                comments += [number] if any(map(str.isalnum, "".join(row))) else []
            elif number < self.header_number and len(filled(row)) > 1:
                titles.append(number)
            elif header and row[0].strip() == self.header[0] and filled(row) == header:
                repeats += [number] if number != self.header_number else []
            else:
                body.append((number, row))
        if self.header and self.choices.header is None and self.header_number and not is_plain_header(self.header):
            self.notes.append(Note("read as the header", [f"{self.header_number} (“{', '.join(header)[:50]}”)"]))
        self.notes.append(Note("read as a title, not as a word", titles))
        self.notes.append(Note("read as a comment, not as a word", comments))
        self.notes.append(Note("read as the header again, not as a word", repeats))
        return body

    def _hash_headings(self, rows: Sequence[Row]) -> dict[int, str]:
        """'# Birds' is a heading, not a comment, if the list opens with such a line and has another."""
        found, opens = {}, False
        for (number, row), (_, below) in pairwise(rows):
            if row[0].startswith("##") or not (opens or _is_remark(row)):
                return {}
            text = (self.sheet.joiner or " ").join(row).strip(" ,;") if row[0].startswith("#") else ""
            if HASH_HEADING.fullmatch(text) and not _is_remark(below):
                found[number], opens = f"## {text[1:].strip()}", True
        return found if len(found) > 1 else {}

    def _opens_with_clue(self, row: Sequence[str]) -> bool:
        """'# of legs on a spider,eight' is no comment: it has the table's shape."""
        word = self.roles.index("word")
        shaped = len(row) == len(self.roles) and self.roles[0] == "clue"
        return shaped and is_word(row[word]) and not row[word].startswith(" ")


def _is_remark(row: Sequence[str]) -> bool:
    """A comment or a ruled line. A '#' with a cell to itself heads the row numbers."""
    first = next((cell for cell in row if cell.strip()), "")
    if first.strip() == "#":
        return sum(map(is_column_name, filled(row))) < 2
    return cells.is_remark(first if cells.COMMENT.match(first) else "".join(row))


def _is_marked_heading(row: Sequence[str]) -> bool:
    return len(texts := filled(row)) == 1 and bool(cells.heading_in(texts[0]))
