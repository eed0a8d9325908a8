"""Reads a constructor's word list: lines of WORD;SCORE or WORD;SCORE;CLUE."""

import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from model.entry import Entry
from model.errors import Refusal
from model.importers.wordlist.sources import content_of, decode
from model.settings.fill_list import FillList
from model.storage.files import read_file
from model.storage.fill_lists import LARGEST_FILE, USUAL_SCORE, keep_copy
from model.text.phrasing import counted, numbered
from model.words.answers import answer_of, foreign_script
from model.words.language_detection import SAMPLE, detect

MOST_ENTRIES = 600_000
LONGEST_WORD, LONGEST_CLUE = 100, 500  # characters
NAMED_LINES = 5
SEPARATORS = ";\t,"  # a spreadsheet saves such a list with one of the last two
SCORE = re.compile(r"(-?\d{1,12})(?:[.,]\d*)?")
HEADER = re.compile(r"\W*(?:word|answer|entry)s?\W+score\b.*", re.IGNORECASE)
REMARKS = ("#", "//")


class ReadFillList(NamedTuple):
    fill_list: FillList
    notes: list[str]


def read_fill_list(path: Path) -> ReadFillList:
    """Reads the file, and keeps a copy of its words. A long list takes a second or two."""
    name = f"“{path.name}”"
    lines = _lines_of(path, name)
    marks = Counter(first[0] for line in lines[:1000] if (first := re.search(f"[{SEPARATORS}]", line)))
    separator = max(SEPARATORS, key=marks.__getitem__)
    rows, skipped = list[tuple[str, int, str]](), list[int]()
    for number, line in enumerate(lines, 1):
        if row := _row_of(line, separator):
            rows.append(row)
        elif line.strip(f" {SEPARATORS}") and not line.lstrip().startswith(REMARKS):
            skipped.append(number)
    if len(rows) > MOST_ENTRIES:
        raise Refusal(f"{name} has over {MOST_ENTRIES:,} entries; take out those with the lowest scores.")
    if len(rows) < max(1, len(skipped)):
        raise Refusal(f"{name} is not a fill list; each line should be like OTTER;50 or OTTER;50;River swimmer.")
    sample = [Entry(0, word, clue) for word, _, clue in rows[:: len(rows) // SAMPLE + 1]]
    # Bare capitals are no evidence: an English list is full of run-together phrases that no dictionary has.
    languages = detect([] if all(each.word.isascii() and not each.clue for each in sample) else sample)
    digest = keep_copy([f"{word}\t{score}\t{clue}" for word, score, clue in rows])
    clued = sum(bool(clue) for _, _, clue in rows)
    fill_list = FillList(path.name, digest, len(rows), clued, (languages.clues, languages.answers))
    notes = [f"Fill list {name}: {describe(fill_list)}."]
    if skipped:
        which = f"{counted(len(skipped), 'line')} left out ({numbered('line', skipped, NAMED_LINES)})"
        notes.append(f"{which}: a grid cannot hold digits or symbols, and a line is WORD;SCORE or WORD;SCORE;CLUE.")
    return ReadFillList(fill_list, notes)


def describe(fill_list: FillList) -> str:
    """'5,000 entries, 120 with clues'."""
    clued = "all" if fill_list.clued == fill_list.entries else f"{fill_list.clued:,}" if fill_list.clued else "none"
    return f"{counted(fill_list.entries, 'entry', 'entries')}, {clued} with clues"


def _lines_of(path: Path, name: str) -> list[str]:
    content = content_of(read_file(path, LARGEST_FILE), name)
    if not isinstance(content, bytes):
        raise Refusal(f"{name} is not a text file; save it as text or CSV, with lines like OTTER;50.")
    lines = re.split(r"\r*\n|\r", decode(content, None, name)[0].replace("\ufeff", ""))
    return ["", *lines[1:]] if HEADER.fullmatch(lines[0]) else lines


def _row_of(line: str, separator: str) -> tuple[str, int, str] | None:
    """The word, its score and its clue. A line with no score has the usual one."""
    word, _, rest = line.partition(separator)
    score, _, clue = rest.partition(separator)
    if word.isascii() and word.isalpha() and score.isdecimal() and not clue and len(line) <= LONGEST_WORD:
        return word, int(score[:12]), ""  # most lines of most lists, and much quicker
    word, number = _unquoted(word), SCORE.fullmatch(_unquoted(score))
    clue = _unquoted((clue if number or not score.strip() else rest).rstrip(f" {separator}"))
    if len(word) > LONGEST_WORD or len(clue) > LONGEST_CLUE or not answer_of(word).isalpha() or foreign_script(word):
        return None
    return word, int(number[1]) if number else USUAL_SCORE, clue


def _unquoted(cell: str) -> str:
    """Without the quotes that a spreadsheet adds. A clue that is itself a quotation keeps its own."""
    cell = " ".join(cell.split())
    inside = cell[1:-1]
    if cell[:1] == cell[-1:] == '"' and '"' not in inside.replace('""', ""):
        needed_quotes = inside.isalnum() or any(mark in inside for mark in '";')
        return inside.replace('""', '"') if needed_quotes else cell
    return cell
