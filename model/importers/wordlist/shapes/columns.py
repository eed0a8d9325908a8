"""Each column's role, from what its heading says and what it holds."""

import re
from collections.abc import Sequence
from functools import cached_property

from model.importers.wordlist import cells
from model.importers.wordlist.cells import filled, is_clue, is_short, most, nearly_all
from model.importers.wordlist.choices import Needs, Role
from model.importers.wordlist.names import TITLES, is_column_name, names_in, role_named

CODE = re.compile(r"https?://|www\.|\S+\.(?:png|jpe?g|gif|svg|mp3|wav|ogg)$|\[[^\]]*\]$|/[^/]+/$|\S*[\d_]\S*$")
THEME_FACTS = {"fact", "trivia", "description"}  # a clue, unless all the words of a theme share it
CLEARLY_FEWER = 1 / 3  # a later column is the words only if this much less of it reads like clues
MOST_NUMBER_CLUES = 50  # 'seven,7' is a clue, but the numbers beside a long list are frequencies


class Column:
    def __init__(self, index: int, heading: str, rows: Sequence[Sequence[str]]) -> None:
        self.index = index
        self.heading = heading.strip()
        self.named = role_named(heading)
        self.cells = [row[index].strip()[:300] if index < len(row) else "" for row in rows]
        self.values = filled(self.cells)
        self.is_full = most(bool, self.cells)
        self.is_numbers = nearly_all(cells.is_number, self.values)
        self.is_pictures = nearly_all(cells.is_picture, self.values)
        counts_up = self.values == [str(number + 1) for number in range(len(self.values))]
        self.is_levels = not counts_up and nearly_all(cells.level_of, self.values)
        self.is_text = bool(self.values) and not (self.is_levels or self.is_numbers or most(CODE.match, self.values))
        self.is_text &= not self.is_pictures
        # Each name stands only on the first row of its group, as a merged cell does once saved as CSV.
        is_spread = not all(self.cells[: len(self.values)]) or len(self.values) == 1 < len(self.cells)
        self.is_written_once = is_spread and bool(self.cells[0]) and not (self.is_full or cells.repeats(self.values))
        self.is_labels = cells.repeats(self.values) or (self.is_written_once and index == 0)

    @cached_property
    def clue_share(self) -> float:
        return sum(map(is_clue, self.values)) / len(self.values) if self.values else 1.0

    @cached_property
    def holds_words(self) -> bool:
        return self.is_text and not self.is_labels and 2 * self.clue_share <= 1

    @cached_property
    def case(self) -> str:
        return cells.usual(map(cells.case_of, self.values or [""]))


def columns_of(header: Sequence[str], rows: Sequence[Sequence[str]]) -> list[Column]:
    width = max(1, *map(len, [header, *rows]))
    return [Column(index, header[index] if index < len(header) else "", rows) for index in range(width)]


def roles_of(columns: Sequence[Column], needs: Needs) -> list[Role]:
    if blocks := _side_by_side(columns):
        return [blocks.get(column.index, "skip") for column in columns]
    found: dict[Role, Column] = {"word": _sentence_column(columns) if needs.sentences else _word_column(columns)}
    for column in columns:
        is_other_origin = column.named == "origin" and column.heading != "Clue origin"  # such as a word's
        if column is not found["word"] and column.named not in (None, "word", "clue", "skip") and not is_other_origin:
            found.setdefault(column.named, column)
    theme = found.get("category")
    for column in columns:
        if theme and THEME_FACTS.intersection(names_in(column.heading)) and _is_one_per_theme(column, theme):
            found.setdefault("intro", column)
    if clue := _clue_column([column for column in columns if column not in found.values()], found["word"], needs):
        found["clue"] = clue
    for column in columns:
        if column not in found.values() and column.named is None and (role := _role_by_content(column, found["word"])):
            found.setdefault(role, column)
    picture, theme = found.get("picture"), found.get("category")
    if picture and theme and "theme-picture" not in found and _is_one_per_theme(picture, theme):
        found["theme-picture"] = found.pop("picture")
    by_index = {column.index: role for role, column in found.items()}
    return [by_index.get(column.index, "skip") for column in columns]


