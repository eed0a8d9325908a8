"""The grid on screen. It zooms, shows what its tool says, and hands the tool every click and key."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QResizeEvent, QTransform, QWheelEvent
from PySide6.QtWidgets import QGraphicsScene, QGraphicsView

from desktop.window.grid.drawing import SQUARE, GridState, box, paint_state, span, whole
from desktop.window.grid.tool import ENTER, Handler, Point, cell_at

MARGIN_PIXELS = 14
LARGEST_FITTED_SQUARE = 64
LARGEST_SQUARE = 160
ZOOM_STEP = 1.25
MODIFIERS = (Qt.Key.Key_Control, Qt.Key.Key_Shift, Qt.Key.Key_Alt, Qt.Key.Key_Meta)


class GridView(QGraphicsView):
    acted = Signal()
    double_clicked = Signal(tuple)  # a square
    confirmed = Signal()  # with an Enter that the tool has no use for

    def __init__(self) -> None:
        super().__init__()
        self.setScene(QGraphicsScene(self))
        self.setAccessibleName("Puzzle grid")
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)
        self.viewport().setMouseTracking(True)
        self.tool: Handler | None = None
        self.state: GridState | None = None
        self.zoom = 1.0  # of the size at which all of the grid fits

    def show_tool(self, tool: Handler) -> None:
        old, self.tool, self.state = self.state, tool, tool.state()
        if self.state == old:
            return
        state, diagram = self.state, self.state.diagram
        area = whole(diagram)
        for place in [*state.places, *([state.in_hand] if state.in_hand and state.in_hand_fits else [])]:
            area = area.united(span(diagram, place))
        if area != self.sceneRect():
            self.setSceneRect(area)
            self._fit()
        if state.cursor and (old is None or old.cursor != state.cursor):
            self.ensureVisible(box(diagram, state.cursor), 0, 0)
        elif state.in_hand and state.in_hand_fits:
            self.ensureVisible(span(diagram, state.in_hand), 0, 0)
        self.viewport().update()

    def zoom_by(self, steps: float) -> None:
        most = self.zoom * LARGEST_SQUARE / (self.transform().m11() * SQUARE)
        self.zoom = max(1.0, min(self.zoom * ZOOM_STEP**steps, most))
        self._fit()
        if self.state and self.state.cursor:
            self.centerOn(box(self.state.diagram, self.state.cursor).center())

    def zoom_to_fit(self) -> None:
        self.zoom = 1.0
        self._fit()

    def _fit(self) -> None:
        area, room = self.sceneRect(), self.maximumViewportSize()
        if not area.isEmpty():
            across, down = room.width() - 2 * MARGIN_PIXELS, room.height() - 2 * MARGIN_PIXELS
            fitted = min(across / area.width() * SQUARE, down / area.height() * SQUARE, LARGEST_FITTED_SQUARE)
            scale = max(1, int(fitted * self.zoom)) / SQUARE  # whole pixels, so that all squares are equal
            self.setTransform(QTransform.fromScale(scale, scale))

    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        if self.state:
            paint_state(painter, self.state)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            under = self.mapToScene(event.position().toPoint())
            self.zoom_by(event.angleDelta().y() / 120)
            self.centerOn(
                under + (QPointF(self.viewport().rect().center()) - event.position()) / self.transform().m11()
            )
        else:
            super().wheelEvent(event)

    def _point(self, event: QMouseEvent) -> Point:
        point = self.mapToScene(event.position().toPoint())
        row_gap = self.state.diagram.row_gap if self.state else 0
        return point.y() / SQUARE / (1 + row_gap), point.x() / SQUARE

    def _act(self, action: Callable[[], object]) -> None:
        assert self.tool
        self.tool.remark = None
        action()
        self.acted.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.tool and event.button() == Qt.MouseButton.LeftButton:
            self._act(partial(self.tool.press, self._point(event)))
        elif self.tool:  # for the menu that follows
            self._act(partial(self.tool.go_to, cell_at(self._point(event))))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)
        self.double_clicked.emit(cell_at(self._point(event)))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.tool and event.buttons() & Qt.MouseButton.LeftButton:
            self.tool.drag(self._point(event))
            self.acted.emit()
        elif self.tool and self.tool.hover(self._point(event)):
            self.acted.emit()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self.tool and event.button() == Qt.MouseButton.LeftButton:
            self.tool.release(self._point(event))
            self.acted.emit()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and self.tool and self.tool.takes_tab:
            plain = not event.modifiers() & Qt.KeyboardModifier.ControlModifier
            if plain and event.key() in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab):
                back = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
                self._act(partial(self.tool.key, Qt.Key.Key_Backtab if back else event.key()))
                return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.tool and event.key() not in MODIFIERS:
            self._act(partial(self._key, self.tool, event))

    def _key(self, tool: Handler, event: QKeyEvent) -> None:
        if tool.takes(event) or tool.key(event.key()):
            return
        if event.key() in ENTER:
            self.confirmed.emit()
        elif event.key() == Qt.Key.Key_Escape and tool.takes_tab:  # the way out, while Tab goes from clue to clue
            self.focusNextChild()
        elif event.text().isalnum() and event.modifiers() != Qt.KeyboardModifier.ControlModifier:
            tool.type(event.text())
        else:
            event.ignore()
