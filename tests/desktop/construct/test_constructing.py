"""Building a grid in the real window."""

from random import Random

import pdfplumber
import pytest
from PySide6.QtWidgets import QApplication

from desktop.window.construct.word_panel import CandidateList
from generator.kinds.construct.editing import with_new_puzzle
from generator.kinds.construct.listing import Revision
from generator.kinds.construct.supply import Candidate
from generator.kinds.registry import BODIES
from model.project import Project
from model.puzzles.unfinished import is_constructible, problems
from model.settings.puzzles import PuzzleSettings
from model.storage.project_file import decode_project, encode_project
from tests.desktop.driving import PATIENCE, button_named, click
from tests.generator.construct.grids import SQUARE_WORDS, grid_from
from tests.kinds.books import made
from tests.puzzle_files import FEATURES, ipuz_of, opened


def book_with(rows, **settings):
    return with_new_puzzle(Project(settings=PuzzleSettings(**settings)), "american", grid_from(rows))


def test_a_themed_puzzle_goes_from_an_empty_grid_to_a_printed_page(build, choose, qtbot, tmp_path):
    user = build()
    user.start(11)
    user.theme_word((2, 0), "my otter")
    user.theme_word((8, 4), "sad deer")
    user.press("Suggest blocks")
    user.wait()
    assert user.hint.startswith("This grid can be filled.")
    user.square((2, 0), "down")
    user.wait()
    slot, best = user.tab.editor.slot, next(word for word in user.listed if word in user.tab.words.list.proved)
    user.keys("Return", "Return")
    assert "".join(user.grid.letters()[cell] for cell in slot.cells) == best
    user.press("Fill")
    user.wait()
    user.drag((2, 2), (2, 6))
    user.press("Circle")
    user.drag((8, 7), (8, 10))
    user.press("Shade")
    assert (len(user.grid.circled), len(user.grid.shaded)) == (5, 4)

    user.window.show_step("export")
    export = user.window.views["export"]
    qtbot.waitUntil(lambda: bool(export.proof_card.buttons), timeout=PATIENCE)
    (finding,) = export.proof_card.buttons
    assert "MYOTTER" in finding.finding.message and not export.export_button.isEnabled()
    qtbot.waitUntil(finding.isVisible)
    click(finding)
    for clue in ("Pet from the river", "Glum grazer"):
        user.type(clue)
        user.keys("Return")
    assert user.hint.startswith("Ready to print")

    user.window.show_step("export")
    export.with_cover.setChecked(False)
    choose(tmp_path / "book.pdf")
    qtbot.waitUntil(export.export_button.isEnabled, timeout=PATIENCE)
    click(export.export_button)
    user.wait()
    with pdfplumber.open(tmp_path / "book.pdf") as book:
        words = [word["text"] for page in book.pages[:6] for word in page.extract_words(use_text_flow=True)]
    assert "Pet from the river" in " ".join(words) and "Glum grazer" in " ".join(words)


def test_blocks_keep_the_symmetry_and_each_edit_is_one_undo_step(build):
    user = build()
    user.start(5)
    user.type(".cat")
    user.keys("Backspace")
    assert user.rows == ["#CA__", "_____", "_____", "_____", "____#"]
    user.press("Blocks")
    user.square((2, 1))
    assert user.rows[2] == "_#_#_" and (2, 0) in user.look.flagged
    book = user.session.project
    assert decode_project(encode_project(book), BODIES) == book
    user.keys("Ctrl+Z", "Ctrl+Z")
    assert user.rows[:3] == ["#CAT_", "_____", "_____"] and not user.look.flagged
    user.keys(*["Ctrl+Z"] * 5)
    assert user.session.project.puzzles == ()


def test_a_fill_list_gives_the_words_their_proofs_and_the_corner_at_fault(build, choose, new_worker, tmp_path):
    path = tmp_path / "mine.dict"
    path.write_text("".join(f"{word};50\n" for word in SQUARE_WORDS) + "BZZ;90\n")
    user = build(book_with("B.. ... ...", bank=False))
    choose(path)
    user.press("Fill lists…")
    click(button_named(dialog := QApplication.activeModalWidget(), "Add a fill list…"))
    user.wait()
    click(button_named(dialog, "Done"))
    user.come_back()
    user.square((0, 1), "across")
    user.wait()
    assert set(user.listed) == user.tab.words.list.proved == {"BAT", "BOW"}
    assert user.look.pencilled[1, 1] == "R"
    user.type("z")
    user.wait()
    assert user.hint.startswith("No fill exists: no word fits 2 Down (Z??)")
    assert set(user.look.unfillable) == {(0, 1), (1, 1), (2, 1)}
    user.keys("Ctrl+Z", "Ctrl+F")
    user.wait()
    assert "6 words need a clue from you" in user.hint


def test_the_list_keeps_its_order_and_its_cursor_as_words_leave_and_join_it(qtbot):
    ant, bee, cod, doe = (Candidate(x, x, n, "bank", None, True, False) for n, x in enumerate(["A", "B", "C", "D"]))
    qtbot.addWidget(listed := CandidateList())
    listed.show_words([ant, bee, doe])
    listed.setCurrentIndex(listed.model().index(2))
    listed.revise(Revision({"A"}, [cod], 3))
    assert listed.words == [bee, cod, doe] and (listed.model().rowCount(), listed.currentIndex().row()) == (3, 2)


