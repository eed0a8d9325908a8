"""The book's parts as a short list that can be reordered, with the heading and the words of the chosen one."""

from msgspec.structs import replace
from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QSizePolicy,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from desktop.core import parts
from desktop.core.making import page_count_text
from desktop.core.relevance import why_idle_in_part
from desktop.window.settings.controls import guard
from desktop.window.state.background import BackgroundTask
from desktop.window.state.session import Session
from desktop.window.widgets import theme
from desktop.window.widgets.actions import action, action_button, give_commands
from desktop.window.widgets.basics import button, column, frame, label, literal, row, rule, tooltip
from desktop.window.widgets.dialogs import ask_for_several
from generator.book.outline import part_heading
from generator.kinds.registry import kinds_in
from model.part import LONGEST_HEADING, Part
from model.project import Project
from model.text.phrasing import counted, listed
from model.theme import theme_key

ROW_HEIGHT, MOST_ROWS_SHOWN = 46, 5
NUMBER_WIDTH, GRIP_WIDTH = 30, 26
WORDS_WIDTH = 102  # the room for text in the Words button, when the panel has a scroll bar
PART_ID, HEADING, DETAIL = (Qt.ItemDataRole.UserRole + offset for offset in range(3))

Index = QModelIndex | QPersistentModelIndex


class OutlinePanel(QWidget):
    chosen = Signal()  # the user chose another part; read `part`

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._part_id = session, 0
        self._counted: Project | None = None
        self.pages = label(role="muted")
        self._page_counter = BackgroundTask(self, self.pages.setText)
        self.list = self._part_list()
        self.earlier = action(self.list, "Move up", "arrow-up", lambda: self._shift(-1), "Alt+Up")
        self.later = action(self.list, "Move down", "arrow-down", lambda: self._shift(1), "Alt+Down")
        self.delete = action(self.list, "Delete this part", "trash", self._delete, "Del; Backspace")
        give_commands(self.list, [self.earlier, self.later, None, self.delete])
        tools = row(
            button("Add a part", self.add_part, "link", "plus"),
            None,
            *map(action_button, (self.earlier, self.later, self.delete)),
            spacing=0,
        )
        top = row(label("Parts of the book", "heading"), None, self.pages)
        self._which = label(role="heading")
        self.setLayout(column(top, self.list, tools, rule(), 4, self._which, 2, self._own_settings(), spacing=6))

    def _part_list(self) -> QListWidget:
        view = QListWidget()
        view.setAccessibleName("Parts of the book")
        view.setItemDelegate(_RowPainter(view))
        view.setDragDropMode(QListWidget.DragDropMode.InternalMove)
        view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        view.currentItemChanged.connect(self._choose)
        # Later, since Qt is still in the middle of the drop.
        view.model().rowsMoved.connect(lambda: QTimer.singleShot(0, self, self._follow_drag))
        return view

    def _own_settings(self) -> QWidget:
        self.heading = QLineEdit(maxLength=LONGEST_HEADING)
        self.heading.setAccessibleName("Heading of the part")
        self.heading.setToolTip("Printed on the page that opens this part")
        self.heading.textEdited.connect(self._rename)
        guard(self.heading)
        self.words = button("", self._ask_categories)
        self.words.setAccessibleName("Words for the part")
        self.words.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._words_cell = frame(column(label("Words", "caption"), self.words, spacing=4))
        cells = row(frame(column(label("Heading", "caption"), self.heading, spacing=4)), self._words_cell, spacing=10)
        cells.setStretch(0, 1)
        cells.setStretch(1, 1)
        return frame(cells)

    @property
    def part(self) -> Part:
        return parts.part_with_id(self._session.project, self._part_id)

    def refresh(self) -> None:
        project = self._session.project
        self.setVisible(not parts.is_simple(project))
        if self.isHidden():
            return
        part, position = self.part, project.parts.index(self.part)
        self._fill_list(project, position)
        self.earlier.setEnabled(position > 0)
        self.later.setEnabled(position < len(project.parts) - 1)
        self.delete.setEnabled(len(project.parts) > 1)
        self._which.setText(f"Part {position + 1}")
        if self.heading.text() != part.title:
            self.heading.setText(part.title)
        self.heading.setPlaceholderText(part_heading(project, replace(part, title="")))
        self.heading.setEnabled(not why_idle_in_part(project, project.settings_of(part), "title"))
        words = _words_text(part)
        self.words.setText(literal(self.fontMetrics().elidedText(words, Qt.TextElideMode.ElideRight, WORDS_WIDTH)))
        self.words.setToolTip(tooltip(listed(part.categories) if part.categories else ""))
        self._words_cell.setVisible(bool(part.categories) or any(entry.category for entry in project.entries))
        if project is not self._counted:
            self._counted = project
            self._page_counter.request(page_count_text, project)

    def _fill_list(self, project: Project, position: int) -> None:
        self.list.blockSignals(True)
        while self.list.count() > len(project.parts):
            self.list.takeItem(0)
        for number, part in enumerate(project.parts):
            item = self.list.item(number) or QListWidgetItem(self.list)
            heading, detail = part_heading(project, part), _detail(project, part)
            item.setData(PART_ID, part.id)
            item.setData(HEADING, heading)
            item.setData(DETAIL, detail)
            item.setData(Qt.ItemDataRole.AccessibleTextRole, f"Part {number + 1}, {heading}, {detail}")
        self.list.setCurrentRow(position)
        self.list.blockSignals(False)
        self.list.setFixedHeight(min(len(project.parts), MOST_ROWS_SHOWN) * ROW_HEIGHT + 2 * self.list.frameWidth())

    def add_part(self) -> None:
        project = parts.with_part_added(self._session.project)
        self._part_id = project.parts[-1].id
        self._session.apply("new part", project)
        self.list.setFocus()

    def _choose(self, item: QListWidgetItem | None) -> None:
        if item:
            self._part_id = item.data(PART_ID)
            self.chosen.emit()

    def _shift(self, places: int) -> None:
        self._move_to(self._session.project.parts.index(self.part) + places)

    def _follow_drag(self) -> None:
        self._move_to([self.list.item(number).data(PART_ID) for number in range(self.list.count())].index(self.part.id))

    def _move_to(self, position: int) -> None:
        self._part_id = self.part.id
        self._session.apply("moving a part", parts.with_part_moved(self._session.project, self._part_id, position))

    def _delete(self) -> None:
        project, part = self._session.project, self.part
        kept = sum(puzzle.part == part.id and puzzle.is_kept for puzzle in project.puzzles)
        staying = f" Its {counted(kept, 'locked or added puzzle')} went to the end of the book." if kept else ""
        self._session.apply("deleting a part", parts.without_part(project, part.id))
        self._session.notify(f"Deleted “{part_heading(project, part)}”.{staying} You can undo this.")

    def _rename(self, title: str) -> None:
        changed = parts.with_part(self._session.project, replace(self.part, title=title))
        self._session.apply("change of a part's heading", changed, merge=("heading", self.part.id))

    def _ask_categories(self) -> None:
        def choose(keys: list[str]) -> None:
            part = replace(self.part, categories=tuple(categories[key] for key in keys))
            self._session.apply("change of a part's words", parts.with_part(self._session.project, part))

        categories = self._session.project.categories
        question = "Which categories does this part use? Tick none for the whole list."
        ask_for_several(self, question, categories, [theme_key(name) for name in self.part.categories], choose)


