"""The sheets of an xlsx, xls or ods file, as the spreadsheet shows them.

calamine is compiled code that sets aside memory for whatever a file claims to hold, and ends its process when there is
none. So it runs in a process of its own, which is ended if it takes too much memory or time.
"""

import datetime
import io
import os
import sys
import zipfile
from functools import lru_cache
from typing import TYPE_CHECKING, Any

import msgspec

from model.errors import Refusal
from model.importers.wordlist import limits
from model.importers.wordlist.files.cell_formats import Formats, ods_as_shown, shown, xlsx_formats
from model.importers.wordlist.files.documents import PACKAGE_ERRORS
from model.importers.wordlist.limits import MOST_BYTES, MOST_COLUMNS, MOST_ROWS, check_limit
from model.importers.wordlist.sheet import Note, Sheet, without_empty
from model.importers.wordlist.vocabulary import DATA
from model.workers import WorkerStopped, call_with_limits

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

ZIP_START = b"PK\x03\x04"
XLS_START = b"\xd0\xcf\x11\xe0"
MOST_MEMORY = 800_000_000
XLS_MEMORY, XLS_MEMORY_PER_BYTE = 200_000_000, 30  # an xls file is not packed, so a small one has few cells
MOST_SECONDS = 60
UNREADABLE = "is not a sound spreadsheet, or has cells too many or too far apart; copy the list into a new one."


@lru_cache(maxsize=1)  # the import view reads the same file again at each change of choice
def sheets_of(data: bytes, name: str) -> tuple[Sheet, ...]:
    memory = XLS_MEMORY + XLS_MEMORY_PER_BYTE * len(data) if data.startswith(XLS_START) else MOST_MEMORY
    try:
        packed = call_with_limits(_read_quietly, (data, name), min(memory, MOST_MEMORY), MOST_SECONDS)
    except WorkerStopped:
        raise Refusal(f"{name} {UNREADABLE}") from None
    return msgspec.msgpack.decode(packed, type=tuple[Sheet, ...])


def _read_quietly(task: tuple[bytes, str]) -> bytes:
    from python_calamine import CalamineError, PasswordError

    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # calamine's last words would mean nothing to the user
    os.environ["RUST_BACKTRACE"] = "0"
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    data, name = task
    try:
        return msgspec.msgpack.encode(read_sheets(data, name))  # much quicker to send than a pickle
    except PasswordError:
        raise Refusal(f"{name} is locked with a password; save a copy without one, and open that.") from None
    except (CalamineError, *PACKAGE_ERRORS):
        for sign, kind in DATA["other_packages"].items():
            if sign.encode() in data or sign.encode("utf-16-le") in data:
                raise Refusal(f"{name} is not a word list but {kind}.") from None
        raise Refusal(f"{name} {UNREADABLE}") from None


def read_sheets(data: bytes, name: str) -> list[Sheet]:
    from python_calamine import SheetVisibleEnum, load_workbook

    formats: dict[str, Formats] = {}
    is_xls = has_merges = not data.startswith(ZIP_START)
    if not is_xls:
        package = zipfile.ZipFile(io.BytesIO(data))
        if sum(member.file_size for member in package.infolist()) > MOST_BYTES:
            raise Refusal(f"{name} unpacks to over the limit of {MOST_BYTES // 10**6} MB; save the list as CSV.")
        if "content.xml" in package.namelist():
            data = ods_as_shown(package)
        else:
            formats = xlsx_formats(package)
            parts = (package.read(part) for part in package.namelist() if part.startswith("xl/worksheets/"))
            has_merges = any(b"mergeCell " in part for part in parts)  # calamine reads a sheet twice to find them
    book = load_workbook(io.BytesIO(data))
    check_limit(len(book.sheet_names), limits.MOST_SHEETS, "sheets")
    sheets: list[Sheet] = []
    cells = characters = 0
    for about in book.sheets_metadata:
        sheet = book.get_sheet_by_name(about.name, load_merged_cells=has_merges)
        if sheet.end and (sheet.height > MOST_ROWS + 1 or sheet.width > MOST_COLUMNS):
            raise Refusal(
                f"In {name}, sheet “{sheet.name}” reaches row {sheet.end[0] + 1:,} and column {sheet.end[1] + 1:,}, "
                f"over the limit of {MOST_ROWS:,} rows and {MOST_COLUMNS} columns; delete stray cells, or split it."
            )
        check_limit(cells := cells + sheet.height * sheet.width, limits.MOST_CELLS, "cells")
        read = _as_shown(sheet, formats.get(about.name, {}), is_xls, has_merges)
        characters += sum(sum(map(len, row)) for row in read.rows.values())
        check_limit(characters, MOST_BYTES, "characters")
        sheets.append(msgspec.structs.replace(read, hidden=about.visible != SheetVisibleEnum.Visible))
    return sheets


def _as_shown(sheet: "CalamineSheet", formats: Formats, is_xls: bool, has_merges: bool) -> Sheet:
    """Columns count from A, as --columns does, unless the table starts a long way out."""
    from python_calamine import CellError

    top, left = sheet.start or (0, 0)
    rows: list[list[Any]] = sheet.to_python(preserve_errors=True)
    errors, unformatted = {}, {}
    for number, row in enumerate(rows, top + 1):
        for place, value in enumerate(row):
            if type(value) is str:
                continue
            if isinstance(value, CellError):
                row[place], errors[number] = "", True
            else:
                code = formats.get((number, left + place))
                row[place] = shown(value, code)
                if not code and (isinstance(value, datetime.date) or (is_xls and "." in row[place])):
                    unformatted[number] = True
    for (first, column), (last, _) in sheet.merged_cell_ranges if has_merges else ():  # each row gets the text
        if first >= top and 0 <= column - left < sheet.width:
            for row in rows[first - top + 1 : last - top + 1]:
                row[column - left] = rows[first - top][column - left]
    margin = [""] * left if left + sheet.width <= 26 else []
    notes = (
        Note("read without a cell that shows an error, such as #N/A", list(errors)),
        Note("read with a date or a fraction in its plain form; save the sheet as CSV to keep it", list(unformatted)),
    )
    return Sheet(without_empty(enumerate((margin + row for row in rows), top + 1)), notes, sheet.name)
