from pathlib import Path

import pdfplumber
import pytest
from msgspec.structs import replace

from desktop.core.opening import read_book
from model.edits.puzzles import with_title, without_puzzles
from model.storage.project_file import save_project
from tests.desktop.cli.running import run

BOOK = Path("book.gridpress")
NEW = "--input words.csv --effort quick --seed 7 --jobs 1 --words-per-puzzle 6 --save-project book.gridpress"
AGAIN = "--input book.gridpress --jobs 1 --save-project book.gridpress"
TWO_PARTS = "--part freeform,puzzles=2 --part wordsearch,puzzles=2"


def book():
    return read_book(BOOK).project


def named_book(flags):
    """Saves a book whose puzzles are called A, B, C and so on."""
    run(f"{NEW} {flags}")
    project = book()
    for index in range(len(project.puzzles)):
        project = with_title(project, index, chr(ord("A") + index))
    save_project(project, BOOK)
    return project


def unchanged(before):
    """The names of the puzzles that still have their grids."""
    bodies = [puzzle.body for puzzle in book().puzzles]
    return "".join(puzzle.title for puzzle in before.puzzles if puzzle.body in bodies)


def titles():
    return "".join(puzzle.title or "-" for puzzle in book().puzzles)


def test_parts_make_one_book_each_with_its_own_settings_words_and_heading():
    animals = "--part 'freeform,puzzles=2,category=animals,title=Fur, Feathers'"
    run(f"{NEW} {animals} --part wordsearch,puzzles=1,grid-size=9")
    project = book()
    assert [(p.kind, p.section) for p in project.puzzles] == [("freeform", "Fur, Feathers")] * 2 + [
        ("wordsearch", "Word Searches")
    ]
    assert {project.entry_of(word).category for p in project.puzzles[:2] for word in p.body.words} == {"Animals"}
    assert project.puzzles[2].body.width == 9
    with pdfplumber.open("output.pdf") as pdf:
        printed = "".join(char["text"] for page in pdf.pages[:14] for char in page.chars).replace(" ", "").lower()
    assert "fur,feathers" in printed and "wordsearches" in printed


@pytest.mark.parametrize("flags", ["--kind freeform,wordsearch --puzzles 3", "--part freeform,wordsearch,puzzles=3"])
def test_several_kinds_take_turns(flags):
    run(f"{NEW} {flags} --level rising")
    kinds_and_levels = [(puzzle.kind, puzzle.level) for puzzle in book().puzzles]
    assert kinds_and_levels == [("freeform", "easy"), ("wordsearch", "medium"), ("freeform", "hard")]


def test_one_number_makes_a_grid_square_again():
    run(f"{NEW} --kind wordsearch --puzzles 1 --grid-size 9x12")
    assert (book().settings.grid_size, book().settings.grid_height) == (9, 12)
    run(f"{AGAIN} --grid-size 10")
    assert (book().puzzles[0].body.width, book().puzzles[0].body.height) == (10, 10)


@pytest.mark.parametrize(
    ("part", "cause", "status"),
    [
        ("jigsaw", "no kind “jigsaw”; choose from freeform", 2),
        ("puzzles=3", "begins with its kind", 2),
        ("freeform,size=9", "no puzzle setting called “size”", 2),
        ("freeform,puzzles=0", "from 1 to 1,000", 2),
        ("freeform,puzzles=2,puzzles=3", "given twice", 2),
        ("freeform,seed=1", "give --seed for the book", 2),
        ("freeform,large-print=yes", "give --large-print for the book", 2),
        ("freeform,category=Dragons", "no category “Dragons”; choose from Animals", 1),
    ],
)
def test_a_wrong_part_is_explained(part, cause, status):
    assert cause in run(f"{NEW} --part {part}", status).stderr and not BOOK.exists()


def test_a_setting_for_word_searches_leaves_a_book_of_crosswords_alone():
    before = named_book("--puzzles 3")
    said = run("--input book.gridpress --search-difficulty hard --save-project book.gridpress").stderr
    assert book().puzzles == before.puzzles
    assert "all are kept" in said and "--search-difficulty has no effect" in said


@pytest.mark.parametrize(
    ("made_with", "change", "kept", "names", "told"),
    [
        ("--puzzles 4 --mix turn", "--search-difficulty hard", "AC", "ABCD", "Made puzzles 2 and 4 again"),
        ("--puzzles 2", "--puzzles 5", "AB", "AB---", "Added puzzles 3 to 5"),
        ("--puzzles 3 --level rising", "--puzzles 6", "ABC", "A-B-C-", "Added puzzles 2, 4 and 6"),
        ("--puzzles 3", "--puzzles 2", "AB", "AB", "Removed 1 puzzle"),
        ("--puzzles 2", "--grid-size 9", "", "AB", "Made puzzles 1 and 2 again"),
        ("--puzzles 2", "--grid-size 13", "AB", "AB", "all are kept"),
        ("--puzzles 2", "--keep-accents", "AB", "AB", "all are kept"),
        ("--puzzles 2", "--input words.csv --seed 8", "", "AB", "Made puzzles 1 and 2 again"),
        ("--puzzles 2", TWO_PARTS, "AB", "AB--", "Added puzzles 3 and 4"),
        (TWO_PARTS, "--part wordsearch --part freeform", "ABCD", "CDAB", "all are kept"),
        (TWO_PARTS, "--part freeform --part wordsearch,level=hard", "AB", "ABCD", "Made puzzles 3 and 4 again"),
        (TWO_PARTS, "--part wordsearch", "CD", "CD", "Removed 2 puzzles"),
        (TWO_PARTS, "--puzzles 9", "ABCD", "ABCD", "--puzzles has no effect: every part"),
    ],
)
def test_a_change_remakes_only_what_it_bears_on_and_says_so(made_with, change, kept, names, told):
    before = named_book(made_with)
    assert told in run(f"{AGAIN} {change}").stderr
    assert (unchanged(before), titles()) == (kept, names)


def test_the_same_number_fills_a_book_from_which_a_puzzle_was_deleted():
    before = named_book("--puzzles 3")
    save_project(without_puzzles(before, [0]), BOOK)
    run(f"{AGAIN} --puzzles 3")
    assert titles() == "BC-" and "BC" in unchanged(before)


def test_more_puzzles_are_added_even_if_another_kind_was_chosen_and_never_made():
    before = named_book("--puzzles 2")
    save_project(replace(before, settings=replace(before.settings, kind="wordsearch")), BOOK)
    run(f"{AGAIN} --puzzles 3")
    assert (unchanged(before), book().puzzles[2].kind) == ("AB", "wordsearch")


def test_the_limit_on_rows_holds_for_all_the_lists_together(monkeypatch):
    monkeypatch.setattr("model.edits.words.MOST_ROWS", 5)
    for name in ("few.csv", "more.csv"):
        Path(name).write_text("word,clue\ncat,Pet\ntoad,Hopper\nnewt,Swimmer\n")
    assert "limit" in run("--input few.csv --input more.csv --list-words", status=1).stderr


def test_a_run_screens_the_list_once(monkeypatch):
    from model import project

    calls = []
    monkeypatch.setattr(project, "screen", lambda *given, screen=project.screen: calls.append(1) or screen(*given))
    run(f"{NEW} --puzzles 2")
    assert len(calls) == 1
