"""Shapes with several words to a row: a column or a row for each theme, or words that simply run on."""

from collections.abc import Sequence
from functools import cached_property

from msgspec.structs import replace

from model.entry import Difficulty
from model.importers.wordlist import cells
from model.importers.wordlist.cells import case_of, filled, is_short, level_of, most, nearly_all, words_in
from model.importers.wordlist.choices import Role
from model.importers.wordlist.files.marks import DELIMITERS
from model.importers.wordlist.names import TITLES, is_column_name, names_in, role_named
from model.importers.wordlist.shapes.columns import Column, columns_of
from model.importers.wordlist.shapes.found import Fit, Found
from model.importers.wordlist.shapes.header import has_other_case
from model.importers.wordlist.shapes.headings import LoneLines
from model.importers.wordlist.shapes.table import Table
from model.importers.wordlist.sheet import Sheet

# Fewer words than this after a name could as well be its translations or synonyms.
FEWEST_IN_THEME = 3
PLAINLY_A_THEME = 5


class Grid:
    """What the tests of fit need to know of a table's cells, taken as they were cut."""

    def __init__(self, table: Table) -> None:
        self.table, self.lines, self.needs_clues = table, LoneLines(table), table.needs.clues
        self.rows = [row for row in table.as_grid.sample if len(filled(row)) > 1]
        self.top = self.rows[0] if self.rows else []
        columns = [column for column in columns_of(self.top, self.rows[1:]) if column.is_full or column.heading]
        columns = [column for column in columns if column.is_text or column.is_levels or not column.values]
        self.columns = [column for column in columns if not nearly_all(is_column_name, column.values)]  # 'Word 1'

    def _holds_clues(self, column: Column) -> bool:
        """'Polar bear' could be a word or a clue, so only what the user is making can tell."""
        is_unlike = self.needs_clues or column.case != self.columns[0].case
        return most(lambda value: len(value.split()) > 2 or (is_unlike and cells.is_clue(value)), column.values)

    @cached_property
    def is_all_words(self) -> bool:
        """True if no header names the columns, and the cells hold words where clues or labels would be."""
        texts = [text for row in self.rows for text in filled(row) if not cells.is_number(text)]
        texts = [text for text in texts if not cells.is_picture(text)]
        if self.table.names_its_columns or not nearly_all(lambda text: is_short(text) or words_in(text), texts):
            return False
        if any(most(lambda value: value.endswith("?"), column.values) for column in self.columns):
            return False
        plain = [c for c in self.columns if not (self._holds_clues(c) or c.is_levels or cells.repeats(c.values))]
        return len(plain) >= (2 if len(plain) == len(self.columns) else FEWEST_IN_THEME)

    @cached_property
    def top_stands_out(self) -> bool:
        """True if the first row is written unlike most columns below it, or is 'Week 1, Week 2' or 'Easy, Hard'."""
        names = [column.heading for column in self.columns]
        alike = len(set(map(case_of, names))) == 1
        unlike = [column for column in self.columns if has_other_case(column)]
        by_name = all(map(level_of, names)) or all(name[-1:].isdigit() for name in names)
        return by_name or (alike and 2 * len(unlike) >= len(names))

    @cached_property
    def left_stands_out(self) -> bool:
        """True if the rows' first cells are written alike, and unlike the words of most rows."""
        rows = [[text for text in filled(row) if not cells.is_number(text)] or [""] for row in self.rows]
        names = {case_of(row[0]) for row in rows}
        words = [[word for text in row[1:] for word in words_in(text) or [text]] for row in rows]
        return len(names) == 1 and most(lambda own: most(lambda word: case_of(word) not in names, own), words)

    @cached_property
    def is_flashcards(self) -> bool:
        """Two columns with no heading are words and clues, if clues are needed or the two are written differently."""
        if len(self.columns) == 2 and self.table.sheet.separator not in (None, "spaces", *DELIMITERS):
            return True  # nobody types a dash or a colon between columns
        if len(self.columns) != 2 or self.top_stands_out or len(self.columns[0].values) < len(self.columns[1].values):
            return False
        return self.needs_clues or self.columns[0].case != self.columns[1].case


def theme_columns_fit(grid: Grid) -> Fit:
    if not grid.is_all_words or grid.is_flashcards or len(grid.rows) < 2 or grid.table.choices.header is False:
        return Fit.NO
    if grid.lines.marked[1:]:
        return Fit.NO
    has_holes = any("" in column.cells[: len(column.values)] for column in grid.columns)
    if not all(column.heading for column in grid.columns) or (has_holes and not grid.top_stands_out):
        return Fit.NO
    is_plain = grid.top_stands_out and not grid.left_stands_out
    is_plain &= not any(cells.repeats(column.values) for column in grid.columns)
    # Two columns of one length could be flashcards under a header in a language that we do not know.
    is_ragged = len({len(column.values) for column in grid.columns}) > 1 and not grid.needs_clues
    is_plain &= len(grid.columns) > 2 or is_ragged or all(level_of(column.heading) for column in grid.columns)
    return Fit.PLAIN if is_plain else Fit.POSSIBLE


