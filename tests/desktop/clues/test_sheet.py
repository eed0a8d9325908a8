import zipfile
from random import Random

import pytest
from msgspec.structs import replace

from desktop.core.clue_sheets import returned_sheet, send_clues
from desktop.core.clue_table import clue_rows
from model.edits.clues import with_clues
from model.errors import Refusal
from tests.desktop.clues.books import banked_book, listed_book, rows_in, save_rows
from tests.kinds.books import made

RISKY = [
    "=1+1",
    "+44 prefix",
    "-ish",
    "@home",
    "3/4",
    "1-2",
    "007",
    "May 5",
    "10:30 pm",
    "5E2",
    "(12)",
    "'Tis",
    "#1 hit",
]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "clues.csv"


def sent(project, path):
    send_clues(project, path)
    return rows_in(path)


def clues_of(project):
    return {row.spot: row.clue for row in clue_rows(project)}


def taken_back(project, path, everywhere=False):
    sheet = returned_sheet(project, path)
    fresh = [index for index, change in enumerate(sheet.reading.changes) if not change.is_stale]
    return sheet.applied(project, fresh, everywhere)


def differences(before, after):
    old = clues_of(before)
    return {spot: clue for spot, clue in clues_of(after).items() if old[spot] != clue}


@pytest.mark.parametrize("seed", range(6))
def test_a_sorted_and_partial_sheet_changes_just_the_edited_places(path, seed):
    project, rng = (listed_book, banked_book)[seed % 2](), Random(seed)
    header, *rows = sent(project, path)
    spots = list(clues_of(project))
    wanted = {spots[n]: f"Café; “new”, {n}" for n in rng.sample(range(len(rows)), 3)}
    kept = [
        [*row[:3], wanted.get(s, row[3])]
        for s, row in zip(spots, rows, strict=True)
        if s in wanted or rng.random() < 0.5
    ]
    rng.shuffle(kept)
    save_rows(
        path, [["Checked on Monday"], [], header, *kept], ("cp1252", "utf-16", "utf-8")[seed % 3], ";\t,"[seed % 3]
    )
    after = taken_back(project, path)
    assert differences(project, after) == wanted
    assert [puzzle.body.letters() for puzzle in after.puzzles] == [puzzle.body.letters() for puzzle in project.puzzles]
    assert not any(map(after.outdated, after.puzzles))


def test_a_shared_clue_changes_elsewhere_only_when_that_is_asked_for(path):
    project = listed_book()
    rows = sent(project, path)
    twice = next(row for row in rows if sum(other[3] == row[3] for other in rows) == 2)
    twice[3] = "Something new"
    save_rows(path, rows)
    assert [len(each) for each in returned_sheet(project, path).sharers] == [1]
    assert list(differences(project, taken_back(project, path)).values()) == ["Something new"]
    everywhere = taken_back(project, path, everywhere=True)
    assert list(differences(project, everywhere).values()) == ["Something new"] * 2
    assert len(everywhere.entries) == len(project.entries)


def test_a_new_clue_that_prints_an_answer_of_its_puzzle_is_pointed_out(path):
    rows = sent(banked_book(), path)
    rows[1][3], rows[2][3], rows[3][3] = f"Qq {rows[1][2]}", f"Qq {rows[4][2].lower()}", "Qq"
    save_rows(path, rows)
    giveaways = returned_sheet(banked_book(), path).giveaways
    assert giveaways == ("Has its own answer in it", f"Gives away {rows[4][2]} ({rows[4][1]})", "")


def test_no_cell_can_become_a_formula_or_a_date_and_each_comes_back_unchanged(path):
    project = with_clues(banked_book(), dict(zip(clues_of(banked_book()), RISKY, strict=False)))
    assert [row[3] for row in sent(project, path)[1 : len(RISKY) + 1]] == [f"'{clue}" for clue in RISKY]
    send_clues(project, workbook := path.with_suffix(".xlsx"))
    assert b"<f>" not in zipfile.ZipFile(workbook).read("xl/worksheets/sheet1.xml")
    for each in (path, workbook):
        reading = returned_sheet(project, each).reading
        assert (reading.changes, reading.problems, reading.matched) == ((), (), len(clues_of(project)))


