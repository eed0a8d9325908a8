"""Cells between commas, semicolons, tabs or bars, as the csv module reads them.

A line that is not sound CSV, such as one with the clue `"Jaws" star`, is cut at each mark and keeps its quotes.
"""

import csv
import re
from collections.abc import Iterator, Sequence

from model.importers.wordlist.cells import filled, is_word, most, nearly_all, usual
from model.importers.wordlist.names import names_both

MOST_LINES_IN_CELL = 60


def split_delimited(lines: Sequence[str], mark: str) -> Iterator[tuple[int, list[str]]]:
    """Each row with the index of its first line."""
    quoting = mark not in "\t|" or _uses_quoting(lines, mark)
    spaced = most(lambda line: line.partition(mark)[2].startswith(" "), [line for line in lines[:50] if mark in line])
    index = 0
    while index < len(lines):
        line = lines[index]
        row, taken = _quoted_row(lines, index, mark, spaced) if quoting and '"' in line else (line.split(mark), 1)
        yield index, row
        index += taken


def _quoted_row(lines: Sequence[str], index: int, mark: str, spaced: bool) -> tuple[list[str], int]:
    """The row, and how many lines it takes."""
    first = lines[index]
    if '" ' in first and (spaced or first.endswith(" ")):
        first = re.sub(rf'" +(?={re.escape(mark)}|$)', '"', first)
    feed = [first]
    if first.count('"') % 2:  # a cell may go on in the next lines
        feed = [f"{line}\n" for line in (first, *lines[index + 1 : index + MOST_LINES_IN_CELL])]
    reader = csv.reader(feed, delimiter=mark, skipinitialspace=spaced and f'{mark} "' in first, strict=True)
    try:
        row = next(reader)
    except csv.Error:
        return lines[index].split(mark), 1
    swallowed = filled(lines[index + 1 : index + reader.line_num]) if reader.line_num > 1 else []
    if swallowed and not first.startswith('"') and all(_is_row(line, mark, spaced, len(row)) for line in swallowed):
        return lines[index].split(mark), 1  # a quote that was never closed has met another that stands alone
    return row, reader.line_num


def _is_row(line: str, mark: str, spaced: bool, width: int) -> bool:
    cells = line.split(mark)
    return len(cells) >= max(width, 2) and any(map(is_word, cells[:2])) and (spaced or not cells[1].startswith(" "))


def _uses_quoting(lines: Sequence[str], mark: str) -> bool:
    """Between tabs, "Woe is me!" is a clue with its quotes, unless the file shows that a program put them there."""
    quoted = [line for line in lines if '"' in line][:1000]
    whole = re.compile(rf'(?:^|(?<=[{mark}])) *+"((?:[^"]++|"")*+)" *+(?=[{mark}]|$)', re.MULTILINE)
    text = "\n".join(quoted)
    inside = "".join(whole.findall(text))
    if any(character in inside for character in ('"', "\n", mark)):
        return True
    habitual = most(lambda line: '"' in line, [line for line in lines[:1000] if mark in line])
    return '"' not in whole.sub("", text) and ("," in inside or ";" in inside or habitual)


def is_padded(rows: Sequence[list[str]]) -> bool:
    """True where runs of tabs only line the clues up: the rows differ in width, but not in how many cells they fill."""
    full = [row for row in rows if len(filled(row)) > 1]
    if len({len(row) for row in full if row[-1].strip()}) < 2:
        return False
    if names_both(full[0]) and len(filled(full[0])) >= max(map(len, full)):  # every column has its heading
        return False
    width = usual(len(filled(row)) for row in full)
    return nearly_all(lambda row: len(filled(row)) == width, full) and any("" in row[:-1] for row in full)
