"""Finds the files of a list, and loads each as text or as sheets."""

import re
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from msgspec import Struct

from model.errors import Refusal
from model.importers.wordlist.files.documents import DOCUMENT_PART, document_content
from model.importers.wordlist.files.workbooks import COPY_OUT, WORKBOOK_STARTS, ZIP_START, sheets_of
from model.importers.wordlist.limits import MOST_BYTES, MOST_FILES, check_limit
from model.importers.wordlist.sheet import Sheet
from model.storage.files import read_file

SUFFIXES = (".csv", ".tsv", ".txt", ".md", ".xlsx", ".xlsm", ".xls", ".ods", ".docx", ".json", ".jsonl")
ENCODINGS = {
    "ascii": "Plain (ASCII)",
    "utf-8": "Unicode (UTF-8)",
    "utf-16": "Unicode (UTF-16)",
    "utf-16-le": "Unicode (UTF-16 LE)",
    "utf-16-be": "Unicode (UTF-16 BE)",
    "cp1252": "Western European",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1257": "Baltic",
}
OTHER_FILES = {
    rb"%PDF-": f"a PDF; {COPY_OUT}",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP|BM....\0\0\0\0|....ftyp(hei|avif|mif)": (
        "a picture; type its words into a spreadsheet or a text file, and open that"
    ),
    rb'\{"format":"gridpress"': "a Gridpress book; end its name with .gridpress, and open it again",
    rb"\{\\rtf": "a Rich Text document; save it as plain text, and open that",
    rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype|html|\?xml|table|svg)": f"a web page or XML file; {COPY_OUT}",
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a": "a compressed archive; unpack it, and open the list inside",
}


class Source(Struct, frozen=True):
    """A list that has been loaded but not yet understood: bytes, pasted text, or sheets."""

    name: str  # as messages call it
    content: bytes | str | tuple[Sheet, ...]  # empty for a file in a folder that is no list
    path: Path | None = None
    in_folder: bool = False  # so the user did not choose this very file


def open_sources(paths: Sequence[Path]) -> list[Source]:
    """A folder stands for the files in it, but not for those in further folders."""
    try:
        files = {file: file != path for path in paths for file in (_files_in(path) if path.is_dir() else [path])}
        check_limit(len(files), MOST_FILES, "files")
        sizes = {file: file.stat().st_size for file in files if file.is_file()}
    except OSError as error:
        raise Refusal(f"“{error.filename}” cannot be read ({error.strerror}); copy it, and open the copy.") from None
    lists = {file for file in files if not files[file] or (file.suffix.lower() in SUFFIXES and sizes.get(file))}
    if len(lists) > 1:
        check_limit(sum(sizes.get(file, 0) for file in lists) // 10**6, MOST_BYTES // 10**6, "MB in all its files")
    if not lists:
        raise Refusal(f"The folder “{paths[0].name}” has no word lists in it; choose one that holds them, or a file.")
    sources = []
    for file, in_folder in files.items():
        name = f"“{file.name}”"
        content = content_of(read_file(file, MOST_BYTES), name) if file in lists else ()
        sources.append(Source(name, content, file, in_folder))
    return sources


def _files_in(folder: Path) -> list[Path]:
    """In a person's order, with 2 before 10. Hidden files and Office's lock files are left out."""
    files = islice((file for file in folder.iterdir() if not file.name.startswith((".", "~$"))), MOST_FILES + 1)
    return sorted(files, key=lambda file: re.sub(r"\d+", lambda number: number[0].zfill(9), file.name.casefold()))


def content_of(data: bytes, name: str) -> bytes | str | tuple[Sheet, ...]:
    """By what the file holds, since its name often lies."""
    if data.startswith(ZIP_START) and DOCUMENT_PART.encode() in data:
        return document_content(data, name)
    if data.startswith(WORKBOOK_STARTS):
        return sheets_of(data, name)
    for start, kind in OTHER_FILES.items():
        if re.match(start, data[:1000], re.DOTALL):
            raise Refusal(f"{name} is not a word list but {kind}.")
    return data


def decode(data: bytes, encoding: str | None, name: str) -> tuple[str, str]:
    """The text, and the encoding in which it was read."""
    import chardet

    known = [*ENCODINGS, "utf-8-sig"]
    encoding = (
        encoding or chardet.detect(data, max_bytes=len(data), include_encodings=known, compat_names=False)["encoding"]
    )
    try:
        text = data.decode(encoding) if encoding else None
    except (UnicodeError, LookupError):
        raise Refusal(f"{name} cannot be read as {encoding} text; save it as CSV UTF-8 or xlsx.") from None
    if not encoding or text is None or "\0" in text:
        raise Refusal(f"{name} is not text or a spreadsheet; save the list as CSV UTF-8 or xlsx.")
    return text, encoding.removesuffix("-sig")
