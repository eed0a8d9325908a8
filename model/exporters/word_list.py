"""Saves a word list so that it reads back the same, and so that no cell runs as a formula."""

import csv
import datetime
import io
from collections.abc import Iterable, Iterator
from pathlib import Path

from model.entry import Entry
from model.errors import Refusal
from model.storage.backups import Backup, replace_files

HEADER = ("Word", "Clue", "Category", "Difficulty", "Must use", "Clue origin")
CSV_HEADER = ",".join(f'"{name}"' for name in HEADER)
# A spreadsheet runs a cell that begins with one of the first four. The reader would skip a comment, and drop a guard.
GUARDED = ("=", "+", "-", "@", "#", "//", "'")


def save_word_list(entries: Iterable[Entry], path: Path) -> Backup | None:
    encode = {".csv": _csv, ".xlsx": _xlsx}.get(path.suffix.lower())
    if encode is None:
        raise Refusal(f"“{path.name}” cannot hold a word list; end its name with .xlsx or .csv.")
    return replace_files({path: encode(_rows(entries))})


def guarded(cell: str) -> str:
    return f"'{cell}" if cell.lstrip().startswith(GUARDED) else cell


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and cell[1:].lstrip().startswith(GUARDED) else cell


def _rows(entries: Iterable[Entry]) -> Iterator[tuple[str, ...]]:
    yield HEADER
    for entry in entries:
        must, origin = "yes" if entry.must_use else "", "bank" if entry.origin == "bank" else ""
        yield entry.word, entry.clue, entry.category, entry.difficulty or "", must, origin


def _csv(rows: Iterable[tuple[str, ...]]) -> bytes:
    text = io.StringIO()
    # Every cell is quoted, so that a spreadsheet that splits at semicolons finds no formula inside a clue.
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows([guarded(cell) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")  # Excel needs the mark to read it as Unicode


def _xlsx(rows: Iterable[tuple[str, ...]]) -> bytes:
    import xlsxwriter

    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"in_memory": True}) as book:
        book.set_properties({"created": datetime.datetime(2000, 1, 1)})  # the same list gives the same bytes
        sheet = book.add_worksheet("Words")
        text, bold = book.add_format({"num_format": "@"}), book.add_format({"bold": True})
        for column, width in enumerate((22, 70, 20, 12, 10, 12)):
            sheet.set_column(column, column, width, text)
        sheet.freeze_panes(1, 0)
        for number, row in enumerate(rows):
            for column, cell in enumerate(row):
                if cell:
                    sheet.write_string(number, column, cell, text if number else bold)
    return data.getvalue()
