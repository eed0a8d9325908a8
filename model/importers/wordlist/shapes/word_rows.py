"""A word on each row, with whatever else its columns say of it."""

import re
from collections.abc import Iterable
from itertools import zip_longest

from msgspec.structs import replace

from model.entry import DIFFICULTIES, Difficulty, Entry, Origin
from model.exporters.word_list import unguarded
from model.importers.wordlist.cells import bare_word, case_of, filled, is_word, most
from model.importers.wordlist.choices import Doubt
from model.importers.wordlist.limits import LONGEST_CELL
from model.importers.wordlist.shapes.columns import CLEARLY_FEWER
from model.importers.wordlist.shapes.found import TITLE, Found, check_length
from model.importers.wordlist.shapes.grid import Grid
from model.importers.wordlist.vocabulary import is_column_name, is_yes, level_of

NAME_THEM = "name each column's role, as in --columns word,clue,skip"
UNREADABLE = "cannot be read as it is"
ORIGINS: dict[str, Origin] = {"bank": "bank", "library": "library"}


def read_word_rows(grid: Grid, with_plain_headings: bool = False) -> Found:
    found = Found(grid, uses_header=True)
    found.roles = tuple(grid.roles)
    _add_entries(found, found.rows(grid.lines.meanings(with_plain_headings)))
    if not grid.is_saved:
        _note_guesses(found)
    if not (grid.is_saved or grid.needs.sentences):
        found.entries = [_trimmed(found, entry) for entry in found.entries]
        found.doubt = None if grid.choices.columns else _doubt(found)
    return found


def _add_entries(found: Found, rows: Iterable[tuple[int, list[str], str]]) -> None:
    table, roles, width = found.table, found.table.roles, len(found.table.roles)
    words, clues = ([place for place, role in enumerate(roles) if role == name] for name in ("word", "clue"))
    pairs = list(zip_longest(words, clues[: len(words)], fillvalue=width))
    group, level, must, origin, picture, intro, theme_picture = (
        roles.index(role) if role in roles else width  # the empty cell that ends every fitted row
        for role in ("category", "difficulty", "must-use", "origin", "picture", "intro", "theme-picture")
    )
    scale = _long_scale(found, {row[level].strip() for row in table.rows.values() if level < len(row) == width})
    above: dict[int, str] = {}
    if words[1:] and table.header:
        rows = list(rows)  # so that the row of themes has been noted as a title, and that note can be taken back
        above = _themes_above(found, words)
    text_of = str.strip if not table.is_saved else unguarded if table.sheet.separator else str
    # To the right of the words, an empty category is more likely meant.
    if carries := group < table.word.index and table.columns[group].is_written_once:
        found.remark("A row with no category takes the one above it.")
    category = ""
    for number, row, heading in rows:
        row = [*row, ""] if len(row) == width else _fitted(found, number, row)
        if len("".join(row)) > LONGEST_CELL:
            check_length(number, [cell for cell, role in zip(row, roles, strict=False) if role != "skip"])
        category = text_of(row[group]) or (carries and category) or heading
        difficulty = scale.get(row[level].strip()) or level_of(row[level])
        if not difficulty and row[level].strip():
            found.note("left without a difficulty; write easy, medium or hard", number)
        if row[intro].strip():
            found.describe(number, category, "intro", text_of(row[intro]))
        if row[theme_picture].strip():
            found.describe(number, category, "picture", row[theme_picture].strip())
        for word, clue in pairs:
            if row[word].strip() or row[clue].strip() or not (carries or words[1:]):
                entry = Entry(
                    0,
                    text_of(row[word]),
                    text_of(row[clue]),
                    category or above.get(word, ""),
                    difficulty,
                    bool(row[must]) and is_yes(row[must]),
                    ORIGINS.get(row[origin], "user"),
                    row=number,
                    picture=row[picture].strip(),
                )
                found.entries.append(entry)


