"""Small files of each format that Gridpress reads, the readers that take them, and ways to damage them."""

import io
import json
import re
import zipfile
from functools import cache
from pathlib import Path

import click

from desktop.cli.command import gridpress
from desktop.cli.flags import with_flags
from desktop.core import kept
from desktop.core.clue_sheets import returned_sheet
from desktop.core.clue_table import clue_rows
from desktop.core.opening import add_word_lists, read_book, unused_rows
from desktop.core.wording_file import HEADER, read_wording
from generator.book.forecast import forecast
from generator.book.manuscript import manuscript_of
from generator.kinds.construct.pattern_file import read_pattern
from generator.kinds.registry import BODIES, faults
from model.edits.rewording import lines_of, with_lines
from model.errors import Refusal
from model.exporters.word_list import table_file
from model.importers.fill_list import read_fill_list
from model.importers.wordlist.choices import Choices
from model.project import Project
from model.puzzles.unfinished import unfinished_note
from model.settings.puzzles import PuzzleSettings
from model.storage.files import make_folder
from model.storage.fill_lists import listed_words
from model.storage.project_file import decode_project, encode_project
from model.words.answers import Spelling
from tests.model.importers.wordlist.documents import docx, ods, ods_row, paragraph, table, zipped
from tests.support import POND, drawn_project

SAMPLES = Path(__file__).parents[1] / "model" / "samples"
OLD_EXCEL = Path(__file__).parents[1] / "model" / "importers" / "wordlist" / "samples" / "old_excel.xls"
ROWS = [["Word", "Clue", "Theme"], ["otter", "River swimmer", "Pond"], ["año", "Year, in Spain", "Time"]]
PIECES = [
    *(mark.encode() for mark in ",;\t|\n\r\"'#{}[]<>=:-. \0²½ßĲİ🐸\u0301\ufeff\u2028"),
    *(b"\xff", b"\xff\xfe", b"\\ud83d", b"-1", b"1e999", b"9" * 5000, b"[" * 2000, b"\n\n", b"{count}", b"&#0;"),
]
VALUES = [None, True, -1, 0, 2, 46, 10**30, 1.5, "", " ", "x", "AB", "_", "auto", "🐸", [], [[]], [0, 0], {}, {"a": 1}]


def damaged_bytes(data, rng):
    data = bytearray(data)
    for _ in range(rng.choice([1, 1, 2, 5])):
        start = rng.randrange(len(data) + 1)
        end = start + rng.choice([0, 1, 1, 4, 20, len(data)])
        data[start:end] = rng.choice(
            [b"", rng.choice(PIECES), rng.choice(PIECES), data[start:end] * 2, rng.randbytes(1)]
        )
    return bytes(data)


def damaged_json(data, rng):
    """One value is replaced or removed, so that the file gets past the JSON parser."""
    document, places = json.loads(data), []
    holders = [document]
    for holder in holders:  # which grows as it is read
        keys = list(holder) if isinstance(holder, dict) else range(len(holder))
        places += [(holder, key) for key in keys]
        holders += [holder[key] for key in keys if isinstance(holder[key], dict | list)]
    (holder, key), (other, other_key) = rng.choice(places), rng.choice(places)
    alike = [value for value in (*VALUES, other[other_key]) if type(value) is type(holder[key])]
    if rng.random() < 0.15:
        del holder[key]
    else:
        holder[key] = json.loads(json.dumps(rng.choice(rng.choice([alike or VALUES, alike or VALUES, VALUES]))))
    return json.dumps(document).encode()


def damaged_member(data, rng):
    """Inside a sound zip: an attribute's value, or any bytes."""
    with zipfile.ZipFile(io.BytesIO(data)) as package:
        members = {name: package.read(name) for name in package.namelist()}
    name = rng.choice([name for name in members if re.search("document|sheet1|styles|content|workbook.xml$", name)])
    start, end = rng.choice([found.span(1) for found in re.finditer(rb'[">]([^"<>=]+)["<]', members[name])])
    changed = members[name][:start] + rng.choice(PIECES) + members[name][end:]
    return zipped(members | {name: changed if rng.random() < 0.7 else damaged_bytes(members[name], rng)})


def overwritten(data, rng):
    """For a binary file, which no reader would get far into if its length changed."""
    place = rng.choice([place for place, byte in enumerate(data[:-2]) if byte not in (0, 255)])
    return data[:place] + rng.choice([b"\xff\xff", b"\0\0", rng.randbytes(2)]) + data[place + 2 :]


def damaged(data, rng):
    if data.startswith(b"\xd0\xcf"):  # an .xls file
        return overwritten(data, rng)
    inner = damaged_member if data.startswith(b"PK") else damaged_json if data.startswith(b'{"') else damaged_bytes
    return rng.choice([inner, inner, inner, damaged_bytes])(data, rng)


