"""The sheets of an xlsx, xls or ods file, as text."""

import datetime
import io
import zipfile

from model.errors import Refusal
from model.wordlist.choices import Table
from model.wordlist.limits import MOST_BYTES, MOST_ROWS, check_limit

WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def sheets_of(data: bytes, name: str) -> tuple[Table, ...]:
    from python_calamine import CalamineError, load_workbook

    try:
        if data.startswith(b"PK"):
            check_limit(sum(m.file_size for m in zipfile.ZipFile(io.BytesIO(data)).infolist()), MOST_BYTES, "bytes")
        book = load_workbook(io.BytesIO(data))
        tables = []
        for title in book.sheet_names:
            cells = book.get_sheet_by_name(title, load_merged_cells=False).to_python(skip_empty_area=False)
            check_limit(len(cells), MOST_ROWS, "rows")
            rows = {n: row for n, values in enumerate(cells, 1) if any(row := [_text(value) for value in values])}
            tables.append(Table(list(rows), list(rows.values()), title))
    except (CalamineError, zipfile.BadZipFile):
        raise Refusal(f"{name} is damaged or is not a spreadsheet; save it again as xlsx or CSV.") from None
    return tuple(tables)


def _text(value: object) -> str:
    """As the spreadsheet shows it, short of the cell's own number format."""
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime.time | datetime.datetime):
        return str(value).removesuffix(":00")
    return str(value)
