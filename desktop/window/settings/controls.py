"""The right control for each kind of setting. A control shows a value, and reports the user's changes."""

from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtCore import QEvent, QObject, QRegularExpression, QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QColor, QFocusEvent, QIcon, QKeyEvent, QKeySequence, QPixmap, QRegularExpressionValidator
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QCheckBox,
    QColorDialog,
    QDoubleSpinBox,
    QLineEdit,
    QPlainTextEdit,
    QSizePolicy,
    QSpinBox,
    QWidget,
)

from desktop.core.setting_words import CHOICES, COLOUR_SETTINGS, FILE_KINDS, LOWEST_VALUES, PLACEHOLDERS, words_for
from desktop.window.widgets import dialogs, theme
from desktop.window.widgets.basics import button, frame, icon_button, literal, row, tooltip
from desktop.window.widgets.choices import choice_box
from generator.kinds.registry import KINDS
from model.settings.attachment import Attachment
from model.settings.fields import Field

Report = Callable[[Any], None]  # takes the new value; for a file, its path

LONGEST_LINE = 300
LARGEST_SPIN = 2**31 - 1


class Control(NamedTuple):
    widget: QWidget
    show: Callable[[Any], object]


def control_for(field: Field, report: Report) -> Control:
    control = _plain_control(field, report)
    guard(control.widget)
    return control


def guard(widget: QWidget) -> None:
    """Keep the mouse wheel from changing it while a panel scrolls, and leave Undo and Redo to the book."""
    _Guard(widget)


def _plain_control(field: Field, report: Report) -> Control:
    if field.name == "kind":
        return _kind(field, report)
    if field.is_switch:
        return _switch(field, report)
    if field.is_file:
        return _file(field, report)
    if field.name in COLOUR_SETTINGS:
        return _colour(field, report)
    if field.choices or field.name in CHOICES:
        return _choice(field, report)
    if field.numbers:
        return _number(field, report) if field.numbers[1] <= LARGEST_SPIN else _optional_number(field, report)
    return _paragraphs(field, report) if (field.longest_text or 0) > LONGEST_LINE else _line(field, report)


def _switch(field: Field, report: Report) -> Control:
    box = QCheckBox(field.label)
    box.toggled.connect(report)
    return Control(box, box.setChecked)


def _choice(field: Field, report: Report) -> Control:
    numbers = range(int(field.numbers[0]), int(field.numbers[1]) + 1) if field.numbers else ()
    values = [*(field.choices or CHOICES[field.name]), *numbers]
    box = choice_box(field.label)
    for value in values:
        box.addItem(words_for(field.name, value), value)
    box.currentIndexChanged.connect(lambda index: report(values[index]))
    return Control(box, lambda value: box.setCurrentIndex(values.index(value) if value in values else -1))


def _kind(field: Field, report: Report) -> Control:
    """One kind from the list or, by its last entry, several that take turns."""
    labels = {name: kind.label for name, kind in KINDS.items()}
    box, current = choice_box(field.label), [""]
    for name, kind in KINDS.items():
        box.addItem(kind.label, name)
        box.setItemData(box.count() - 1, tooltip(kind.summary), Qt.ItemDataRole.ToolTipRole)
    box.addItem("Several kinds in turn…")

    def show(value: str) -> None:
        current[:] = value.split(",")
        box.setPlaceholderText(" + ".join(labels.get(name, name) for name in current))
        box.setCurrentIndex(box.findData(value))

    def choose(index: int) -> None:
        if name := box.itemData(index):
            report(name)
        elif index >= 0:
            with QSignalBlocker(box):
                show(",".join(current))
            dialogs.ask_for_several(box, "Which kinds take turns?", labels, current, take_turns)

    def take_turns(names: list[str]) -> None:
        if names:
            report(",".join(names))

    box.currentIndexChanged.connect(choose)
    return Control(box, show)


def _number(field: Field, report: Report) -> Control:
    assert field.numbers
    box: Any = QDoubleSpinBox() if isinstance(field.numbers[0], float) else QSpinBox()
    box.setRange(*field.numbers)
    box.setSpecialValueText(LOWEST_VALUES.get(field.name, ""))
    box.valueChanged.connect(report)
    SelectOnFocus(box)  # or a digit typed after a word such as "None" would be ignored
    return Control(box, lambda value: box.value() == value or box.setValue(value))


