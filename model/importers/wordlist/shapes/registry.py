"""The shapes by name. Those that fit plainly set aside those that are only possible."""

from collections.abc import Callable
from typing import NamedTuple

from model.exporters.word_list import is_saved_header
from model.importers.wordlist.choices import Choices, Needs
from model.importers.wordlist.shapes import quizzes, themes
from model.importers.wordlist.shapes.found import Fit, Found
from model.importers.wordlist.shapes.table import Table
from model.importers.wordlist.shapes.themes import Grid
from model.importers.wordlist.shapes.word_rows import read_word_rows
from model.importers.wordlist.sheet import Sheet


class Shape(NamedTuple):
    label: str
    fit: Callable[[Grid], Fit]
    read: Callable[[Grid], Found]


def _word_rows_fit(grid: Grid) -> Fit:
    """Any table could be this, except one with more columns of words than a word and its translations would fill."""
    return Fit.NO if grid.is_all_words and len(grid.columns) > themes.FEWEST_IN_THEME + 1 else Fit.POSSIBLE


def _headings_fit(grid: Grid) -> Fit:
    lines, wanted = grid.lines, grid.table.choices.section_lines
    if wanted is False or not (lines.plain or lines.marked[1:]):
        return Fit.NO
    are_pairs = grid.is_all_words and len(grid.columns) == 2 and not grid.is_flashcards  # words, or words and clues?
    return Fit.PLAIN if wanted or (not are_pairs and (lines.are_set_apart or not lines.plain)) else Fit.POSSIBLE


def _read_under_headings(grid: Grid) -> Found:
    runs_on = grid.is_all_words and len(grid.columns) > 2 and not grid.table.choices.columns
    return themes.read_all_words(grid, with_plain=True) if runs_on else read_word_rows(grid.lines, with_plain=True)


def _read_theme_word(grid: Grid) -> Found:
    return read_word_rows(grid.lines, roles=themes.theme_word_roles(grid.table) or ("category", "word"))


SHAPES = {
    "theme-columns": Shape("A column for each theme", themes.theme_columns_fit, themes.read_theme_columns),
    "theme-rows": Shape("A row for each theme", themes.theme_rows_fit, themes.read_theme_rows),
    "theme-word": Shape("A theme and a word on each row", themes.theme_word_fit, _read_theme_word),
    "headings": Shape("Headings above groups", _headings_fit, _read_under_headings),
    "word-rows": Shape("A word on each row", _word_rows_fit, lambda grid: read_word_rows(grid.lines)),
    "all-words": Shape("Every cell is a word", themes.all_words_fit, themes.read_all_words),
}


def fitting_shapes(sheet: Sheet, choices: Choices, needs: Needs) -> tuple[Grid, dict[str, Fit]]:
    """How well each shape fits, for those that do. Choosing the columns' roles says that a row holds one word."""
    if not choices.columns and choices.header is not False and not is_saved_header(sheet.rows[0]):
        sheet = themes.with_names_apart(quizzes.with_right_answers(sheet))
    grid = Grid(Table(sheet, choices, needs))
    if choices.columns or needs.sentences or grid.table.is_saved:
        fits = {"headings": _headings_fit(grid), "word-rows": Fit.POSSIBLE}
    else:
        fits = {name: shape.fit(grid) for name, shape in SHAPES.items()}
    return grid, {name: fit for name, fit in fits.items() if fit} or {"word-rows": Fit.POSSIBLE}
