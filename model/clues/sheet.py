"""The sheet of clues that goes to a proofreader, and what is made of it when it comes back."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from msgspec import Struct

from model.clues.rows import LONE_CLUE, ClueRow
from model.errors import Refusal
from model.exporters.word_list import table_file
from model.importers.headed_table import HeadedTable, read_headed_table
from model.importers.wordlist.limits import LONGEST_CELL, MOST_BYTES
from model.project import Project
from model.storage.backups import Backup, replace_files
from model.text.phrasing import counted
from model.words.answers import UNSEEN, answer_of

HEADER = ("Puzzle", "Place", "Answer", "Clue")
WIDTHS = (9, 16, 22, 90)
COLUMNS = tuple(heading.casefold() for heading in HEADER)
PUZZLE_NUMBER = re.compile(r"[^\d-]*(\d{1,5}(?:[.,]\d+)?(?:[eE]\+?0?\d)?)")  # in any format of a spreadsheet
SPREADSHEET_ERROR = re.compile(r"#[A-Z/0]+[!?]|#N/A|Err:\d+")
FEW_ROWS = 3  # so many odd rows may be a proofreader's slips; more are a sign of the wrong sheet

_VISIBLE = str.maketrans("", "", UNSEEN)


class SheetChange(Struct, frozen=True):
    row: ClueRow
    clue: str
    is_stale: bool = False  # the book had this wording once, and has been changed since


class SheetReading(Struct, frozen=True):
    changes: tuple[SheetChange, ...]  # in the book's order
    problems: tuple[str, ...]  # about the rows that cannot be applied
    matched: int  # how many of the book's clues the sheet has


def save_sheet(rows: Sequence[ClueRow], path: Path) -> Backup | None:
    if not rows:
        raise Refusal("The book prints no clues, so there is nothing for a proofreader's sheet.")
    cells = ((row.puzzle + 1, row.place, _answer_cell(row), row.clue) for row in rows)
    return replace_files({path: table_file(path, [HEADER, *cells], WIDTHS, "Clues")})


def _answer_cell(row: ClueRow) -> str:
    """The grid's letters, unless they are a whole sentence."""
    return row.spelled if row.place == LONE_CLUE else row.answer


def read_sheet(project: Project, rows: Sequence[ClueRow], path: Path) -> SheetReading:
    """Compares the sheet with the book's rows, and changes nothing. Refuses a sheet that is not of this book."""
    name = f"“{path.name}”"
    table = read_headed_table(path, COLUMNS, project.language.code, MOST_BYTES)
    if table is None or not table.rows:
        raise Refusal(
            f"{name} is not a sheet of clues: it needs a row with the headings Puzzle, Place, Answer and Clue, and "
            "the clues under it. Put that row back, or save a new sheet from this book."
        )
    found, problems = _matched(project, rows, table)
    if len(problems) > max(len(found), FEW_ROWS):
        raise Refusal(
            f"{name} seems to be from another book, or from before these puzzles were made again or moved: "
            f"{len(problems):,} of its {counted(len(table.rows), 'row')} do not match. Nothing was changed."
        )
    changes = _changes(project, found, table, problems)
    _check_not_shuffled(changes, rows, name)
    told = tuple(f"Row {number}: {problems[number]}" for number in sorted(problems))
    return SheetReading(tuple(sorted(changes, key=lambda change: change.row.spot)), told, len(set(found.values())))


def _matched(
    project: Project, rows: Sequence[ClueRow], table: HeadedTable
) -> tuple[dict[int, ClueRow], dict[int, str]]:
    """By the numbers of the sheet's rows: the book's row that each is, or else why it is none."""
    by_place = {(row.puzzle + 1, _place_key(row.place)): row for row in rows}
    by_answer = {(row.puzzle + 1, row.answer): row for row in rows}
    found, problems, puzzles = dict[int, ClueRow](), dict[int, str](), dict[int, int]()
    for number, cells in table.rows.items():
        puzzle, place, typed = (cells.get(column, "") for column in COLUMNS[:3])
        if not (place or typed) or (place.casefold(), typed.casefold()) == COLUMNS[1:3]:
            continue  # a note, or the headings again
        puzzles[number] = _puzzle_number(puzzle)
        answer = answer_of(typed, project.spelling)
        row = by_place.get((puzzles[number], _place_key(place))) or by_answer.get((puzzles[number], answer))
        if row is None:
            problems[number] = f"the book has no “{place[:40]}” in puzzle “{puzzle[:20]}”, so the row was left out."
        elif row.answer in (typed, answer) or typed == _as_saved_in(_answer_cell(row), table.encoding):
            found[number] = row
        else:
            problems[number] = (
                f"{row.where} is {row.answer}, but the sheet has “{typed[:60]}”. An answer can be changed only in "
                "the grid, so the row was left out."
            )
    odd, sound = Counter(map(puzzles.get, problems)), Counter(map(puzzles.get, found))
    for number, row in list(found.items()):
        if odd[row.puzzle + 1] > max(sound[row.puzzle + 1], FEW_ROWS):
            problems[number] = f"puzzle {row.puzzle + 1} is not the one in the sheet, so the row was left out."
            del found[number]
    return found, problems


