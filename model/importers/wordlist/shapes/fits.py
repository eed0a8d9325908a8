"""Each shape's test of fit."""

from enum import IntEnum

from model.importers.wordlist.cells import MARKER, filled, is_sentence, is_short, most, nearly_all, words_in
from model.importers.wordlist.choices import Role
from model.importers.wordlist.shapes.grid import FEWEST_IN_THEME, Grid
from model.importers.wordlist.vocabulary import level_of, names_in

PLAINLY_A_THEME = 5  # words; a clue seldom lists so many


class Fit(IntEnum):
    NO = 0
    POSSIBLE = 1
    PLAIN = 2  # the sheet shows a sign of this shape, which sets aside those that are only possible


def theme_columns(grid: Grid) -> Fit:
    """Every column is words under a first cell; plainly, if those cells stand out and it cannot be flashcards."""
    columns = grid.text_columns
    if not grid.is_all_words or grid.is_flashcards or grid.choices.header is False or grid.lines.marked[1:]:
        return Fit.NO
    has_holes = any("" in column.cells[: len(column.values)] for column in columns)
    if not (grid.body[1:] and all(column.heading for column in columns)) or (has_holes and not grid.top_stands_out):
        return Fit.NO
    is_ragged = len({len(column.values) for column in columns}) > 1 and not grid.needs.clues
    could_be_cards = len(columns) == 2 and not (is_ragged or all(level_of(column.heading) for column in columns))
    has_labels = any(column.repeats for column in columns)
    is_plain = grid.top_stands_out and not (could_be_cards or has_labels or grid.names_stand_out)
    return Fit.PLAIN if is_plain else Fit.POSSIBLE


def theme_rows(grid: Grid) -> Fit:
    """Each row is a name and several words; plainly, if a header, an intro, its case or their number shows that."""
    rows = list(map(grid.cells_by_role, grid.body))
    names = ["".join(row["category"]) for row in rows]
    enough = most if grid.is_headed else nearly_all
    if not enough(lambda name: not (name.endswith("?") or is_sentence(name)), names):
        return Fit.NO
    in_lists = [sum(len(words_in(text)) for text in row["word"]) for row in rows]
    is_listed = nearly_all(bool, in_lists[1:] if grid.header and not grid.is_headed else in_lists)
    size = sorted(in_lists if is_listed else [sum(map(is_short, row["word"])) for row in rows])[len(rows) // 2]
    if grid.is_headed:
        has_clues = any({"clue", "hint"} & set(names_in(heading)) for heading in grid.header)
        has_names = any(role == "category" and column.named != "word" for column, role in grid.row_roles.items())
        return Fit.PLAIN if size > 1 and has_names and not has_clues else Fit.NO
    if is_listed and grid.needs.clues:  # 'abate: lessen, ease, subside' is a word and its clue
        return Fit.POSSIBLE if size >= FEWEST_IN_THEME else Fit.NO
    if is_listed:
        return Fit.PLAIN if size >= (FEWEST_IN_THEME if grid.names_stand_out else PLAINLY_A_THEME) else Fit.POSSIBLE
    has_intros = size >= FEWEST_IN_THEME and most(lambda row: any(map(is_sentence, row["word"])), rows)
    has_intros &= not any(column.is_labels or column.kind == "levels" for column in grid.text_columns)
    if not (has_intros or grid.is_all_words) or size < 2 or not all(names[1:]):
        return Fit.NO
    if len(rows) == 1:
        return Fit.POSSIBLE if grid.names_stand_out else Fit.NO
    has_sign = has_intros or (grid.names_stand_out and not grid.top_stands_out)
    return Fit.PLAIN if has_sign and size > FEWEST_IN_THEME else Fit.POSSIBLE


def theme_word_roles(grid: Grid) -> tuple[Role, ...]:
    """Empty unless there are two columns of short text with no known header, and just one repeats its values."""
    text = [column for column in grid.columns if column.kind == "text"]
    text = text[:2] + [column for column in text[2:] if not column.is_constant]  # less any remarks
    roles: dict[int, Role] = {column.index: "category" if column.is_labels else "word" for column in text}
    if grid.is_headed or sorted(roles.values()) != ["category", "word"] or not all(c.is_short for c in text):
        return ()
    others: list[Role] = ["skip" if role in ("word", "clue", "category") else role for role in grid.roles]
    return tuple(roles.get(index, role) for index, role in enumerate(others))


def theme_word(grid: Grid) -> Fit:
    """One of two columns repeats; plainly, if more often than a word with several clues would."""
    if not (roles := theme_word_roles(grid)):
        return Fit.NO
    names, words = (grid.columns[roles.index(role)] for role in ("category", "word"))
    if not words.holds_words and (grid.needs.clues or names.case == "lower"):
        return Fit.NO
    if grid.needs.clues and names.index > words.index:  # where a clue would be
        return Fit.POSSIBLE if len(set(names.values)) > 1 else Fit.NO
    is_large = len(words.values) >= len(set(names.values)) * (PLAINLY_A_THEME if grid.needs.clues else 2)
    return Fit.PLAIN if (is_large and words.holds_words) or names.is_written_once else Fit.POSSIBLE


def headings(grid: Grid) -> Fit:
    """Two or more lines could be headings; plainly, if they are marked or set apart."""
    lines, wanted = grid.lines, grid.choices.section_lines
    if wanted is False or not (lines.plain or lines.marked[1:]):
        return Fit.NO
    are_pairs = grid.is_all_words and len(grid.text_columns) == 2 and not grid.is_flashcards  # or words and clues?
    return Fit.PLAIN if wanted or (not are_pairs and (lines.are_set_apart or not lines.plain)) else Fit.POSSIBLE


def word_rows(grid: Grid) -> Fit:
    """Any table, except one with more columns of words than a word and its translations would fill."""
    return Fit.NO if grid.is_all_words and len(grid.text_columns) > FEWEST_IN_THEME + 1 else Fit.POSSIBLE


def all_words(grid: Grid) -> Fit:
    """Nearly every cell is a word; plainly, in one line, in lines that end in a comma, or if each is numbered."""
    if grid.sheet.separator == "every-space":
        return Fit.PLAIN
    is_numbered = nearly_all(lambda row: all(map(MARKER.match, filled(row)[1:])), grid.body)
    if not grid.is_all_words or (grid.is_flashcards and not is_numbered):
        return Fit.NO
    wraps = len(grid.body) > 1 and all(row[-1] == "" and row[1].startswith(" ") for row in grid.body[:-1])
    is_one_line = len(grid.body) == 1 and len(grid.text_columns) > 2 and not grid.names_stand_out
    return Fit.PLAIN if is_numbered or wraps or is_one_line else Fit.POSSIBLE
