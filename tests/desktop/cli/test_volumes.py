from collections import Counter
from pathlib import Path

import pytest
from msgspec.structs import replace
from pypdf import PdfReader

from desktop.core.clue_table import clue_rows
from desktop.core.export.publish import prepare
from desktop.core.opening import read_book
from desktop.core.volumes import next_volume
from generator.book.making import generate
from model.earlier import puzzle_mark
from model.library import themes_in
from model.series import as_earlier_volume, other_titles
from model.workers import Workers
from tests.desktop.cli.running import QUICK, run
from tests.desktop.clues.books import banked_book
from tests.kinds.books import made, sample_entries

FAST = "--effort quick --jobs 1"


def book(name):
    return read_book(Path(f"{name}.gridpress")).project


def answers(project):
    return Counter(word.answer for word in project.used_words())


def sequel(project):
    """With the very same seed."""
    return generate(replace(next_volume([project]).project, settings=project.settings), Workers(0)).project


def test_volume_three_keeps_the_design_and_clear_of_both_without_the_first_file():
    design = '--title "Pond Puzzles, Book 1" --look modern --isbn 9780306406157 --words-per-puzzle 8'
    run(f"{QUICK} {design} --save-project 1.gridpress")
    run(f"--after 1.gridpress {FAST} --seed 7 --series Ponds --save-project 2.gridpress")
    first = book(1)
    Path("1.gridpress").unlink()
    run(f"--after 2.gridpress {FAST} --seed 7 --series-page --review-request --save-project 3.gridpress")
    third = book(3)
    assert (third.book.title, third.book.volume, third.book.look) == ("Pond Puzzles, Book 3", 3, "modern")
    assert not third.book.isbn and max((answers(first) + answers(book(2)) + answers(third)).values()) == 1
    pages = [" ".join(page.extract_text().split()) for page in PdfReader("output.pdf").pages]
    (closing,) = [page for page in pages if "also in this series" in page.casefold()]
    assert "Pond Puzzles, Book 1 Pond Puzzles, Book 2" in closing and "an honest review" in closing
    again = next_volume([third, first, book(2)], 9).project
    assert [volume.volume for volume in again.earlier] == [1, 2, 3] and again.book.title.endswith("Book 9")
    with_a_stranger = next_volume([third, banked_book()]).project
    assert (with_a_stranger.book.volume, len(with_a_stranger.earlier), len(other_titles(with_a_stranger))) == (4, 4, 3)
    assert "over an earlier one" in run("--after 2.gridpress --save-project 2.gridpress", 1).stderr


@pytest.mark.parametrize("kind", ["freeform", "wordsearch", "sudoku", "cryptogram"])
def test_the_same_seed_does_not_repeat_an_earlier_volumes_puzzle(kind):
    first = made(kind, puzzles=1, grid_size=9)
    assert puzzle_mark(sequel(first).puzzles[0]) != puzzle_mark(first.puzzles[0])


def test_newspaper_grids_repeat_no_clue():
    first = banked_book()
    assert {row.read_mark for row in clue_rows(first)}.isdisjoint(row.read_mark for row in clue_rows(sequel(first)))


@pytest.mark.parametrize("kind", ["wordsearch", "scramble"])
def test_a_short_list_gives_its_unused_words_first_and_then_no_word_twice(kind):
    first = made(kind, sample_entries()[:70], puzzles=4, words_per_puzzle=12)
    second = answers(sequel(first))
    assert len(second.keys() - answers(first).keys()) == 70 - 48 and max(second.values()) == 1


def test_a_themed_book_gets_unused_themes_of_its_collection_or_says_that_there_are_none():
    animals = [theme.name for theme in themes_in("en-US") if theme.collection == "Animals"]
    run(["--themes", ",".join(animals[:2]), "--kind", "scramble", "--save-project", "1.gridpress", *FAST.split()])
    run(f"--after 1.gridpress {FAST} --save-project 2.gridpress")
    assert [puzzle.theme for puzzle in book(2).puzzles] == animals[2:4]
    assert "every one of these themes" in run(["--after", "2.gridpress", "--themes", animals[0]], 1).stderr
    everything = replace(as_earlier_volume(book(1)), themes=tuple(theme.name for theme in themes_in("en-US")))
    assert "no unused themes left" in next_volume([replace(book(2), earlier=(everything,))]).notes[0]


def test_a_longer_list_of_ones_own_gives_only_its_new_themes():
    rows = [f"{entry.word},Theme {number // 10}\n" for number, entry in enumerate(sample_entries()[:40])]
    Path("some.csv").write_text("Word,Category\n" + "".join(rows[:20]), encoding="utf-8")
    Path("all.csv").write_text("Word,Category\n" + "".join(rows), encoding="utf-8")
    run(f"--input some.csv --kind scramble --per-theme 1 {FAST} --save-project 1.gridpress")
    said = run(f"--input all.csv --after 1.gridpress {FAST} --save-project 2.gridpress").stderr
    assert [puzzle.theme for puzzle in book(2).puzzles] == ["Theme 2", "Theme 3"] and "Theme 0 and Theme 1" in said


def test_a_long_list_of_titles_runs_on_in_large_print_with_no_fault():
    titles = "\n".join(f"Book {number}: {'A long title ' * 4}" for number in range(40))
    changes = {"series_page": True, "series_titles": titles, "review_request": True, "large_print": True}
    proof = prepare(replace(banked_book(), book=replace(banked_book().book, trim_size="6x9", **changes)))
    assert proof.interior and not proof.faults
