"""From lines of text to a sheet."""

import re
from collections.abc import Sequence
from itertools import pairwise

from model.exporters.word_list import is_saved_header
from model.importers.wordlist import cells
from model.importers.wordlist.cells import is_word, most, nearly_all, sample_of, words_in
from model.importers.wordlist.choices import SEPARATORS, Choices, Needs
from model.importers.wordlist.files import dialects, marks
from model.importers.wordlist.files.marks import DELIMITERS, data_sample, is_data
from model.importers.wordlist.limits import LONGEST_LINE, MOST_CELLS, MOST_ROWS, check_limit
from model.importers.wordlist.sheet import Note, Rows, Sheet, without_empty

DECLARED = re.compile(r'"?sep=(.)"?[,;\s]*|#separator:(tab|comma|semicolon)', re.IGNORECASE)  # by Excel, or by Anki
NAME_LINE = re.compile(r"^(?:name|date|class):? *_{3,}+(?:[ \t]*+[a-z]++:? *_{3,}+)*+ *$", re.IGNORECASE | re.MULTILINE)
NUMBERED = re.compile(rf"\s*+{cells.NUMBER}")
BARE_NUMBERED = re.compile(r"\s*+\d{1,6}(?: ?[-–:] | (?=\w))")
BULLETED = re.compile(rf"\s*+(?:{cells.BULLET}|(?:[a-z]|[AD]\d+|\d+[AD])[.)]\s+)")
# Each way of beginning a line, and how many lines must do so: nearly all, where a clue could well begin so too.
COUNTERS = {NUMBERED: most, BULLETED: most, BARE_NUMBERED: nearly_all, re.compile(r"\s*+-(?=\w)"): nearly_all}


def lines_of(text: str) -> list[str]:
    """As an editor counts them, without the empty cells that a spreadsheet may leave at the end."""
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "")
    end = text.find("\n", len(text.rstrip(",;\t\n \x1a")))
    text = (text if end < 0 else text[:end]).rstrip("\x1a")
    check_limit(text.count("\n"), MOST_ROWS, "rows")
    return (NAME_LINE.sub("", text) if "___" in text else text).split("\n")


def sheet_of(lines: Sequence[str], choices: Choices, needs: Needs) -> Sheet:
    check_limit(max(map(len, lines)), LONGEST_LINE, "characters in a line")
    if not choices.separator and is_saved_header(lines[0][1:-1].split('","')):
        return Sheet(without_empty(marks.split(lines, "comma").items()), separator="comma")
    declared = DECLARED.fullmatch(lines[0])
    lines = ["", *lines[1:]] if declared and declared[1] else lines
    by_header = marks.named_by_header(lines)
    separator = choices.separator or (declared and (declared[1] or declared[2].lower())) or by_header
    text, notes = "\n".join(lines), list[Note]()
    plain = dialects.in_plain_form(text, notes)
    typed = lines if plain == text else plain.split("\n")
    bare = _without_counters(typed, notes)
    separator = marks.NAME_OF.get(separator, separator) if separator else marks.guess_separator(bare, needs.sentences)
    is_known = by_header or choices.separator or choices.columns or choices.header
    if is_known and separator in ("tab", "comma", "semicolon"):  # a program's file, in which every cell is data
        typed, bare, notes = lines, lines, []
    mark = DELIMITERS.get(separator, "" if separator in SEPARATORS else separator)
    check_limit(text.count(mark or "\t"), MOST_CELLS, "cells")
    rows = {number: row for number, row in marks.split(bare, separator).items() if "".join(row).strip(" ,;").strip()}
    if not needs.sentences:
        _cut_odd_lines(rows)
        rows |= _intros_among_lists(bare) if separator == "comma" else {}
        rows |= _outdented(typed, bare, rows) if choices.section_lines is not False else {}
    if text[: dialects.OPENING].lstrip().startswith(("#separator:", "#html:")):
        rows = dialects.anki_cards(rows, text[: dialects.OPENING])
        notes.append(Note("Anki's HTML, sounds, note types and identifiers are left out."))
    return Sheet(rows, tuple(notes), separator=separator, joiner=mark.strip("\t"))


def _without_counters(lines: Sequence[str], notes: list[Note]) -> Sequence[str]:
    """The same object if the lines begin with no numbers or bullets. '12 months' and '-ish' only look like them."""
    sample = data_sample(lines)
    for style, enough in COUNTERS.items():
        is_counted = enough(style.match, sample) or (style is NUMBERED and nearly_all(style.match, sample[::2]))
        if is_counted and _count_up([found[0] for line in sample[:100] if (found := style.match(line))], style):
            notes.append(Note("The numbers or bullets that begin the lines are left out."))
            return [line[found.end() :] if (found := style.match(line)) and is_data(line) else line for line in lines]
    return lines


def _count_up(counters: Sequence[str], style: re.Pattern[str]) -> bool:
    """Numbers with dots may skip, as a finished crossword's do, and start again at 1."""
    steps = list(pairwise(int(re.sub(r"\D", "", counter) or 0) for counter in counters))
    if style is BARE_NUMBERED:
        return most(lambda step: step[1] == step[0] + 1, steps)
    return style is not NUMBERED or not steps or most(lambda step: step[1] > step[0] or step[1] == 1, steps)


def _outdented(lines: Sequence[str], bare: Sequence[str], rows: Rows) -> Rows:
    """In a list that is mostly set in, marks as headings the names that lack the next line's indent or bullet."""
    if bare is lines and not most(lambda line: line[0].isspace(), data_sample(lines)):
        return {}

    def depth(number: int) -> tuple[int, bool]:
        line = lines[number - 1]
        return len(line) - len(line.lstrip()), line is not bare[number - 1]

    lone = [number for number, below in pairwise(rows) if len(rows[number]) == 1 and depth(number) < depth(below)]
    names = [number for number in lone if is_data(rows[number][0]) and not cells.is_sentence(rows[number][0])]
    return {number: [f"## {rows[number][0].strip()}"] for number in names} if len(names) > 1 else {}


def _intros_among_lists(lines: Sequence[str]) -> Rows:
    """Between lines of words, a sentence is a theme's intro, and its commas divide nothing."""
    others = [line for line in data_sample(lines) if not cells.ends_sentence(line)]
    if not most(lambda line: ", " in line and len(words_in(line)) > 2, others):
        return {}
    return {n: [line] for n, line in enumerate(lines, 1) if cells.ends_sentence(line) and cells.is_sentence(line)}


def _cut_odd_lines(rows: Rows) -> None:
    """In a list of words and clues, cuts the few lines that have another mark. A title has an empty line below it."""
    if most(lambda row: len(row) > 1 and is_word(row[0]), sample_of(list(rows.values()))):
        first = min(rows)
        for number, row in rows.items():
            is_odd = len(row) == 1 and is_data(row[0]) and (number > first or number + 1 in rows)
            if is_odd and len(words_in(row[0])) < 3 and not (row[0].endswith(".") and "," in row[0]):
                rows[number] = marks.cut_odd_line(row[0])
