import csv
import datetime
import io
import json
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from desktop.cli.command import run_command
from model.entry import DIFFICULTIES, Entry
from model.errors import Refusal
from model.exporters.word_list import save_word_list
from model.importers.wordlist.choices import Choices
from model.importers.wordlist.limits import LONGEST_CELL, MOST_BYTES, MOST_ROWS
from model.importers.wordlist.reader import read_word_list
from model.project import Project
from model.words.answers import answer_of
from tests.model.importers.wordlist.documents import ods, ods_row, zipped

SAMPLES = Path(__file__).parent / "samples"
EXPECTED = [json.loads(line) for line in (SAMPLES / "expected.jsonl").read_text("utf-8").splitlines()]


def workbook(path, sheets, corner=(1, 1), hidden=()):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for r, row in enumerate(rows, corner[0]):
            for c, value in enumerate(row, corner[1]):
                sheet.cell(r, c, value)
    book.save(path)
    return path


def read_bytes(tmp_path, data, **choices):
    (path := tmp_path / "list.csv").write_bytes(data)
    return read_word_list(path, Choices(**choices))


@pytest.mark.parametrize("path", sorted(p for p in SAMPLES.iterdir() if p.suffix != ".jsonl"), ids=lambda p: p.name)
def test_one_list_saved_in_many_ways(path):
    assert [{"answer": answer_of(e.word), "clue": e.clue} for e in read_word_list(path).entries] == EXPECTED


@pytest.mark.parametrize(
    ("encoding", "rows"),
    [
        ("cp1250", [("żółw", "Zwierzę ze skorupą"), ("łoś", "Duży ssak leśny")]),
        ("cp1251", [("кошка", "Домашнее животное"), ("собака", "Друг человека")]),
        ("cp1253", [("ήλιος", "Λάμπει την ημέρα"), ("νερό", "Το πίνουμε")]),
        ("cp1252", [("björn", "Stort djur"), ("räv", "Listigt djur"), ("ål", "Lång fisk")]),
        ("utf-16-be", [("otter", "River swimmer"), ("café", "Place for coffee")]),
    ],
)
def test_encodings(tmp_path, encoding, rows):
    data = "\r\n".join(map(";".join, rows)).encode(encoding)
    assert [(e.word, e.clue) for e in read_bytes(tmp_path, data).entries] == rows


def test_a_workbook_keeps_values_as_text_and_rows_as_numbered(tmp_path):
    rows = [
        ("Clue", "Answer"),
        (1984, "Orwell"),
        (datetime.date(1969, 7, 20), "moon"),
        ("Not false", True),
        (2.5, "NULL"),
    ]
    entries = read_word_list(workbook(tmp_path / "a.xlsx", {"Sheet1": rows}, corner=(4, 3))).entries
    assert [(e.row, e.word, e.clue, e.category) for e in entries] == [
        (5, "Orwell", "1984", ""),
        (6, "moon", "1969-07-20", ""),
        (7, "TRUE", "Not false", ""),
        (8, "NULL", "2.5", ""),
    ]


def test_a_workbook_clue_reads_as_the_sheet_shows_it(tmp_path):
    day = datetime.date(1969, 7, 20)
    shown = [(5, "0.00", "5.00"), (0.5, "0%", "50%"), (1500, '"$"#,##0', "$1,500"), (7, "000", "007")]
    shown += [(day, "d mmmm yyyy", "20 July 1969"), (0.75, "# ?/?", "3/4"), (day, "mm-dd-yy", "1969-07-20")]
    book = openpyxl.Workbook()
    book.active.append(("Word", "Clue"))
    for row, (value, code, _) in enumerate(shown, 2):
        book.active.append(("word", value))
        book.active.cell(row, 2).number_format = code
    book.save(tmp_path / "a.xlsx")
    reading = read_word_list(tmp_path / "a.xlsx")
    assert [entry.clue for entry in reading.entries] == [text for *_, text in shown]
    assert reading.notes[0].startswith("Row 8 is read with a date")  # its format follows the reader's country


