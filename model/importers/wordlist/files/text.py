"""From lines of text to a sheet."""

import re
from collections.abc import Sequence
from itertools import pairwise

from model.exporters.word_list import is_saved_header
from model.importers.wordlist import cells
from model.importers.wordlist.cells import filled, is_word, most, nearly_all, sample_of
from model.importers.wordlist.choices import Choices, Needs
from model.importers.wordlist.files import dialects
from model.importers.wordlist.files.delimited import split_delimited
from model.importers.wordlist.files.marks import (
    DELIMITERS,
    SEPARATORS,
    cut_odd_line,
    data_sample,
    guess_separator,
    is_data,
    split,
)
from model.importers.wordlist.limits import LONGEST_LINE, MOST_CELLS, MOST_ROWS, check_limit
from model.importers.wordlist.names import is_column_name, names_both
from model.importers.wordlist.sheet import Note, Sheet

DECLARED = re.compile(r'"?sep=(.)"?[,;\s]*|#separator:(tab|comma|semicolon)', re.IGNORECASE)  # by Excel, or by Anki
NAME_LINE = re.compile(r"^(?:name|date|class):? *_{3,}+(?:[ \t]*+[a-z]++:? *_{3,}+)*+ *$", re.IGNORECASE | re.MULTILINE)
# Each way of beginning a line, and how many lines must do so: nearly all, where a clue could well begin so too.
NUMBERED = re.compile(rf"\s*+{cells.NUMBER}")
BARE_NUMBERED = re.compile(r"\s*+\d{1,6}(?: ?[-–:] | (?=\w))")
BULLETED = re.compile(rf"\s*+(?:{cells.BULLET}|(?:[a-z]|[AD]\d+|\d+[AD])[.)]\s+)")
COUNTERS = {NUMBERED: most, BULLETED: most, BARE_NUMBERED: nearly_all, re.compile(r"\s*+-(?=\w)"): nearly_all}


def lines_of(text: str) -> list[str]:
    """As an editor counts them, without the empty cells that a spreadsheet may leave at the end."""
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "")
    end = text.find("\n", len(text.rstrip(",;\t\n \x1a")))
    text = (text if end < 0 else text[:end]).rstrip("\x1a")
    check_limit(text.count("\n"), MOST_ROWS, "rows")
    return (NAME_LINE.sub("", text) if "___" in text else text).split("\n")


def sheet_of(lines: Sequence[str], numbers: Sequence[int], choices: Choices, needs: Needs) -> Sheet:
    check_limit(max(map(len, lines)), LONGEST_LINE, "characters in a line")
    if not choices.separator and is_saved_header(lines[0].replace('"', "").split(",")) and lines[0].startswith('"'):
        saved = {index: row for index, row in split_delimited(lines, ",") if "".join(row).strip()}
        return Sheet([numbers[index] for index in saved], list(saved.values()), separator="comma")
    if choices.separator in (None, "lines") and (quiz := dialects.typed_quiz(lines, numbers)):
        return quiz
    lines = dialects.unwrapped(dialects.without_labels(lines))
    declared = DECLARED.fullmatch(lines[0])
    if declared and declared[1]:
        lines = ["", *lines[1:]]
    separator = choices.separator or (declared and (declared[1] or declared[2].lower())) or _named_by_header(lines)
    separator = next((name for name, mark in DELIMITERS.items() if mark == separator), separator)
    bare = _without_counters(lines)
    separator = separator or (_between_sentences(bare) if needs.sentences else guess_separator(bare))
    is_known = choices.separator or choices.columns or choices.header or _named_by_header(lines)
    is_csv = bool(is_known) and separator in ("tab", "comma", "semicolon")  # then every cell is data
    bare = lines if is_csv else bare
    mark = DELIMITERS.get(separator, "" if separator in SEPARATORS else separator)
    check_limit(sum(line.count(mark or "\t") for line in lines), MOST_CELLS, "cells")
    rows = {numbers[index]: row for index, row in split(bare, separator).items() if "".join(row).strip(" ,;").strip()}
    if not needs.sentences:
        _cut_odd_lines(rows)
        rows |= {numbers[index]: [bare[index]] for index in _sentences_among_lists(bare, separator)}
    notes = () if bare is lines else (Note("The numbers or bullets that begin the lines are left out.", noun=""),)
    outdented = frozenset(numbers[index] for index in _outdented(lines, bare))
    sheet = Sheet(list(rows), list(rows.values()), "", separator, mark.strip("\t"), outdented, notes=notes)
    return dialects.without_markup(sheet, lines, is_csv)


