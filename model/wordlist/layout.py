"""Where a table's header is, how wide its rows are, and what each column is for."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise

from msgspec import Struct

from model.answers import script_of
from model.wordlist.cells import (
    COMMENT,
    case_of,
    filled,
    heading_in,
    is_number,
    is_remark,
    level_of,
    mean,
    sample_of,
    wordiness,
)
from model.wordlist.choices import Choices, Doubt, Role, Table
from model.wordlist.columns import Column, columns_of, doubt_about, is_reversible, roles_of
from model.wordlist.headings import is_heading, is_plain_header, names_both, role_named
from model.wordlist.limits import MOST_COLUMNS, check_limit

MOST_TITLE_ROWS = 6  # of two or more cells, such as 'Author, Jo'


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
    at = _header_index(body, table, choices.header)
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
    width = len(rows[0]) if even or names_both(rows[0]) else _usual_width(glued.values())
    return {index: row if len(row) == width else glued[index] for index, row in body.items()}


def _usual_width(rows: Iterable[Sequence[str]]) -> int:
    return Counter(map(len, rows)).most_common(1)[0][0]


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
        return tags or not column.values or (column.presence > enough and len(column.cells) > 1)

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
        return before.named == "difficulty" or any(map(level_of, last)) if column.levels else not before.levels

    width = max(2, len(header))
    real = [
        column for column in columns[width:] if is_real(column) or (has_labels(column) and not is_pushed_out(column))
    ]
    return real[-1].index + 1 if real else width


def _header_index(body: dict[int, list[str]], table: Table, wanted: bool | None) -> int | None:
    if not body or wanted is False:
        return None
    indices, rows = list(body), list(body.values())
    width = _usual_width(map(filled, rows))
    spaced, header, begun = is_double_spaced(table), None, False
    for position, index in enumerate(indices[: MOST_TITLE_ROWS + 1]):
        row = rows[position]
        # Below rows that could be words and clues, a header is believed only if it is plain and near the top.
        if (is_plain_header(row) and (position < 3 or not begun)) or (not begun and _is_named_throughout(row)):
            return index
        apart = not spaced and index + 1 < len(table.numbers) and table.numbers[index + 1] > table.numbers[index] + 1
        if not begun and _header_evidence(row, rows[position + 1 :], apart) >= 2:
            header = index
        if apart and position + 1 < len(rows) and _is_named_throughout(rows[position + 1]):
            begun = False
        elif len(filled(row)) >= width and max(map(wordiness, row)) >= 0.5 and (position or not apart):
            begun = True
    return indices[0] if wanted and header is None else header


def _is_named_throughout(row: Sequence[str]) -> bool:
    """'Term,Definition' is; 'solution,Explanation' is written as a word and its clue are."""
    names = [cell for cell in filled(row) if is_heading(cell)]
    return names_both(row) and (len(names) > 2 or len(set(map(case_of, names))) == 1)


def is_double_spaced(table: Table) -> bool:
    """Then an empty line sets nothing apart."""
    return mean(lambda pair: pair[1] > pair[0] + 1, list(pairwise(table.numbers[:100]))) > 0.7


def _header_evidence(row: Sequence[str], below: Sequence[Sequence[str]], apart: bool) -> float:
    """2 or more for a header. Each sign alone could be chance: 'Answer,Reply to a letter' is a fair first row."""
    if any(is_number(cell) or len(cell.split()) > (6 if role_named(cell) else 3) for cell in filled(row)):
        return 0.0
    columns = [column for column in columns_of(row, below) if column.heading]
    if len(columns) == 1:  # a bare list has no second cell to agree with the first
        return 2.0 if is_heading(columns[0].heading) and columns[0].named == "word" and below else 0.0
    evidence = sum(is_heading(c.heading) for c in columns if len(columns) > 2 or c.named in (None, "word", "clue"))
    evidence += 2 * any(len(column.values) > 1 and _is_other_kind(column) for column in columns)
    uniform = len({case_of(column.heading) for column in columns}) == 1
    columns = [column for column in columns if len(column.values) > 2]
    if not uniform and columns and not any(map(_has_other_case, columns)):
        return evidence - 1  # 'tip,Hint' is written as the rows below it are
    if (uniform or apart) and any(map(_has_other_case, columns)):
        evidence += 1 + apart
    return evidence + (uniform and any(map(_is_shorter, columns)))


def _has_other_case(column: Column) -> bool:
    return all(case_of(value) != case_of(column.heading) for value in column.values)


def _is_shorter(column: Column) -> bool:
    """A name above a column of sentences."""
    sentences = mean(lambda value: " " in value, column.values)
    return sentences > 0.7 if is_heading(column.heading) == 1 else " " not in column.heading and sentences > 0.97


def _is_other_kind(column: Column) -> bool:
    """Text above numbers or levels, 'Week 3' above words, or Latin letters above another alphabet."""
    if column.holds_words and column.heading.rpartition(" ")[2].isdigit():
        return True
    if column.levels:
        return not level_of(column.heading) and all(map(level_of, column.values))
    if all(map(is_number, column.values)):
        return True
    return column.heading.isascii() and all(
        value[0].isalpha() and script_of(value[0]) != "Latin" for value in column.values
    )
