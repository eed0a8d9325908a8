from typing import Annotated

import pytest
from msgspec import Meta, Struct
from msgspec.structs import replace
from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtWidgets import QApplication, QPushButton

from desktop.core.export.publish import prepare
from desktop.window.state import jobs
from generator.book.making import generate
from generator.kinds import settings as kind_settings
from generator.kinds.registry import KINDS, LISTINGS, Listing
from generator.kinds.wordsearch import kind as wordsearch_record
from model.part import Part
from model.workers import Workers
from tests.desktop.driving import PATIENCE, button_named, click, type_into
from tests.support import sample_entries, sample_project


@pytest.fixture(autouse=True)
def no_processes(monkeypatch):
    monkeypatch.setattr(jobs, "all_cores", lambda: 0)


@pytest.fixture(scope="module")
def listed():
    return sample_project(sample_entries()[:150], puzzles=2, grid_size=9, words_per_puzzle=6, seed=None)


@pytest.fixture(scope="module")
def two_parts(listed):
    parts = (Part(1, settings={"kind": "freeform"}), Part(2, settings={"kind": "wordsearch"}))
    return generate(replace(listed, parts=parts), Workers(0)).project


@pytest.fixture
def outlined(use, two_parts):
    user = use(two_parts)
    user.tab(user.view.tabs, "Settings")
    user.outline = user.view.settings.outline
    return user


def choose_part(user, row):
    view = user.view.settings.outline.list
    QApplication.processEvents()
    user.qtbot.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=view.visualItemRect(view.item(row)).center())


def tick(*texts):
    prompt = QApplication.activeModalWidget()
    for text in texts:
        prompt.field.findItems(text, Qt.MatchFlag.MatchExactly)[0].setCheckState(Qt.CheckState.Checked)
    click(button_named(prompt, "OK"))


def kinds_and_headings(user):
    return [(puzzle.kind, puzzle.section) for puzzle in user.puzzles]


def test_a_part_is_added_set_and_made_with_the_rest(use, listed, qtbot):
    user = use(listed)
    panel = user.view.settings
    assert not panel.outline.isVisible()
    user.press("Add a part")
    click(user.view.start.cards["wordsearch"])
    type_into(panel.controls["puzzles"], "3")
    type_into(panel.outline.heading, "Hide & seek")
    click(panel.outline.words)
    tick("Food and Drink")
    choose_part(user, 0)
    assert panel.controls["puzzles"].value() == 2 and not panel.controls["search_difficulty"].isVisible()
    user.press("Make 5 puzzles")
    user.wait()
    assert kinds_and_headings(user) == [("freeform", "Crosswords")] * 2 + [("wordsearch", "Hide & seek")] * 3
    project = user.session.project
    assert {project.entry_of(word).category for word in user.puzzles[-1].body.words} == {"Food and Drink"}
    pages = f"{prepare(project).page_count} pages"
    qtbot.waitUntil(lambda: panel.outline.pages.text() == pages, timeout=PATIENCE)


def test_one_part_is_made_again_and_a_new_one_made_without_touching_the_others(outlined, two_parts):
    choose_part(outlined, 1)
    assert outlined.shelf.current == 2
    outlined.press("Make this part again")
    outlined.wait()
    assert [new == old for new, old in zip(outlined.puzzles, two_parts.puzzles, strict=True)] == [True] * 2 + [
        False
    ] * 2
    before = outlined.puzzles
    outlined.tab(outlined.view.tabs, "Settings")
    outlined.press("Add a part")
    click(outlined.view.start.cards["wordsearch"])
    outlined.press("Make this part")
    outlined.wait()
    assert outlined.puzzles[:4] == before and len(outlined.puzzles) == 6 and outlined.shelf.current == 4


def test_parts_are_reordered_by_keys_or_by_dragging_and_their_puzzles_follow(outlined, two_parts, qtbot):
    choose_part(outlined, 1)
    outlined.key("Up", Qt.KeyboardModifier.AltModifier)
    assert outlined.puzzles == two_parts.puzzles[2:] + two_parts.puzzles[:2] and outlined.outline.part.id == 2
    outlined.outline.list.model().moveRow(QModelIndex(), 0, QModelIndex(), 2)  # as Qt does at the end of a drag
    qtbot.waitUntil(lambda: outlined.session.project == two_parts)


def test_a_new_heading_shows_on_the_puzzles_at_once(outlined, two_parts):
    type_into(outlined.outline.heading, "Warm up")
    assert [puzzle.section for puzzle in outlined.puzzles] == ["Warm up"] * 2 + ["Word Searches"] * 2
    assert [puzzle.body for puzzle in outlined.puzzles] == [puzzle.body for puzzle in two_parts.puzzles]


def test_deleting_all_but_one_part_gives_the_simple_book_again(outlined, two_parts):
    choose_part(outlined, 0)
    outlined.key("Delete")
    assert kinds_and_headings(outlined) == [("wordsearch", "")] * 2 and not outlined.outline.isVisible()
    assert outlined.view.settings.controls["kind"].currentText() == "Word search"
    outlined.session.undo()
    assert outlined.session.project == two_parts and outlined.outline.isVisible()


def test_several_kinds_are_chosen_to_take_turns(use, listed):
    user = use(listed)
    kinds = user.view.settings.controls["kind"]
    kinds.setFocus()
    user.key("End")
    tick("Word search")
    assert user.session.project.settings.kinds == ["freeform", "wordsearch"]
    assert kinds.currentIndex() == -1 and kinds.placeholderText().endswith(" + Word search")


class MazeOptions(Struct, frozen=True):
    dead_ends: Annotated[int, Meta(ge=0, le=9, title="Dead ends", description="How many.")] = 3


def test_a_new_kind_and_its_option_appear_with_no_edit_to_the_window(use, listed, monkeypatch, request):
    maze = replace(KINDS["wordsearch"], name="maze", label="Maze", made_by=frozenset({"dead_ends"}))
    monkeypatch.setattr(wordsearch_record, "MAZE", maze, raising=False)
    monkeypatch.setitem(LISTINGS, "maze", Listing("generator.kinds.wordsearch.kind:MAZE", MazeOptions))
    kind_settings._declared_in.cache_clear()
    request.addfinalizer(kind_settings._declared_in.cache_clear)
    user = use(listed)
    controls = user.view.settings.controls
    user.press("More options")
    assert not controls["dead_ends"].isVisible()
    next(card for card in user.view.start.findChildren(QPushButton) if card.accessibleName() == "Maze").click()
    assert controls["dead_ends"].isVisible() and not controls["grid_size"].isVisible()
    type_into(controls["dead_ends"], "7")
    assert user.session.project.settings.options == {"dead_ends": 7}
