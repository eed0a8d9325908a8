"""The six shapes. Each says how it would lay a table out, and how well it fits."""

from collections.abc import Sequence
from statistics import median_high

from msgspec import Struct
from msgspec.structs import replace

from model.importers.wordlist import cells
from model.importers.wordlist.cells import are_alike, case_of, filled, is_sentence, is_short, most, nearly_all, words_in
from model.importers.wordlist.choices import Role
from model.importers.wordlist.shapes.columns import Column, columns_of, roles_in_theme_rows
from model.importers.wordlist.shapes.headings import marked_headings, plain_headings
from model.importers.wordlist.shapes.table import NO_HEADER, Table
from model.importers.wordlist.vocabulary import is_column_name, level_of, mentions, role_named

FEWEST_IN_THEME = 3  # fewer words than this after a name could as well be its translations or synonyms
PLAINLY_A_THEME = 5  # words; a clue seldom lists so many


class Layout(Struct, frozen=True):
    fits: bool
    is_plain: bool  # the sheet shows a sign of this shape, which sets aside those that only may fit
    roles: Sequence[Role]
    header: int  # the row's number
    headings: Sequence[int] = ()  # the lines that name a theme for the rows below
    column_names: Sequence[int] = ()  # the rows that name a theme for each column
    holds_lists: bool = False  # there are no clues, and a cell may hold several words


