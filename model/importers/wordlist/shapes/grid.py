"""A table seen as a grid of words, in which a row or a column may be a theme."""

from functools import cached_property
from weakref import proxy

from model.importers.wordlist import cells
from model.importers.wordlist.cells import are_alike, case_of, filled, is_short, most, nearly_all, words_in
from model.importers.wordlist.choices import Choices, Needs, Role
from model.importers.wordlist.files.marks import DELIMITERS
from model.importers.wordlist.shapes.columns import Column, columns_of
from model.importers.wordlist.shapes.headings import LoneLines
from model.importers.wordlist.shapes.table import Table
from model.importers.wordlist.sheet import Sheet
from model.importers.wordlist.vocabulary import TERMS, is_column_name, level_of, names_in, role_named

FEWEST_IN_THEME = 3  # fewer words than this after a name could as well be its translations or synonyms


class Grid(Table):
    """Its first row is data, unless that says what the columns are for."""

    def __init__(self, sheet: Sheet, choices: Choices, needs: Needs) -> None:
        super().__init__(sheet, choices, needs)
        self.is_headed = _names_columns(filled(self.header))
        # A proxy, since a cycle would keep a long list's rows until the garbage collector had been through them.
        self.lines = LoneLines(proxy(self), header_may_be_words=not self.is_headed and self.header_number in self.wide)
        start = self.header_number if self.is_headed else 0
        self.body = cells.distinct(row for number, row in self.wide.items() if number > start)
        columns = columns_of(self.body[0], self.body[1:]) if self.body and not self.is_headed else []
        self.text_columns = list(filter(_holds_text, columns))  # each with its first cell as its heading

    @cached_property
    def is_all_words(self) -> bool:
        """True if the cells hold words, even where clues or labels would be."""
        columns = self.text_columns
        texts = [text for column in columns for text in filled([column.heading, *column.values])]
        plain = [c for c in columns if not (self._holds_clues(c) or c.kind == "levels" or c.repeats)]
        if len(plain) < (2 if plain == columns else FEWEST_IN_THEME) or any(column.asks for column in columns):
            return False
        return nearly_all(lambda text: is_short(text) or words_in(text), texts)

    def _holds_clues(self, column: Column) -> bool:
        """'Polar bear' could be a word or a clue, so only what the user is making can tell."""
        is_unlike = self.needs.clues or column.case != self.text_columns[0].case
        texts = filled([column.heading, *column.values]) if len(column.values) == 1 else column.values
        return most(lambda text: len(text.split()) > 2 or (is_unlike and cells.is_clue(text)), texts)

    @cached_property
    def top_stands_out(self) -> bool:
        """True if the first row is written unlike most columns below it, or is 'Week 1, Week 2' or 'Easy, Hard'."""
        names = [column.heading for column in self.text_columns]
        by_case = are_alike(names) and 2 * sum(c.heading_stands_out for c in self.text_columns) >= len(names)
        return by_case or all(map(level_of, names)) or all(name[-1:].isdigit() for name in names)

    @cached_property
    def is_flashcards(self) -> bool:
        """Two columns with no heading are words and clues, if clues are needed or the two are written differently."""
        if len(self.text_columns) != 2:
            return False
        if self.sheet.separator not in (None, "spaces", *DELIMITERS):
            return True  # nobody types a dash or a colon between columns
        left, right = self.text_columns
        could_be_themes = self.top_stands_out or len(left.values) < len(right.values)
        return not could_be_themes and (self.needs.clues or left.case != right.case)

    @cached_property
    def row_roles(self) -> dict[Column, Role]:
        """Each column's role if a row is a theme."""
        header = self.header if self.is_headed else []
        columns = columns_of(header, self.body)
        ends_in_intro = bool(header) and _role_by_heading(header[-1]) == "intro"  # whose commas may have cut it
        roles = {column: _role_in_theme_row(column, "intro" if ends_in_intro else "word") for column in columns}
        named = [column for column in columns if roles[column] == "category"]
        unknown = [c for c in columns if roles[c] == "skip" and c.kind == "text" and c.heading and not c.named]
        words = [column for column in columns if roles[column] == "word"]
        name = (named or unknown or words or columns)[0]
        if words[2:] and not words[-1].heading and _alone_stands_out(words[-1], [name, *words[:-1]]):
            roles[name], name = "word", words[-1]
        roles.update((column, "skip") for column in named[1:])
        roles[name] = "category"
        return roles

    def cells_by_role(self, row: list[str]) -> dict[Role, list[str]]:
        """Of a theme's row."""
        by_role: dict[Role, list[str]] = {"category": [], "word": []}
        roles: list[Role] = [*self.row_roles.values()]
        for role, cell in zip(roles + ["word"] * len(row), row, strict=False):
            if cell.strip():
                by_role.setdefault(role, []).append(cell.strip())
        return by_role

    @cached_property
    def names_stand_out(self) -> bool:
        """True if every row has a name, and the names are written alike and unlike the words of most rows."""
        rows = list(map(self.cells_by_role, self.body))
        names = [name for row in rows for name in row["category"]]
        words = [[word for text in row["word"] for word in words_in(text) or [text]] for row in rows]
        if len(names) < len(rows) or not are_alike(names):
            return False
        return most(lambda own: most(lambda word: case_of(word) != case_of(names[0]), own), words)


def _holds_text(column: Column) -> bool:
    """False for numbers and the like, for remarks, and for labels such as 'Word 1', 'Word 2' down the side."""
    is_remarks = column.named == "skip" and (column.repeats or not nearly_all(cells.is_word, column.values))
    is_text = column.kind in ("text", "levels", "empty") and not nearly_all(is_column_name, column.values)
    return is_text and not is_remarks and bool(column.is_full or column.heading)


def _names_columns(names: list[str]) -> bool:
    """True if a header says what the columns are for. One known name may be a theme: 'Music, Words, Sport'."""
    numbered = [names_in(name) for name in names if name[-1].isdigit()]
    known = [_role_by_heading(name) for name in names if is_column_name(name)]
    if len(names) > len(numbered) > 1 and len(set(numbered)) == 1:  # 'Theme, Word 1, Word 2'
        return True
    opens_with_word = known[:1] == ["word"] and is_column_name(names[0])
    are_known = len(known) >= (len(names) if names[2:] else 1)
    return opens_with_word or are_known or "intro" in known or {"category", "word"} <= set(known)


def _role_by_heading(heading: str) -> Role | None:
    """In a theme's row, a title is the theme, and a description is its intro."""
    role = "category" if TERMS["titles"].issuperset(names_in(heading) or ["#"]) else role_named(heading)
    return "intro" if role == "clue" else role or ("word" if heading[-1:].isdigit() else None)


def _role_in_theme_row(column: Column, otherwise: Role) -> Role:
    """By its heading, or else by what it holds. The same text again and again, after the words, is a remark."""
    if nearly_all(cells.is_number, column.values) and column.named != "difficulty":
        return "skip"
    if column.heading:
        return _role_by_heading(column.heading) or "skip"
    if column.role_by_kind and all(column.cells):
        return column.role_by_kind
    return "skip" if column.is_constant and column.index > FEWEST_IN_THEME else otherwise


def _alone_stands_out(column: Column, others: list[Column]) -> bool:
    """True if every row has a cell in this column, and all the other cells are written alike and unlike it."""
    texts = [text for other in others for text in other.values]
    is_unlike = are_alike(texts) and all(case_of(value) != case_of(texts[0]) for value in column.values)
    return is_unlike and all(column.cells) and column.holds_words