def read_theme_columns(grid: Grid) -> Found:
    """A row after a gap that is written as the first one is begins further themes."""
    found = Found(grid.table.as_grid)
    rows = found.table.rows
    start = next((position for position, (_, row) in enumerate(rows) if len(filled(row)) > 1), 0)
    found.note("read as a title, not as a word", *(number for number, _ in rows[:start]))
    places = {column.index for column in grid.columns} or {0}
    cases = {case_of(column.heading) for column in grid.columns} - {column.case for column in grid.columns}
    groups: list[list[tuple[int, str]]] = []
    current: dict[int, list[tuple[int, str]]] = {}
    for position, (number, row) in enumerate(rows[start:], start):
        if current and found.table.has_gap(rows[position - 1][0], number) and cases >= set(map(case_of, filled(row))):
            current = {}
        for place, cell in enumerate(row):
            if cell.strip() and place not in places:
                found.note("read without a cell that is in no theme's column", number)
            elif cell.strip():
                if place not in current:
                    groups.append(current.setdefault(place, []))
                current[place].append((number, cell.strip()))
    are_levels = all(level_of(group[0][1]) and not group[0][1].isdigit() for group in groups)
    for (number, name), *members in groups:
        theme = "" if are_levels else found.theme_named(number, name)
        _add_theme(found, number, theme, members, level_of(name) if are_levels else None)
    return found


def with_names_apart(sheet: Sheet) -> Sheet:
    """A spreadsheet opens 'Birds: robin, heron, finch' with the name and the first word in one cell."""
    rows = [row for row in cells.sample_of(sheet.rows) if len(filled(row)) > 1]
    if not nearly_all(lambda row: ": " in row[0] and row[2:] and nearly_all(is_short, filled(row[1:])), rows):
        return sheet
    return replace(sheet, rows=[[*row[0].split(": ", 1), *row[1:]] for row in sheet.rows])


