"""The wording table as a spreadsheet, to fill in elsewhere or to use for another book."""

from collections.abc import Sequence
from pathlib import Path

from model.edits.rewording import WordingRow, reworded
from model.errors import Refusal
from model.exporters.word_list import table_file
from model.importers.headed_table import read_headed_table
from model.storage.backups import Backup, replace_files

HEADER = ("Where", "English", "For a count of", "Standard wording", "Your wording")
WIDTHS = (20, 60, 14, 60, 60)
ENGLISH, COUNTS, OWN = (HEADER[column].casefold() for column in (1, 2, 4))
LARGEST_FILE = 2_000_000


def save_wording(lines: Sequence[WordingRow], path: Path) -> Backup | None:
    rows = [(line.place, line.english, line.counts, line.standard, line.own) for line in lines]
    return replace_files({path: table_file(path, [HEADER, *rows], WIDTHS, "Wording")})


def read_wording(lines: Sequence[WordingRow], path: Path, language: str) -> list[WordingRow]:
    """These lines, with the rewordings that the file gives. A phrase that Gridpress no longer prints is skipped."""
    name = f"“{path.name}”"
    given: dict[str, dict[str, str]] = {}  # by the English, and then by the first count
    if (table := read_headed_table(path, (ENGLISH, OWN), language, LARGEST_FILE)) is None:
        raise Refusal(
            f"{name} is not a wording table: it needs the columns “{HEADER[1]}” and “{HEADER[4]}”. "
            "Save one from the Wording window or with --wording-out, and fill that in."
        )
    for row in table.rows.values():
        if row.get(OWN):
            given.setdefault(row.get(ENGLISH, ""), {})[_first_count(row.get(COUNTS, ""))] = row[OWN]
    if given and given.keys().isdisjoint(line.english for line in lines):
        raise Refusal(f"{name} rewords no phrase that Gridpress prints; leave its column “{HEADER[1]}” as it was.")
    try:
        return [_with_given(line, given.get(line.english, {})) for line in lines]
    except Refusal as refusal:
        raise Refusal(f"In {name}: {refusal}") from None


def _with_given(line: WordingRow, texts: dict[str, str]) -> WordingRow:
    text = texts.get(_first_count(line.counts)) or texts.get("")
    if not text and not line.counts and texts:  # the table is for a language with more plurals
        text = list(texts.values())[-1]
    return reworded(line, text) if text else line


def _first_count(counts: str) -> str:
    return counts.partition(",")[0].strip()
