"""The sheets of an xlsx, xls or ods file, as text.

calamine is compiled code that sets aside memory for whatever a file claims to hold, and ends its process when there is
none. So it runs in a process of its own, which is ended if it takes too much memory or time.
"""

import datetime
import io
import multiprocessing
import os
import sys
import time
import zipfile
from functools import lru_cache
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import TYPE_CHECKING

import msgspec

from model.errors import Refusal
from model.importers.wordlist.choices import Table
from model.importers.wordlist.limits import MOST_BYTES, MOST_CELLS, MOST_COLUMNS, MOST_ROWS, MOST_SHEETS, check_limit

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

ZIP_START = b"PK\x03\x04"
WORKBOOK_STARTS = (ZIP_START, b"\xd0\xcf\x11\xe0")
MOST_MEMORY = 800_000_000
MOST_SECONDS = 60
UNREADABLE = "is not a sound spreadsheet, or has cells too many or too far apart; copy the list into a new one."
COPY_OUT = "copy its words into a spreadsheet or a text file, and open that"
# By a name that only such a file has inside it.
OTHER_PACKAGES = {
    b"word/document": f"a Word document; {COPY_OUT}",
    "WordDocument".encode("utf-16-le"): f"a Word document; {COPY_OUT}",
    b"opendocument.text": f"a Writer document; {COPY_OUT}",
    b"ppt/presentation": f"a presentation; {COPY_OUT}",
    b"Index/Document.iwa": "a Numbers or Pages file; export it as xlsx or CSV, and open that",
    b"collection.anki2": "an Anki deck; export its notes as plain text, and open that",
    "EncryptedPackage".encode("utf-16-le"): "a file locked with a password; save a copy without one, and open that",
}


@lru_cache(maxsize=1)  # the import view reads the same file again at each change of choice
def sheets_of(data: bytes, name: str) -> tuple[Table, ...]:
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(theirs, name), daemon=True)
    process.start()
    theirs.close()
    try:
        ours.send_bytes(data)
        reply = ours.recv_bytes() if _replies_in_bounds(process, ours) else b""
    except (EOFError, OSError):
        reply = b""
    finally:
        process.kill()
        process.join()
        ours.close()
    if not reply:
        raise Refusal(f"{name} {UNREADABLE}")
    sheets: tuple[Table, ...] | str = msgspec.msgpack.decode(reply, type=tuple[Table, ...] | str)
    if isinstance(sheets, str):
        raise Refusal(sheets)
    return sheets


def _replies_in_bounds(process: BaseProcess, pipe: Connection) -> bool:
    """Watching works on every system, as a limit set on the process does not."""
    import psutil

    deadline = time.monotonic() + MOST_SECONDS
    try:
        watched = psutil.Process(process.pid)
        while not pipe.poll(0.01):
            if watched.memory_info().rss > MOST_MEMORY or time.monotonic() > deadline:
                return False
    except psutil.NoSuchProcess:
        return pipe.poll()
    return True


def _serve(pipe: Connection, name: str) -> None:
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # calamine's last words would mean nothing to the user
    os.environ["RUST_BACKTRACE"] = "0"
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    try:
        pipe.send_bytes(msgspec.msgpack.encode(read_sheets(pipe.recv_bytes(), name)))
    except Refusal as refusal:
        pipe.send_bytes(msgspec.msgpack.encode(str(refusal)))


def read_sheets(data: bytes, name: str) -> list[Table]:
    from python_calamine import CalamineError, PasswordError, SheetVisibleEnum, load_workbook

    try:
        if data.startswith(ZIP_START):
            unpacked = sum(member.file_size for member in zipfile.ZipFile(io.BytesIO(data)).infolist())
            if unpacked > MOST_BYTES:
                raise Refusal(f"{name} unpacks to over the limit of {MOST_BYTES // 10**6} MB; save the list as CSV.")
        book = load_workbook(io.BytesIO(data))
        check_limit(len(book.sheet_names), MOST_SHEETS, "sheets")
        tables: list[Table] = []
        cells = characters = 0
        for about in book.sheets_metadata:
            sheet = book.get_sheet_by_name(about.name, load_merged_cells=False)
            _check_reach(sheet, name)
            check_limit(cells := cells + sheet.height * sheet.width, MOST_CELLS, "cells")
            rows = _rows_of(sheet)
            check_limit(
                characters := characters + sum(sum(map(len, row)) for row in rows.values()), MOST_BYTES, "characters"
            )
            tables.append(
                Table(list(rows), list(rows.values()), about.name, hidden=about.visible != SheetVisibleEnum.Visible)
            )
    except PasswordError:
        raise Refusal(f"{name} is locked with a password; save a copy without one, and open that.") from None
    except (CalamineError, zipfile.BadZipFile):
        if kind := next((kind for sign, kind in OTHER_PACKAGES.items() if sign in data), None):
            raise Refusal(f"{name} is not a word list but {kind}.") from None
        raise Refusal(f"{name} {UNREADABLE}") from None
    return tables


def _check_reach(sheet: "CalamineSheet", name: str) -> None:
    if sheet.end and (sheet.height > MOST_ROWS + 1 or sheet.width > MOST_COLUMNS):
        raise Refusal(
            f"In {name}, the sheet “{sheet.name}” reaches row {sheet.end[0] + 1:,} and column {sheet.end[1] + 1:,}, "
            f"over the limit of {MOST_ROWS:,} rows and {MOST_COLUMNS} columns; delete stray cells, or split the list."
        )


def _rows_of(sheet: "CalamineSheet") -> dict[int, list[str]]:
    """By number. Columns count from A, as --columns does, unless the table starts a long way out."""
    top, left = sheet.start or (0, 0)
    margin = [""] * left if left + sheet.width <= 26 else []
    rows = ([value if type(value) is str else _text(value) for value in row] for row in sheet.to_python())
    return {number: margin + row for number, row in enumerate(rows, top + 1) if "".join(row).strip()}


def _text(value: object) -> str:
    """As the spreadsheet shows it, short of the cell's own number format."""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime.time | datetime.datetime):
        return str(value).removesuffix(":00")
    return str(value)
