"""Shapes with several words to a row: a column or a row for each theme, or words that simply run on."""

from collections.abc import Sequence

from model.entry import Difficulty, Entry
from model.importers.wordlist import cells
from model.importers.wordlist.cells import case_of, filled, words_in
from model.importers.wordlist.limits import MOST_ROWS, check_limit
from model.importers.wordlist.shapes.found import Found, check_length
from model.importers.wordlist.shapes.grid import Grid
from model.importers.wordlist.vocabulary import level_of

Cell = tuple[int, str]  # its row's number and its text


def read_theme_columns(grid: Grid) -> Found:
    """A row after a gap that is written as the first one is begins further themes."""
    found, start = Found(grid, uses_header=False), min(grid.wide, default=0)
    places = {column.index for column in grid.text_columns if not column.is_constant} or range(len(grid.columns))
    cases = {case_of(column.heading) for column in grid.text_columns} - {column.case for column in grid.text_columns}
    groups: dict[tuple[int, int], list[Cell]] = {}
    for number, row, _ in found.rows({number: "title" for number in grid.lines.texts if number < start}):
        start = number if grid.has_gap_above(number) and cases >= set(map(case_of, filled(row))) else start
        for place, cell in enumerate(row):
            if cell.strip() and place in places:
                groups.setdefault((start, place), []).append((number, cell.strip()))
            elif cell.strip():
                found.note("read without a cell that is in no theme's column", number)
    are_levels = all(level_of(name) and not name.isdigit() for (_, name), *_ in groups.values())
    for (number, name), *members in groups.values():
        theme = "" if are_levels else found.theme_named(number, name)
        _add_words(found, number, theme, members, level_of(name) if are_levels else None)
    return found


def read_theme_rows(grid: Grid) -> Found:
    """A line that holds only more words goes on from the line above."""
    found, theme = Found(grid, grid.is_headed or bool(grid.choices.header)), ""
    for number, row, _ in found.rows({}):
        by_role = grid.cells_by_role(row)
        names, texts = by_role["category"], by_role["word"]
        if not texts and not (theme and names and words_in(names[0])):
            found.note("left out, since it has no words after its name", number)
        elif not theme and len(texts) == 1 and not words_in(texts[0]) and grid.body[1:]:  # 'Konu, Kelimeler'
            found.note("read as the header", number)
        else:
            theme = found.theme_named(number, names[0]) if names and texts else theme
            for role in sorted(by_role.keys() & {"intro", "picture", "theme-picture"}):
                found.describe(number, theme, role.removeprefix("theme-"), " ".join(by_role[role]))
            level = level_of("".join(by_role.get("difficulty", "")))
            _add_words(found, number, theme, [(number, text) for text in texts or names], level)
    for column, role in grid.row_roles.items():
        if role in ("skip", "must-use", "origin"):
            found.note_unread(column)
    return found


def read_all_words(grid: Grid, with_plain_headings: bool = False) -> Found:
    found = Found(grid, grid.is_headed or bool(grid.choices.header))
    for number, row, theme in found.rows(grid.lines.meanings(with_plain_headings or grid.lines.are_set_apart)):
        texts = [text.removeprefix("and ").removesuffix(".") for text in filled(row)]
        _add_words(found, number, theme, [(number, text) for text in texts])
    found.remark("Every cell is read as a word of its own, with no clue.")
    if len(grid.sheet.rows) == 1 and all(text[0].isupper() for text in filled(grid.sheet.top)):
        found.remark("If those are the names of themes, type each theme's words under its name.")
    return found


def _add_words(found: Found, start: int, theme: str, members: Sequence[Cell], level: Difficulty | None = None) -> None:
    """Each cell is a word, a list of words, the theme's picture or, before the words or after them, its intro."""
    count = len(found.entries)
    for position, (number, text) in enumerate(members, 1):
        # After the words, only its full stop tells an intro from a long phrase.
        is_outside = len(found.entries) == count or (position == len(members) and text.endswith((".", "!", "?")))
        if cells.is_number(text):
            found.note("read without a number that stands alone", number)
        elif theme and cells.PICTURE.fullmatch(text):
            found.describe(number, theme, "picture", text)
        elif theme and is_outside and members[1:] and cells.is_sentence(text):
            found.describe(number, theme, "intro", text)
        else:
            words = [text] if text.isalpha() else list(map(cells.bare_word, words_in(text) or [text]))
            check_length(number, words)
            found.entries += [Entry(0, word, "", theme, level, row=number) for word in words]
    check_limit(len(found.entries), MOST_ROWS, "words")
    if len(found.entries) == count:
        found.note("read with a theme that has no words", start)
