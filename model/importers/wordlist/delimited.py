"""Cells between commas, semicolons, tabs or bars.

The csv module will not do for typed lists: it drops the quotes from `"Jaws" star`, and lets one unclosed quote swallow
the rows after it. Here a quote is syntax only where it wraps a whole cell.
"""

import re
from collections.abc import Iterator, Sequence

from model.importers.wordlist.cells import filled, mean, usual_width
from model.importers.wordlist.headings import names_both
from model.importers.wordlist.limits import MOST_COLUMNS

MOST_LINES_IN_CELL = 60
QUOTED = r' *+"((?:[^"]++|"")*+)" *+'
LENGTHS = re.compile(r"\([\d-]++,[\d,-]++\)")


def split_delimited(lines: Sequence[str], mark: str) -> Iterator[tuple[int, list[str]]]:
    """Each row with the index of its first line."""
    cell = re.compile(rf"{QUOTED}(?={re.escape(mark)}|$)", re.MULTILINE)
    quoting = mark not in "\t|" or _uses_quoting(lines, mark, cell)
    index = 0
    while index < len(lines):
        line, taken = lines[index], 1
        if quoting and '"' in line:
            row, taken = _quoted_row(lines, index, mark, cell)
        else:
            row = line.split(mark)
        if mark == "," and LENGTHS.search(line):
            row = _with_lengths_whole(row)
        yield index, row
        index += taken


def _with_lengths_whole(row: list[str]) -> list[str]:
    """The commas in an answer's lengths, as in 'Barking swimmer (3,4)', divide no cells."""
    cells = row[:1]
    for cell in row[1:]:
        if re.search(r"\(\d[\d,-]*$", cells[-1][-20:]) and re.match(r"\d[\d-]*(?:\)|$)", cell):
            cells[-1] += f",{cell}"
        else:
            cells.append(cell)
    return cells


def _quoted_row(lines: Sequence[str], index: int, mark: str, cell: re.Pattern[str]) -> tuple[list[str], int]:
    row: list[str] = []
    text, position, taken = lines[index], 0, 1
    while position <= len(text):
        found = cell.match(text, position)
        end = text.find(mark, position)
        end = len(text) if end < 0 else end
        if not found and len(row) < MOST_COLUMNS and text[position:end].lstrip(" ").startswith('"'):
            more = _rest_of_cell(lines, index + taken, text[position:], cell)
            if more:
                text, taken = "\n".join([text, *more]), taken + len(more)
                found = cell.match(text, position)
        row.append(found[1].replace('""', '"') if found else text[position:end])
        position = (found.end() if found else end) + 1
    return row, taken


def _rest_of_cell(lines: Sequence[str], start: int, opening: str, cell: re.Pattern[str]) -> Sequence[str]:
    """The further lines of a quoted cell, or none if it never closes as a cell should."""
    if opening.replace('""', "").count('"') == 1:
        for end in range(start, min(start + MOST_LINES_IN_CELL, len(lines))):
            if '"' in lines[end].replace('""', ""):
                more = lines[start : end + 1]
                return more if cell.match("\n".join([opening, *more])) else ()
    return ()


def _uses_quoting(lines: Sequence[str], mark: str, cell: re.Pattern[str]) -> bool:
    """Between tabs, "Woe is me!" is a clue with its quotes, unless the file shows that a program put them there."""
    quoted = [line for line in lines if '"' in line][:1000]
    whole = re.compile(rf"(?:^|(?<={re.escape(mark)})){cell.pattern}", re.MULTILINE)
    text = "\n".join(quoted)
    inside = "".join(whole.findall(text))
    if any(character in inside for character in ('"', "\n", mark)):
        return True
    habitual = 2 * len(quoted) > min(sum(mark in line for line in lines), 1000)
    return '"' not in whole.sub("", text) and ("," in inside or ";" in inside or habitual)


def is_padded(rows: Sequence[list[str]]) -> bool:
    """True where runs of tabs only line the clues up."""
    full = [row for row in rows if len(filled(row)) > 1]
    if len({len(row) for row in full if row[-1].strip()}) < 2:
        return False
    if names_both(full[0]) and len(filled(full[0])) >= max(map(len, full)):  # every column has its heading
        return False
    usual = usual_width(map(filled, full))
    return mean(lambda row: len(filled(row)) == usual, full) > 0.9 and any(
        not cell for row in full for cell in row[:-1]
    )