def _word_column(columns: Sequence[Column]) -> Column:
    """The one named so. Failing that, the first that reads like words, unless a later one is in capitals."""
    text = [column for column in columns if column.is_text and column.is_full]
    rivals = [column for column in text if column.named is None] or text or [max(columns, key=lambda c: len(c.values))]
    if named := [column for column in columns if column.named == "word"]:
        word = next((column for column in named if column.holds_words), named[0])
        # A flashcard's "answer" may be the definition, and "pond words" may be the end of a title.
        if not word.values or (is_column_name(word.heading) and names_in(word.heading) != ("answer",)):
            return word
        rivals = [word, *(column for column in text if not column.is_labels and names_in(column.heading) != ("clue",))]
        return next((other for other in rivals if other.clue_share < word.clue_share - 2 * CLEARLY_FEWER), word)
    if len(rivals) > 2:
        rivals = [column for column in rivals if not column.is_labels and most(is_short, column.values)] or rivals
    least = min(column.clue_share for column in rivals)
    rivals = [column for column in rivals if column.clue_share <= least + CLEARLY_FEWER]
    return next((column for column in rivals if nearly_all(str.isupper, column.values)), rivals[0])


def _sentence_column(columns: Sequence[Column]) -> Column:
    return max(columns, key=lambda column: (column.named == "word", len("".join(column.values))))


def _clue_column(columns: Sequence[Column], word: Column, needs: Needs) -> Column | None:
    """The one named so. Failing that, the first full column of text: phrases before single words, examples last."""
    if named := [column for column in columns if column.named == "clue"]:
        return max(named, key=lambda column: (bool(column.values), "clue" in names_in(column.heading)))
    text = [column for column in columns if column.is_text and column.named in (None, "word")]
    varied = [column for column in text if not column.is_labels]
    examples = [column for column in columns if column.named == "skip" and column.is_text and not column.is_labels]
    counts = len(word.values) >= MOST_NUMBER_CLUES or not needs.clues
    numbers = [c for c in columns if c.is_numbers and not (c.named or c.is_labels or counts or _numbers_rows(c, word))]
    rivals = [column for column in varied if column.is_full] or varied
    rivals = (
        rivals
        or [column for column in text if needs.clues or needs.sentences or not most(is_short, column.values)]
        or numbers
    )
    rivals = rivals or [column for column in examples if needs.sentences or most(is_clue, column.values)]
    rivals = [column for column in rivals if not _quotes_the_word(column, word)] or rivals
    rivals = [column for column in rivals if most(lambda value: " " in value, column.values)] or rivals
    return rivals[0] if rivals else None


def _numbers_rows(column: Column, word: Column) -> bool:
    """True for whole numbers before the words that only rise or only fall."""
    numbers = [int(digits) for value in column.values if (digits := value.strip("#().:")).isdecimal()]
    return column.index < word.index and bool(numbers) and sorted(numbers) in (numbers, numbers[::-1])


def _quotes_the_word(column: Column, word: Column) -> bool:
    return most(lambda pair: pair[0].lower() in pair[1].lower(), list(zip(word.cells, column.cells, strict=True)))


def _role_by_content(column: Column, word: Column) -> Role | None:
    if column.is_levels or column.is_pictures:
        return "difficulty" if column.is_levels else "picture"
    if word.named and column.heading and not TITLES.intersection(names_in(column.heading)):  # such as 'Gender'
        return None
    return "category" if column.is_labels and column.is_text and nearly_all(is_short, column.values) else None


def _is_one_per_theme(column: Column, theme: Column) -> bool:
    """True if each theme's first row has its value, and its other rows have the same or none."""
    firsts: dict[str, str] = {}
    name = ""
    for written, value in zip(theme.cells, column.cells, strict=True):
        name = written or name
        if value not in ("", firsts.setdefault(name, value)):
            return False
    return len(firsts) < len(column.cells) and bool(column.values)


def _side_by_side(columns: Sequence[Column]) -> dict[int, Role]:
    """Word, clue, word, clue: lists set in blocks across the page."""

    def is_block(word: Column, clue: Column) -> bool:
        by_content = word.holds_words and nearly_all(is_clue, clue.values) and not (word.named or clue.is_labels)
        return by_content or (word.named, clue.named) == ("word", "clue")

    text = [column for column in columns if column.is_text]
    for words, clues in ((text[::2], text[1::2]), (text[1::2], text[::2])):
        if len(words) == len(clues) > 1 and all(map(is_block, words, clues)):
            return {column.index: "word" if column in words else "clue" for column in text}
    return {}
