"""Which row, if any, names the columns. The rows above it are left out, so a late one needs more evidence."""

from collections.abc import Sequence
from itertools import pairwise

from model.importers.wordlist.cells import case_of, filled, is_number, level_of, mean, usual_width, wordiness
from model.importers.wordlist.choices import Table
from model.importers.wordlist.columns import Column, columns_of
from model.importers.wordlist.headings import is_heading, is_named_throughout, is_plain_header, role_named
from model.words.answers import script_of

MOST_TITLE_ROWS = 6  # of two or more cells, such as 'Author, Jo'


def header_index(body: dict[int, list[str]], table: Table, wanted: bool | None) -> int | None:
    if not body or wanted is False:
        return None
    indices, rows = list(body), list(body.values())
    width, spaced = usual_width(map(filled, rows)), is_double_spaced(table)
    header, begun, apart = None, False, False  # begun: a row above could be a word and its clue
    for position, index in enumerate(indices[: MOST_TITLE_ROWS + 1]):
        row, below = rows[position], rows[position + 1 :]
        if is_named_throughout(row) and (not begun or _stands_out(row, below, apart, position)):
            return index
        apart = not spaced and index + 1 < len(table.numbers) and table.numbers[index + 1] > table.numbers[index] + 1
        if not begun and _header_evidence(row, below, apart) >= 2:
            header = index
        begun |= len(filled(row)) >= width and max(map(wordiness, row)) >= 0.5 and bool(position or not apart)
    return indices[0] if wanted and header is None else header


def _stands_out(row: Sequence[str], below: Sequence[Sequence[str]], gap_above: bool, position: int) -> bool:
    if is_plain_header(row) and position < 3:
        return True
    columns = [column for column in columns_of(row, below) if column.heading and len(column.values) > 1]
    alike = len(set(map(case_of, filter(is_heading, filled(row))))) == 1
    return sum(map(is_heading, row)) >= 3 or (alike and (gap_above or any(map(_has_other_case, columns))))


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