def test_an_ods_file_reads_as_shown_and_fills_its_merged_cells(tmp_path):
    cell = '<table:table-cell office:value-type="{}" {}><text:p>{}</text:p></table:table-cell>'.format
    half = cell("string", "", "half") + cell("percentage", 'office:value="0.5"', "50%")
    fiver = cell("string", "", "fiver") + cell("currency", 'office:value="5"', "£5.00")
    rows = [half + cell("string", 'table:number-rows-spanned="2"', "Sums"), f"{fiver}<table:covered-table-cell/>"]
    content = ods_row("Word", "Clue", "Theme") + "".join(f"<table:table-row>{row}</table:table-row>" for row in rows)
    assert [(e.clue, e.category) for e in read_bytes(tmp_path, ods(content)).entries] == [
        ("50%", "Sums"),
        ("£5.00", "Sums"),
    ]


def test_sheets_become_categories(tmp_path):
    sheets = {
        "Read me": [("Put one word on each row of the other sheets.",), ("Save the file when you have finished.",)],
        "Birds": [("Creature", "About"), ("heron", "Tall wader"), ("wren", "Tiny singer"), ("owl", "Night hunter")],
        "Fish": [("pike - River hunter",), ("eel - Long and slippery",)],
        "Trees": [("Creature", "About")],
        "About": [("Exported from Somewhere",)],
        "Old": [("dodo", "Gone for good")],
    }
    path = workbook(tmp_path / "a.xlsx", sheets, hidden=["Old"])
    reading = read_word_list(path)
    assert [(e.id, e.word, e.category) for e in reading.entries][2:] == [
        (3, "owl", "Birds"),
        (4, "pike", "Fish"),
        (5, "eel", "Fish"),
    ]
    assert "sheet “Read me”, sheet “Trees”, sheet “About” and sheet “Old”" in reading.notes[0]
    assert [e.word for e in read_word_list(path, Choices(sheet="old")).entries] == ["dodo"]
    assert [e.word for e in read_word_list(path, Choices(sheet="3")).entries] == ["pike", "eel"]
    with pytest.raises(Refusal, match="no sheet “Cats”; choose “Read me”"):
        read_word_list(path, Choices(sheet="Cats"))


def test_a_sheet_that_nobody_named_gives_no_theme(tmp_path):
    sheets = {name: [("heron", "Tall wader"), ("wren", "Tiny singer")] for name in ("List 1", "Sheet2", "Лист3")}
    assert [e.category for e in read_word_list(workbook(tmp_path / "a.xlsx", sheets)).entries[::2]] == [
        "List 1",
        "",
        "",
    ]


def test_an_ods_file_under_any_name(tmp_path):
    entries = read_bytes(tmp_path, ods(ods_row("otter", "River swimmer") + ods_row("newt", "Pond dweller"))).entries
    assert [(e.word, e.clue) for e in entries] == [("otter", "River swimmer"), ("newt", "Pond dweller")]


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: b"", "is empty"),
        (lambda: b"word,clue\n", "no words in it"),
        (lambda: b"# nothing yet\n\n,,\n", "no words in it"),
        (lambda: b"%PDF-1.7\n", "a PDF"),
        (lambda: b"\x89PNG\r\n", "a picture"),
        (lambda: b"\xff\xd8\xff\xe0", "a picture"),
        (lambda: b"{\\rtf1 otter}", "Rich Text"),
        (lambda: b'[{"word": "otter"', "not sound JSON"),
        (lambda: b'{"word": "otter"}\n{"word": "newt",}', "not sound JSON .*line 2 column 1[67]"),
        (lambda: zipped({"word/document.xml": "<w"}), "a damaged Word document"),
        (lambda: b"PK\x03\x04 and no more", "not a sound spreadsheet"),
        (lambda: bytes(range(256)) * 4, "save"),
        (lambda: "あう,to meet\nあお,blue\n".encode(), "Hiragana script"),
        (lambda: b"ab,c\n" * (MOST_ROWS + 2), "limit of 500,000 rows"),
        (lambda: (b"ab," * 60 + b"cd\n" + b"ab," * 50 + b"cd\n") * 5000, "limit of 500,000 words"),
        (lambda: (b"ab" + b',"1' * 20_000 + b"\n") * 3, "limit of 200 columns"),
        (lambda: b" \x0c\n\xc2\xa0\n", "no words in it"),
        (lambda: b"otter," + b"long " * LONGEST_CELL, "Row 1 has a cell over the limit of 2,000"),
        (lambda: zipped({"xl/workbook.xml": b" " * (MOST_BYTES + 1)}), "unpacks to over the limit of 100 MB"),
        (lambda: ods(ods_row("otter", rows=1_000_000, columns=16_000)), "too many"),
    ],
)
def test_refusals_say_what_the_file_is(tmp_path, make, message):
    with pytest.raises(Refusal, match=message):
        read_bytes(tmp_path, make())