@pytest.mark.parametrize(
    ("cells", "named"),
    [
        ({2: "ZZZZ", 3: "New"}, "the sheet has “ZZZZ”"),
        ({0: "99", 3: "New"}, "in puzzle “99”"),
        ({3: ""}, "the clue is empty"),
        ({3: "#NAME?"}, "for a formula"),
    ],
)
def test_a_row_that_cannot_be_applied_is_named_and_the_rest_are_applied(path, cells, named):
    rows = sent(banked_book(), path)
    rows[2] = [cells.get(column, cell) for column, cell in enumerate(rows[2])]
    rows[5][3] = "Fine"
    save_rows(path, rows)
    (problem,) = returned_sheet(banked_book(), path).reading.problems
    assert problem.startswith("Row 3: ") and named in problem
    assert list(differences(banked_book(), taken_back(banked_book(), path)).values()) == ["Fine"]


def test_two_different_new_clues_for_one_place_are_both_named(path):
    header, first, *_ = sent(banked_book(), path)
    save_rows(path, [header, [*first[:3], "One"], [*first[:3], "Two"]])
    reading = returned_sheet(banked_book(), path).reading
    assert not reading.changes and len(reading.problems) == 2


def test_characters_that_a_narrow_encoding_lost_are_no_change(path):
    project = with_clues(banked_book(), {(0, 0): "Dvořák’s π", (0, 1): "Łódź river"})
    rows = [
        [cell.replace("river", "stream") if cell.startswith("Ł") else cell for cell in row]
        for row in sent(project, path)
    ]
    save_rows(path, rows, "cp1252")
    reading = returned_sheet(project, path).reading
    assert not reading.changes and ["lost some" in problem for problem in reading.problems] == [True]


def test_an_old_sheet_does_not_undo_a_later_change(path):
    sent(banked_book(), path)
    project = with_clues(with_clues(banked_book(), {(0, 0): "Second thought"}), {(0, 0): "Third thought"})
    assert [change.is_stale for change in returned_sheet(project, path).reading.changes] == [True]
    assert taken_back(project, path) is project


def test_another_books_sheet_and_a_column_sorted_alone_are_refused(path):
    header, *rows = sent(banked_book(), path)
    with pytest.raises(Refusal, match="another book"):
        returned_sheet(listed_book(), path)
    save_rows(path, [header, *([*row[:3], clue] for row, clue in zip(rows, sorted(r[3] for r in rows), strict=True))])
    with pytest.raises(Refusal, match="sorted or shifted"):
        returned_sheet(banked_book(), path)


@pytest.mark.parametrize(("kind", "place"), [("cryptogram", "Clue"), ("arrowword", "Row ")])
def test_kinds_with_no_clue_numbers_go_out_and_come_back(path, kind, place):
    project = made(kind, (), puzzles=1, grid_size=7)
    rows = sent(project, path)
    rows[1][3] = "New"
    save_rows(path, rows)
    assert rows[1][1].startswith(place) and not returned_sheet(project, path).reading.problems
    assert list(differences(project, taken_back(project, path)).values()) == ["New"]


def test_a_linked_answer_has_one_row_and_its_later_part_still_points_to_it(path):
    puzzle = banked_book().puzzles[0]
    entries = [word.entry for word in puzzle.body.words]
    body = replace(puzzle.body.with_entries([entries[0], entries[0], *entries[2:]]), links=((0, 1),))
    project = replace(banked_book(), puzzles=(replace(puzzle, body=body, source="imported"),))
    assert len(sent(project, path)[1:]) == len(entries) - 1
    changed = with_clues(project, {(0, 0): "Both parts"})
    assert differences(project, changed) == {(0, 0): "Both parts"}