def _named_by_header(lines: Sequence[str]) -> str | None:
    """The delimiter in a header, if most of the lines below it use it too."""
    sample = data_sample(lines[:100])
    for name, mark in DELIMITERS.items():
        if most(lambda line: mark in line, sample):  # noqa: B023
            first = filled(next(split_delimited([line for line in sample if mark in line], mark))[1])
            if names_both(first) or (len(first) > 2 and all(map(is_column_name, first))):
                return name
    return None


def _between_sentences(lines: Sequence[str]) -> str:
    """Sentences hold commas of their own, so a mark divides cells only if no space follows it."""
    sample = data_sample(lines)
    for name, mark in DELIMITERS.items():
        if nearly_all(re.compile(rf"[{mark}][^ \d]" if mark in ",;" else f"[{mark}]").search, sample):
            return name
    return "comma" if most(lambda line: '",' in line and '", ' not in line, sample) else "none"


def _without_counters(lines: Sequence[str]) -> Sequence[str]:
    """The same object if the lines begin with no numbers or bullets. '12 months' and '-ish' only look like them."""
    sample = data_sample(lines)
    for style, enough in COUNTERS.items():
        counted = enough(style.match, sample) or (style is NUMBERED and nearly_all(style.match, sample[::2]))
        if counted and _count_up([found[0] for line in sample if (found := style.match(line))], style):
            return [line[found.end() :] if (found := style.match(line)) and is_data(line) else line for line in lines]
    return lines


def _count_up(counters: Sequence[str], style: re.Pattern[str]) -> bool:
    """Each section may start again at 1. With dots they may also skip, as a finished crossword's do."""
    if style not in (NUMBERED, BARE_NUMBERED):
        return True
    steps = list(pairwise(int(re.sub(r"\D", "", counter)) for counter in counters[:100]))
    if style is NUMBERED:
        return not steps or most(lambda step: step[1] > step[0] or step[1] == 1, steps)
    return most(lambda step: step[1] == step[0] + 1, steps)


def _outdented(lines: Sequence[str], bare: Sequence[str]) -> list[int]:
    """The lines that stand further left than the next, or lack its bullet, in a list that is mostly set in."""
    if bare is lines and not most(lambda line: line[0].isspace(), data_sample(lines)):
        return []
    depths = {n: (len(line) - len(line.lstrip()), line is not bare[n]) for n, line in enumerate(lines) if line.strip()}
    return [index for index, below in pairwise(depths) if depths[index] < depths[below]]


def _sentences_among_lists(lines: Sequence[str], separator: str) -> list[int]:
    """Between lines of words, a sentence is a theme's intro, and its commas divide nothing."""
    others = [line for line in data_sample(lines) if not cells.ends_sentence(line)] if separator == "comma" else []
    if not most(lambda line: ", " in line and len(cells.words_in(line)) > 2, others):
        return []
    return [index for index, line in enumerate(lines) if cells.ends_sentence(line) and cells.is_sentence(line)]


def _cut_odd_lines(rows: dict[int, list[str]]) -> None:
    """In a list of words and clues, cuts the few lines that have another mark. A title has an empty line below it."""
    sample = sample_of(list(rows.values()))
    if most(lambda row: len(row) > 1 and is_word(row[0]), sample):
        first = next(iter(rows))
        for number, row in rows.items():
            is_odd = len(row) == 1 and is_data(row[0]) and (number > first or number + 1 in rows)
            if is_odd and len(cells.words_in(row[0])) < 3 and not (row[0].endswith(".") and "," in row[0]):
                rows[number] = cut_odd_line(row[0])