def _changes(
    project: Project, found: Mapping[int, ClueRow], table: HeadedTable, problems: dict[int, str]
) -> list[SheetChange]:
    """Adds to `problems`. A place that the sheet has twice is changed only if its rows agree on the new clue."""
    wanted: dict[ClueRow, dict[int, str]] = {}
    for number, row in found.items():
        clue = _tidy(table.rows[number].get("clue", ""))
        if clue not in (_tidy(row.clue), _as_saved_in(_tidy(row.clue), table.encoding)):
            if why := _why_unusable(row, clue, table.encoding, overflow=table.rows[number][""]):
                problems[number] = f"{why}, so {row.where} ({row.answer}) keeps its clue."
            else:
                wanted.setdefault(row, {})[number] = clue
    olds = {(change.answer, _tidy(change.old)) for change in project.clue_changes}
    news = {(change.answer, _tidy(change.new)) for change in project.clue_changes}
    changes = []
    for row, clues in wanted.items():
        clue, *others = set(clues.values())
        if others:
            problems |= dict.fromkeys(clues, f"the sheet gives {row.where} two new clues, so it keeps its own.")
        else:
            changes.append(SheetChange(row, clue, (row.answer, clue) in olds and (row.answer, _tidy(row.clue)) in news))
    return changes


def _why_unusable(row: ClueRow, clue: str, encoding: str, overflow: str) -> str:
    if not clue:
        return "the clue is empty"
    if SPREADSHEET_ERROR.fullmatch(clue):
        return f"the spreadsheet took the clue for a formula and shows {clue}"
    if len(clue) > LONGEST_CELL:
        return f"the clue has more than {LONGEST_CELL:,} characters"
    if overflow:
        return "the clue runs on into a column with no heading"
    if "\ufffd" in clue or (_as_saved_in(row.clue, encoding) != row.clue and clue.count("?") > row.clue.count("?")):
        return "the file has lost some of the clue's characters (save it as CSV UTF-8 or xlsx)"
    return ""


def _check_not_shuffled(changes: Sequence[SheetChange], rows: Iterable[ClueRow], name: str) -> None:
    """Sorting one column alone, or deleting one cell, gives many rows the clue of another answer."""
    answers: dict[str, set[str]] = {}
    for row in rows:
        answers.setdefault(_tidy(row.clue), set()).add(row.answer)
    moved = sum(change.clue in answers and change.row.answer not in answers[change.clue] for change in changes)
    if moved > max(len(changes) // 2, FEW_ROWS):
        raise Refusal(
            f"In {name}, {moved:,} clues stand beside other clues' answers, as if the Clue column had been sorted or "
            "shifted by itself. Undo that in the spreadsheet, and sort whole rows. Nothing was changed."
        )


def _puzzle_number(cell: str) -> int:
    number = float(match[1].replace(",", ".")) if (match := PUZZLE_NUMBER.fullmatch(cell)) else 0.0
    return int(number) if number.is_integer() else 0


def _place_key(place: str) -> str:
    return "".join(filter(str.isalnum, place.casefold()))


def _tidy(clue: str) -> str:
    return " ".join(unicodedata.normalize("NFC", clue).translate(_VISIBLE).split())


def _as_saved_in(text: str, encoding: str) -> str:
    """As a spreadsheet saves it in this encoding, with ? for each character that does not fit."""
    return text.encode(encoding, errors="replace").decode(encoding)
