"""The bar across the top of a book: its name, the four steps, and the way on."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import QPointF, QRect, QSize, Qt
from PySide6.QtGui import QAction, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QFrame, QSizePolicy, QToolButton

from desktop.window.shell.document import Document
from desktop.window.state.session import Session
from desktop.window.widgets import theme
from desktop.window.widgets.actions import key_names
from desktop.window.widgets.basics import ElidedLabel, Glyph, button, column, frame, icon_button, logo, row, tooltip

STEPS = {"words": "Words", "puzzles": "Puzzles", "book": "Book", "export": "Export"}
BADGE = 22
TICK = ((6.5, 11.5), (9.5, 14.5), (15.5, 8))


def step_after(step: str) -> str:
    return dict(pairwise(STEPS)).get(step, "")


class StepButton(QAbstractButton):
    def __init__(self, number: int, name: str) -> None:
        super().__init__()
        self._number, self.done = number, False
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        font = self.font()
        font.setPixelSize(14)
        font.setBold(True)
        self.setFont(font)
        self.set_name(name)

    def set_name(self, name: str) -> None:
        self.setText(name)
        self.setAccessibleName(f"Step {self._number}: {name}")
        self.setToolTip(f"{name} ({key_names(f'Ctrl+{self._number}')})")
        self.setFixedSize(QSize(self.fontMetrics().horizontalAdvance(name) + BADGE + 32, 36))

    def paintEvent(self, event: QPaintEvent) -> None:
        current, badge = self.isChecked(), QRect(8, 7, BADGE, BADGE)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(theme.colour("link") if self.hasFocus() else Qt.GlobalColor.transparent)
            painter.setBrush(theme.colour("accent_soft" if current else "hover" if self.underMouse() else "surface"))
            painter.drawRoundedRect(self.rect().toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 17.5, 17.5)
            painter.setPen(theme.colour("link" if current else "text" if self.done else "muted"))
            painter.drawText(self.rect().adjusted(BADGE + 16, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, self.text())
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.colour("accent" if current else "good" if self.done else "border"))
            painter.drawEllipse(badge)
            if self.done and not current:
                painter.setPen(QPen(theme.colour("surface"), 2, c=Qt.PenCapStyle.RoundCap))
                painter.drawPolyline([badge.topLeft().toPointF() + QPointF(*corner) for corner in TICK])
                return
            font = painter.font()
            font.setPixelSize(12)
            painter.setFont(font)
            painter.setPen(theme.colour("on_accent" if current else "muted"))
            painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, str(self._number))


class StepBar(QFrame):
    def __init__(
        self, session: Session, document: Document, undo: QAction, redo: QAction, save: QAction, guide: QAction
    ) -> None:
        super().__init__()
        theme.styled(self, "bar")
        self._session, self._document, self._step = session, document, "words"
        self._name, self.state = ElidedLabel("strong"), ElidedLabel("small")
        self.steps = {step: StepButton(number, name) for number, (step, name) in enumerate(STEPS.items(), 1)}
        self.undo, self.redo = _tool("arrow-u-up-left", undo), _tool("arrow-u-up-right", redo)
        self.save, help_button = _tool("floppy-disk", save), _tool("question", guide)
        self.next = button("", lambda: session.show_step.emit(step_after(self._step)), icon="arrow-right")
        self.next.setLayoutDirection(Qt.LayoutDirection.RightToLeft)  # the arrow goes after the words
        self.next.setFixedWidth(self.fontMetrics().horizontalAdvance("Next: Puzzles") + 78)  # the same at each step
        policy = self.next.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.next.setSizePolicy(policy)
        middle = row(spacing=2)
        for step, step_button in self.steps.items():
            if middle.count():
                middle.addWidget(Glyph("caret-right", "faint", 14))
            middle.addWidget(step_button)
            step_button.clicked.connect(partial(self._go, step))
        left = frame(row(logo(32), column(None, self._name, self.state, None, spacing=0), spacing=10))
        right = frame(row(None, self.undo, self.redo, self.save, help_button, 8, self.next, spacing=0))
        left.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        layout = row(left, middle, right, spacing=12, margins=(18, 4, 20, 8))
        layout.setStretch(0, 1)
        layout.setStretch(2, 1)
        self.setLayout(layout)
        self.setFixedHeight(52)
        document.changed.connect(self._refresh)

    def show_step(self, step: str) -> None:
        self._step = step
        self._refresh()

    def _go(self, step: str, _checked: bool = False) -> None:
        self._session.show_step.emit(step)

    def _refresh(self) -> None:
        from generator.book.outline import needs_word_list  # not at start-up, since it loads every kind

        project, path, unsaved = self._session.project, self._session.path, self._document.unsaved
        self._name.setText(self._document.name)
        self._name.setToolTip(tooltip(str(path or "")))
        self.state.setText("Not saved yet" if not path else "Unsaved changes" if unsaved else "Saved")
        has_words = bool(project.entries or project.puzzles) or not needs_word_list(project)
        done = {"words": has_words, "puzzles": bool(project.puzzles), "book": bool(project.puzzles)}
        names = STEPS | {"book": "Poster"} if project.poster.is_chosen else STEPS
        for step, step_button in self.steps.items():
            step_button.set_name(names[step])
            step_button.done = done.get(step, False) and (step != "book" or self._step == "export")
            step_button.setChecked(step == self._step)
            step_button.update()
        self.next.setVisible(bool(step_after(self._step)))
        self.next.setText(f"Next: {names.get(step_after(self._step))}")
        ready = done.get(self._step, False)  # until then, the step's own button is the one to press
        theme.styled(self.next, "primary" if ready else "")
        self.next.setIcon(theme.icon("arrow-right", "on_accent" if ready else "text"))


def _tool(icon: str, action: QAction) -> QToolButton:
    tool = icon_button(icon, "", action.trigger)

    def follow() -> None:
        tool.setEnabled(action.isEnabled())
        tool.setAccessibleName(action.iconText())
        tool.setToolTip(tooltip(f"{action.iconText()} ({key_names(action.shortcut())})"))

    action.changed.connect(follow)
    follow()
    return tool
