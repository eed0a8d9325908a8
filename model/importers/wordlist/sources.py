"""From a file's bytes to text, or to the sheets of a workbook."""

import re
from pathlib import Path

from msgspec import Struct

from model.errors import Refusal
from model.importers.wordlist.choices import Table
from model.importers.wordlist.limits import MOST_BYTES
from model.importers.wordlist.workbooks import COPY_OUT, WORKBOOK_STARTS, sheets_of
from model.storage.files import read_file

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
    rb'(\xef\xbb\xbf)?\s*(\[\s*)?(\{\s*"[^"]*"\s*:|\[\s*"[^"]*"\s*,)': f"a JSON file; {COPY_OUT}",
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a": "a compressed archive; unpack it, and open the list inside",
}


class Source(Struct, frozen=True):
    """A list that has been loaded but not yet understood: bytes, pasted text, or sheets."""

    name: str  # as messages call it
    content: bytes | str | tuple[Table, ...]

    @property
    def sheet_names(self) -> tuple[str, ...]:
        return tuple(sheet.name for sheet in self.content) if isinstance(self.content, tuple) else ()


def open_source(path: Path) -> Source:
    return source_of(read_file(path, MOST_BYTES), f"“{path.name}”")


def source_of(data: bytes, name: str) -> Source:
    """By what the file holds, since its name often lies."""
    if data.startswith(WORKBOOK_STARTS):
        return Source(name, sheets_of(data, name))
    for start, kind in OTHER_FILES.items():
        if re.match(start, data[:1000], re.DOTALL):
            raise Refusal(f"{name} is not a word list but {kind}.")
    return Source(name, data)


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
