"""A number or date as its cell shows it: 5.00, 50%, 20 July 1969. calamine gives the value alone."""

import contextlib
import datetime
import io
import re
from xml.etree.ElementTree import fromstring, register_namespace, tostring
from zipfile import ZipFile

from model.importers.wordlist.vocabulary import DATA

Formats = dict[tuple[int, int], str]  # by row from 1 and column from 0

XLSX_LINKS = "xl/_rels/workbook.xml.rels"
STYLED_CELL = re.compile(rb'<(?:\w+:)?c (?=[^>]*?\br="([A-Z]+)(\d+)")(?![^>]*?\bt="s")[^>]*?\bs="(\d+)"')
ODS_VALUE = re.compile(rb' office:(?:date-|time-|boolean-)?value="[^"]*"')
ODS_MERGED = re.compile(rb'number-rows-spanned="(?!1")')
ODS_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
ODS_TYPE = re.compile(rb'office:value-type="\w+"')


def shown(value: object, code: str | None) -> str:
    from xlfmt import format_value

    if code:
        with contextlib.suppress(ValueError, TypeError, ArithmeticError):
            return str(format_value(value, code)).strip()
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, datetime.time | datetime.datetime):
        return str(value).removesuffix(":00")
    return f"{value:.15g}" if isinstance(value, float) else str(value)


def xlsx_formats(package: ZipFile) -> dict[str, Formats]:
    """By the sheet's name. Empty for a workbook that formats no numbers, which is then not read twice."""
    formats: dict[str, Formats] = {}
    with contextlib.suppress(KeyError):  # a part is missing, or it is another kind of file
        styles = fromstring(package.read("xl/styles.xml"))
        known = DATA["number_formats"] | {
            f.get("numFmtId"): f.get("formatCode", "") for f in styles.iterfind("*/{*}numFmt")
        }
        used = [known.get(style.get("numFmtId", ""), "@") for style in styles.iterfind("{*}cellXfs/*")]
        codes = {b"%d" % index: code for index, code in enumerate(used) if code.lower() not in ("general", "@")}
        parts = {link.get("Id"): link.attrib["Target"] for link in fromstring(package.read(XLSX_LINKS))}
        for sheet in fromstring(package.read("xl/workbook.xml")).iterfind("{*}sheets/*") if codes else ():
            part = parts[next((value for key, value in sheet.items() if key.endswith("}id")), "")]
            cells = STYLED_CELL.findall(package.read(part[1:] if part.startswith("/") else f"xl/{part}"))
            formats[sheet.attrib["name"]] = {
                (int(row), _column_of(letters)): codes[style] for letters, row, style in cells if style in codes
            }
    return formats


def _column_of(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(letters))) - 1


def ods_as_shown(package: ZipFile) -> bytes:
    """An ods file holds each cell's shown text beside its value, so a copy without the values reads as shown."""
    copy = io.BytesIO()
    with ZipFile(copy, "w") as plain:
        for name in package.namelist():
            part = package.read(name)
            if name == "content.xml":
                part = ODS_TYPE.sub(b'office:value-type="string"', ODS_VALUE.sub(b"", part))
                part = _with_merged_cells_filled(part) if ODS_MERGED.search(part) else part
            plain.writestr(name, part)
    return copy.getvalue()


def _with_merged_cells_filled(content: bytes) -> bytes:
    """Each cell that lies under a merged one gets its text. calamine reports merged cells only for Excel's files."""
    register_namespace("table", ODS_TABLE[1:-1])  # calamine goes by these prefixes
    for prefix in ("office", "text"):
        register_namespace(prefix, ODS_TABLE[1:-1].replace("table", prefix))
    root, merged = fromstring(content), {}
    for row in root.iter(f"{ODS_TABLE}table-row"):
        column = 0
        for place, cell in enumerate(row):
            if cell.tag == f"{ODS_TABLE}table-cell":
                merged[column] = cell if cell.get(f"{ODS_TABLE}number-rows-spanned", "1") != "1" else None
            elif (above := merged.get(column)) is not None and f"{ODS_TABLE}number-columns-repeated" not in cell.attrib:
                row[place] = above
            column += int(cell.get(f"{ODS_TABLE}number-columns-repeated", "1"))
    return bytes(tostring(root))
