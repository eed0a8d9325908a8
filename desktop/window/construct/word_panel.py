"""The words that fit the current slot, best first. Proofs tick some of them, and take others away."""

from bisect import bisect
from collections.abc import Callable
from operator import attrgetter
from typing import Any

from PySide6.QtCore import QPoint, QRect, QSize, QStringListModel, Qt, Signal
from PySide6.QtGui import QFont, QKeyEvent, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from desktop.window.grid.rows import Index
from desktop.window.grid.tool import ENTER
from desktop.window.widgets import theme
from desktop.window.widgets.basics import ElidedLabel, button, column, label, row, tooltip
from generator.kinds.construct.advice import WordList
from generator.kinds.construct.listing import Proof, Revision
from generator.kinds.construct.supply import Candidate
from model.text.phrasing import counted

ROW_HEIGHT, PAD, TICK = 26, 8, 16
ORIGINS = {"own": "Yours", "bank": "Bank"}


class WordPanel(QWidget):
    def __init__(self, suggest_blocks: Callable[[], object], show_sources: Callable[[], object]) -> None:
        super().__init__()
        self.place, self.count, self.note = label(role="strong"), ElidedLabel("small"), label(role="muted", wrap=True)
        self.list = CandidateList()
        self.suggest = button("Suggest blocks", suggest_blocks, icon="magic-wand")
        self.sources = button("Fill lists…", show_sources, "link", "books")
        self._total = 0
        heading = row(self.place, self.count)
        heading.setStretchFactor(self.count, 1)
        parts = (heading, self.note, row(self.suggest, None), self.list, row(self.sources, None))
        self.setLayout(column(*parts, spacing=6))

    def show_words(self, found: WordList | None) -> None:
        self._total = found.total if found else 0
        self.list.show_words(found.words if found else [])
        self._show_count()

    def show_proof(self, proof: Proof) -> None:
        self.list.show_proof(proof)
        self._show_count()

    def revise(self, revision: Revision) -> None:
        self._total = revision.total
        self.list.revise(revision)
        self._show_count()

    def show_place(self, place: str, note: str, needs_blocks: bool) -> None:
        self.place.setText(place)
        self.note.setText(note)
        self.note.setVisible(bool(note))
        self.suggest.setVisible(needs_blocks)

    def _show_count(self) -> None:
        proved = f", {len(self.list.proved):,} proved" if self.list.proved else ""
        self.count.setText(f"{counted(self._total, 'word')}{proved}" if self._total else "")


class CandidateList(QListView):
    tried = Signal(str)  # an answer, or nothing
    taken = Signal(object)  # a Candidate
    scrolled = Signal(str)  # the first answer in view
    left = Signal(str)  # with Escape, or with this letter

    def __init__(self) -> None:
        super().__init__()
        self.words: list[Candidate] = []
        self.proved: set[str] = set()
        self._model = _Model(self)
        self._model.rowsRemoved.connect(lambda _, place: self.words.pop(place))
        self.setModel(self._model)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setItemDelegate(_Painter(self))
        self.setAccessibleName("Words that fit")
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.doubleClicked.connect(lambda index: self.taken.emit(self.words[index.row()]))
        self.verticalScrollBar().valueChanged.connect(self._tell_scrolled)

    def show_words(self, words: list[Candidate]) -> None:
        self.words, self.proved = list(words), set()
        self._model.setStringList([word.answer for word in words])
        self.scrollToTop()
        if self.hasFocus():
            self.setCurrentIndex(self._model.index(0))

    def show_proof(self, proof: Proof) -> None:
        self.proved.add(proof.answer)
        place = next(place for place, word in enumerate(self.words) if word.answer == proof.answer)
        self._model.dataChanged.emit(self._model.index(place), self._model.index(place))

    def revise(self, revision: Revision) -> None:
        """Row by row, so that the list keeps its place. The new words come first, or it might lose its cursor."""
        for word in revision.added:
            place = bisect(self.words, word.rank, key=attrgetter("rank"))
            self.words.insert(place, word)
            self._model.insertRow(place)
        for place in reversed(range(len(self.words))):
            if self.words[place].answer in revision.gone:
                self._model.removeRow(place)

    def enter(self) -> None:
        """Takes the focus, at the best word that is proved."""
        self.setFocus()
        first = next((place for place, word in enumerate(self.words) if word.answer in self.proved), 0)
        self.setCurrentIndex(self._model.index(first))
        self.tried.emit(self.words[first].answer if self.words else "")

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        self.tried.emit(self.words[current.row()].answer if current.isValid() else "")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER and self.currentIndex().isValid():
            self.taken.emit(self.words[self.currentIndex().row()])
        elif event.key() == Qt.Key.Key_Escape or event.text().isalpha():
            self.left.emit(event.text() if event.text().isalpha() else "")
        else:
            super().keyPressEvent(event)

    def _tell_scrolled(self) -> None:
        if 0 <= (place := self.indexAt(QPoint(PAD, PAD)).row()) < len(self.words):
            self.scrolled.emit(self.words[place].answer)


def _remarks(word: Candidate) -> str:
    source = ORIGINS.get(word.origin) or str(word.score)
    return " · ".join(filter(None, ("in the book" * word.is_used, "no clue" * (not word.is_clued), source)))


class _Model(QStringListModel):
    """Qt counts the rows itself. It does so once for each row that it lays out, which would be slow in Python."""

    def __init__(self, view: CandidateList) -> None:
        super().__init__(view)
        self._view = view

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role not in (Qt.ItemDataRole.AccessibleTextRole, Qt.ItemDataRole.ToolTipRole):
            return None
        word = self._view.words[index.row()]
        proof = "The grid can be completed with it" if word.answer in self._view.proved else "Not yet proved"
        text = f"{word.answer}: {_remarks(word)}. {proof}."
        return tooltip(text) if role == Qt.ItemDataRole.ToolTipRole else text


class _Painter(QStyledItemDelegate):
    def __init__(self, view: CandidateList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, ROW_HEIGHT)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        word, area = self._view.words[index.row()], option.rect.adjusted(3, 0, -3, 0)
        is_proved, is_selected = word.answer in self._view.proved, option.state & QStyle.StateFlag.State_Selected
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if is_selected or option.state & QStyle.StateFlag.State_MouseOver:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.colour("accent_soft" if is_selected else "hover"))
            painter.drawRoundedRect(area, 6, 6)
        tick = QRect(area.left() + PAD // 2, area.center().y() - TICK // 2 + 1, TICK, TICK)
        (theme.icon("check-circle-fill", "good") if is_proved else theme.icon("circle", "outline")).paint(painter, tick)
        font = QFont(option.font)
        font.setBold(is_proved)
        painter.setFont(font)
        painter.setPen(theme.colour("text"))
        room = area.adjusted(TICK + PAD + 2, 0, -PAD, 0)
        text = word.answer if word.word.isalpha() else word.word.upper()
        room.setLeft(painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, text).right() + PAD)
        font.setBold(False)
        font.setPixelSize(12)
        painter.setFont(font)
        painter.setPen(theme.colour("link" if word.origin == "own" else "muted"))
        remarks = painter.fontMetrics().elidedText(_remarks(word), Qt.TextElideMode.ElideLeft, room.width())
        painter.drawText(room, Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight, remarks)
        painter.restore()
