"""Reads a sheet in the shape that fits it best, and says what is guessed or in doubt."""

from model.exporters.word_list import is_saved_header
from model.importers.wordlist.cells import case_of, filled, is_plain_header, is_word, most
from model.importers.wordlist.choices import Choices, Doubt, Needs, Option
from model.importers.wordlist.files.dialects import with_names_apart, with_right_answers
from model.importers.wordlist.shapes.columns import CLEARLY_FEWER
from model.importers.wordlist.shapes.entries import Found
from model.importers.wordlist.shapes.layouts import Shapes
from model.importers.wordlist.shapes.table import Table
from model.importers.wordlist.sheet import Sheet
from model.importers.wordlist.vocabulary import is_column_name
from model.text.phrasing import counted

FEWEST_IN_LIST = 7  # words; a shorter line would hardly fill a puzzle
GLIMPSED = 4  # the lines of an option's glimpse, and the words in each
NAME_THEM = "name each column's role, as in --columns word,clue,skip"
UNREADABLE = "cannot be read as it is"


def read_sheet(sheet: Sheet, choices: Choices, needs: Needs) -> Found:
    """If several shapes fit as well and give different words, the first, with a doubt that offers each."""
    if not choices.columns and choices.header is not False and not is_saved_header(sheet.top):
        sheet = with_names_apart(with_right_answers(sheet))
    layouts = Shapes(table := Table(sheet, choices, needs)).layouts()
    has_word_rows = choices.columns or needs.sentences or table.is_saved  # so the other shapes cannot fit
    fitting = [name for name in (("headings", "word-rows") if has_word_rows else layouts) if layouts[name].fits]
    names = [name for name in fitting if layouts[name].is_plain] or fitting or ["word-rows"]
    if choices.shape and (choices.shape in names or not sheet.label):  # among many sheets, it only settles doubts
        names = [choices.shape]
    readings: list[Found] = []
    for found in (Found(table, name, layouts[name]) for name in names):
        if all(found.entries != other.entries for other in readings):
            readings.append(found)
    first = readings[0]
    _note_guesses(first)
    if readings[1:] and choices.shape:
        first.remark(f"The chosen shape does not fit, so it is read as {first.shape}.")
    elif readings[1:]:
        remedy = f"{NAME_THEM}, or choose one" if "word-rows" in names else "choose one"
        first.doubt = Doubt(f"can be read in {len(readings)} ways", remedy, tuple(map(_option, readings)))
    elif not has_word_rows:
        first.doubt = _doubt(first)
    return first


def _note_guesses(found: Found) -> None:
    """Those that a user might want to overrule."""
    table, word, choices = found.table, found.table.word, found.table.choices
    header = filled(table.rows.get(found.layout.header, ()))
    if header and not (choices.header or table.sheet.has_header or is_plain_header(header)):
        found.note("read as the header", f"{found.layout.header} (“{', '.join(header)[:50]}”)")
    if found.shape == "all-words":
        found.remark("Every cell is read as a word of its own, with no clue.")
        if len(table.rows) == 1 and all(text[0].isupper() for text in filled(table.sheet.top)):
            found.remark("If those are the names of themes, type each theme's words under its name.")
    if found.layout.holds_lists:
        return
    for column, role in zip(table.columns, () if choices.columns else found.layout.roles, strict=False):
        if role == "category" and not column.named:
            found.remark(f"Column {column.index + 1} is read as the category.")
        elif role == "clue" and not word.named and column.clue_share <= word.clue_share + CLEARLY_FEWER:
            found.remark(f"Column {word.index + 1} is read as the words, though the clues are short too.")
    if table.sheet.separator == "space" and not choices.separator:
        found.remark("The first word of each line is read as the answer, and the rest as its clue.")
    if found.entries[1:] and not header and choices.header is None:
        first, second = found.entries[:2]  # a header in a language that we do not know can look just like an entry
        is_like_name = is_word(first.clue) and (" " not in first.clue or case_of(first.word) == case_of(first.clue))
        is_unlike_rest = first.category != second.category or case_of(first.word) not in ("lower", word.case)
        if is_like_name if first.clue else is_unlike_rest or is_column_name(first.word):
            found.note("read as a word, though it could be a header or a title", f"{first.row} (“{first.word[:30]}”)")


def _doubt(found: Found) -> Doubt | None:
    """Why the only shape that fits cannot be trusted."""
    table, sheet, word = found.table, found.sheet, found.table.word
    are_names = all(cell[0].isupper() and not cell.isupper() for cell in sheet.top if cell)  # 'Birds,Trees,Tools'
    is_alone = len(sheet.rows) == 1 and not (sheet.label or table.choices.shape)
    if is_alone and are_names and 0 < sum(not (e.clue or e.category) for e in found.entries) < FEWEST_IN_LIST:
        cause = "has only one row, which could be the names of themes"
        return Doubt(cause, "type each theme's words under its name, or choose", (_option(found),))
    if found.layout.holds_lists:
        return None
    took_categories = word.is_labels and not word.named and not table.columns[0].values
    if found.entries and (took_categories or not any(entry.word for entry in found.entries)):
        return Doubt(f"{UNREADABLE}: the column for the words is empty", f"fill it in, or {NAME_THEM}")
    if word.named == "word" or not word.values:
        return None
    if not word.is_short or (word.clue_share == 1 and most(lambda value: len(value.split()) > 3, word.values)):
        return Doubt(f"{UNREADABLE}: no column looks like a column of words", f"give --separator, or {NAME_THEM}")
    answers = sum(column.holds_words and column.is_full for column in table.columns)
    if answers > 2 and any(column.asks for column in table.columns):
        return Doubt(f"{UNREADABLE}: each question has {answers} answers, and nothing says which is right", NAME_THEM)
    return None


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
