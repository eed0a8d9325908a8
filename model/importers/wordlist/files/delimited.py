"""Cells between commas, semicolons, tabs or bars, as the csv module reads them.

A line that is not sound CSV, such as one with the clue `"Jaws" star`, is cut at each mark and keeps its quotes.
"""

import csv
import re
from collections.abc import Sequence

from model.importers.wordlist.cells import filled, most
from model.importers.wordlist.sheet import Rows

MOST_LINES_IN_CELL = 60


def split_delimited(lines: Sequence[str], mark: str) -> Rows:
    quoting = mark not in "\t|" or _uses_quoting(lines, mark)
    rows, start = {}, 0
    while start < len(lines):
        line = lines[start]
        row, taken = line.split(mark), 1
        if quoting and '"' in line:
            row, taken = _quoted_row(lines[start : start + MOST_LINES_IN_CELL], mark) or (row, 1)
        elif mark == "|" and "\\|" in line:  # as Markdown writes a bar inside a cell
            row = [cell.replace("\\|", "|") for cell in re.split(r"(?<!\\)\|", line)]
        rows[start + 1] = row
        start += taken
    return rows


def _quoted_row(lines: Sequence[str], mark: str) -> tuple[list[str], int] | None:
    """The row that the first line begins, and how many lines it takes."""
    first = lines[0].rstrip(" ")
    if is_spaced := first.partition(mark)[2].startswith(" "):
        first = first.replace(f'" {mark} ', f'"{mark} ')
    feed = [f"{line}\n" for line in (first, *lines[1:])] if first.count('"') % 2 else [first]
    reader = csv.reader(feed, delimiter=mark, skipinitialspace=f'{mark} "' in first, strict=True)
    try:
        row = next(reader)
    except csv.Error:
        return None
    # A quote that was never closed may have met another that stands alone, and taken in the rows between.
    swallowed = [line.split(mark) for line in filled(lines[1 : reader.line_num])]
    are_rows = (len(s) >= max(len(row), 2) and (is_spaced or s[1][:1] != " ") for s in swallowed)
    return None if swallowed and first[0] != '"' and all(are_rows) else (row, reader.line_num)


def _uses_quoting(lines: Sequence[str], mark: str) -> bool:
    """Between tabs, "Woe is me!" is a clue with its quotes, unless the file shows that a program put them there."""
    text = "\n".join([line for line in lines if '"' in line][:1000])
    whole = re.compile(rf'(?:^|(?<=[{mark}])) *+"((?:[^"]++|"")*+)" *+(?=[{mark}]|$)', re.MULTILINE)
    inside = set("".join(whole.findall(text)))
    habitual = most(lambda line: '"' in line, [line for line in lines[:1000] if mark in line])
    return bool(inside & {'"', "\n", mark} or ('"' not in whole.sub("", text) and (inside & {",", ";"} or habitual)))
