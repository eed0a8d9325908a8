from pathlib import Path

import xlsxwriter

from desktop.core.clue_table import clue_rows
from desktop.core.opening import read_book
from model.edits.puzzles import with_ban, with_clue
from model.importers.wordlist.files.workbooks import sheets_of
from model.storage.project_file import save_project
from tests.desktop.cli.running import folder, run
from tests.desktop.clues.books import banked_book, listed_book

MINIS = "--kind american --grid-size 7 --puzzles 2 --effort quick --seed 1 --jobs 1"


def rows_of(name):
    return clue_rows(read_book(Path(name)).project)


def test_a_round_trip_through_xlsx_with_three_edits_changes_exactly_three_clues():
    save_project(listed_book(), Path("book.gridpress"))
    run("--input book.gridpress --clues-out clues.xlsx")
    assert not Path("output.pdf").exists()
    header, *rows = sheets_of(Path("clues.xlsx").read_bytes(), "")[0].rows.values()
    assert header == ["Puzzle", "Place", "Answer", "Clue"]
    for line in (0, 14, 30):
        rows[line][3] = f"Edit number {line}"
    with xlsxwriter.Workbook("back.xlsx") as book:
        sheet = book.add_worksheet()
        for line, row in enumerate([header, *sorted(rows, key=lambda row: row[2])]):
            sheet.write_row(line, 0, row)
    said = run("--input book.gridpress --clues-in back.xlsx --save-project new.gridpress --jobs 1").stderr
    assert "changes 3." in said and said.count("becomes “Edit number") == 3
    pairs = enumerate(zip(rows_of("book.gridpress"), rows_of("new.gridpress"), strict=True))
    assert {line: new.clue for line, (old, new) in pairs if old.clue != new.clue} == {
        line: f"Edit number {line}" for line in (0, 14, 30)
    }


def test_a_wrong_sheet_or_name_is_refused_and_nothing_is_written():
    save_project(listed_book(), Path("book.gridpress"))
    save_project(banked_book(), Path("other.gridpress"))
    run("--input other.gridpress --clues-out other.csv")
    before = folder()
    assert "another book" in run("--input book.gridpress --clues-in other.csv", 1).stderr
    assert "not a sheet of clues" in run("--input book.gridpress --clues-in words.csv", 1).stderr
    assert "needs the book" in run("--input words.csv --clues-in other.csv", 1).stderr
    assert "name of its own" in run("--input words.csv --clues-out words.csv", 1).stderr
    assert folder() == before


def test_kept_clues_and_bans_change_a_seeded_book_only_when_they_are_asked_for():
    book = banked_book()
    first = book.puzzles[0].body.words[0]
    save_project(with_clue(book, 0, first, "My own wording"), Path("book.gridpress"))
    run("--input book.gridpress --clues-out clues.csv --keep")
    run(f"{MINIS} --save-project plain.gridpress")
    run(f"{MINIS} --save-project kept.gridpress --use-kept")
    assert rows_of("plain.gridpress") == clue_rows(book)
    assert [row.answer for row in rows_of("kept.gridpress") if row.clue == "My own wording"] == [first.answer]
    save_project(with_ban(book, first.answer), Path("book.gridpress"))
    run("--input book.gridpress --clues-out clues.csv --keep")
    run(f"{MINIS} --save-project kept.gridpress --use-kept")
    assert first.answer not in {row.answer for row in rows_of("kept.gridpress")}
