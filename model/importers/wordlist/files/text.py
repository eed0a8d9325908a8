"""From lines of text to a sheet."""

import re
from collections.abc import Sequence
from itertools import pairwise

from model.exporters.word_list import is_saved_header
from model.importers.wordlist import cells
from model.importers.wordlist.cells import BULLET, NUMBER, is_short, is_word, most, nearly_all, words_in
from model.importers.wordlist.choices import SEPARATORS, Choices, Needs
from model.importers.wordlist.files import dialects, separators
from model.importers.wordlist.files.separators import DELIMITERS, data_sample, is_data
from model.importers.wordlist.limits import LONGEST_LINE, MOST_CELLS, MOST_ROWS, check_limit
from model.importers.wordlist.sheet import Note, Rows, Sheet, without_empty

DECLARED = re.compile(r'"?sep=(.)"?[,;\s]*|#separator:(tab|comma|semicolon)', re.IGNORECASE)  # by Excel, or by Anki
NUMBERED = re.compile(rf"\s*+{NUMBER}")
BARE_NUMBERED = re.compile(r"\s*+\d{1,6}(?: ?[-–:] | (?=\w))")
BULLETED = re.compile(rf"\s*+(?:{BULLET}|(?:[a-z]|[AD]\d+|\d+[AD])[.)]\s+)")
LEAD = re.compile(rf"\s*+(?:{BULLET}|{NUMBER})|\s+")
ANY_MARK = re.compile(rf"{separators.TYPED['mixed']}|[,;|]")
# Each way of beginning a line, and how many lines must do so: nearly all, where a clue could well begin so too.
COUNTERS = {NUMBERED: most, BULLETED: most, BARE_NUMBERED: nearly_all, re.compile(r"\s*+-(?=\w)"): nearly_all}


def lines_of(text: str) -> list[str]:
    """As an editor counts them, without the empty cells that a spreadsheet may leave at the end."""
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "")
    end = text.find("\n", len(text.rstrip(",;\t\n \x1a")))
    text = (text if end < 0 else text[:end]).rstrip("\x1a")
    check_limit(text.count("\n"), MOST_ROWS, "rows")
    return text.split("\n")


def sheet_of(lines: Sequence[str], choices: Choices, needs: Needs) -> Sheet:
    check_limit(max(map(len, lines)), LONGEST_LINE, "characters in a line")
    if not choices.separator and is_saved_header(lines[0][1:-1].split('","')):
        return Sheet(without_empty(separators.split(lines, "comma").items()), separator="comma")
    declared = DECLARED.fullmatch(lines[0])
    lines = ["", *lines[1:]] if declared and declared[1] else lines
    by_header = separators.named_by_header(lines)
    separator = choices.separator or (declared and (declared[1] or declared[2].lower())) or by_header
    separator = next((name for name, mark in DELIMITERS.items() if mark == separator), separator)
    text, notes = "\n".join(lines), list[Note]()
    plain = dialects.in_plain_form(text, notes).split("\n")
    bare = _without_counters(plain if choices.section_lines is False else _with_headings_marked(plain), notes)
    separator = separator or separators.guess_separator(bare, needs.sentences)
    is_known = by_header or choices.separator or choices.columns or choices.header
    if is_known and separator in ("tab", "comma", "semicolon"):  # a program's file, in which every cell is data
        bare, notes = lines, []
    mark = DELIMITERS.get(separator, "" if separator in SEPARATORS else separator)
    check_limit(text.count(mark or "\t"), MOST_CELLS, "cells")
    rows = {n: row for n, row in separators.split(bare, separator).items() if "".join(row).strip(" ,;").strip()}
    if not needs.sentences:
        rows |= _odd_lines(rows) | (_intros_among_words(bare) if separator == "comma" else {})
    if text[: dialects.OPENING].lstrip().startswith(("#separator:", "#html:")):
        rows = dialects.anki_cards(rows, text[: dialects.OPENING])
        notes.append(Note("Anki's HTML, sounds, note types and identifiers are left out."))
    return Sheet(rows, tuple(notes), separator=separator, joiner=mark.strip("\t"))


def _with_headings_marked(lines: list[str]) -> list[str]:
    """Names that lack the indent, bullet or number of the two lines below them, if there are several."""
    leads = list(map(_lead_of, data_sample(lines)))
    if not most(bool, leads) or len(set(leads)) == 1:
        return lines
    places = [place for place, line in enumerate(lines) if is_data(line) and (LEAD.match(line) or is_short(line))]
    leads = [_lead_of(lines[place]) for place in places]
    steps = zip(places, leads, leads[1:], leads[2:], strict=False)
    names = {place for place, own, below, next_below in steps if own != below == next_below != ""}
    if len(names) < 2 or not all(is_short(cells.MARKER.sub("", lines[place])) for place in names):
        return lines
    return [f"## {line.strip()}" if place in names else line for place, line in enumerate(lines)]


def _lead_of(line: str) -> str:
    return re.sub(r"\d", "", found[0]) if (found := LEAD.match(line)) else ""


def _without_counters(lines: Sequence[str], notes: list[Note]) -> Sequence[str]:
    """Without numbers that count up or start again at 1, and bullets. '12 months' and '-ish' only look like them."""
    sample = data_sample(lines)
    for style, enough in COUNTERS.items():
        numbers = [int(re.sub(r"\D", "", found[0]) or 0) for line in sample[:100] if (found := style.match(line))]
        steps = [after - before for before, after in pairwise(numbers) if after > 1 or style is BARE_NUMBERED]
        may_skip = style is NUMBERED and (not steps or most(lambda step: step > 0, steps))  # as a crossword's do
        counts_up = may_skip or most(lambda step: step == 1, steps) or style not in (NUMBERED, BARE_NUMBERED)
        if counts_up and (enough(style.match, sample) or (style is NUMBERED and nearly_all(style.match, sample[::2]))):
            notes.append(Note("The numbers or bullets that begin the lines are left out."))
            return [line[found.end() :] if (found := style.match(line)) and is_data(line) else line for line in lines]
    return lines


def _odd_lines(rows: Rows) -> Rows:
    """In a list of words and clues, the lines that have another mark after their word. A title may have one too."""
    if not most(lambda row: len(row) > 1 and is_word(row[0]), cells.sample_of(list(rows.values()))):
        return {}
    lone = {n: row[0] for n, row in rows.items() if len(row) == 1 and is_data(row[0]) and len(words_in(row[0])) < 3}
    odd = [number for number in lone if number > next(iter(rows)) or number + 1 in rows]
    cuts = {number: ANY_MARK.split(lone[number].rstrip(" ,;"), maxsplit=1) for number in odd}
    return {number: row for number, row in cuts.items() if is_word(row[0]) and len(cells.filled(row)) == 2}


def _intros_among_words(lines: Sequence[str]) -> Rows:
    """Between words or lines of words, a sentence is a theme's intro, and its commas divide nothing."""
    sample = data_sample(lines)
    others = [line for line in sample if not cells.ends_sentence(line)]
    are_lists = most(lambda line: ", " in line and len(words_in(line)) > 2, others)
    if not (are_lists or most(lambda line: "," not in line and is_word(line), sample)):
        return {}
    sentences = {n: line for n, line in enumerate(lines, 1) if cells.ends_sentence(line) and cells.is_sentence(line)}
    return {number: [line] for number, line in sentences.items() if are_lists or " " in line.partition(",")[0]}