@pytest.mark.parametrize("cell", ["XFD1048576", "C900000"])
def test_one_far_away_cell_is_refused_and_crashes_nothing(tmp_path, cell, capfd):
    book = openpyxl.Workbook()
    book.active.append(("otter", "River swimmer"))
    book.active[cell] = "x"
    book.save(tmp_path / "a.xlsx")
    with pytest.raises(Refusal, match=r"too far apart|reaches row 900,000"):
        read_word_list(tmp_path / "a.xlsx")
    assert capfd.readouterr().err == ""


def test_a_small_old_workbook_with_a_far_cell_is_stopped_before_it_is_all_in_memory():
    with pytest.raises(Refusal, match="too far apart"):  # once loaded, it would be refused for its cells' number
        read_word_list(SAMPLES.parent / "cases" / "far-cell.xls")


def test_a_workbook_that_takes_too_much_memory_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("model.importers.wordlist.files.workbooks.MOST_MEMORY", 1_000_000)
    with pytest.raises(Refusal, match="cells too many"):
        read_word_list(workbook(tmp_path / "a.xlsx", {"Large": [("otter", "River swimmer")]}))


def test_an_ambiguous_file_stops_the_command_until_a_flag_settles_it(tmp_path, capsys):
    (path := tmp_path / "a.csv").write_text("dog,Hund,chien\ncat,Katze,chat\nhouse,Haus,maison\n")
    assert run_command(["--input", str(path), "--list-words"]) == 1
    assert "--columns word,clue,skip" in capsys.readouterr().err
    assert run_command(["--input", str(path), "--list-words", "--columns", "clue,skip,word", "--separator", ","]) == 0
    assert json.loads(capsys.readouterr().out.splitlines()[0]).items() >= {"answer": "CHIEN", "clue": "dog"}.items()
    assert run_command(["--input", str(path), "--list-words", "--columns", "clue,hint"]) == 2
    assert run_command(["--input", str(path), "--list-words", "--encoding", "klingon"]) == 1


AWKWARD = [
    "=1+1", "+44", "-ish", "@home", "#tag", "'=x", "'Tis", " padded ", 'a "b", c', "two\nlines,here", "TRUE", "007",
    "[Birds]", "---", "1. one", "Word", "; =2", "_x000D_",
]  # fmt: skip


def saved_and_read(entries, path):
    save_word_list(Project(tuple(entries)), path)
    return [replace(entry, row=0) for entry in read_word_list(path).entries]


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_a_saved_list_reads_back_and_holds_no_formula(tmp_path, suffix):
    rows = [(text, "", "") for text in AWKWARD] + [("otter", text, text) for text in AWKWARD]
    entries = [
        Entry(n, *row, (*DIFFICULTIES, None)[n % 4], n % 2 == 0, "user" if n % 3 else "bank")
        for n, row in enumerate(rows, 1)
    ]
    path = tmp_path / f"words{suffix}"
    assert saved_and_read(entries, path) == entries
    if suffix == ".csv":
        cells = [cell for row in csv.reader(io.StringIO(path.read_text("utf-8-sig"))) for cell in row]
        assert not any(cell.lstrip().startswith(("=", "+", "-", "@")) for cell in cells)
    else:
        assert {cell.data_type for row in openpyxl.load_workbook(path).active for cell in row if cell.value} == {"s"}


@settings(max_examples=150)
@given(
    st.lists(
        st.tuples(*[st.text(" ,;|\t\n\"'=#-:1aB é", max_size=8)] * 3).filter(lambda row: row[0].strip()),
        min_size=1,
        max_size=6,
    )
)
def test_any_saved_csv_reads_back(tmp_path_factory, rows):
    entries = [Entry(n, *row) for n, row in enumerate(rows, 1)]
    assert saved_and_read(entries, tmp_path_factory.getbasetemp() / "any.csv") == entries