def _optional_number(field: Field, report: Report) -> Control:
    line, show = _line(field, lambda text: report(int(text) if text else None))
    assert isinstance(line, QLineEdit)
    line.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]{0,18}"), line))
    return Control(line, lambda value: show("" if value is None else str(value)))


def _line(field: Field, report: Report) -> Control:
    line = QLineEdit(placeholderText=PLACEHOLDERS.get(field.name, ""), maxLength=field.longest_text or LONGEST_LINE)
    line.textChanged.connect(report)

    def show(text: str) -> None:
        if line.text() != text:
            line.setText(text)
            line.setCursorPosition(0)

    return Control(line, show)


def _paragraphs(field: Field, report: Report) -> Control:
    box = QPlainTextEdit(placeholderText=PLACEHOLDERS.get(field.name, ""), tabChangesFocus=True)
    box.setFixedHeight(84)
    box.textChanged.connect(lambda: report(box.toPlainText()))
    return Control(box, lambda text: box.toPlainText() == text or box.setPlainText(text))  # type: ignore[func-returns-value]


def _file(field: Field, report: Report) -> Control:
    def choose() -> None:
        if path := dialogs.choose_file(chooser, field.label, FILE_KINDS.get(field.name, "PDF (*.pdf)")):
            report(path)

    def show(attachment: Attachment | None) -> None:
        name = attachment.name if attachment else ""
        short = chooser.fontMetrics().elidedText(name, Qt.TextElideMode.ElideMiddle, 180)
        chooser.setText(literal(short) or "Choose a file…")
        chooser.setToolTip(tooltip(name))
        remover.setVisible(bool(attachment))

    chooser = button("", choose, icon="paperclip")
    chooser.setAccessibleName(field.label)
    chooser.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    remover = icon_button("x", f"Remove {field.label.lower()}", lambda: report(None))
    both = frame(row(chooser, remover, spacing=4))
    both.setFocusProxy(chooser)
    return Control(both, show)


def _colour(field: Field, report: Report) -> Control:
    def choose() -> None:
        current = QColor(chooser.text())
        # With no colour the dialog starts at black, where every click on its spectrum gives black too.
        picked = QColorDialog.getColor(current if current.isValid() else theme.colour("accent"), chooser, field.label)
        if picked.isValid():
            report(picked.name())

    def show(name: str) -> None:
        swatch = QPixmap(chooser.iconSize())
        swatch.fill(QColor(name))
        chooser.setIcon(QIcon(swatch) if QColor(name).isValid() else QIcon())
        chooser.setText(literal(name) or "Choose a colour…")
        remover.setVisible(bool(name))

    chooser = button("", choose)
    chooser.setAccessibleName(field.label)
    chooser.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    remover = icon_button("x", f"Remove {field.label.lower()}", lambda: report(""))
    both = frame(row(chooser, remover, spacing=4))
    both.setFocusProxy(chooser)
    return Control(both, show)


class SelectOnFocus(QObject):
    """Makes a click into a box select its text, so that typing replaces it."""

    def __init__(self, box: QLineEdit | QAbstractSpinBox, when: Callable[[], bool] = lambda: True) -> None:
        super().__init__(box)
        self._when = when
        box.installEventFilter(self)

    def eventFilter(self, watched: Any, event: QEvent) -> bool:
        is_by_mouse = isinstance(event, QFocusEvent) and event.reason() == Qt.FocusReason.MouseFocusReason
        if is_by_mouse and event.type() == QEvent.Type.FocusIn and self._when():
            QTimer.singleShot(0, watched, watched.selectAll)  # after the click has placed the cursor
        return False


class _Guard(QObject):
    def __init__(self, control: QWidget) -> None:
        super().__init__(control)
        if control.focusPolicy() == Qt.FocusPolicy.WheelFocus:
            control.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        control.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        undoing = (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.ShortcutOverride
            and (event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo))
        )
        if undoing or event.type() == QEvent.Type.Wheel:
            event.ignore()
            return True
        return False
