"""The one reader, for the window and the command line."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import compress
from pathlib import Path

from msgspec.structs import replace

from model.entry import Entry
from model.errors import Refusal
from model.importers.wordlist.cells import MARKER, case_of, filled, mean, sample_of, wordiness
from model.importers.wordlist.choices import Choices, Doubt, Reading, Table
from model.importers.wordlist.dialects import cards_in, without_markup
from model.importers.wordlist.header_row import MOST_TITLE_ROWS
from model.importers.wordlist.headings import is_heading, is_plain_header, names_both
from model.importers.wordlist.layout import Layout, is_aside, layout_of
from model.importers.wordlist.limits import MOST_ROWS, check_limit
from model.importers.wordlist.quizzes import typed_quiz, with_right_answers
from model.importers.wordlist.rows import RowReader
from model.importers.wordlist.separators import guess_separator
from model.importers.wordlist.sources import ENCODINGS, Source, decode, open_source
from model.importers.wordlist.splitting import lines_of, split_lines
from model.importers.wordlist.typed import is_prose
from model.phrasing import listed
from model.words.answers import foreign_script

__all__ = ["Choices", "Reading", "read_source", "read_word_list"]

UNNAMED_SHEET = re.compile(r"(sheet|tabelle|feuil|feuille|hoja|foglio|blad|arkusz|planilha|лист) ?\d*", re.IGNORECASE)
GUESS_ALL = Choices()


def read_word_list(path: Path, choices: Choices = GUESS_ALL) -> Reading:
    """For a caller that cannot ask: a doubt is a refusal that names the flag."""
    source = open_source(path)
    reading = read_source(source, choices)
    if reading.doubt:
        raise Refusal(f"In {source.name}, {reading.doubt.cause}; {reading.doubt.flags}.")
    return reading


def read_source(source: Source, choices: Choices = GUESS_ALL) -> Reading:
    if choices.columns and "word" not in choices.columns:
        raise Refusal("No column is marked as the word; mark one.")
    tables, encoding = _tables(source, choices)
    if not choices.columns and choices.header is not False:
        tables = [with_right_answers(table) for table in tables]
    kept, notes = _with_words([table for table in tables if table.rows], choices)
    if encoding and encoding.startswith("cp") and not choices.encoding:
        notes.append(f"The text is read as {ENCODINGS[encoding]}; if its accents look wrong, choose another encoding.")
    entries: list[Entry] = []
    for table, layout in kept:
        rows = RowReader(table, layout, choices.section_lines)
        category = table.name if kept[1:] and not UNNAMED_SHEET.fullmatch(table.name) else ""
        entries += rows.entries(len(entries) + 1, category)
        check_limit(len(entries), MOST_ROWS, "rows")
        told = [*table.notes, *_layout_notes(layout, table, choices), *rows.notes]
        notes += [f"Sheet “{table.name}”: {note}" for note in told] if kept[1:] else told
    if not entries:
        raise Refusal(f"{source.name} has no words in it; put one word and its clue on each row.")
    table, layout = kept[0]
    used = replace(
        choices, separator=table.separator, encoding=encoding, header=bool(layout.header), columns=layout.roles
    )
    doubt = next((layout.doubt for _, layout in kept if layout.doubt), None) or _script_doubt(entries)
    return Reading(tuple(entries), tuple(notes), used, layout.samples, doubt)


def _with_words(tables: Sequence[Table], choices: Choices) -> tuple[list[tuple[Table, Layout]], list[str]]:
    """The sheets to read, and a note that names the others."""
    laid = [(table, layout_of(table, choices)) for table in tables]
    headers = [filled(layout.header) for _, layout in laid]
    wanted = [
        not table.hidden
        and _holds_words(table, layout)
        and (len(table.rows) > 1 or filled(table.rows[0]) not in headers)
        for table, layout in laid
    ]
    if laid and not any(wanted):
        wanted[0] = True
    passed = [f"“{table.name}”" for table, read in zip(tables, wanted, strict=True) if not read]
    note = f"These sheets are hidden or hold no list, and are not read: {listed(passed)}."
    return list(compress(laid, wanted)), [note] if passed else []


def _tables(source: Source, choices: Choices) -> tuple[list[Table], str | None]:
    if isinstance(source.content, tuple):
        return [_sheet_table(sheet, choices) for sheet in _chosen(source.content, choices.sheet, source.name)], None
    text, encoding = source.content, None
    if isinstance(text, bytes):
        text, encoding = decode(text, choices.encoding, source.name)
    lines = cards_in(lines_of(text))
    table = (choices.separator in (None, "lines") and typed_quiz(lines)) or split_lines(
        lines, range(1, len(lines) + 1), choices.separator or guess_separator(lines), choices
    )
    return [_unfolded(without_markup(table, lines), choices)], encoding


def _chosen(sheets: Sequence[Table], wanted: str | None, name: str) -> Sequence[Table]:
    if wanted is None:
        return sheets
    named = [sheet for sheet in sheets if sheet.name.casefold() == wanted.casefold()]
    if found := named or [sheet for number, sheet in enumerate(sheets, 1) if str(number) == wanted]:
        return found[:1]
    raise Refusal(f"{name} has no sheet “{wanted}”; choose {listed([f'“{s.name}”' for s in sheets], joiner='or')}.")


def _sheet_table(sheet: Table, choices: Choices) -> Table:
    """A sheet with one column may be lines of text that were pasted into it."""
    if sheet.rows and all(len(filled(row)) == 1 for row in sheet.rows):
        lines = [filled(row)[0] for row in sheet.rows]
        table = split_lines(lines, sheet.numbers, choices.separator or guess_separator(lines), choices)
        sheet = replace(table, name=sheet.name, hidden=sheet.hidden)
    return _unfolded(sheet, choices)


def _unfolded(table: Table, choices: Choices) -> Table:
    """Words that run on across the line, as in 'oak, elm, ash, yew', get a row each."""
    if choices.columns or choices.separator:
        return table
    spread = table
    if table.separator == "space":  # clues of any number would hold a small word
        words = " ".join(" ".join(row) for row in table.rows[:100]).split()
        if len(table.rows) == 1 or (len(words) > 40 and mean(lambda word: is_prose([word]), words) < 0.03):
            spread = replace(table, rows=[" ".join(row).split() for row in table.rows], joiner=" ")
    if not _runs_on([filled(row) for row in sample_of(spread.rows) if not is_aside(row)], bool(spread.joiner)):
        return table
    check_limit(sum(map(len, spread.rows)), MOST_ROWS, "words")
    rows = zip(spread.numbers, spread.rows, strict=True)
    cells = [(number, cell) for number, row in rows if not is_aside(row) for cell in filled(row)]
    return replace(table, numbers=[number for number, _ in cells], rows=[[cell] for _, cell in cells], joiner="")


def _runs_on(rows: Sequence[list[str]], typed: bool) -> bool:
    """All its cells are words, written alike, and they make no table: one long line, or lines of any length."""
    wide = [row[:100] for row in rows if len(row) > 1]
    if not wide or sum(map(is_heading, wide[0])) > len(wide[0]) / 2:
        return False
    words = [cell for row in wide for cell in row]
    if all(MARKER.match(cell) and wordiness(cell) > 0.7 for row in wide for cell in row[1:]):
        return mean(wordiness, words) > 0.85  # a numbered list set in columns
    alike = max(Counter(map(case_of, words)).values()) >= 0.8 * len(words)
    shapeless = (
        len(words) > 2 and len(rows) < 3
        if len(wide) == 1
        else typed and len(set(map(len, wide))) > 1 and mean(len, wide) > 3.4
    )
    return shapeless and mean(wordiness, words) > 0.85 and (alike or len(words) > 8 * len(wide))


def _holds_words(table: Table, layout: Layout) -> bool:
    """False for a sheet of instructions or sums, or with only a header."""
    if table.separator == "space":
        return False
    place = layout.roles.index("word")
    words = [row[place] for row in sample_of(table.rows[layout.start :]) if place < len(row)]
    return mean(wordiness, filled(words)) > (0.2 if layout.header else 0.5)


def _layout_notes(layout: Layout, table: Table, choices: Choices) -> list[str]:
    """The guesses that a user might want to overrule."""
    notes = []
    if layout.header and choices.header is None:
        late = any(len(filled(row)) > 1 and not is_aside(row) for row in table.rows[: layout.start - 1])
        if late or not is_plain_header(layout.header):
            number = table.numbers[layout.start - 1]
            notes.append(f"Row {number} is read as the header: {listed(filled(layout.header), 4)}.")
    elif choices.header is None:
        top = zip(table.numbers, table.rows[:MOST_TITLE_ROWS], strict=False)
        notes += [f"Row {n} is read as a word and its clue, not as the header." for n, row in top if names_both(row)]
    if layout.reversible and not choices.columns:
        notes.append(f"Column {layout.roles.index('word') + 1} is read as the words, though the clues are short too.")
    unused = [
        f"“{sample[:30]}”"
        for sample, role in zip(layout.samples, layout.roles, strict=False)
        if sample and role == "skip"
    ]
    if unused and not choices.columns:
        notes.append(f"Not read: the column{'s that begin' if unused[1:] else ' that begins'} {listed(unused, 4)}.")
    if "category" in layout.roles and not layout.header and not choices.columns:
        notes.append(f"Column {layout.roles.index('category') + 1} is read as the category.")
    if len(table.numbers) > len(set(table.numbers)):
        notes.append("Every cell is read as a word of its own, with no clue.")
    elif table.separator == "space" and not choices.separator:
        notes.append("The first word of each line is read as the answer, and the rest as its clue.")
    return notes


def _script_doubt(entries: Sequence[Entry]) -> Doubt | None:
    scripts = [foreign_script(entry.word) for entry in sample_of(entries) if entry.word]
    if scripts and all(scripts):
        cause = f"the words are in {scripts[0]} script, and the fonts cover only Latin, Greek and Cyrillic"
        return Doubt(cause, "use a list in one of those, or name another column as the word with --columns")
    return None