class Shapes:
    """The table is seen as a grid, whose first row is data unless it has known column names."""

    def __init__(self, table: Table) -> None:
        self.table, self.needs_clues = table, table.needs.clues
        self.marked = marked_headings(table) if table.choices.section_lines is not False else []
        self.is_headed = _names_columns(filled(table.header))
        self.header = table.header_number if self.is_headed or table.choices.header else NO_HEADER
        self.body = cells.distinct(row for n, row in table.wide.items() if not self.is_headed or n > self.header)
        self.grid = columns_of(self.body[0], self.body[1:]) if self.body and not self.is_headed else []
        self.columns = list(filter(_holds_text, self.grid))  # each with its first cell as its heading
        names = [column.heading for column in self.columns]
        by_case = are_alike(names) and 2 * sum(column.heading_stands_out for column in self.columns) >= len(names)
        self.top_stands_out = by_case or all(map(level_of, names)) or all(name[-1:].isdigit() for name in names)
        plain = [column for column in self.columns if not (self._holds_clues(column) or column.repeats)]
        has_clues = self._is_cards() or any(column.asks for column in self.columns)
        self.is_all_words = len(plain) >= (2 if plain == self.columns else FEWEST_IN_THEME) and not has_clues

    def layouts(self) -> dict[str, Layout]:
        return {
            "theme-columns": self.theme_columns(),
            "theme-rows": self.theme_rows(),
            "theme-word": self.theme_word(),
            "headings": self.headings(),
            "word-rows": self.word_rows(),
            "all-words": self.all_words(),
        }

    def _holds_clues(self, column: Column) -> bool:
        """'Polar bear' could be a word or a clue, so only what the user is making can tell."""
        if not (column.values or self.needs_clues):  # there is one line, so its phrases show nothing
            return False
        texts = filled([column.heading, *column.values]) if len(column.values) < 2 else column.values
        if self.needs_clues or column.case != self.columns[0].case:
            return most(lambda text: len(text.split()) > 2 or cells.is_clue(text), texts)
        return most(lambda text: len(text.split()) > 2 or not is_short(text), texts)

    def _is_cards(self) -> bool:
        """Two columns with no heading are words and clues, if clues are needed or the two are written differently."""
        if len(self.columns) != 2:
            return False
        left, right = self.columns
        is_typed = self.table.sheet.separator not in (None, "spaces", "tab") and not self.table.sheet.joiner
        could_be_themes = self.top_stands_out or len(left.values) < len(right.values)
        return is_typed or (not could_be_themes and (self.needs_clues or left.case != right.case))

    def theme_columns(self) -> Layout:
        """Every column is words under a name; plainly, if the names stand out and it cannot be flashcards."""
        table, columns = self.table, self.columns
        roles: list[Role] = ["word" if column in columns else "skip" for column in self.grid] + ["word"]
        has_names = len(self.body) > 1 and all(c.heading for c in columns) and table.choices.header is not False
        is_ragged = len({len(column.values) for column in columns}) > 1 and not self.needs_clues
        could_be_cards = len(columns) == 2 and not (is_ragged or all(level_of(column.heading) for column in columns))
        is_plain = self.top_stands_out and not (could_be_cards or _stand_out(self.body))
        # Further down, a row after an empty one names more themes if it is written as the first is.
        top, cases = min(table.wide or table.rows), {case_of(c.heading) for c in columns} - {c.case for c in columns}
        after_gaps = [number for number in table.numbers if cases and number > top and table.has_gap_above(number)]
        names = [top, *(number for number in after_gaps if cases >= set(map(case_of, filled(table.rows[number]))))]
        fits = self.is_all_words and has_names and len(self.marked) < 2
        return Layout(fits, is_plain, roles, NO_HEADER, column_names=names, holds_lists=True)

    def theme_rows(self) -> Layout:
        """Each row is a name and several words; plainly, if a header, an intro, its case or their number shows that."""
        columns = columns_of(self.table.header if self.is_headed else [], self.body)
        roles = roles_in_theme_rows(columns)
        name = columns[roles.index("category")]
        texts = [filled(cell for cell, role in zip(row, roles, strict=False) if role == "word") for row in self.body]
        words = [[word for text in own for word in words_in(text) or [text] if is_short(word)] for own in texts]
        size = median_high(map(len, words or [[]]))
        is_listed = nearly_all(lambda own: any(map(words_in, own)), texts[1:] or texts)
        has_intros = most(lambda own: any(map(is_sentence, own)), texts) and not any(c.is_labels for c in columns)
        names_stand_out = _stand_out([[text, *own] for text, own in zip(name.cells, words, strict=True)])
        if self.is_headed:
            has_clues = any(column.named == "clue" and not mentions(column.heading, "facts") for column in columns)
            fits = is_plain = size > 1 and name.named != "word" and not has_clues
        elif is_listed:  # for crosswords, 'abate: lessen, ease, subside' is a word and its clue
            fits = size >= FEWEST_IN_THEME or not self.needs_clues
            is_plain = size >= (FEWEST_IN_THEME if names_stand_out else PLAINLY_A_THEME) and not self.needs_clues
        else:
            fits = size >= FEWEST_IN_THEME if has_intros else size > 1 and self.is_all_words
            is_plain = size > FEWEST_IN_THEME and (has_intros or (names_stand_out and not self.top_stands_out))
        has_names = most(lambda text: not (text.endswith("?") or is_sentence(text)), name.values)
        fits = fits and has_names and (self.is_headed or name.is_full)
        header = min(self.table.wide) if is_listed and len(words[0]) == 1 and not self.is_headed else self.header
        return Layout(fits, is_plain, roles, header, holds_lists=True)

    def theme_word(self) -> Layout:
        """One of two columns repeats; plainly, if more often than a word with several clues would."""
        table = self.table
        text = [column for column in table.columns if column.kind == "text"]
        text = text[:2] + [column for column in text[2:] if not column.is_constant]  # less any remarks
        if len(text) != 2 or text[0].is_labels == text[1].is_labels:
            return Layout(False, False, ["category", "word"], table.header_number, self.marked)
        words, names = sorted(text, key=lambda column: column.is_labels)
        roles: list[Role] = ["skip" if role in ("word", "clue", "category") else role for role in table.roles]
        roles[names.index], roles[words.index] = "category", "word"
        are_words = words.holds_words or (words.is_short and not self.needs_clues and names.case != "lower")
        could_be_clues = self.needs_clues and names.index > words.index
        is_large = len(words.values) >= len(set(names.values)) * (PLAINLY_A_THEME if self.needs_clues else 2)
        is_plain = ((is_large and words.holds_words) or names.is_written_once) and not could_be_clues
        fits = are_words and names.is_short and not (self.is_headed or (could_be_clues and names.is_constant))
        return Layout(fits, is_plain, roles, table.header_number, self.marked)

    def headings(self) -> Layout:
        """Two or more lines could be headings; plainly, if they are marked or set apart."""
        table, wanted = self.table, self.table.choices.section_lines
        plain, are_set_apart = ([], True) if self.marked[1:] or table.needs.sentences else plain_headings(table)
        lines = list(table.lone) if wanted and table.wide else sorted({*self.marked, *plain})
        are_pairs = self.is_all_words and len(self.columns) == 2  # two words, or a word and its clue?
        fits, is_plain = bool(lines if wanted else wanted is None and lines[1:]), are_set_apart and not are_pairs
        runs_on = self.is_all_words and not are_pairs and not table.choices.columns
        below = self.all_words() if runs_on else self.word_rows()
        return replace(below, fits=fits, is_plain=wanted or is_plain, headings=lines)

    def word_rows(self) -> Layout:
        """Any table, except one with more columns of words than a word and its translations would fill."""
        table, fits = self.table, not self.is_all_words or len(self.columns) < PLAINLY_A_THEME
        # Where several columns hold words, their themes are their headings, or stand in the row above 'Word'.
        above = [number for number in table.wide if number <= table.header_number - is_column_name(table.word.heading)]
        names = [number for number in above[-1:] if len(filled(table.rows[number])) == table.roles.count("word")]
        return Layout(fits, False, table.roles, table.header_number, self.marked, names)

    def all_words(self) -> Layout:
        """Nearly every cell is a word; plainly, if one line, final commas, numbers or a header show that."""
        body = self.body
        is_numbered = nearly_all(lambda row: all(cells.MARKER.match(c) and is_short(c) for c in filled(row)[1:]), body)
        wraps = len(body) > 1 and all(row[-1] == "" and row[1].startswith(" ") for row in body[:-1])
        is_one_line = len(body) == 1 and len(self.columns) > 2 and not _stand_out(body)
        are_all_named = self.table.header[2:] and all(column.named == "word" for column in self.table.columns)
        is_certain = is_numbered or bool(are_all_named) or self.table.sheet.separator == "every-space"
        fits, is_plain = is_certain or self.is_all_words, is_certain or wraps or is_one_line
        return Layout(fits, is_plain, ["word"], self.header, self.marked, holds_lists=True)


def _names_columns(header: list[str]) -> bool:
    """True if it opens with 'Word', or half of its names are known. 'Music, Words, Sport' and 'Unit 1' are themes."""
    names = [name for name in header if not name[-1].isdigit() and role_named(name) != "skip"]
    opens_with_word = header and is_column_name(header[0]) and role_named(header[0]) == "word"
    return bool(opens_with_word or cells.names_both(header) or 0 < len(names) <= 2 * sum(map(is_column_name, names)))


def _holds_text(column: Column) -> bool:
    """False for numbers and the like, for remarks, and for labels such as 'Word 1', 'Word 2' down the side."""
    is_remarks = column.is_constant or (column.named == "skip" and not nearly_all(cells.is_word, column.values))
    is_text = column.kind in ("text", "empty") and not nearly_all(is_column_name, column.values)
    return is_text and not is_remarks and bool(column.is_full or column.heading)


def _stand_out(rows: Sequence[Sequence[str]]) -> bool:
    """True if the rows' first cells are written alike, and in most rows unlike most of the other cells."""
    names = [row[0] for row in rows]
    unlike = most(lambda row: most(lambda cell: case_of(cell) != case_of(row[0]), filled(row[1:])), rows)
    return all(names) and are_alike(names) and unlike
