from pathlib import Path

import pytest

from model.storage.backups import UNFINISHED, list_backups
from tests.desktop.cli.running import QUICK, folder, run

SMALL = f"{QUICK} --puzzles 1 --words-per-puzzle 6"


def backed_up():
    return {file.name: (backup.folder / file.name).read_bytes() for backup in list_backups() for file in backup.files}


def names_in(name):
    return sorted(path.name for path in Path(name).iterdir())


def test_an_earlier_book_and_interior_are_kept_and_the_run_says_where():
    run(f"{SMALL} --save-project book.gridpress")
    earlier = {name: Path(name).read_bytes() for name in ("output.pdf", "book.gridpress")}
    said = run(f"{SMALL} --seed 8 --save-project book.gridpress").stderr
    assert backed_up() == earlier and Path("output.pdf").read_bytes() != earlier["output.pdf"]
    assert f"The earlier “output.pdf” and “book.gridpress” are kept in {list_backups()[0].folder}." in said


def test_a_shorter_export_takes_the_longer_one_out_of_the_folder():
    run(f"{SMALL} --puzzles 3 --export text,ipuz --export-dir out")
    earlier = {path.name: data for path, data in folder("out").items()}
    for mine in ("puzzle-notes.txt", "puzzle-003.docx"):
        Path("out", mine).write_text("mine")
    said = run(f"{SMALL} --seed 8 --export text --export-dir out").stderr
    assert names_in("out") == ["puzzle-001.txt", "puzzle-003.docx", "puzzle-notes.txt"]
    assert earlier.items() <= backed_up().items() and "left from an earlier export" in said


def test_another_format_of_the_same_book_stays_and_so_does_an_input():
    run(f"{SMALL} --export text,puz --export-dir out")
    run(f"{SMALL} --export ipuz --export-dir out")
    assert names_in("out") == ["puzzle-001.ipuz", "puzzle-001.puz", "puzzle-001.txt"]
    run(f"{SMALL} --seed 8 --input out/puzzle-001.puz --export text --export-dir out")
    assert names_in("out") == ["puzzle-001.puz", "puzzle-001.txt", "puzzle-002.txt"]


@pytest.mark.parametrize("flag", ["--output", "--cover", "--save-project"])
def test_a_name_without_a_suffix_replaces_only_a_file_of_its_own_kind(flag):
    Path("notes").write_text("Ring the printer")
    assert "another kind of file" in run(f"{SMALL} {flag} notes", status=1).stderr
    assert Path("notes").read_text() == "Ring the printer"
    Path("notes").write_text("")  # as mktemp leaves it
    run(f"{SMALL} {flag} notes")
    run(f"{SMALL} {flag} notes")


def test_a_cover_of_another_export_is_named_until_it_is_made_again():
    run(f"{SMALL} --cover wrap.pdf")
    assert "wrap.pdf" not in run(SMALL).stderr  # the very same interior
    for seed in (8, 9):
        assert "“wrap.pdf” is the cover of an earlier export" in run(f"{SMALL} --seed {seed}").stderr
    assert "earlier export" not in run(f"{SMALL} --seed 9 --cover wrap.pdf").stderr
    assert "“wrap.pdf” now belongs to “two.pdf”" in run(f"{SMALL} --output two.pdf --cover wrap.pdf").stderr


def test_a_cover_from_before_covers_were_remembered_is_named_too():
    for name in ("Pond-interior.pdf", "Pond-cover.pdf"):
        Path(name).write_text("%PDF-earlier")
    assert "“Pond-cover.pdf” is the cover of an earlier export" in run(f"{SMALL} --output Pond-interior.pdf").stderr


def test_the_next_run_says_that_an_export_was_cut_short():
    Path("output.pdf").write_text("earlier")
    run(SMALL)
    (list_backups()[0].folder / UNFINISHED).write_text("")
    assert "was stopped while it replaced “output.pdf”" in run(f"{SMALL} --output other.pdf").stderr


def test_web_pages_and_their_index_stay_with_their_own_book_only():
    run(f"{SMALL} --puzzles 2 --export html --export-dir out")
    pages = names_in("out")
    run(f"{SMALL} --puzzles 2 --export text --export-dir out")
    assert names_in("out") == sorted([*pages, "puzzle-001.txt", "puzzle-002.txt"])
    run(f"{SMALL} --seed 8 --export text --export-dir out")
    assert names_in("out") == ["puzzle-001.txt"]
