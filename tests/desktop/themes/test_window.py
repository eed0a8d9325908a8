"""The gallery, the chat assistant and the themes panel, as a user meets them."""

import pytest
from pypdf import PdfReader
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from desktop.core.presets import CLASSIC, with_preset
from desktop.window.themes.gallery import Gallery
from desktop.window.themes.pictures import PicturePicker
from model.entry import Entry
from model.project import Project
from model.theme import Theme
from tests.desktop.driving import PATIENCE, button_named, click, press, type_into

REPLY = """Certainly! Here are your themes:

```text
Theme|Word|Clue|Theme intro|Theme picture
{}
```

Would you like more?"""
HIVE = ["queen|Layer of all the eggs", "drone|Stingless male", "comb|Wax store", "swarm|Cloud on the move"]
HIVE += ["nectar|Sweet stuff from flowers", "pollen|Yellow dust, carried home"]
KIT = ["smoker|It calms the colony", "veil|Net for the face", "frame|It slides into the box", "glove|Cover for a hand"]
KIT += ["brush|Soft sweeper", "feeder|Winter syrup tray"]


def in_next_dialog(act):
    """Runs `act(dialog)` once a modal dialog is up."""

    def attempt():
        dialog = QApplication.activeModalWidget()
        if dialog is None:
            QTimer.singleShot(10, attempt)
            return
        try:
            act(dialog)
        except BaseException:
            dialog.reject()
            raise

    QTimer.singleShot(0, attempt)


def pressing(*names):
    return lambda dialog: [click(button_named(dialog, name)) for name in names]


def test_a_fifty_puzzle_book_and_its_cover_take_ten_clicks(window, qtbot, choose, tmp_path):
    click(button_named(window, "Themed preset"))
    in_next_dialog(pressing("Choose 50 for me", "Add 50 themes"))
    click(button_named(window, "Pick themes"))
    click(window.step_bar.next)
    click(button_named(window, "Make 50 puzzles"))
    qtbot.waitUntil(lambda: len(window.session.project.puzzles) == 50, timeout=3 * PATIENCE)
    click(window.step_bar.next)
    click(window.step_bar.next)
    choose(tmp_path / "book.pdf")
    click(button_named(window, "Export…"))  # the ninth click; the tenth is Save in the system's dialog
    qtbot.waitUntil(lambda: button_named(window, "Open the folder") is not None, timeout=3 * PATIENCE)
    project = window.session.project
    assert len(list(tmp_path.glob("*.pdf"))) == 2
    assert len({puzzle.theme for puzzle in project.puzzles}) == 50 and not any(p.left_out for p in project.puzzles)
    printed = "".join("".join(page.extract_text().split()) for page in PdfReader(tmp_path / "book.pdf").pages[:12])
    assert project.puzzles[0].theme.split()[-1][:4] in printed


def test_the_gallery_finds_themes_by_name_or_word_and_by_keyboard(qtbot):
    gallery = Gallery(None, "en-US")
    qtbot.addWidget(gallery)
    gallery.show()
    model = gallery.cards.model()
    type_into(gallery.search, "garden bird")
    assert model.index(0).data() == "Garden Birds"
    gallery.cards.setCurrentIndex(model.index(0))
    QTest.keyClick(gallery.cards, Qt.Key.Key_Space)
    type_into(gallery.search, "arkansas")
    assert "The 50 States" in [model.index(row).data() for row in range(model.rowCount())]
    type_into(gallery.search, "zzzz")
    assert gallery.nothing.isVisible() and [theme.name for theme in gallery.chosen] == ["Garden Birds"]


@pytest.mark.parametrize("is_table", [False, True])
def test_a_chat_assistants_answer_pastes_straight_back(window, answer, is_table):
    lines = [
        f"In the Hive|{HIVE[0]}|A colony can hold thousands of bees.|🐝",
        *(f"In the Hive|{w}||" for w in HIVE[1:]),
    ]
    lines += [f"The Kit|{word}" for word in KIT]
    reply = REPLY.format("\n".join(lines))
    if is_table:
        rows = ["Theme|Word|Clue|Theme intro|Theme picture", "---|---|---|---|---", *lines]
        reply = "Here you are.\n\n" + "\n".join(f"| {row.replace('|', ' | ')} |" for row in rows)

    def ask(dialog):
        click(dialog.copy)
        assert "beekeeping" in QApplication.clipboard().text()
        click(dialog.paste)
        assert "does not look like" in dialog.remark.text()
        QApplication.clipboard().setText(reply)
        answer("Use these words")
        click(dialog.paste)

    def give_up(gallery):
        type_into(gallery.search, "beekeeping")
        click(button_named(gallery, "Another topic? Ask a chat assistant…"))
        in_next_dialog(ask)

    in_next_dialog(give_up)
    click(button_named(window, "Pick themes"))
    project = window.session.project
    assert [f"{entry.word}|{entry.clue}" for entry in project.entries] == HIVE + KIT
    assert {entry.origin for entry in project.entries} == {"library"} and project.settings.per_theme == 1
    assert project.theme_named("In the Hive") == Theme("In the Hive", "A colony can hold thousands of bees.", "🐝")


def test_a_list_by_theme_is_offered_a_puzzle_for_each_and_its_themes_can_be_edited(window, qtbot):
    rows = [(line.split("|")[0], name) for name, lines in (("Hive", HIVE), ("Kit", KIT)) for line in lines]
    entries = tuple(Entry(n, word, category=name) for n, (word, name) in enumerate(rows, 1))
    window.document.start(with_preset(Project(entries), CLASSIC))
    window.show_step("words")
    view = window.views["words"]
    qtbot.waitUntil(view.offer.isVisible)
    click(view.make_themed)
    settings = window.session.project.settings
    assert (settings.per_theme, settings.kind, view.offer.isVisible()) == (1, "wordsearch", False)

    panel = view.themes
    assert [panel.list.model().index(row).data() for row in (0, 1)] == ["Hive  (6)", "Kit  (6)"]
    type_into(panel.intro, "Bees <b>dance</b>.")
    type_into(panel.name, "Bee")
    press(window, "Return")
    in_next_dialog(lambda picker: (type_into(picker.search, "honeybee"), click(picker.use)))
    click(panel.picture)
    project = window.session.project
    assert (
        project.themes == (Theme("Bee", "Bees <b>dance</b>.", "🐝"),)
        and not window.findChild(PicturePicker).isVisible()
    )
    assert [entry.category for entry in project.entries] == ["Bee"] * 6 + ["Kit"] * 6
    for _ in range(3):
        window.session.undo()
    assert window.session.project.themes == () and panel.name.text() == "Hive"