def read_list(path):
    for kind in ("freeform", "wordsearch", "cryptogram"):
        try:
            project = add_word_lists(Project(settings=PuzzleSettings(kind)), [path], Choices()).project
        except Refusal:
            continue
        "".join([*unused_rows(project, {}), str(forecast(project))])
        decode_project(encode_project(project), BODIES)


def read_fill(path):
    listed_words((read_fill_list(path).fill_list,), Spelling("de"))


def read_part(path):
    try:
        with gridpress.make_context("gridpress", ["--part", path.read_text("utf-8", "surrogateescape")]) as context:
            project = with_flags(Project(), context.params)
    except click.UsageError:
        return
    forecast(decode_project(encode_project(project), BODIES))


def read_sheet(path):
    sheet = returned_sheet(project := drawn_project(POND), path)
    encode_project(sheet.applied(project, range(len(sheet.reading.changes)), everywhere=True))


@cache
def wording_lines():
    return lines_of(Project())


def read_table_of_wording(path):
    project = with_lines(drawn_project(POND), read_wording(wording_lines(), path, "en-US"))
    project.puzzle_name(0)


def read_project(path):
    """What opens must also be fit to show."""
    project = read_book(path).project
    for index, puzzle in enumerate(project.puzzles):
        project.puzzle_name(index), project.outdated(puzzle), unfinished_note(project, index) or faults(puzzle)
    manuscript_of(project), forecast(project), clue_rows(project)


def read_kept(path):
    make_folder(kept.kept_file().parent)
    kept.kept_file().write_bytes(path.read_bytes())
    kept.with_kept(Project(), kept.read_kept())


def as_file(rows, suffix=".csv"):
    return table_file(Path(f"table{suffix}"), rows, [20] * len(rows[0]), "Sheet")


def formats():
    """For each, its reader and some sound files."""
    clues = [(1, row.place, row.answer, row.clue) for row in clue_rows(drawn_project(POND))]
    wording = [HEADER, ("", "Solutions", "", "", "Answers"), ("", "Puzzle {number}", "", "", "No. {number}")]
    words = [{"word": "otter", "clue": "Swimmer", "level": 1}, "heron", ["newt", "Amphibian"]]
    lists = [
        "Pond,Farm,Sky\notter,goat,cloud\nheron,sheep,star\nnewt,,moon\n",
        "Birds: robin, heron, finch, owl, wren\nFish: cod, pike, eel, carp, trout\n",
        "## Pond\n1. otter - River swimmer\n2. heron - Wader (5)\n\n## Farm\n- goat: Butter\n",
        "| Theme | Word 1 | Word 2 |\n|---|---|---|\n| Pond | otter | newt |\n",
        "#separator:tab\n#html:true\notter\tRiver <b>swimmer</b>\nnewt\tAmphibian\n",
        "Question,A,B,Answer\nWho swims?,otter,goat,A\nWho climbs?,otter,goat,B\n",
    ]
    kept_clue = {"answer": "OTTER", "old": "Swimmer", "new": "Holt dweller", "built_in": "Swimmer"}
    return {
        "text": (read_list, [as_file(ROWS), *(text.encode() for text in lists)]),
        "json": (read_list, [json.dumps({"themes": [{"name": "Pond", "words": words}], "a": {"b": "c"}}).encode()]),
        "docx": (
            read_list,
            [docx(paragraph("Pond", "Heading1"), paragraph("otter"), table([*ROWS, ["a", "b", None]]))],
        ),
        "xlsx": (read_list, [as_file([*ROWS, ["ten", 10, "Sums"]], ".xlsx")]),
        "ods": (read_list, [ods("".join(ods_row(*row) for row in ROWS))]),
        "xls": (read_list, [OLD_EXCEL.read_bytes()]),
        "fill list": (read_fill, ['word;score\nOTTER;50\nsea lion;60.5;"Barker; ""big"""\nSchön;-2\n'.encode()]),
        "pattern": (lambda path: read_pattern(path, Spelling("nl")), [b"OTTER\n.#.#.\n.....\n.#.#.\n.....\n"]),
        "part": (read_part, [b"wordsearch,sudoku,puzzles=2,grid-size=9x11,title=A, b,category=Pond,lower-case=yes"]),
        "clue sheet": (read_sheet, [as_file([("Puzzle", "Place", "Answer", "Clue"), *clues])]),
        "wording": (read_table_of_wording, [as_file(wording)]),
        "project": (read_project, [path.read_bytes() for path in sorted(SAMPLES.glob("*.gridpress"))]),
        "kept": (read_kept, [json.dumps({"clues": [kept_clue], "banned": ["ETUI"]}).encode()]),
    }
