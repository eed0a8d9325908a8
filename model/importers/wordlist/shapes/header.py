"""Which row, if any, names the columns. The rows above it are titles, so a late one needs more to go on."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from model.importers.wordlist.cells import (
    are_alike,
    filled,
    is_clue,
    is_plain_header,
    is_prose,
    is_short,
    names_both,
    nearly_all,
    usual,
)
from model.importers.wordlist.shapes.columns import Column, columns_of
from model.importers.wordlist.sheet import Rows
from model.importers.wordlist.vocabulary import is_column_name, level_of
from model.words.answers import script_of

NO_HEADER = -1
MOST_TITLE_ROWS = 6  # of two or more cells, such as 'Author, Jo'


def header_number(rows: Rows, has_gap_below: Callable[[int], bool]) -> int:
    body = list(rows.values())
    width = usual(len(filled(row)) for row in body)
    header = NO_HEADER
    has_begun = False  # a row above could be a word and its clue
    for position, (above, number) in enumerate(pairwise([NO_HEADER, *list(rows)[: MOST_TITLE_ROWS + 1]])):
        row = rows[number]
        if has_begun and not names_both(row):
            continue
        columns = [column for column in columns_of(row, body[position + 1 :]) if column.heading]
        is_apart = not has_begun or above == header or has_gap_below(above)
        stands_out = is_plain_header(row) or len(columns) > 2 or any(column.heading_stands_out for column in columns)
        if names_both(row) and (is_apart or stands_out):
            return number
        if not has_begun and _is_header(columns, has_gap_below(number)):
            header, has_begun = number, all(map(is_column_name, filled(row)))
        is_title = position == 0 and has_gap_below(number)
        has_begun |= len(columns) >= width and any(map(is_short, row)) and not is_title
    return header


def _is_header(columns: Sequence[Column], has_gap: bool) -> bool:
    """A header's cells are all column names, or one is of another kind than its column, or two lesser signs show.

    One sign could be chance: 'Paris,Capital of France' is a fair first row, and so is 'cat,Pet'.
    """
    names = [column.heading for column in columns]
    if not all(is_short(name.rstrip(":")) or is_column_name(name) for name in names):
        return False
    if len(columns) == 1:
        return columns[0].named == "word" and bool(columns[0].values) and len(names[0].split()) < 4
    if any(column.is_labels and column.heading in column.values for column in columns):
        return False  # it names a theme, as the rows below do
    if any(map(_is_one_of_its_clues, columns)):
        return False
    alike = are_alike(names)
    if (all(map(is_column_name, names)) and (alike or names[2:])) or any(map(_is_other_kind, columns)):
        return True
    by_case = sum(column.heading_stands_out for column in columns)
    by_name = sum(is_column_name(column.heading) or column.named == "word" for column in columns)
    above_labels = any(column.is_labels for column in columns)
    above_phrases = any(" " not in c.heading and nearly_all(lambda value: " " in value, c.values) for c in columns)
    return bool(alike or by_case) and by_case + by_name + has_gap + alike * (above_labels + above_phrases) >= 2


def _is_one_of_its_clues(column: Column) -> bool:
    """'Language of Berlin' above clues, but not 'Meaning in English'."""
    if column.named == "clue" or is_column_name(column.heading) or column.holds_words or column.is_labels:
        return False
    return column.kind == "text" and (is_clue(column.heading) or is_prose(column.heading))


def _is_other_kind(column: Column) -> bool:
    """Text above numbers, levels or pictures, 'Week 3' above words, or Latin letters above another alphabet."""
    heading = column.heading
    is_above_data = column.kind in ("numbers", "levels", "pictures") and not level_of(heading)
    is_numbered = column.holds_words and heading.rpartition(" ")[2].isdigit()
    is_foreign = heading.isascii() and all(v[0].isalpha() and script_of(v[0]) != "Latin" for v in column.values)
    return len(column.values) > 1 and (is_above_data or is_numbered or is_foreign)
