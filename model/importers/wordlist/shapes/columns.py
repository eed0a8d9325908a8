"""Each column's role, from what its heading says and what it holds."""

import re
from collections.abc import Sequence
from statistics import mode

from model.importers.wordlist import cells
from model.importers.wordlist.cells import case_of, filled, is_clue, is_short, most, nearly_all
from model.importers.wordlist.choices import Needs, Role
from model.importers.wordlist.vocabulary import TERMS, level_of, mentions, names_in, role_named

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
        self.case = mode(map(case_of, values or [""]))
        self.heading_stands_out = len(values) > 1 and nearly_all(lambda v: case_of(v) != case_of(heading), values)
        self.is_full = most(bool, self.cells)
        self.is_short = most(lambda value: is_short(value.partition("|")[0]), values)
        self.is_constant = len(values) > 2 and self.is_full and len(set(values[1:])) == 1
        self.repeats = cells.repeats(values)
        # Each name stands only on the first row of its group, as a merged cell does once saved as CSV.
        is_spread = not all(self.cells[: len(values)]) or len(values) == 1 < len(self.cells)
        self.is_written_once = is_spread and bool(self.cells[0]) and not (self.is_full or self.repeats)
        self.is_labels = self.repeats or (self.is_written_once and index == 0)
        if self.kind == "text" and self.is_labels and not self.named and mentions(heading, "titles"):
            self.named = "category"  # under 'Puzzle' or 'Name'
        self.asks = most(lambda value: value.endswith("?"), values)
        self.clue_share = sum(map(is_clue, values)) / len(values) if values else 1.0
        self.holds_words = self.kind == "text" and not self.is_labels and 2 * self.clue_share <= 1


def _kind_of(values: list[str]) -> str:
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
    """If a row holds one word. Only in lists set side by side does a role repeat."""
    text = [column for column in columns if column.kind == "text"]
    for words, clues in ((text[::2], text[1::2]), (text[1::2], text[::2])):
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
    if clues := [column for column in columns if column not in found.values() and _could_be_clue(column, word, needs)]:
        found["clue"] = max(clues, key=lambda column: _rank_as_clue(column, word))
    for column in columns:
        if column not in found.values() and column.named is None:
            is_otherwise_named = word.named and column.heading  # such as 'Gender'
            is_labels = column.is_labels and (column.is_full or column.is_written_once)
            is_names = column.kind == "text" and column.is_short and is_labels and not is_otherwise_named
            found.setdefault(ROLE_OF_KIND.get(column.kind, "category" if is_names else "skip"), column)
    if "picture" in found and _is_one_per_theme(found["picture"], found.get("category")):
        found.setdefault("theme-picture", found["picture"])
    roles = {column: role for role, column in found.items()}
    return [roles.get(column, "skip") for column in columns]


def _is_word_and_clue(word: Column, clue: Column) -> bool:
    by_content = word.holds_words and nearly_all(is_clue, clue.values) and not (word.named or clue.is_labels)
    return by_content or (word.named, clue.named) == ("word", "clue")


def _word_column(columns: Sequence[Column]) -> Column:
    """The one named so. Failing that, the first that reads like words, unless a later one is in capitals."""
    text = [column for column in columns if column.kind == "text" and column.is_full]
    if named := [column for column in columns if column.named == "word"]:
        word = next((column for column in named if column.holds_words), named[0])
        # A flashcard's "answer" may be the definition, and its "question" the word.
        is_sure = not word.values or names_in(word.heading) == ("word",)
        rivals = [] if is_sure else [c for c in text if not c.is_labels and names_in(c.heading) != ("clue",)]
        return next((other for other in rivals if other.clue_share < word.clue_share - 2 * CLEARLY_FEWER), word)
    rivals = [column for column in text if column.named is None] or text or [max(columns, key=lambda c: len(c.values))]
    if len(rivals) > 2:
        rivals = [column for column in rivals if not column.is_labels and column.is_short] or rivals
    least = min(column.clue_share for column in rivals)
    rivals = [column for column in rivals if column.clue_share <= least + CLEARLY_FEWER]
    return next((column for column in rivals if nearly_all(str.isupper, column.values)), rivals[0])


def _could_be_clue(column: Column, word: Column, needs: Needs) -> bool:
    if column.named == "clue":
        return True
    if column.kind == "numbers":
        is_data = column.named or column.is_labels or (column.index < word.index and " " not in column.values[0])
        return needs.clues and not is_data and len(word.values) < MOST_NUMBER_CLUES
    if column.kind == "text" and column.named in (None, "word"):
        return needs.clues or needs.sentences or not (column.is_labels and column.is_short)
    return column.kind == "text" and not column.is_labels and (needs.sentences or 2 * column.clue_share > 1)


def _rank_as_clue(column: Column, word: Column) -> tuple[bool, ...]:
    """The one named so wins. Failing that, the first full column of varied text: phrases first, and examples last."""
    if column.named == "clue":
        return True, column.kind == "text", "clue" in names_in(column.heading), not column.is_labels
    are_phrases = most(lambda value: " " in value, column.values)
    quotes_word = most(bool, [a.lower() in b.lower() for a, b in zip(word.cells, column.cells, strict=True)])
    is_varied_text = column.kind == "text" and not column.is_labels
    return False, column.named != "skip", is_varied_text, column.is_full, not quotes_word, are_phrases


def _is_one_per_theme(column: Column, theme: Column | None) -> bool:
    """True if each theme's first row has its value, and its other rows have the same or none."""
    firsts: dict[str, str] = {}
    name = ""
    for written, value in zip(theme.cells if theme else (), column.cells, strict=False):
        name = written or name
        if value not in ("", firsts.setdefault(name, value)):
            return False
    return 0 < len(firsts) < len(column.cells) and bool(column.values)


def roles_in_theme_rows(columns: Sequence[Column]) -> list[Role]:
    """If a row holds a theme. Its name is in the column called so, or else the first, unless the last is unlike all."""
    roles = dict(zip(columns, map(_role_in_theme_row, columns), strict=True))
    named = [column for column in columns if roles[column] == "category"]
    unknown = [column for column in columns if column.heading and roles[column] == "skip" and not column.named]
    unknown.sort(key=lambda column: column.kind != "text")  # a puzzle's number serves if it has no name
    words = [column for column in columns if roles[column] == "word"]
    if words[3:] and all(words[-1].cells) and cells.are_alike(text for column in words[:-1] for text in column.values):
        words = words[-1:] if words[0].case not in map(case_of, words[-1].values) else words
    name = (named or unknown or words or columns)[0]
    return ["category" if column is name else "skip" if column in named else roles[column] for column in columns]


def _role_in_theme_row(column: Column) -> Role:
    """A title is the theme, and a description is its intro. The same text again and again is a remark."""
    if nearly_all(cells.is_number, column.values) and column.named != "difficulty":
        return "skip"
    if not column.heading:
        role = ROLE_OF_KIND.get(column.kind, "word") if all(column.cells) else "word"
        role = "skip" if column.is_constant and column.index > 2 else role
    elif TERMS["titles"].issuperset(names_in(column.heading) or ["#"]):
        role = "category"
    else:
        role = column.named or ("word" if column.heading[-1].isdigit() else "skip")
    return "intro" if role == "clue" else "theme-picture" if role == "picture" else role
