"""Reads the lines of a fill list: WORD;SCORE or WORD;SCORE;CLUE, as constructors and spreadsheets save them.

It is not read as CSV, because a list that was typed by hand leaves the quotes and semicolons in its clues unescaped.
"""

import re
from collections import Counter
from typing import NamedTuple

from model.storage.fill_lists import USUAL_SCORE
from model.words.answers import answer_of, foreign_script

LONGEST_WORD, LONGEST_CLUE = 100, 500  # characters
SEPARATORS = ";\t,"  # a spreadsheet saves such a list with one of the last two
SAMPLED_LINES, HEADER_LINES = 1000, 20  # in which the separator and the headings are looked for
REMARKS = ("#", "//")
HEADINGS = (r"words?|answers?|entry|entries", r"scores?\b.*", r"clues?\b.*")
SCORE = re.compile(r"-?\d{1,12}(?:[.,]\d*)?(?:E[+-]?\d\d?)?", re.IGNORECASE)
FAILED_SCORE = re.compile(r"#[A-Z/0]+[!?]?|n/a|NaN|inf")  # what a formula leaves
BROKEN_CELL = re.compile(r'(?<=[;\t,])"([^"\n]{1,500}(?:\n[^";\t\n]{1,500}){1,3})"(?=[;\t,]|$)', re.MULTILINE)
CONTROL = re.compile(r"[\x00-\x1f]")

Row = tuple[str, int, str]  # the word, its score and its clue


class _Format(NamedTuple):
    separator: str
    columns: tuple[int | None, ...] = ()  # of the word, the score and the clue, if headings name them
    width: int = 3  # in cells; the last one takes the rest of the line


def rows_of(text: str) -> tuple[list[Row], list[int]]:
    """The entries, and the numbers of the lines that could not be read."""
    text = BROKEN_CELL.sub(_on_one_line, re.sub(r"\r+\n?", "\n", text))
    lines = text.split("\n")
    marks = Counter(first[0] for line in lines[:SAMPLED_LINES] if (first := re.search(f"[{SEPARATORS}]", line)))
    start, form = _headed(lines[:HEADER_LINES], max(SEPARATORS, key=marks.__getitem__))
    rows, skipped = list[Row](), list[int]()
    for number, line in enumerate(lines[start:], start + 1):
        if row := _row_of(line, form):
            rows.append(row)
        elif line.strip(f' "{SEPARATORS}') and not line.lstrip().startswith(REMARKS):
            skipped.append(number)
    return rows, skipped


def _on_one_line(cell: re.Match[str]) -> str:
    """A spreadsheet quotes a cell that has a line break. Lines that have scores are entries, whatever their quotes."""
    return cell[0] if re.search(r"\n.*,\d", cell[1]) else cell[1].replace("\n", " ")


def _headed(lines: list[str], separator: str) -> tuple[int, _Format]:
    """How many lines come before the entries, and which columns those have."""
    for count, line in enumerate(lines, 1):
        names = [name.strip(' "#/') for name in line.split(separator)]
        word, score, clue = (
            next((place for place, name in enumerate(names) if re.fullmatch(heading, name, re.IGNORECASE)), None)
            for heading in HEADINGS
        )
        if word is not None and score is not None:
            if (word, score, clue) == (0, 1, None):
                clue = 2  # under any heading, or none
            return count, _Format(separator, (word, score, clue), max(len(names), 3))
    return 0, _Format(separator)


def _row_of(line: str, form: _Format) -> Row | None:
    """A line with no score has the usual one."""
    word, _, score = line.partition(form.separator)
    if word.isascii() and word.isalpha() and score.isdecimal() and not form.columns and len(line) <= LONGEST_WORD:
        return word, int(score[:12]), ""  # most lines of most lists, and much quicker
    cells = _cells_of(line, form)
    word, score, clue = ("" if place is None else cells[place] for place in form.columns or range(3))
    is_all_quoted = word.lstrip().startswith('"')
    word, score = (_unquoted(cell, form, True) for cell in (word, score))
    if score and not SCORE.fullmatch(score):
        if form.columns or FAILED_SCORE.fullmatch(score):
            return None
        score, clue = "", line.partition(form.separator)[2]
    clue = _unquoted(clue.rstrip(f" {form.separator}"), form, is_all_quoted)
    if len(word) > LONGEST_WORD or len(clue) > LONGEST_CLUE or CONTROL.search(clue):
        return None
    if not answer_of(word).isalpha() or foreign_script(word):
        return None
    return word, int(float(score.replace(",", "."))) if score else USUAL_SCORE, clue


def _cells_of(line: str, form: _Format) -> list[str]:
    """With their quotes. A separator inside quotes parts nothing."""
    cells = []
    for _ in range(form.width - 1):
        quoted = re.match(f' *"(?:[^"]|"")*+" *(?={form.separator}|$)', line) if '"' in line else None
        cells.append(quoted[0] if quoted else line.partition(form.separator)[0])
        line = line[len(cells[-1]) + 1 :]
    return [*cells, line]


def _unquoted(cell: str, form: _Format, always: bool) -> str:
    """Without the quotes that a spreadsheet adds. A clue that is itself a quotation keeps its own."""
    cell = " ".join(cell.split())
    inside = cell[1:-1]
    if cell[1:] and cell[0] == cell[-1] == '"' and '"' not in inside.replace('""', ""):
        needed_quotes = not inside or inside.isalnum() or any(mark in inside for mark in f'";{form.separator}')
        return inside.replace('""', '"').strip() if always or needed_quotes else cell
    return cell
