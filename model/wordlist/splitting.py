"""From lines of text to rows of cells, once the separator is known."""

import re
from collections.abc import Sequence

from model.wordlist.cells import BULLET, NUMBER, SECTION_LABEL, filled, heading_in, is_remark, mean, sample_of
from model.wordlist.choices import Table
from model.wordlist.delimited import is_padded, split_delimited
from model.wordlist.limits import LONGEST_LINE, MOST_CELLS, MOST_ROWS, check_limit
from model.wordlist.typed import FAINT, TYPED, cutter, paired

DELIMITERS = {"tab": "\t", "comma": ",", "semicolon": ";", "bar": "|"}
SEPARATORS = (*DELIMITERS, *TYPED, *FAINT, "space", "lines", "none")
DECLARED = re.compile(r'"?sep=(.)"?[,;\s]*', re.IGNORECASE)  # Excel's own hint, on the first line
NAME_LINE = re.compile(r"^(?:name|date|class):? *_{3,}+(?:[ \t]*+[a-z]++:? *_{3,}+)*+ *$", re.IGNORECASE | re.MULTILINE)
UNESCAPED_BAR = re.compile(r"(?<!\\)\|")
COUNTER = re.compile(
    rf"\s*+(?:{BULLET}|{NUMBER}|\d{{1,6}} ?[-–:] |\d{{1,6}}[ \t](?=\w)|(?:[a-z]|[AD]\d+|\d+[AD])[.)]\s+|-(?=\w))"
)


def lines_of(text: str) -> list[str]:
    """As an editor counts them, without the empty cells that a spreadsheet may leave at the end."""
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "")
    end = text.find("\n", len(text.rstrip(",;\t\n \x1a")))
    text = (text if end < 0 else text[:end]).rstrip("\x1a")
    check_limit(text.count("\n"), MOST_ROWS, "rows")
    return (NAME_LINE.sub("", text) if "___" in text else text).split("\n")


def split_lines(lines: list[str], numbers: Sequence[int], separator: str) -> Table:
    check_limit(max(map(len, lines)), LONGEST_LINE, "characters in a line")
    if DECLARED.fullmatch(lines[0]):
        lines = ["", *lines[1:]]
    separator = next((name for name, mark in DELIMITERS.items() if mark == separator), separator)
    mark = DELIMITERS.get(separator, "" if separator in SEPARATORS else separator)
    check_limit(sum(line.count(mark or "\t") for line in lines), MOST_CELLS, "cells")
    rows = {index: row for index, row in split(lines, separator).items() if "".join(row).strip()}
    return Table([numbers[index] for index in rows], list(rows.values()), "", separator, mark.strip("\t"))


def _is_plain(line: str) -> bool:
    return bool(line.strip().strip(" \t,;")) and not is_remark(line) and not heading_in(line)


def uncounted(lines: Sequence[str], separator: str) -> Sequence[str]:
    """Without their numbers or bullets, if the list has them. Before a tab they are a column like any other."""
    counters = [found[0] if (found := COUNTER.match(line)) else "" for line in plain_sample(lines)]
    if mean(bool, counters) < 0.5 or (separator == "tab" and mean(lambda counter: "\t" in counter, counters) > 0.4):
        return lines
    return [line[found.end() :] if (found := COUNTER.match(line)) and _is_plain(line) else line for line in lines]


def plain_sample(lines: Sequence[str]) -> list[str]:
    return [line[:500] for line in sample_of(lines) if _is_plain(line)]


def split(lines: Sequence[str], separator: str) -> dict[int, list[str]]:
    lines = uncounted(lines, separator)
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
    opening = next((line for line in lines if _is_plain(line) or SECTION_LABEL.match(line)), "")
    labels_are_words = separator == "colon" and not SECTION_LABEL.match(opening)
    return {
        index: cut(line.strip()) if _is_plain(line) or (labels_are_words and SECTION_LABEL.match(line)) else [line]
        for index, line in enumerate(lines)
    }
