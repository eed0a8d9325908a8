"""Reads a sheet in the shape that fits it best."""

from collections.abc import Callable

from msgspec.structs import replace

from model.exporters.word_list import is_saved_header
from model.importers.wordlist.cells import filled, is_short, nearly_all, sample_of
from model.importers.wordlist.choices import Choices, Doubt, Needs, Option
from model.importers.wordlist.shapes import fits, themes
from model.importers.wordlist.shapes.fits import Fit
from model.importers.wordlist.shapes.found import Found
from model.importers.wordlist.shapes.grid import Grid
from model.importers.wordlist.shapes.quizzes import with_right_answers
from model.importers.wordlist.shapes.word_rows import NAME_THEM, read_word_rows
from model.importers.wordlist.sheet import Sheet
from model.text.phrasing import counted

FEWEST_IN_LIST = 7  # words; a shorter line would hardly fill a puzzle
GLIMPSED = 4  # the lines of an option's glimpse, and the words in each


def _read_theme_word(grid: Grid) -> Found:
    roles = fits.theme_word_roles(grid) or ("category", "word")
    found = read_word_rows(Grid(grid.sheet, replace(grid.choices, columns=roles), grid.needs))
    found.remark(f"Column {roles.index('category') + 1} is read as the category.")
    return found


def _read_under_headings(grid: Grid) -> Found:
    runs_on = grid.is_all_words and len(grid.text_columns) > 2 and not grid.choices.columns
    return (themes.read_all_words if runs_on else read_word_rows)(grid, with_plain_headings=True)


FIT_AND_READER: dict[str, tuple[Callable[[Grid], Fit], Callable[[Grid], Found]]] = {
    "theme-columns": (fits.theme_columns, themes.read_theme_columns),
    "theme-rows": (fits.theme_rows, themes.read_theme_rows),
    "theme-word": (fits.theme_word, _read_theme_word),
    "headings": (fits.headings, _read_under_headings),
    "word-rows": (fits.word_rows, read_word_rows),
    "all-words": (fits.all_words, themes.read_all_words),
}


def read_sheet(sheet: Sheet, choices: Choices, needs: Needs) -> Found:
    """If several shapes fit as well and give different words, the first, with a doubt that offers each."""
    if not choices.columns and choices.header is not False and not is_saved_header(sheet.top):
        sheet = _with_names_apart(with_right_answers(sheet))
    grid = Grid(sheet, choices, needs)
    names = _best_shapes(grid)
    if choices.shape and (choices.shape in names or not sheet.label):  # among many sheets, it only settles doubts
        names = [choices.shape]
    readings: list[Found] = []
    for name in names:
        found = FIT_AND_READER[name][1](grid)
        found.shape = name
        if all(found.entries != other.entries for other in readings):
            readings.append(found)
    first = readings[0]
    if readings[1:] and choices.shape:
        first.remark(f"The chosen shape does not fit, so it is read as {first.shape}.")
    elif readings[1:]:
        remedy = f"{NAME_THEM}, or choose one" if "word-rows" in names else "choose one"
        first.doubt = Doubt(f"can be read in {len(readings)} ways", remedy, tuple(map(_option, readings)))
    elif first.shape == "all-words" and not choices.shape and _could_be_header(sheet):
        cause = "has only one row, which could be the names of themes"
        first.doubt = Doubt(cause, "type each theme's words under its name, or choose", (_option(first),))
    return first


def _could_be_header(sheet: Sheet) -> bool:
    """True for 'Birds,Trees,Tools' and nothing else: a few names, as a spreadsheet saves them."""
    names = [cell for cell in sheet.top if cell]
    are_names = all(name[0].isupper() and not name.isupper() for name in names)
    return len(sheet.rows) == 1 and not sheet.label and are_names and len(names) < FEWEST_IN_LIST


def _best_shapes(grid: Grid) -> list[str]:
    """Choosing the columns' roles says that a row holds one word."""
    if grid.choices.columns or grid.needs.sentences or grid.is_saved:
        found = {"headings": fits.headings(grid), "word-rows": Fit.POSSIBLE}
    else:
        found = {name: fit(grid) for name, (fit, _) in FIT_AND_READER.items()}
    return [name for name, fit in found.items() if Fit.NO < fit == max(found.values())] or ["word-rows"]


def _with_names_apart(sheet: Sheet) -> Sheet:
    """A spreadsheet opens 'Birds: robin, heron, finch' with the name and the first word in one cell."""
    rows = [row for row in sample_of(list(sheet.rows.values())) if len(filled(row)) > 1]
    if not nearly_all(lambda row: ": " in row[0] and row[2:] and nearly_all(is_short, filled(row[1:])), rows):
        return sheet
    return replace(sheet, rows={number: [*row[0].split(": ", 1), *row[1:]] for number, row in sheet.rows.items()})


def _option(found: Found) -> Option:
    shape, entries = found.shape, found.entries
    groups: dict[str, list[str]] = {}
    for entry in entries:
        groups.setdefault(entry.category or (entry.difficulty or "").title(), []).append(entry.word)
    words, sizes = counted(len(entries), "word"), {len(group) for group in groups.values()}
    if clued := [f"{entry.word} – {entry.clue}" for entry in entries if entry.clue]:
        themed = "" if "" in groups else f", in {counted(len(groups), 'theme')}"
        return Option(shape, f"{words} with clues{themed}", tuple(clued[:GLIMPSED]))
    if "" in groups or not entries:
        return Option(shape, f"{words} with no themes", tuple(entry.word for entry in entries[:GLIMPSED]))
    named = counted(len(groups), "theme" if entries[0].category else "level")
    summary = f"{named} of {counted(min(sizes), 'word')}" if len(sizes) == 1 else f"{words} in {named}"
    return Option(shape, summary, tuple(f"{name}: {', '.join(groups[name][:GLIMPSED])}" for name in groups)[:GLIMPSED])
