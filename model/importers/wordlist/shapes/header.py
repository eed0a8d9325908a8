"""Which row, if any, names the columns. The rows above it are titles, so a late one needs more to go on."""

from collections.abc import Callable, Sequence

from model.importers.wordlist.cells import case_of, filled, is_number, is_short, is_word, level_of, nearly_all, usual
from model.importers.wordlist.names import is_column_name, is_plain_header, names_both
from model.importers.wordlist.shapes.columns import Column, columns_of
from model.words.answers import script_of

MOST_TITLE_ROWS = 6  # of two or more cells, such as 'Author, Jo'


def header_position(rows: Sequence[list[str]], has_gap_below: Callable[[int], bool]) -> int | None:
    width = usual(len(filled(row)) for row in rows)
    header, begun = None, False  # begun: a row above could be a word and its clue
    for position, row in enumerate(rows[: MOST_TITLE_ROWS + 1]):
        columns = [column for column in columns_of(row, rows[position + 1 :]) if column.heading]
        if names_both(row) and (not begun or is_plain_header(row) or len(columns) > 2):
            return position
        if names_both(row) and (has_gap_below(position - 1) or any(map(has_other_case, columns))):
            return position
        if not begun and _is_header(columns, has_gap_below(position)):
            header, begun = position, all(map(is_column_name, filled(row)))
        begun |= len(columns) >= width and any(map(is_short, row)) and (position > 0 or not has_gap_below(0))
    return header


def _is_header(columns: Sequence[Column], has_gap: bool) -> bool:
    """A header's cells are all column names, or are text above numbers, or show two lesser signs.

    One sign could be chance: 'Paris,Capital of France' is a fair first row, and so is 'cat,Pet'.
    """
    names = [column.heading for column in columns]
    if not all(is_short(name.rstrip(":")) or is_column_name(name) for name in names):
        return False
    if len(columns) == 1:
        return columns[0].named == "word" and bool(columns[0].values) and len(names[0].split()) < 4
    alike = len(set(map(case_of, names))) == 1
    if (all(map(is_column_name, names)) and (alike or names[2:])) or any(map(_is_other_kind, columns)):
        return True
    signs = sum(map(has_other_case, columns))
    if not (alike or signs):
        return False  # 'tip,Hint' is written as the rows below it are
    signs += sum(is_column_name(column.heading) or column.named == "word" for column in columns)
    signs += alike and any(column.is_labels and column.heading not in column.values for column in columns)
    return signs + has_gap + (alike and any(map(_is_above_phrases, columns))) >= 2


def has_other_case(column: Column) -> bool:
    case = case_of(column.heading)
    return len(column.values) > 1 and nearly_all(lambda value: case_of(value) != case, column.values)


def _is_above_phrases(column: Column) -> bool:
    return " " not in column.heading and nearly_all(lambda value: " " in value, column.values)


def _is_other_kind(column: Column) -> bool:
    """Text above numbers, levels or pictures, 'Week 3' above words, or Latin letters above another alphabet."""
    if len(column.values) < 2:
        return False
    if column.is_levels or column.is_pictures:
        return not level_of(column.heading) and is_word(column.heading)
    if column.holds_words and column.heading.rpartition(" ")[2].isdigit():
        return True
    foreign = all(value[0].isalpha() and script_of(value[0]) != "Latin" for value in column.values)
    return all(map(is_number, column.values)) or (foreign and column.heading.isascii())