def test_refilling_a_corner_of_a_made_puzzle_keeps_the_rest_and_what_is_pinned(build):
    book = made("american", (), grid_size=9, puzzles=1)
    user, before = build(book), book.puzzles[0].body
    user.show(user.viewer.modes, "Construct")
    pinned = max((word for word in before.placements if word.row < 6 and word.column < 6), key=lambda w: w.row)
    user.square(pinned.cells[0], pinned.direction)
    user.press("Pin")
    user.drag((0, 0), (6, 8))
    user.press("Refill")
    user.wait()
    assert pinned in user.grid.placements and user.grid.letters() != before.letters()
    assert all(user.grid.letters()[cell] == letter for cell, letter in before.letters().items() if cell[0] > 6)
    puzzle = user.session.project.puzzles[0]
    assert puzzle.is_kept and not problems(user.session.project, puzzle)


def test_a_puzzle_from_a_file_is_changed_and_keeps_its_symmetry_credits_and_other_clues(build, tmp_path):
    across, down = [[1, "<i>Dracula</i> form"], [4, "Rock"], [5, "Marry"]], [[1, "Knot"], [2, "Exist"], [3, "Teddy"]]
    rows, numbers = ["B A T", "O R E", "W E D", "# # #"], ["1 2 3", "4 0 0", "5 0 0", "# # #"]
    user = build(opened(tmp_path, ipuz_of(rows, numbers, across, down, author="Otter")))
    user.show(user.viewer.modes, "Construct")
    user.square((2, 2), "across")
    user.type("e")
    user.show(user.tab.tabs, "Clues")
    user.press("Pick the missing clues")
    user.wait()
    user.square((0, 0), "across")
    user.keys("Return", "End")
    user.type(", at night")
    user.keys("Return")
    (puzzle,) = user.session.project.puzzles
    bat, ore, wee = puzzle.body.placements[:3]
    assert (bat.entry.clue, bat.entry.italics, ore.entry.clue) == ("Dracula form, at night", ((0, 7),), "Rock")
    assert (wee.answer, wee.entry.origin, puzzle.credits.author) == ("WEE", "bank", "Otter")
    assert not problems(user.session.project, puzzle)


@pytest.mark.parametrize("feature", ["rebus", "digits", "given", "linked", "omitted", "bars"])
def test_a_file_with_what_the_editor_cannot_keep_is_not_offered_to_it(tmp_path, feature):
    assert not is_constructible(opened(tmp_path, FEATURES[feature]).puzzles[0])


def test_a_clue_is_picked_or_written_and_outlasts_a_slip_of_the_keys(build):
    user = build(book_with("BAT ORE WED"))
    user.square((0, 0), "across")
    user.show(user.tab.tabs, "Clues")
    user.wait()
    user.item(user.tab.clues.choices, 0)
    assert user.grid.placements[0].entry.origin == "bank"
    user.viewer.grid.setFocus()
    user.keys("Return")
    user.type("Cave flier <b>")
    user.square((0, 2), "across")
    user.type("xt")
    assert (user.grid.placements[0].entry.clue, user.grid.placements[0].entry.origin) == ("Cave flier <b>", "user")
    user.press("Pick the missing clues")
    user.wait()
    assert user.hint.startswith("Ready to print") and user.grid.placements[0].entry.clue == "Cave flier <b>"


def test_the_preview_shows_an_unfinished_puzzle_and_leads_to_it(build, qtbot):
    user = build(book_with("BAT ... ..."))
    user.show(user.viewer.modes, "Answers")
    user.window.show_step("book")
    view = user.window.views["book"]
    qtbot.waitUntil(lambda: view.preview is not None, timeout=PATIENCE)
    assert view.unfinished.text() == "Finish puzzle 1 before you export the book."
    user.press("Go to it")
    assert user.viewer.grid.isVisible() and user.tab.editor.cell == (1, 0)


def test_random_use_breaks_nothing_and_can_all_be_undone(build):
    rng, book = Random(3), book_with("#.... ..... ..... ..... ....#")
    user = build(book)
    keys = [
        "Left",
        "Down",
        "Right",
        "Shift+Right",
        "Shift+Down",
        "Tab",
        "Space",
        "Backspace",
        "Del",
        "Return",
        "Esc",
        "End",
    ]
    keys += [f"Ctrl+{key}" for key in ("B", "P", "F", "R", "L", "D", "Backspace")]
    for _ in range(120):
        if (chance := rng.random()) < 0.5:
            user.keys(rng.choice(keys))
        elif chance < 0.7:
            user.viewer.grid.setFocus()
            user.type(rng.choice("aest.7"))
        elif chance < 0.85:
            user.square((rng.randrange(5), rng.randrange(5)))
        elif chance < 0.92:
            user.show(user.tab.tabs, rng.choice(["Words", "Clues", "To do"]))
        elif chance < 0.95:
            for mode in ("Answers", "Blank grid", "Play", "Construct"):
                user.show(user.viewer.modes, mode)
        else:
            user.wait()
    assert user.session.past
    while user.session.past:
        user.session.undo()
    assert user.session.project == book
