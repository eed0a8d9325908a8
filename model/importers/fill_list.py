"""Adds a constructor's word list to those that Gridpress keeps."""

from pathlib import Path
from typing import NamedTuple

from model.entry import Entry
from model.errors import Refusal
from model.importers.fill_list_lines import rows_of
from model.importers.wordlist.sources import content_of, decode
from model.settings.fill_list import FillList
from model.storage.files import read_file
from model.storage.fill_lists import LARGEST_FILE, keep_copy
from model.text.phrasing import counted, numbered
from model.words.language_detection import SAMPLE, detect

MOST_ENTRIES = 600_000
NAMED_LINES = 5


class ReadFillList(NamedTuple):
    fill_list: FillList
    notes: list[str]


def read_fill_list(path: Path) -> ReadFillList:
    """Reads the file, and keeps a copy of its words. A long list takes a second or two."""
    name = f"“{path.name}”"
    rows, skipped = rows_of(_text_of(path, name))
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


def _text_of(path: Path, name: str) -> str:
    content = content_of(read_file(path, LARGEST_FILE), name)
    if not isinstance(content, bytes):
        raise Refusal(f"{name} is not a text file; save it as text or CSV, with lines like OTTER;50.")
    return decode(content, None, name)[0].replace("\ufeff", "")