def _words_text(part: Part) -> str:
    if len(part.categories) > 1:
        return counted(len(part.categories), "category", "categories")
    return part.categories[0] if part.categories else "The whole list"


def _detail(project: Project, part: Part) -> str:
    """Such as "6 puzzles · Word search", or "4 of 6 made · Word search" while the book does not have them all."""
    asked = parts.puzzles_asked(project, part)
    made = sum(puzzle.part == part.id and puzzle.source == "made" for puzzle in project.puzzles)
    if not project.puzzles or made == asked:
        count = counted(asked, "puzzle")
    else:
        count = f"{made:,} of {asked:,} made" if made < asked else f"{made:,} made, {asked:,} asked for"
    return f"{count} · {listed([kind.label for kind in kinds_in(project.settings_of(part))])}"


class _RowPainter(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, ROW_HEIGHT)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)  # the background of a row that is chosen or under the pointer
        area, centred = option.rect, Qt.AlignmentFlag.AlignCenter
        words = area.adjusted(NUMBER_WIDTH, 5, -GRIP_WIDTH, -5)
        grip = QRect(area.right() - GRIP_WIDTH, area.top(), GRIP_WIDTH, area.height())
        theme.icon("dots-six-vertical", "faint").paint(painter, grip.adjusted(5, 15, -5, -15))
        painter.save()
        font = option.font
        lines = ((DETAIL, "muted", Qt.AlignmentFlag.AlignBottom), (HEADING, "text", Qt.AlignmentFlag.AlignTop))
        for role, tint, alignment in lines:
            font.setBold(role == HEADING)
            painter.setFont(font)
            painter.setPen(theme.colour(tint))
            text = painter.fontMetrics().elidedText(index.data(role) or "", Qt.TextElideMode.ElideRight, words.width())
            painter.drawText(words, alignment, text)
        painter.setPen(theme.colour("link"))
        painter.drawText(QRect(area.left(), area.top(), NUMBER_WIDTH, area.height()), centred, str(index.row() + 1))
        painter.restore()
