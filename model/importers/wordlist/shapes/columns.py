"""Each column's role, from what its heading says and what it holds."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import Literal

from model.importers.wordlist import cells
from model.importers.wordlist.cells import case_of, filled, is_clue, is_short, most, nearly_all
from model.importers.wordlist.choices import Needs, Role
from model.importers.wordlist.vocabulary import is_column_name, level_of, mentions, names_in, role_named

CODE = re.compile(r"https?://|www\.|\S+\.(?:mp3|wav|ogg)$|\[[^\]]*\]$|/[^/]+/$|\S*[\d_]\S*$")
ROLE_OF_KIND: dict[str, Role] = {"levels": "difficulty", "pictures": "picture"}
CLEARLY_FEWER = 1 / 3  # a later column is the words only if this much less of it reads like clues
MOST_NUMBER_CLUES = 50  # 'seven,7' is a clue, but the numbers beside a long list are frequencies


class Column:
    def __init__(self, index: int, heading: str, rows: Sequence[Sequence[str]]) -> None:
        self.index, self.heading, self.named = index, heading.strip(), role_named(heading)
        self.cells = [row[index].strip()[:300] if index < len(row) else "" for row in rows]
        self.values = values = filled(self.cells)
        self.kind = _kind_of(values)
        self.role_by_kind = ROLE_OF_KIND.get(self.kind)
        self.case = cells.usual(map(case_of, values or [""]))
        self.is_full = most(bool, self.cells)
        self.repeats = cells.repeats(values)
        self.is_constant = len(values) > 2 and self.is_full and len(set(values[1:])) == 1
        self.asks = most(lambda value: value.endswith("?"), values)
        # Each name stands only on the first row of its group, as a merged cell does once saved as CSV.
        is_spread = not all(self.cells[: len(values)]) or len(values) == 1 < len(self.cells)
        self.is_written_once = is_spread and bool(self.cells[0]) and not (self.is_full or self.repeats)
        self.is_labels = self.repeats or (self.is_written_once and index == 0)

    @cached_property
    def heading_stands_out(self) -> bool:
        return len(self.values) > 1 and nearly_all(lambda value: case_of(value) != case_of(self.heading), self.values)

    @cached_property
    def is_short(self) -> bool:
        return most(lambda value: is_short(value.partition("|")[0]), self.values)

    @cached_property
    def clue_share(self) -> float:
        return sum(map(is_clue, self.values)) / len(self.values) if self.values else 1.0

    @cached_property
    def holds_words(self) -> bool:
        return self.kind == "text" and not self.is_labels and 2 * self.clue_share <= 1


def _kind_of(values: list[str]) -> Literal["empty", "levels", "numbers", "pictures", "codes", "text"]:
    if nearly_all(level_of, values) and values != [str(count + 1) for count in range(len(values))]:
        return "levels"
    if nearly_all(cells.is_number, values):
        return "numbers"
    if nearly_all(cells.PICTURE.fullmatch, values):
        return "pictures"
    return "empty" if not values else "codes" if most(CODE.match, values) else "text"


def columns_of(header: Sequence[str], rows: Sequence[Sequence[str]]) -> list[Column]:
    width = max(1, *map(len, [header, *rows]))
    return [Column(index, header[index] if index < len(header) else "", rows) for index in range(width)]


def roles_of(columns: Sequence[Column], needs: Needs) -> list[Role]:
    text = [column for column in columns if column.kind == "text"]
    for words, clues in ((text[::2], text[1::2]), (text[1::2], text[::2])):  # lists set side by side
        if len(words) == len(clues) > 1 and all(map(_is_word_and_clue, words, clues)):
            return ["word" if column in words else "clue" if column in clues else "skip" for column in columns]
    longest = max(columns, key=lambda column: (column.named == "word", len("".join(column.values))))
    word = longest if needs.sentences else _word_column(columns)
    found: dict[Role, Column] = {"word": word}
    theme = next((column for column in columns if column.named == "category"), None)
    for column in columns:
        role = "intro" if mentions(column.heading, "facts") and _is_one_per_theme(column, theme) else column.named
        is_other_origin = role == "origin" and column.heading != "Clue origin"  # such as a word's
        if column is not word and role and role not in ("word", "clue", "skip") and not is_other_origin:
            found.setdefault(role, column)
    if clue := _clue_column([column for column in columns if column not in found.values()], word, needs):
        found["clue"] = clue
    for column in columns:
        if column not in found.values() and column.named is None:
            found.setdefault(_role_by_content(column, word), column)
    picture = None if "theme-picture" in found else found.get("picture")
    if picture and _is_one_per_theme(picture, found.get("category")):
        found["theme-picture"] = found.pop("picture")
    by_index = {column.index: role for role, column in found.items()}
    return [by_index.get(column.index, "skip") for column in columns]


def _is_word_and_clue(word: Column, clue: Column) -> bool:
    by_content = word.holds_words and nearly_all(is_clue, clue.values) and not (word.named or clue.is_labels)
    return by_content or (word.named, clue.named) == ("word", "clue")


def _word_column(columns: Sequence[Column]) -> Column:
    """The one named so. Failing that, the first that reads like words, unless a later one is in capitals."""
    text = [column for column in columns if column.kind == "text" and column.is_full]
    if named := [column for column in columns if column.named == "word"]:
        word = next((column for column in named if column.holds_words), named[0])
        # A flashcard's "answer" may be the definition, and "pond words" may be the end of a title.
        is_sure = not word.values or (is_column_name(word.heading) and names_in(word.heading) != ("answer",))
        rivals = [] if is_sure else [c for c in text if not c.is_labels and names_in(c.heading) != ("clue",)]
        return next((other for other in rivals if other.clue_share < word.clue_share - 2 * CLEARLY_FEWER), word)
    rivals = [column for column in text if column.named is None] or text or [max(columns, key=lambda c: len(c.values))]
    if len(rivals) > 2:
        rivals = [column for column in rivals if not column.is_labels and column.is_short] or rivals
    least = min(column.clue_share for column in rivals)
    rivals = [column for column in rivals if column.clue_share <= least + CLEARLY_FEWER]
    return next((column for column in rivals if nearly_all(str.isupper, column.values)), rivals[0])


def _clue_column(columns: Sequence[Column], word: Column, needs: Needs) -> Column | None:
    """The one named so. Failing that, the first full column of text: phrases before single words, examples last."""

    def rank(column: Column) -> list[bool]:
        quotes_word = most(bool, [a.lower() in b.lower() for a, b in zip(word.cells, column.cells, strict=True)])
        is_text, are_phrases = column.kind == "text", most(lambda value: " " in value, column.values)
        return [column.named != "skip", is_text, not column.is_labels, column.is_full, not quotes_word, are_phrases]

    if named := [column for column in columns if column.named == "clue"]:
        return max(named, key=lambda column: (bool(column.values), "clue" in names_in(column.heading)))
    return max((column for column in columns if _could_be_clue(column, word, needs)), key=rank, default=None)


def _could_be_clue(column: Column, word: Column, needs: Needs) -> bool:
    if column.kind == "numbers":
        numbers = [int(digits) for value in column.values if (digits := value.strip("#().:")).isdecimal()]
        counts_rows = column.index < word.index and numbers and sorted(numbers) in (numbers, numbers[::-1])
        is_data = counts_rows or column.named or column.is_labels or len(word.values) >= MOST_NUMBER_CLUES
        return needs.clues and not is_data
    if column.kind == "text" and column.named in (None, "word"):
        return needs.clues or needs.sentences or not (column.is_labels and column.is_short)
    return column.kind == "text" and not column.is_labels and (needs.sentences or 2 * column.clue_share > 1)


def _role_by_content(column: Column, word: Column) -> Role:
    is_otherwise_named = word.named and column.heading and not mentions(column.heading, "titles")  # such as 'Gender'
    is_names = column.kind == "text" and column.is_labels and nearly_all(is_short, column.values)
    return column.role_by_kind or ("category" if is_names and not is_otherwise_named else "skip")


def _is_one_per_theme(column: Column, theme: Column | None) -> bool:
    """True if each theme's first row has its value, and its other rows have the same or none."""
    firsts: dict[str, str] = {}
    name = ""
    for written, value in zip(theme.cells if theme else (), column.cells, strict=False):
        name = written or name
        if value not in ("", firsts.setdefault(name, value)):
            return False
    return 0 < len(firsts) < len(column.cells) and bool(column.values)
