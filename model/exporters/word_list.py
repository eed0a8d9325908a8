"""Saves a word list so that it reads back the same, and so that no cell runs as a formula."""

import csv
import datetime
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from model.errors import Refusal
from model.project import Project
from model.settings.attachment import Attachment
from model.storage.backups import Backup, replace_files
from model.storage.files import make_folder
from model.theme import Theme, theme_key

HEADER = ("Word", "Clue", "Category", "Difficulty", "Must use", "Clue origin")
THEME_HEADER = ("Picture", "Theme intro", "Theme picture")  # further columns, for a list that has any of these
WIDTHS = (22, 70, 20, 12, 10, 12, 14, 50, 14)
NO_THEME = Theme("")
PNG_START = b"\x89PNG"
# A spreadsheet runs a cell that begins with one of the first four. The reader would skip a comment, and drop a guard.
GUARDED = ("=", "+", "-", "@", "#", "//", "'")
# It turns these into dates, times or other numbers: 3/4, 007, 10:30 pm, 5E2, (12), May 5. A plain 1984 is safe.
MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905
DATE_PARTS = (r"[\d\s.,:/%$£€()+-]", r"e(?=[+-]?\d)", "[ap]m?$", *MONTHS, *(month[:3] for month in MONTHS), "sept")
CONVERTED = re.compile(rf"(?![1-9]\d{{0,10}}$)(?=.*\d)(?:{'|'.join(DATE_PARTS)})+", re.IGNORECASE)
LONGEST_DATE = 40  # characters

Row = tuple[str | int, ...]


def save_word_list(project: Project, path: Path) -> Backup | None:
    """The user's own images go in a folder beside the list, which names them."""
    used = {entry.picture for entry in project.entries} | {theme.picture for theme in project.themes}
    images = {key: image for key, image in project.pictures.items() if key in used}
    folder = path.with_name(f"{path.stem} pictures")
    names = {key: f"{folder.name}/{_file_name(key, image)}" for key, image in images.items()}
    table = table_file(path, _rows(project, names), WIDTHS, "Words")
    if images:
        make_folder(folder)
    files = {path.parent / names[key]: image.data for key, image in images.items()}
    return replace_files({path: table, **files})


def table_file(path: Path, rows: Iterable[Row], widths: Sequence[int], sheet_name: str) -> bytes:
    """A header and its rows, as the kind of spreadsheet that the path names."""
    if path.suffix.lower() not in (".csv", ".xlsx"):
        raise Refusal(f"“{path.name}” cannot hold a table; end its name with .xlsx or .csv.")
    return _csv(rows) if path.suffix.lower() == ".csv" else _xlsx(rows, widths, sheet_name)


def _file_name(key: str, image: Attachment) -> str:
    """Its own name, made safe and unique."""
    stem = re.sub(r"[^\w-]", "_", Path(image.name).stem)[:40].removesuffix(f"-{key[:8]}")
    return f"{stem}-{key[:8]}.{'png' if image.data.startswith(PNG_START) else 'jpg'}"


def is_saved_header(row: Sequence[str]) -> bool:
    return tuple(row) in (HEADER, HEADER + THEME_HEADER)


def guarded(cell: str) -> str:
    return f"'{cell}" if _needs_guard(cell) else cell


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _needs_guard(cell[1:]) else cell


def _needs_guard(cell: str) -> bool:
    return cell.lstrip().startswith(GUARDED) or (len(cell) <= LONGEST_DATE and bool(CONVERTED.fullmatch(cell.strip())))


def _rows(project: Project, file_names: Mapping[str, str]) -> Iterator[tuple[str, ...]]:
    """A theme's intro and picture stand on its first row."""
    themes = {theme_key(theme.name): theme for theme in project.themes}
    header = HEADER + THEME_HEADER if themes or any(entry.picture for entry in project.entries) else HEADER
    yield header
    for entry in project.entries:
        must, origin = "yes" if entry.must_use else "", "" if entry.origin == "user" else entry.origin
        theme = themes.pop(theme_key(entry.category), NO_THEME)
        picture, theme_picture = (file_names.get(each, each) for each in (entry.picture, theme.picture))
        row = (entry.word, entry.clue, entry.category, entry.difficulty or "", must, origin)
        yield (*row, picture, theme.intro, theme_picture)[: len(header)]


def _csv(rows: Iterable[Row]) -> bytes:
    text = io.StringIO()
    # Every cell is quoted, so that a spreadsheet that splits at semicolons finds no formula inside a clue.
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows([guarded(str(cell)) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")  # Excel needs the mark to read it as Unicode


def _xlsx(rows: Iterable[Row], widths: Sequence[int], sheet_name: str) -> bytes:
    import xlsxwriter

    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"in_memory": True}) as book:
        book.set_properties({"created": datetime.datetime(2000, 1, 1)})  # the same list gives the same bytes
        sheet = book.add_worksheet(sheet_name)
        text, bold = book.add_format({"num_format": "@"}), book.add_format({"bold": True})
        whole = book.add_format({"num_format": "0", "align": "left"})
        for column, width in enumerate(widths):
            sheet.set_column(column, column, width, text)
        sheet.freeze_panes(1, 0)
        for number, row in enumerate(rows):
            for column, cell in enumerate(row):
                if isinstance(cell, int):  # so that it sorts as a number
                    sheet.write_number(number, column, cell, whole)
                elif cell:
                    sheet.write_string(number, column, cell, text if number else bold)
    return data.getvalue()
