"""From lines of text to rows of cells, once the separator is known."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from model.importers.wordlist.cells import SECTION_LABEL, filled, is_plain, plain_sample, sample_of
from model.importers.wordlist.choices import Choices, Table
from model.importers.wordlist.counters import uncounted
from model.importers.wordlist.delimited import is_padded, split_delimited
from model.importers.wordlist.headings import names_both
from model.importers.wordlist.limits import LONGEST_LINE, MOST_CELLS, MOST_ROWS, check_limit
from model.importers.wordlist.typed import FAINT, TYPED, cutter, paired

DELIMITERS = {"tab": "\t", "comma": ",", "semicolon": ";", "bar": "|"}
SEPARATORS = (*DELIMITERS, *TYPED, *FAINT, "space", "lines", "none")
DECLARED = re.compile(r'"?sep=(.)"?[,;\s]*', re.IGNORECASE)  # Excel's own hint, on the first line
NAME_LINE = re.compile(r"^(?:name|date|class):? *_{3,}+(?:[ \t]*+[a-z]++:? *_{3,}+)*+ *$", re.IGNORECASE | re.MULTILINE)
UNESCAPED_BAR = re.compile(r"(?<!\\)\|")
UNCOUNTED = "The numbers or bullets that begin the lines are left out."


def lines_of(text: str) -> list[str]:
    """As an editor counts them, without the empty cells that a spreadsheet may leave at the end."""
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "")
    end = text.find("\n", len(text.rstrip(",;\t\n \x1a")))
    text = (text if end < 0 else text[:end]).rstrip("\x1a")
    check_limit(text.count("\n"), MOST_ROWS, "rows")
    return (NAME_LINE.sub("", text) if "___" in text else text).split("\n")


def split_lines(lines: list[str], numbers: Sequence[int], separator: str, choices: Choices) -> Table:
    check_limit(max(map(len, lines)), LONGEST_LINE, "characters in a line")
    if DECLARED.fullmatch(lines[0]):
        lines = ["", *lines[1:]]
    separator = next((name for name, mark in DELIMITERS.items() if mark == separator), separator)
    mark = DELIMITERS.get(separator, "" if separator in SEPARATORS else separator)
    check_limit(sum(line.count(mark or "\t") for line in lines), MOST_CELLS, "cells")
    chosen = bool(choices.separator or choices.columns or choices.header)
    literal = separator in ("tab", "comma", "semicolon") and (chosen or is_headed(lines, mark))
    bare = lines if literal else uncounted(lines, separator)
    rows = {index: row for index, row in split(bare, separator).items() if "".join(row).strip()}
    table = Table([numbers[index] for index in rows], list(rows.values()), "", separator, mark.strip("\t"))
    return replace(table, literal=literal, notes=() if bare is lines else (UNCOUNTED,))


def is_headed(lines: Sequence[str], mark: str) -> bool:
    """True if the first line to hold the mark is a header, and the lines below it use the mark too."""
    sample = plain_sample(lines[:100])
    marked = [line for line in sample if mark in line]
    return len(marked) > 0.6 * len(sample) and names_both(next(split_delimited(marked, mark))[1])


def split(lines: Sequence[str], separator: str) -> dict[int, list[str]]:
    if separator == "lines":
        return paired(lines)
    if separator == "none":
        return {index: [line] for index, line in enumerate(lines)}
    if separator in SEPARATORS and separator not in DELIMITERS:
        return _split_typed(lines, separator)
    if separator == "bar":  # a Markdown table has bars at its edges too
        lines = [line.strip()[1:-1] if line.startswith("|") and line.rstrip().endswith("|") else line for line in lines]
    rows = dict(split_delimited(lines, DELIMITERS.get(separator, separator)))
    if separator == "bar":
        escaping = (index for index in rows if "\\|" in lines[index])
        rows |= {i: [cell.replace("\\|", "|") for cell in UNESCAPED_BAR.split(lines[i])] for i in escaping}
    if separator == "tab" and is_padded(sample_of(list(rows.values()))):
        return {index: filled(row) for index, row in rows.items()}
    return rows


def _split_typed(lines: Sequence[str], separator: str) -> dict[int, list[str]]:
    cut = cutter(plain_sample(lines), separator)
    # Among colons, 'theme: Main idea' is a word and its clue unless the list opens with such a line.
    opening = next((line for line in lines if is_plain(line) or SECTION_LABEL.match(line)), "")
    labels_are_words = separator == "colon" and not SECTION_LABEL.match(opening)
    return {
        index: cut(line.strip()) if is_plain(line) or (labels_are_words and SECTION_LABEL.match(line)) else [line]
        for index, line in enumerate(lines)
    }
