"""Reads back a table that Gridpress wrote for people to fill in, however they have since saved it."""

import csv
import io
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from model.exporters.word_list import unguarded
from model.importers.wordlist.sources import content_of, decode
from model.language.conventions import conventions_of
from model.storage.files import read_file


class HeadedTable(NamedTuple):
    rows: dict[int, dict[str, str]]  # by the number that a spreadsheet shows; then by heading, in small letters
    encoding: str  # a narrow one has lost the characters that it lacks


def read_headed_table(path: Path, headings: Collection[str], language: str, most_bytes: int) -> HeadedTable | None:
    """The rows under the first that has all these headings. None if there is no such row."""
    name, encoding = f"“{path.name}”", "utf-8"
    content = content_of(read_file(path, most_bytes), name)
    if isinstance(content, tuple):
        tables = [list(sheet.rows.items()) for sheet in content]
    else:
        text, encoding = (content, encoding) if isinstance(content, str) else _text(content, name, language)
        tables = [_split(text, mark) for mark in ",;\t"]
    for rows in tables:
        for start, (_, row) in enumerate(rows, 1):
            if set(headings) <= set(header := [cell.strip().casefold() for cell in row]):
                body = ((number, cells) for number, cells in rows[start:] if any(map(str.strip, cells)))
                return HeadedTable({number: _by_heading(header, cells) for number, cells in body}, encoding)
    return None


def _by_heading(header: list[str], cells: list[str]) -> dict[str, str]:
    """Of two columns with one heading, the first counts. Cells beyond the header are joined under the heading ""."""
    named = {heading: unguarded(cell).strip() for heading, cell in reversed(list(zip(header, cells, strict=False)))}
    return named | {"": "".join(cells[len(header) :]).strip()}


def _split(text: str, mark: str) -> list[tuple[int, list[str]]]:
    try:
        return list(enumerate(csv.reader(io.StringIO(text, newline=""), delimiter=mark, skipinitialspace=True), 1))
    except csv.Error:
        return []


def _text(data: bytes, name: str, language: str) -> tuple[str, str]:
    """A guess between Windows code pages is easily misled; the book's language settles it."""
    text, encoding = decode(data, None, name)
    return (text, encoding) if encoding.startswith("utf") else decode(data, conventions_of(language).code_page, name)
