"""Where two features meet."""

import pytest
from msgspec.structs import replace

from desktop.core.clue_table import clue_rows
from desktop.core.export.exports import write_puzzle
from generator.book.making import generate
from generator.kinds.construct.editing import with_grid, with_symmetry
from generator.kinds.registry import figure_of
from model.edits.clues import with_clues
from model.edits.puzzles import with_clue
from model.edits.words import with_changed, without_entries
from model.importers.wordlist.reader import read_word_list
from model.project import Project
from model.settings.book import BookSettings
from model.settings.puzzles import PuzzleSettings
from model.workers import Workers
from tests.desktop.cli.running import run
from tests.kinds.books import sample_entries
from tests.support import POND, drawn_project

SMALL_HARDCOVER = BookSettings(binding="hardcover", hardcover_trim="5.5x8.5")


@pytest.mark.parametrize("kind", ["cryptogram", "scramble", "arrowword"])
def test_a_puzzle_is_shaped_for_the_hardcovers_page_and_not_the_paperbacks(kind):
    def diagram(book):
        settings = PuzzleSettings(kind, puzzles=1, effort="quick", seed=1)
        project = Project(sample_entries() if kind == "scramble" else (), settings=settings, book=book)
        project = generate(project, Workers(0)).project
        return figure_of(project, project.puzzles[0], solved=False).diagram

    assert diagram(SMALL_HARDCOVER) == diagram(BookSettings(trim_size="5.5x8.5"))


def test_a_single_puzzles_picture_is_the_same_in_either_binding():
    paperback, hardcover = drawn_project(POND), drawn_project(POND, book=SMALL_HARDCOVER)
    assert write_puzzle(hardcover, 0, "svg") == write_puzzle(paperback, 0, "svg")


@pytest.mark.parametrize("is_deleted", [False, True])
def test_a_hand_built_word_that_has_lost_its_row_takes_a_clue_of_its_own(is_deleted):
    project = drawn_project(POND, kind="british")
    project = with_grid(project, 0, with_symmetry(project.puzzles[0].body, "none"))
    beaver = replace(project.entries[0], word="beaver", clue="Dam builder")
    project = without_entries(project, [beaver.id]) if is_deleted else with_changed(project, [beaver])
    row = clue_rows(project)[0]
    assert (row.answer, row.clue) == ("OTTER", "")
    in_table = with_clues(project, {row.spot: "Holt dweller"})
    assert (clue_rows(in_table)[0].clue, in_table.entries) == ("Holt dweller", project.entries)
    assert with_clue(project, 0, project.puzzles[0].body.words[row.word], "Holt dweller") == in_table


@pytest.mark.parametrize("kind", ["fillin", "codeword", "arrowword"])
def test_a_fill_list_for_a_kind_that_takes_none_is_not_asked_for_again(kind, tmp_path):
    (path := tmp_path / "words.dict").write_text("OTTER;50;Swimmer\n")
    result = run(["--kind", kind, "--language", "de", "--fill-list", str(path)], status=1)
    assert "A fill list serves only british and american puzzles" in result.output


@pytest.mark.parametrize(("row", "is_told"), [("Animals, Fruit, Sports", True), ("owl,wren,swift,heron", False)])
def test_a_single_row_that_could_name_themes_is_remarked_on(row, is_told, tmp_path):
    (path := tmp_path / "themes.csv").write_text(f"{row}\n,,,\n")
    assert any("names of themes" in note for note in read_word_list(path).notes) is is_told
