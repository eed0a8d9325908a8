"""Questions, messages and file choosers, the same everywhere."""

import re
from collections.abc import Callable, Collection, Mapping
from pathlib import Path

from PySide6.QtCore import QFileInfo, QSize, QStandardPaths, Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QLabel, QListWidget, QListWidgetItem, QWidget

from desktop.window.state.preferences import preferences
from desktop.window.widgets import theme
from desktop.window.widgets.basics import TONES, Glyph, Tone, button, column, label, row, scrolling

NARROWEST, WIDEST, TALLEST = 420, 860, 380
TICK_ROW = 30


class Message(QDialog):
    """The first answer is the default. Escape gives none."""

    def __init__(self, parent: QWidget | None, title: str, text: str, *answers: str, tone: Tone = "info") -> None:
        super().__init__(parent)
        if parent is None:
            theme.style_window(self)
        self.setWindowTitle("Gridpress")
        self.setAccessibleName(title)
        self.setAccessibleDescription(text)
        self.answer: str | None = None
        self.title, self.text = label(title, "heading", wrap=True), label(text, wrap=True)
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        buttons = [button(answer, lambda answer=answer: self._give(answer)) for answer in answers]  # type: ignore[misc]
        buttons[0].setProperty("role", "primary")
        words = row(
            column(Glyph(*TONES[tone], size=32), None), column(self.title, _fitted(self.text), None), spacing=14
        )
        layout = column(words, 10, row(None, *buttons), margins=22)
        layout.setSizeConstraint(layout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)
        buttons[0].setDefault(True)
        buttons[0].setFocus()

    def _give(self, answer: str) -> None:
        self.answer = answer
        self.accept()


class Prompt(QDialog):
    """Asks for one value. Call `open`; `on_given` then reads it from the field."""

    def __init__(
        self, parent: QWidget, question: str, field: QWidget, verb: str, on_given: Callable[[], object]
    ) -> None:
        super().__init__(parent.window())
        self.setWindowTitle("Gridpress")
        self.field, agree = field, button(verb, self.accept, "primary")
        field.setAccessibleName(question)
        field.setMinimumWidth(NARROWEST)
        buttons = row(None, button("Cancel", self.reject), agree)
        layout = column(label(question, "heading"), field, 10, buttons, margins=22)
        layout.setSizeConstraint(layout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)
        agree.setDefault(True)
        field.setFocus(Qt.FocusReason.TabFocusReason)  # which selects what it holds
        self.accepted.connect(on_given)
        self.finished.connect(self.deleteLater)


def ask_for_several(
    parent: QWidget,
    question: str,
    choices: Mapping[str, str],
    ticked: Collection[str],
    on_given: Callable[[list[str]], object],
) -> Prompt:
    """Opens a list to tick. `choices` gives the text for each key, and `on_given` receives the ticked keys."""

    def give() -> None:
        on_given([key for key, item in items.items() if item.checkState() == Qt.CheckState.Checked])

    ticks = QListWidget()
    ticks.setFixedHeight(min(len(choices) * TICK_ROW + 8, TALLEST))
    items = {key: QListWidgetItem(text, ticks) for key, text in choices.items()}
    for key, item in items.items():
        item.setCheckState(Qt.CheckState.Checked if key in ticked else Qt.CheckState.Unchecked)
        item.setSizeHint(QSize(0, TICK_ROW))
    prompt = Prompt(parent, question, ticks, "OK", give)
    prompt.open()
    return prompt


def _fitted(text: QLabel) -> QWidget:
    """Wide enough for a long path, and scrolling if it would be taller than a small screen."""
    longest = max(map(text.fontMetrics().horizontalAdvance, text.text().split()), default=0)
    text.setFixedWidth(min(max(longest + 8, NARROWEST), WIDEST))
    if text.heightForWidth(text.width()) <= TALLEST:
        return text
    area = scrolling(column(text))
    area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    area.setFixedSize(text.width() + 16, TALLEST)
    return area


def ask(parent: QWidget | None, title: str, text: str, *answers: str, tone: Tone = "warning") -> str | None:
    message = Message(parent, title, text, *answers, tone=tone)
    message.exec()
    message.deleteLater()
    return message.answer


def tell(parent: QWidget | None, title: str, text: str, tone: Tone = "warning") -> None:
    """Returns at once; the message stays until it is read."""
    message = Message(parent, title, text, "OK", tone=tone)
    message.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    message.open()


def choose_file(parent: QWidget, title: str, kinds: str) -> Path | None:
    """`kinds` is a Qt name filter, such as "PDF (*.pdf)"."""
    return _remembered(QFileDialog.getOpenFileName(parent, title, str(last_folder()), kinds)[0])


def choose_files(parent: QWidget, title: str, kinds: str) -> list[Path]:
    names = QFileDialog.getOpenFileNames(parent, title, str(last_folder()), kinds)[0]
    return [path for name in names if (path := _remembered(name))]


def choose_folder(parent: QWidget, title: str) -> Path | None:
    return _remembered(QFileDialog.getExistingDirectory(parent, title, str(last_folder())))


def choose_target(parent: QWidget, title: str, name: str, kinds: str) -> Path | None:
    """Where to save. A name typed without a suffix that `kinds` lists gets that of the kind chosen."""
    typed, kind = QFileDialog.getSaveFileName(parent, title, str(last_folder() / name), kinds)
    path = _remembered(typed)
    if path is None or path.suffix.lower() in _suffixes_in(kinds):
        return path
    path = path.with_name(path.name + _suffixes_in(kind or kinds)[0])
    if is_taken(path):  # the chooser asked about another name, if at all
        answer = ask(parent, f"Replace “{path.name}”?", "A file of that name is already there.", "Cancel", "Replace")
        return path if answer == "Replace" else None
    return path


def _suffixes_in(kinds: str) -> list[str]:
    return re.findall(r"\*(\.\w+)", kinds)


def is_taken(path: Path) -> bool:
    """Path.exists raises for a name that is too long or out of reach, which is for the write to explain."""
    return QFileInfo(path).exists()


def last_folder() -> Path:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folders = (preferences().value("folder"), documents)
    return next((Path(str(folder)) for folder in folders if folder and QFileInfo(str(folder)).isDir()), Path.home())


def _remembered(name: str) -> Path | None:
    if not name:
        return None
    preferences().setValue("folder", str(Path(name).parent))
    return Path(name)