def theme_rows_fit(grid: Grid) -> Fit:
    roles = _roles_in_theme_row(grid.table)
    rows = [[text for text, role in zip(row, roles, strict=False) if role in ("word", "category")] for row in grid.rows]
    rows = [[text for text in filled(row) if not cells.is_number(text)] for row in rows]
    if not nearly_all(lambda row: row and not row[0].endswith("?") and not cells.is_sentence(row[0]), rows):
        return Fit.NO
    in_lists = [sum(len(words_in(text)) for text in row[1:]) for row in rows]
    in_cells = [sum(map(is_short, row[1:])) for row in rows]
    is_listed = nearly_all(bool, in_lists)
    counts = in_lists if is_listed else in_cells
    size = sorted(counts)[len(counts) // 2]
    if grid.table.names_its_columns:
        return Fit.PLAIN if "category" in roles and size > 1 and _has_word_columns(grid.table, is_listed) else Fit.NO
    if is_listed:  # 'abate: lessen, ease, subside' is a word and its clue
        if grid.needs_clues:
            return Fit.POSSIBLE if size >= FEWEST_IN_THEME else Fit.NO
        return Fit.PLAIN if size >= (FEWEST_IN_THEME if grid.left_stands_out else PLAINLY_A_THEME) else Fit.POSSIBLE
    has_intros = most(lambda row: any(map(cells.is_sentence, row[1:])), rows) and size >= FEWEST_IN_THEME
    has_intros &= not any(column.is_labels or column.is_levels for column in grid.columns)
    if not (has_intros or grid.is_all_words) or size < 2 or not all(row[0].strip() for row in grid.rows if grid.top[0]):
        return Fit.NO
    if len(rows) == 1:
        return Fit.POSSIBLE if grid.left_stands_out else Fit.NO
    is_plain = size > FEWEST_IN_THEME and (has_intros or (grid.left_stands_out and not grid.top_stands_out))
    return Fit.PLAIN if is_plain else Fit.POSSIBLE


def _has_word_columns(table: Table, is_listed: bool) -> bool:
    """True for 'Theme, Word 1, Word 2' and 'Theme, Words'; false for 'Theme, Word, Translation'."""
    names = [name for name in filled(table.header) if role_named(name) == "word" or name[-1].isdigit()]
    spills = most(lambda row: len(filled(row)) > len(filled(table.header)), table.sample)
    has_clues = any(name in ("clue", "hint") for heading in table.header for name in names_in(heading))
    ends_in_clue = role_named(filled(table.header)[-1]) == "clue"
    return not has_clues and (is_listed or len(names) > 1 or (spills and not ends_in_clue))


def _roles_in_theme_row(table: Table) -> list[Role]:
    """By the header, if there is one; the cells beyond it are words."""
    roles: list[Role] = []
    for heading, column in zip(table.header if table.names_its_columns else (), table.columns, strict=False):
        role = "category" if TITLES.issuperset(names_in(heading) or ["#"]) else role_named(heading) or "word"
        role = "skip" if column.is_numbers and role != "difficulty" else role
        roles.append("intro" if role == "clue" else "skip" if role == "category" and role in roles else role)
    if roles and "category" not in roles and role_named(table.header[0]) is None and table.header[-1][-1:].isdigit():
        roles[0] = "category"
    return roles + ["word"] * max(map(len, table.sheet.rows))


def read_theme_rows(grid: Grid) -> Found:
    """A line that holds only more words goes on from the line above."""
    found = Found(grid.table.as_grid)
    roles, theme = _roles_in_theme_row(grid.table), ""
    for number, row in found.table.rows:
        by_role: dict[Role, list[str]] = {"category": [], "word": []}
        for text, role in zip(row, roles, strict=False):
            by_role.setdefault(role, []).extend(filled([text]))
        texts = [*by_role.pop("category"), *by_role.pop("word")]
        if texts[1:] and (cells.is_number(texts[0]) or cells.is_picture(texts[0])):
            texts[:2] = texts[1], texts[0]
        if len(texts) == 2 and not (theme or words_in(texts[1])) and grid.rows[1:]:  # 'Konu, Kelimeler'
            found.note("read as the header", number)
            continue
        if len(texts) > 1:
            theme = found.theme_named(number, texts.pop(0))
        elif not (theme and texts and words_in(texts[0])):
            found.note("left out, since it has no words after its name", number)
            continue
        level = level_of("".join(by_role.pop("difficulty", [])))
        for role, own in by_role.items():
            if own and role in ("intro", "picture", "theme-picture"):
                found.describe(number, theme, role.removeprefix("theme-"), " ".join(own))
            elif own:
                found.note("read without its cells in the columns that hold no words", number)
        _add_theme(found, number, theme, [(number, text) for text in texts], level)
    return found


def _add_theme(
    found: Found, start: int, theme: str, members: Sequence[tuple[int, str]], level: Difficulty | None
) -> None:
    """Each cell is a word, a list of words, the theme's picture or, before the words or after them, its intro."""
    count = len(found.entries)
    for position, (number, text) in enumerate(members):
        # After the words, only its full stop tells an intro from a long phrase.
        is_outside = len(found.entries) == count or (position == len(members) - 1 and text[-1] in ".!?")
        if cells.is_number(text):
            found.note("read without a number that stands alone", number)
        elif theme and cells.is_picture(text):
            found.describe(number, theme, "picture", text)
        elif theme and is_outside and cells.is_sentence(text) and members[1:]:
            found.describe(number, theme, "intro", text)
        else:
            for word in words_in(text) or [text]:
                found.add_word(number, word, theme, level)
    if len(found.entries) == count:
        found.note("read with a theme that has no words", start)


def all_words_fit(grid: Grid) -> Fit:
    if grid.table.sheet.separator == "every-space":
        return Fit.PLAIN
    is_numbered = nearly_all(lambda row: all(map(cells.MARKER.match, filled(row)[1:])), grid.rows)
    if not grid.is_all_words or (grid.is_flashcards and not is_numbered):
        return Fit.NO
    wraps = len(grid.rows) > 1 and all(row[-1] == "" and row[1].startswith(" ") for row in grid.rows[:-1])
    is_one_line = len(grid.rows) == 1 and len(grid.columns) > 2 and not grid.left_stands_out
    return Fit.PLAIN if is_numbered or wraps or is_one_line else Fit.POSSIBLE


def read_all_words(grid: Grid, with_plain: bool = False) -> Found:
    found = Found(grid.table.as_grid)
    for number, row, theme in found.under_headings(LoneLines(found.table), with_plain or grid.lines.are_set_apart):
        for text in filled(row):
            for word in words_in(text) or [text]:
                found.add_word(number, word.removeprefix("and ").removesuffix("."), theme)
    found.remark("Every cell is read as a word of its own, with no clue.")
    if len(found.table.rows) == 1 and all(text[0].isupper() for text in map(str.strip, filled(grid.top))):
        found.remark("If those are the names of themes, type each theme's words under its name.")
    return found


def theme_word_roles(table: Table) -> list[Role]:
    """Empty unless there are two columns of text with no known header, and just one of them repeats its values."""
    text = [column for column in table.columns if column.is_text]
    names = [column for column in text if column.is_labels and most(is_short, column.values)]
    words = [column for column in text if not column.is_labels and most(is_short, column.values)]
    if table.names_its_columns or not len(text) - 1 == len(names) == len(words) == 1:
        return []
    others: list[Role] = ["skip" if role in ("word", "clue", "category") else role for role in table.roles]
    return ["category" if c in names else "word" if c in words else others[c.index] for c in table.columns]


def theme_word_fit(grid: Grid) -> Fit:
    """A word with several clues repeats too, but less often than a theme does."""
    if not (roles := theme_word_roles(grid.table)):
        return Fit.NO
    names, words = (grid.table.columns[roles.index(role)] for role in ("category", "word"))
    if not words.holds_words and (grid.needs_clues or names.case == "lower"):
        return Fit.NO
    if grid.needs_clues and names.index > words.index:  # where a clue would be
        return Fit.POSSIBLE if len(set(names.values)) > 1 else Fit.NO
    is_large = len(words.values) >= len(set(names.values)) * (PLAINLY_A_THEME if grid.needs_clues else 2)
    return Fit.PLAIN if (is_large and words.holds_words) or names.is_written_once else Fit.POSSIBLE
