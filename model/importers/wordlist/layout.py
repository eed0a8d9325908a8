"""Where a table's header is, how wide its rows are, and what each column is for."""

import re
from collections.abc import Sequence

from msgspec import Struct

from model.importers.wordlist.cells import (
    COMMENT,
    filled,
    heading_in,
    is_remark,
    level_of,
    mean,
    sample_of,
    usual_width,
    wordiness,
)
from model.importers.wordlist.choices import Choices, Doubt, Role, Table
from model.importers.wordlist.columns import Column, columns_of, doubt_about, is_reversible, roles_of
from model.importers.wordlist.header_row import header_index
from model.importers.wordlist.headings import is_heading, names_both
from model.importers.wordlist.limits import MOST_COLUMNS, check_limit

THOUSANDS = re.compile(r"\d{3} \w")  # what is left of '5,280 feet' after its comma


class Layout(Struct, frozen=True):
    header: list[str]  # empty if there is none
    start: int  # the index of the first row below it
    roles: tuple[Role, ...]
    samples: tuple[str, ...]
    tight: bool  # no space follows the marks between cells, so one that a space follows is part of a clue
    reversible: bool  # the clues could as well be the words
    doubt: Doubt | None


def is_aside(row: Sequence[str]) -> bool:
    """A comment or a ruled line. A '#' with a cell to itself heads the row numbers."""
    first = next((cell for cell in row if cell.strip()), "")
    if first.strip() == "#":
        return sum(map(is_heading, filled(row))) < 2
    return is_remark(first if COMMENT.match(first) else "".join(row))


def layout_of(table: Table, choices: Choices) -> Layout:
    indices = [index for index in sample_of(range(len(table.rows))) if not is_aside(table.rows[index])]
    check_limit(max(map(len, table.rows), default=0), MOST_COLUMNS, "columns")
    rows = {index: table.rows[index] for index in indices}
    full = {index: row for index, row in rows.items() if len(filled(row)) > 1}
    tight = bool(table.joiner) and mean(_has_tight_mark, list(full.values())) > 0.7
    if len(full) < 2 and not any(wordiness(filled(row)[0]) >= 0.5 for row in full.values()) and len(rows) > 3:
        full = {}  # only a title has two cells
    body = full or {index: row for index, row in rows.items() if not heading_in(filled(row)[0])}
    if tight:
        body = _with_clues_whole(body, table.joiner)
    at = header_index(body, table, choices.header)
    header = [] if at is None else [cell.strip() for cell in table.rows[at]]
    below = [row for index, row in body.items() if at is None or index > at]
    if len(below) < 2:
        below = [body.get(index, row) for index, row in rows.items() if at is None or index > at]
    columns = columns_of(header, below) or [Column(0, "", [])]
    if table.joiner:
        width = _width_without_spill(columns, header, table.joiner, tight)
        whole = [row for row in below if not filled(row[width:])]  # the others have cells out of place
        columns = (columns_of(header, whole) if 2 * len(whole) > len(below) > 4 else columns)[:width]
    roles = list(choices.columns or roles_of(columns))
    doubt = None if choices.columns else doubt_about(columns, roles)
    roles += ["skip"] * (len(columns) - len(roles))
    samples = tuple(column.heading or next(iter(column.values), "") for column in columns)
    return Layout(
        header, 0 if at is None else at + 1, tuple(roles), samples, tight, is_reversible(columns, roles), doubt
    )


def _has_tight_mark(row: Sequence[str]) -> bool:
    return any(cell[:1].strip() for cell in row[1:])


def _with_clues_whole(body: dict[int, list[str]], joiner: str) -> dict[int, list[str]]:
    """A row as wide as the table is left alone, whatever spaces it has."""
    rows = list(body.values())
    glued = {index: _glued(row, joiner) for index, row in body.items()}
    even = len(rows) > 2 and len(set(map(len, rows))) == 1
    width = len(rows[0]) if even or names_both(rows[0]) else usual_width(glued.values())
    return {index: row if len(row) == width else glued[index] for index, row in body.items()}


def _glued(row: Sequence[str], joiner: str) -> list[str]:
    cells = list(row[:1])
    for cell in row[1:]:
        if cell.startswith(" ") and cell.strip() and (len(cells) > 1 or _has_tight_mark(row)):
            cells[-1] += joiner + cell
        else:
            cells.append(cell)
    return cells


def _width_without_spill(columns: list[Column], header: Sequence[str], joiner: str, tight: bool) -> int:
    """The last columns do not count where they are only the ends of clues that hold the separator."""

    def is_real(column: Column) -> bool:
        enough = 0.25 if joiner == "|" else 0.9  # few clues hold a bar
        tags = mean(lambda cell: cell[0] == "[", column.values) > 0.9
        everywhere = column.presence > enough and len(column.cells) > 1
        return tags or not column.values or (everywhere and not all(map(THOUSANDS.match, column.values)))

    def has_labels(column: Column) -> bool:
        common = len(column.values) > 1 and column.fullness > (0.2 if tight else 0.6)
        worded = mean(lambda cell: cell[0].isalpha(), column.values) > 0.9
        return (column.levels and (common or worded)) or (column.repeats and common and worded)

    def is_pushed_out(column: Column) -> bool:
        """Labels that the shorter rows have one column earlier: 'Units' in 'mile,5,280 feet,Units'."""
        before = columns[column.index - 1]
        last = [cell for cell, after in zip(before.cells, column.cells, strict=True) if cell and not after]
        if column.index < 3 or not last:
            return False
        return any(map(level_of, last)) if column.levels else not before.levels

    width = max(2, len(header))
    real = [
        column for column in columns[width:] if is_real(column) or (has_labels(column) and not is_pushed_out(column))
    ]
    return real[-1].index + 1 if real else width
