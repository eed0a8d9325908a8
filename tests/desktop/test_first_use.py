"""Places where a newcomer once stumbled."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QColorDialog, QLabel, QToolButton

from desktop.core.export.publish import prepare
from desktop.core.export.targets import file_name
from desktop.core.parts import with_settings
from desktop.core.presets import ACTIVITY, CLASSIC, PRESETS, THEMED, as_newspaper_book, with_preset
from desktop.core.themes import library_entries, with_library_themes, with_puzzle_for_each_theme
from desktop.window.export.proof_card import ProofCard
from desktop.window.grid.tool import Tool
from desktop.window.settings.form import SettingsForm
from desktop.window.shell.backups_dialog import BackupsDialog
from desktop.window.state.preferences import preferences
from desktop.window.themes.gallery import Gallery
from desktop.window.themes.pictures import PicturePicker
from desktop.window.welcome.art import PresetSketch
from desktop.window.words.table_model import CLUE
from generator.book.forecast import forecast
from generator.book.making import generate
from generator.book.outline import needs_word_list, outline_of, part_heading
from generator.kinds.registry import figure_of
from model.entry import Entry
from model.library import themes_in, themes_named
from model.project import Project
from model.storage import backups
from model.workers import Workers
from tests.desktop.driving import PATIENCE, button_named, click, type_into, type_on
from tests.kinds.books import made

SMALLEST = (1040, 600)


def with_themes(preset, *names):
    chosen = themes_named(names, ["en-US"])
    return with_puzzle_for_each_theme(with_library_themes(with_preset(Project(), preset), chosen))


def test_the_smallest_welcome_view_keeps_each_name_clear_of_its_picture(window, qtbot):
    window.resize(*SMALLEST)
    qtbot.wait(20)
    for sketch in window.findChildren(PresetSketch):
        assert sketch.geometry().bottom() < sketch.parentWidget().findChild(QLabel).y()


def test_the_smallest_word_table_has_room_for_clues_beside_the_themes(window, qtbot):
    window.resize(*SMALLEST)
    window.document.start(with_themes(CLASSIC, "Garden Birds"))
    window.show_step("words")
    qtbot.waitUntil(lambda: window.views["words"].table.columnWidth(CLUE) > 170)


def test_every_library_theme_fits_a_large_print_grid_of_15():
    book = with_preset(Project(), THEMED)
    for theme in themes_in("en-US"):
        letters = [sum(map(str.isalpha, entry.word)) for entry in library_entries(book, theme)]
        assert len(letters) >= 12 and max(letters) <= 15 and sum(letters) <= 0.75 * 15**2, theme.name


def test_picking_themes_for_a_classic_book_leaves_it_in_ordinary_print_with_whole_themes():
    book = with_themes(CLASSIC, "Garden Birds")
    assert (book.book.large_print, book.settings.kind, book.settings.per_theme) == (False, "freeform", 1)
    assert len(book.entries) >= 30


@pytest.mark.parametrize("preset", PRESETS, ids=lambda preset: preset.name)
def test_general_knowledge_needs_no_list_whichever_preset_was_chosen(preset):
    book = as_newspaper_book(with_preset(Project(), preset), "american")
    assert not needs_word_list(book) and {slot.kind for slot in outline_of(book).slots} == {"american"}


@pytest.mark.parametrize(("kind", "size"), [("sudoku", "standard"), ("arrowword", "standard"), ("american", 15)])
def test_a_presets_grid_size_is_not_forced_on_a_kind_that_it_does_not_suit(kind, size):
    assert with_settings(with_preset(Project(), CLASSIC), 1, {"kind": kind}).settings.grid_size == size


def test_a_childrens_book_is_offered_childrens_themes(qtbot):
    gallery = Gallery(None, "en-US", with_preset(Project(), ACTIVITY).book.readers)
    qtbot.addWidget(gallery)
    gallery.show()
    assert gallery.collections.item(1).text().startswith("Children")
    click(gallery.bookful)
    assert {theme.audience for theme in gallery.chosen} == {"children"}


def test_the_gallery_offers_the_assistant_for_a_thin_topic_in_the_language_chosen(qtbot):
    gallery = Gallery(None, "en-US")
    qtbot.addWidget(gallery)
    gallery.show()
    type_into(gallery.search, "beekeeping")
    assert gallery.cards.model().rowCount() and button_named(gallery, "Ask a chat assistant…")
    gallery.language.setCurrentText("Spanish")
    assert gallery.topic_language == "es"


def test_a_themed_word_search_shows_its_theme_and_offers_no_clues_to_read(window, qtbot):
    window.document.start(with_themes(THEMED, "Garden Birds"))
    window.show_step("puzzles")
    assert not button_named(window, "Lower-case letters")
    click(button_named(window, "Make 1 puzzle"))
    qtbot.waitUntil(lambda: bool(window.session.project.puzzles) and not window.session.busy, timeout=PATIENCE)
    project = window.session.project
    assert len(project.puzzles[0].body.words) == len(project.entries)
    assert window.views["puzzles"].heading.name.placeholderText() == "Garden Birds"
    assert not button_named(window, "All clues")
    card = ProofCard(window.session)
    qtbot.addWidget(card)
    card.show_proof(prepare(project))
    assert "Go to Puzzles" in [label.text() for label in card.findChildren(QLabel)]


def test_a_poster_names_its_step_and_its_file(window):
    project = with_preset(Project(), PRESETS[-1])
    project = replace(project, poster=replace(project.poster, title="Anna & Ben"))
    window.document.start(project)
    window.show_step("puzzles")
    assert window.step_bar.next.text() == "Next: Poster"
    assert file_name(project, "poster.pdf") == "Anna-Ben-poster.pdf"


def test_the_line_under_the_grid_never_shows_a_raw_emoji():
    pictures = {"tiger": "🐅", "train": "🚂", "tree": "🌳", "rat": "🐀"}
    entries = tuple(Entry(n, word, picture=emoji) for n, (word, emoji) in enumerate(pictures.items(), 1))
    tool = Tool(made("freeform", entries, puzzles=1), 0)
    tool.word = 0
    assert tool.headline.endswith(": See its picture in the list")


def test_a_backup_kept_beside_its_file_is_listed(qtbot, tmp_path, monkeypatch):
    (tmp_path / "blocked").write_text("A file where the folder of backups should be")
    monkeypatch.setattr(backups, "backups_folder", lambda: tmp_path / "blocked")
    (tmp_path / "book.pdf").write_text("old")
    kept = backups.replace_files({tmp_path / "book.pdf": b"new"})
    preferences().setValue("folder", str(tmp_path))
    dialog = BackupsDialog(None, print)
    qtbot.addWidget(dialog)
    assert dialog.table.topLevelItem(0).text(0) == "book.pdf" and backups.is_backup(kept.folder / "book.pdf")


@pytest.mark.parametrize("preset", PRESETS, ids=lambda preset: preset.name)
def test_no_two_parts_of_a_preset_have_the_same_heading(preset):
    book = with_preset(Project(), preset)
    assert len({part_heading(book, part) for part in book.parts}) == len(book.parts)


def test_a_childrens_scramble_has_counters_and_a_picture_for_each_word():
    book = with_library_themes(with_preset(Project(), ACTIVITY), themes_named(["Splash in the Sea"], ["en-US"]))
    book = generate(with_settings(book, 3, {"puzzles": 1}), Workers(0), parts=[3]).project
    figure = figure_of(book, book.puzzles[0], False)
    assert [bool(item.picture) for item in figure.items] == [True] * 6
    assert all(square.circled == square.shaded for square in figure.diagram.squares.values())
    assert prepare(book).faults == []


def test_a_new_book_in_another_language_is_not_yet_named_for_crosswords(window):
    window.document.start(with_library_themes(Project(), themes_in("es")[:1]))
    window.show_step("words")
    assert "New book" in [label.text() for label in window.step_bar.findChildren(QLabel)]
    assert window.windowTitle().startswith("New book")


def test_a_click_and_typing_replace_the_stock_title_and_no_volume_but_not_the_users_title(window, qtbot):
    def click_and_type(name, text):
        box = window.views["book"].panel.controls[name]
        spot = box.mapTo(window, QPoint(box.width() - 30, box.height() // 2))
        QTest.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=spot)
        qtbot.wait(10)
        type_on(text)

    window.document.start(Project())
    window.show_step("book")
    window.activateWindow()
    qtbot.wait(20)
    click_and_type("author", "Jo")
    click_and_type("title", "Bees")
    click_and_type("volume", "1")
    click_and_type("title", " Galore")
    book = window.session.project.book
    assert (book.title, book.volume) == ("Bees Galore", 1)


def test_the_colour_dialog_does_not_start_at_black(window, monkeypatch):
    monkeypatch.setattr(QColorDialog, "getColor", lambda first, *_: first)
    form = SettingsForm(window.session, "poster", ["colour"])
    form.setParent(window)
    form.controls["colour"].focusProxy().click()
    assert window.session.project.poster.colour not in ("", "#000000")


@pytest.mark.parametrize(("theme", "search"), [("At the Beach", "beach"), ("Wild Owls", "owl"), ("Old Hollywood", "")])
def test_the_picture_picker_opens_on_drawings_that_suit_the_theme(qtbot, theme, search):
    picker = PicturePicker(None, Project(), theme)
    qtbot.addWidget(picker)
    assert picker.search.text() == search
    assert search in picker.list.currentIndex().data(Qt.ItemDataRole.ToolTipRole)


def test_a_narrow_search_offers_no_bookful_and_has_its_clear_button_in_the_middle(qtbot):
    gallery = Gallery(None, "en-US")
    qtbot.addWidget(gallery)
    gallery.show()
    type_into(gallery.search, "beekeeping")
    assert not gallery.bookful.isEnabled()
    clear = gallery.search.findChild(QToolButton)
    assert abs(clear.geometry().center().y() - gallery.search.rect().center().y()) <= 1


def test_the_forecast_says_when_it_counts_only_some_of_the_words():
    book = with_themes(ACTIVITY, "Down on the Farm", "A Trip to the Zoo", "Splash in the Sea", "Little Creepy Crawlies")
    assert " suitable words: enough for " in forecast(book)


def test_a_few_themes_give_an_activity_book_as_many_puzzles_as_their_words_fill_without_a_repeat():
    book = with_themes(ACTIVITY, "Down on the Farm", "A Trip to the Zoo", "Splash in the Sea", "Little Creepy Crawlies")
    puzzles = [puzzle for puzzle in generate(book, Workers(0)).project.puzzles if puzzle.theme]
    words = [(puzzle.theme, word.answer) for puzzle in puzzles for word in puzzle.body.words]
    assert len(puzzles) >= 8 and len(set(words)) == len(words)


def test_a_large_print_book_of_one_collection_repeats_no_word():
    words = [entry.word.casefold() for entry in with_themes(THEMED, "Garden").entries]
    assert len(set(words)) == len(words) > 300
