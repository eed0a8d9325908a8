"""The one reader, for the window and the command line."""

import re
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from model.answers import foreign_script
from model.entry import Entry
from model.errors import Refusal
from model.phrasing import listed
from model.wordlist.cells import filled, heading_in, mean, sample_of, wordiness
from model.wordlist.choices import Choices, Doubt, Reading, Table
from model.wordlist.headings import is_plain_header
from model.wordlist.layout import Layout, is_aside, layout_of
from model.wordlist.limits import MOST_ROWS, check_limit
from model.wordlist.rows import RowReader
from model.wordlist.sources import ENCODINGS, Source, decode, open_source
from model.wordlist.splitting import lines_of, split_lines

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
    notes = (
        [f"The text is read as {ENCODINGS[encoding]} ({encoding}); if accents look wrong, choose another encoding."]
        if encoding and encoding.startswith("cp") and not choices.encoding
        else []
    )
    laid = [(table, layout_of(table, choices)) for table in tables if table.rows]
    kept = [(table, layout) for table, layout in laid if _holds_words(table, layout)] or laid[:1]
    if passed := [f"“{table.name}”" for table, _ in laid if all(table is not other for other, _ in kept)]:
        notes.append(f"No words were found in the sheet {listed(passed, joiner='or')}.")
    entries: list[Entry] = []
    for table, layout in kept:
        rows = RowReader(table, layout, choices.section_lines)
        entries += rows.entries(
            len(entries) + 1, table.name if kept[1:] and not UNNAMED_SHEET.fullmatch(table.name) else ""
        )
        check_limit(len(entries), MOST_ROWS, "rows")
        told = [*_layout_notes(layout, table, choices), *rows.notes]
        notes += [f"Sheet “{table.name}”: {note}" for note in told] if kept[1:] else told
    if not entries:
        raise Refusal(f"{source.name} has no words in it; put one word and its clue on each row.")
    table, layout = kept[0]
    used = replace(
        choices, separator=table.separator, encoding=encoding, header=bool(layout.header), columns=layout.roles
    )
    doubt = next((layout.doubt for _, layout in kept if layout.doubt), None) or _script_doubt(entries)
    return Reading(tuple(entries), tuple(notes), used, layout.samples, doubt)


def _tables(source: Source, choices: Choices) -> tuple[list[Table], str | None]:
    if isinstance(source.content, tuple):
        return [_sheet_table(sheet, choices) for sheet in _chosen(source.content, choices.sheet, source.name)], None
    text, encoding = source.content, None
    if isinstance(text, bytes):
        text, encoding = decode(text, choices.encoding, source.name)
    lines = lines_of(text)
    return [_unfolded(split_lines(lines, range(1, len(lines) + 1), choices.separator), choices)], encoding


def _chosen(sheets: Sequence[Table], wanted: str | None, name: str) -> Sequence[Table]:
    if wanted is None:
        return sheets
    named = [sheet for sheet in sheets if sheet.name.casefold() == wanted.casefold()]
    if found := named or [sheet for number, sheet in enumerate(sheets, 1) if str(number) == wanted]:
        return found[:1]
    raise Refusal(f"{name} has no sheet “{wanted}”; choose {listed([f'“{s.name}”' for s in sheets], joiner='or')}.")


def _sheet_table(sheet: Table, choices: Choices) -> Table:
    """A sheet with one column may be lines of text that were pasted into it."""
    if all(len(filled(row)) == 1 for row in sheet.rows):
        lines = [filled(row)[0] for row in sheet.rows]
        sheet = split_lines(lines, sheet.numbers, choices.separator, sheet.name)
    return _unfolded(sheet, choices)


def _unfolded(table: Table, choices: Choices) -> Table:
    """Words that run on across the line, as in 'oak, elm, ash, yew', get a row each."""
    rows = [filled(row) for row in sample_of(table.rows) if not is_aside(row)]
    wide = [row for row in rows if len(row) > 1]
    widths = {len(row) for row in wide}
    runs_on = (
        max(widths, default=0) > 2
        if len(wide) == 1
        else bool(table.joiner) and len(widths) > 1 and mean(len, wide) > 3.5
    )
    if choices.columns or not runs_on or mean(wordiness, [cell for row in wide for cell in row[:100]]) < 0.85:
        return table
    if len(wide) == 1 and any(not heading_in(row[0]) and wordiness(row[0]) == 1 for row in rows[1:] if len(row) == 1):
        return table
    cells = [
        (n, cell) for n, row in zip(table.numbers, table.rows, strict=True) if not is_aside(row) for cell in filled(row)
    ]
    return replace(table, numbers=[number for number, _ in cells], rows=[[cell] for _, cell in cells], joiner="")


def _holds_words(table: Table, layout: Layout) -> bool:
    """False for a sheet of instructions or sums, or with only a header."""
    place = layout.roles.index("word")
    words = [row[place] for row in sample_of(table.rows[layout.start :]) if place < len(row)]
    return mean(wordiness, filled(words)) > (0.2 if layout.header else 0.5)


def _layout_notes(layout: Layout, table: Table, choices: Choices) -> list[str]:
    """The guesses that a user might want to overrule."""
    notes = []
    if layout.header and choices.header is None and not is_plain_header(layout.header):
        notes.append(
            f"Row {table.numbers[layout.start - 1]} is read as the header: {listed(filled(layout.header), 4)}."
        )
    unused = [
        f"“{sample[:30]}”"
        for sample, role in zip(layout.samples, layout.roles, strict=False)
        if sample and role == "skip"
    ]
    if unused and not choices.columns:
        notes.append(f"Not read: the column{'s that begin' if unused[1:] else ' that begins'} {listed(unused, 4)}.")
    if table.separator == "space" and not choices.separator:
        notes.append("The first word of each line is read as the answer, and the rest as its clue.")
    return notes


def _script_doubt(entries: Sequence[Entry]) -> Doubt | None:
    scripts = [foreign_script(entry.word) for entry in sample_of(entries) if entry.word]
    if scripts and all(scripts):
        cause = f"the words are in {scripts[0]} script, and the fonts cover only Latin, Greek and Cyrillic"
        return Doubt(cause, "use a list in one of those, or name another column as the word with --columns")
    return None
