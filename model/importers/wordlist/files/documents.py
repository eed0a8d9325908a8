"""The paragraphs and tables of a .docx, as one sheet. It is a zip of XML, so the standard library is enough."""

import io
import zlib
from collections.abc import Iterator
from itertools import chain, zip_longest
from xml.etree.ElementTree import Element, ParseError, fromstring
from zipfile import BadZipFile, ZipFile

from model.errors import Refusal
from model.importers.wordlist.cells import filled, is_short, most
from model.importers.wordlist.limits import MOST_COLUMNS, MOST_DOCUMENT_BYTES
from model.importers.wordlist.sheet import Sheet, without_empty

TEXT_PART = "word/document.xml"
SPACING = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# What the standard library raises for a damaged zip of XML. RuntimeError covers a password and endless nesting.
PACKAGE_ERRORS = (BadZipFile, zlib.error, EOFError, OSError, ParseError, LookupError, ValueError, RuntimeError)


def document_content(data: bytes, name: str) -> str | tuple[Sheet, ...]:
    """Text if it has no table. Headings, bullets and bold lines are written as Markdown writes them."""
    try:
        package = ZipFile(io.BytesIO(data))
        if package.getinfo(TEXT_PART).file_size > MOST_DOCUMENT_BYTES:
            limit = MOST_DOCUMENT_BYTES // 10**6
            raise Refusal(f"{name} unpacks to over the limit of {limit} MB; copy the list into a spreadsheet.")
        for element in (root := fromstring(package.read(TEXT_PART))).iter():
            element.tag = element.tag.rpartition("}")[2]  # without its namespace
        blocks = list(_blocks(root))
        if not any(block.tag == "tbl" for block in blocks):
            bold_is_usual = most(_is_bold, [block for block in blocks if _text(block)])
            return "\n".join(_line(block, bold_is_usual) for block in blocks)
        parts = (_table_rows(block) if block.tag == "tbl" else [[_line(block, False)]] for block in blocks)
        return (Sheet(without_empty(enumerate(chain.from_iterable(parts), 1))),)
    except PACKAGE_ERRORS:
        raise Refusal(f"{name} is a damaged Word document; save it again, or copy the list out of it.") from None


def _setting(element: Element, path: str) -> str | None:
    """None if it is not set; empty if it is set without a value."""
    found = element.find(path)
    return None if found is None else next(iter(found.attrib.values()), "")


def _blocks(parent: Element) -> Iterator[Element]:
    for child in parent:
        yield from [child] if child.tag in ("p", "tbl") else _blocks(child)


def _text(element: Element) -> str:
    """Without what was deleted under Track Changes, and without the second copy that Word keeps of a text box."""
    tag = element.tag
    if tag in ("pPr", "del", "moveFrom", "Fallback"):
        return ""
    text = (element.text or "") if tag == "t" else SPACING.get(tag, "") + "".join(map(_text, element))
    return f"{text}\n" if tag == "p" and text else text


def _is_bold(paragraph: Element) -> bool:
    runs = [run for run in paragraph.iterfind("r") if _text(run).strip()]
    return bool(runs) and all(_setting(run, "rPr/b") in ("", "1", "true") for run in runs)


def _line(paragraph: Element, bold_is_usual: bool) -> str:
    text, style = _text(paragraph).strip(), (_setting(paragraph, "pPr/pStyle") or "").lower()
    is_heading = style.startswith(("heading", "title")) or _setting(paragraph, "pPr/outlineLvl") is not None
    if text and (is_heading or (_is_bold(paragraph) and not bold_is_usual and is_short(text))):
        return f"## {text}"
    is_item = _setting(paragraph, "pPr/numPr") is not None or style.startswith("list")
    return f"  {text}" if is_item else text


def _table_rows(table: Element) -> list[list[str]]:
    rows: list[list[str]] = [[]]
    for table_row in table.iterfind("tr"):
        row: list[str] = []
        for cell in table_row.iterfind("tc"):
            continues = _setting(cell, "tcPr/vMerge") in ("", "continue") and len(row) < len(rows[-1])
            row.append(rows[-1][len(row)] if continues else _text(cell).strip())
            span = _setting(cell, "tcPr/gridSpan") or ""
            row += [""] * (min(int(span), MOST_COLUMNS) - 1 if span.isdecimal() else 0)
        is_stacked = len(filled(row)) > 1 and all("\n" in cell for cell in filled(row))  # a list in each cell
        rows += map(list, zip_longest(*(cell.split("\n") for cell in row), fillvalue="")) if is_stacked else [row]
    return rows[1:]
