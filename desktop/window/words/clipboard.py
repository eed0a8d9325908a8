"""Ranges of cells on the clipboard, as spreadsheets put them there."""

import csv
import html
import io
import json
from collections.abc import Collection, Sequence
from functools import cache

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication

from model.exporters.word_list import guarded, unguarded
from model.importers.wordlist.files.delimited import split_delimited
from model.importers.wordlist.files.text import lines_of
from model.importers.wordlist.limits import MOST_BYTES, MOST_CELLS, check_limit

# Excel and LibreOffice prefer the table to the plain text, and each has its own way to mark a cell as text.
TEXT_CELL = """<td style='mso-number-format:"\\@"' sdnum="1033;0;@">{}</td>"""
MOST_TABLE_ROWS = 5000
BANK_CLUES = "application/x-gridpress-bank-clues"  # so that they are still known as model-written where they land


def text_and_table(rows: Sequence[Sequence[str]]) -> tuple[str, str]:
    """The table is HTML, and is left out for a long list."""
    text, guard = io.StringIO(), cache(guarded)  # a column such as Category has few different cells
    csv.writer(text, "excel-tab", lineterminator="\n").writerows(map(guard, row) if any(row) else [] for row in rows)
    if len(rows) > MOST_TABLE_ROWS:
        return text.getvalue(), ""
    alone = [len(row) for row in rows] == [1] and rows[0][0].isprintable()
    marked_up = cache(lambda cell: TEXT_CELL.format(html.escape(cell)))
    lines = ("".join(map(marked_up, row)) for row in rows)
    table = f"<meta charset='utf-8'><table><tr>{'</tr><tr>'.join(lines)}</tr></table>"
    return guarded(rows[0][0]) if alone else text.getvalue(), table


def put(text: str, table: str, bank_clues: Collection[str]) -> None:
    data = QMimeData()
    data.setText(text)
    data.setData(BANK_CLUES, json.dumps(sorted(bank_clues)).encode())
    if table:
        data.setHtml(table)
    QGuiApplication.clipboard().setMimeData(data)


def bank_clues() -> set[str]:
    data = QGuiApplication.clipboard().mimeData()
    return set(json.loads(bytes(data.data(BANK_CLUES).data()) or "[]")) if data else set()


def holds_range() -> bool:
    """A spreadsheet ends even a single cell with a line break."""
    text = QGuiApplication.clipboard().text().rstrip("\r\n")
    return any(separator in text for separator in "\t\r\n")


def cells_in(text: str) -> list[list[str]]:
    """Empty rows are kept, so that a column of clues stays level with its words."""
    check_limit(len(text), MOST_BYTES, "characters")
    check_limit(text.count("\t"), MOST_CELLS, "cells")
    return [[unguarded(cell) for cell in row] for row in split_delimited(lines_of(text), "\t").values()]