def _fitted(found: Found, number: int, row: list[str]) -> list[str]:
    """Makes a row of another width one cell wider than the table. Cells too many are taken as part of the clue."""
    table, joiner, width = found.table, found.sheet.joiner, len(found.table.roles)
    if len(row) == 1 and is_word(row[0]):  # a word that awaits its clue
        row = [""] * table.word.index + row
    elif joiner and "clue" in table.roles and table.roles.count("word") == 1 and not table.is_saved:
        cut, clue, row = row, table.roles.index("clue"), table.glued(row)
        while len(row) > width and not row[-1].strip():
            row.pop()
        if len(row) > width and (clue + 1 == width or row[clue + 1].strip() not in table.labels):
            end = clue + 1 + len(row) - width
            row[clue:end] = [joiner.join(row[clue:end])]
        if filled(row) != filled(cut):
            found.note(f"read with “{joiner}” as part of the clue", number)
    if filled(row[width:]):
        found.note("wider than the table, and read without the last cells", number)
    return [*row[:width], *[""] * (width - len(row)), ""]


def _long_scale(found: Found, values: set[str]) -> dict[str, Difficulty]:
    """What each number in the difficulty column means, if they go past 3: such a scale is cut into thirds."""
    top = max((int(value) for value in values if re.fullmatch("[1-9]|10", value)), default=0)
    if top <= len(DIFFICULTIES):
        return {}
    top = 5 if top <= 5 else 10
    found.remark(f"Difficulty is read on a scale from 1 (easy) to {top} (hard).")
    return {str(step): DIFFICULTIES[(6 * step - 3) // (2 * top)] for step in range(1, top + 1)}


def _themes_above(found: Found, words: list[int]) -> dict[int, str]:
    """Where several columns hold words, each one's theme is its heading, or a name in the row above 'Word'."""
    table = found.table
    above = [n for n in table.rows if n <= table.header_number - is_column_name(table.word.heading)]
    themes = {word: "".join(table.rows[number][word : word + 1]).strip() for number in above[-1:] for word in words}
    if not all(themes.values()):
        return {}
    found.notes = [note for note in found.notes if (note.text, note.places) != (TITLE, tuple(above[-1:]))]
    return themes


def _trimmed(found: Found, entry: Entry) -> Entry:
    word = entry.word
    if word.replace(" ", "").isalpha():
        return entry
    if "|" in word[1:] and entry.clue:  # how a quiz lists the answers that it accepts
        word = word.partition("|")[0].strip()
        found.note("read with the first of several answers joined by a bar", entry.row)
    if bare_word(word) != word:
        found.note("read without the number, marks or note around the word", entry.row)
    return replace(entry, word=bare_word(word))


def _note_guesses(found: Found) -> None:
    """Those that a user might want to overrule."""
    table, word = found.table, found.table.word
    for column, role in zip(table.columns, table.roles, strict=False):
        is_guess = not table.choices.columns
        if role == "skip":
            found.note_unread(column)
        elif role == "category" and is_guess and not column.named:
            found.remark(f"Column {column.index + 1} is read as the category.")
        elif role == "clue" and is_guess and not word.named and column.clue_share <= word.clue_share + CLEARLY_FEWER:
            found.remark(f"Column {word.index + 1} is read as the words, though the clues are short too.")
    if table.sheet.separator == "space" and not table.choices.separator:
        found.remark("The first word of each line is read as the answer, and the rest as its clue.")
    if table.header or table.choices.header is False or not found.entries[1:]:
        return
    first, second = found.entries[:2]  # a header in a language that we do not know can look just like an entry
    is_like_name = is_word(first.clue) and (" " not in first.clue or case_of(first.word) == case_of(first.clue))
    is_unlike_rest = first.category != second.category or case_of(first.word) not in ("lower", word.case)
    if is_like_name if first.clue else is_unlike_rest:
        found.note("read as a word, though it could be a header or a title", f"{first.row} (“{first.word[:30]}”)")


def _doubt(found: Found) -> Doubt | None:
    columns, word = found.table.columns, found.table.word
    took_categories = word.is_labels and not word.named and not columns[0].values
    if found.entries and (took_categories or not any(entry.word for entry in found.entries)):
        return Doubt(f"{UNREADABLE}: the column for the words is empty", f"fill it in, or {NAME_THEM}")
    if word.named == "word" or not word.values:
        return None
    if not word.is_short or (word.clue_share == 1 and most(lambda value: len(value.split()) > 3, word.values)):
        return Doubt(f"{UNREADABLE}: no column looks like a column of words", f"give --separator, or {NAME_THEM}")
    answers = sum(column.holds_words and column.is_full for column in columns)
    if answers > 2 and any(column.asks for column in columns):
        return Doubt(f"{UNREADABLE}: each question has {answers} answers, and nothing says which is right", NAME_THEM)
    return None
