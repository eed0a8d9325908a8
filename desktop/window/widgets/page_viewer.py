"""Shows the pages of a real PDF, singly or as they face each other in the book."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QImage,
    QKeyEvent,
    QLinearGradient,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from desktop.window.state.background import PICTURES, BackgroundTask
from desktop.window.widgets import theme
from desktop.window.widgets.page_pictures import PagePicture, Wanted, render_pages

Guide = tuple[float, float, float, float]  # x, y, width, height in points from the top left; a line has a side of 0

BORDER = 20
ZOOMS = (1, 1.5, 2, 3)
WHEEL_NOTCH = 120
GUIDE_COLOUR = QColor("#e0359b")
CREAM = QColor("#fbf3dc")


class PageViewer(QAbstractScrollArea):
    """Arrow keys and the wheel turn the pages; + and -, Ctrl with the wheel, or a double click zoom; dragging pans."""

    moved = Signal()  # to other pages, or to another zoom
    pages_wanted = Signal()  # the PDF lacks the pages in view or, once those are shown, the ones a turn away

    def __init__(self, name: str, facing: bool = False) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.facing, self.cream, self.guides_shown = facing, False, True
        self.page, self.page_count, self.zoom = 1, 0, 1.0
        self.pictures: dict[int, tuple[PagePicture, QImage]] = {}  # by page index
        self._pdf, self._held_pages = b"", range(0)
        self._guides: Sequence[Sequence[Guide]] = ()
        self._shown: tuple[int | None, ...] = ()  # the old pages stay up until the new ones are ready
        self._wheel, self._held = 0, QPoint()
        self._renderer = BackgroundTask(self, self._take, process=PICTURES)
        self._next_renderer = BackgroundTask(self, self._keep, process=PICTURES)
        self._next_wanted: Wanted | None = None  # the pages a turn ahead
        self._next_pictures: dict[int, PagePicture] = {}

    def show_pdf(
        self, pdf: bytes, page_count: int = 1, guides: Sequence[Sequence[Guide]] = (), held: range | None = None
    ) -> None:
        """`guides` holds each page's outlines, which are drawn over it and never printed.

        The PDF may be an extract, with only the pages numbered `held`.
        """
        self._held_pages = held or range(1, page_count + 1)
        self._pdf, self.page_count, self._guides = pdf, page_count, guides
        self.go_to(self.page)
        if self.awaits_first_pages:
            self.viewport().update()

    def clear(self) -> None:
        self._renderer.cancel()
        self._next_renderer.cancel()
        self._next_wanted, self._next_pictures = None, {}
        self._pdf, self.page_count, self._shown, self.pictures = b"", 0, (), {}
        self.viewport().update()
        self.moved.emit()

    def set_guides_shown(self, shown: bool) -> None:
        self.guides_shown = shown
        self.viewport().update()

    @property
    def pending(self) -> bool:
        return self._renderer.pending

    @property
    def awaits_first_pages(self) -> bool:
        """They can take a moment, since their worker has to start."""
        return bool(self._pdf) and not self.pictures

    @property
    def pages_in_view(self) -> list[int]:
        return [index + 1 for index in self._places() if index is not None]

    def holds(self, reach: int = 0) -> bool:
        """Whether the PDF has the pages in view, or those that are `reach` pages before and after them."""
        near = (page + step for page in self.pages_in_view for step in (-reach, reach))
        return all(page in self._held_pages for page in near if 1 <= page <= self.page_count)

    def go_to(self, page: int) -> None:
        self.page = max(1, min(page, self.page_count))
        self._render()
        self.moved.emit()

    def turn(self, by: int) -> None:
        self.go_to(self.page + by * (2 if self.facing else 1))

    def zoom_by(self, steps: int, around: QPointF | None = None) -> None:
        around = around or QPointF(self.viewport().rect().center())
        before = self._spread()
        self.zoom = ZOOMS[max(0, min(ZOOMS.index(self.zoom) + steps, len(ZOOMS) - 1))]
        self._fit_scroll_bars()
        if not before.isEmpty():
            after = self._spread()
            self._scroll_by(after.topLeft() + (around - before.topLeft()) * (after.width() / before.width()) - around)
        self.viewport().setCursor(Qt.CursorShape.OpenHandCursor if self.zoom > 1 else Qt.CursorShape.ArrowCursor)
        self.go_to(self.page)
        self.viewport().update()

    def _scroll_by(self, shift: QPointF) -> None:
        for bar, by in ((self.horizontalScrollBar(), shift.x()), (self.verticalScrollBar(), shift.y())):
            bar.setValue(bar.value() + round(by))

    def _places(self) -> tuple[int | None, ...]:
        """Page 1 is a right-hand page, with nothing to its left."""
        left = self.page - self.page % 2 - 1
        indices = (left, left + 1) if self.facing else (self.page - 1,)
        return tuple(index if 0 <= index < self.page_count else None for index in indices)

    def _room(self) -> tuple[float, float]:
        """For one page. The scroll bars are left out, so that their coming and going changes nothing."""
        width = max(self.width() - 2 * BORDER, 50) / (2 if self.facing else 1)
        return width * self.zoom, max(self.height() - 2 * BORDER, 50) * self.zoom

    def _render(self) -> None:
        self._renderer.cancel()  # what is on its way may be of other pages
        self._next_renderer.cancel()
        if not self.holds():
            self.pages_wanted.emit()
        elif self._pdf and self.isVisible():
            wanted = self._wanted(self.pages_in_view)
            if self._next_pictures and self._next_wanted == wanted:
                self._take(self._next_pictures)
            else:
                self._renderer.request(render_pages, wanted)

    def _wanted(self, pages: Iterable[int]) -> Wanted:
        width, height = (round(side * self.devicePixelRatioF()) for side in self._room())
        return Wanted(self._pdf, tuple(map(self._held_pages.index, pages)), width, height)

    def _draw_ahead(self) -> None:
        """Have the next pages drawn, so that turning to them needs no wait. Zoomed ones would take too much memory."""
        pages = range(self.pages_in_view[-1] + 1, self.page_count + 1)[: len(self._shown)]
        if pages and self.zoom == 1:
            self._next_wanted, self._next_pictures = self._wanted(pages), {}
            self._next_renderer.request(render_pages, self._next_wanted)

    def _keep(self, pictures: dict[int, PagePicture]) -> None:
        self._next_pictures = pictures

    def _take(self, pictures: dict[int, PagePicture]) -> None:
        self.pictures = {
            self._held_pages[index] - 1: (
                picture,
                QImage(picture.pixels, picture.width, picture.height, picture.stride, QImage.Format.Format_RGB32),
            )
            for index, picture in pictures.items()
        }
        self._shown = self._places()
        self._fit_scroll_bars()
        self.viewport().update()
        if self.holds(reach=len(self._shown)):
            self._draw_ahead()
        else:
            self.pages_wanted.emit()

    def _spread(self) -> QRectF:
        if not self.pictures:
            return QRectF()
        width, height = next(iter(self.pictures.values()))[0].points
        scale = min(room / side for room, side in zip(self._room(), (width, height), strict=True))
        width, height = width * scale * len(self._shown), height * scale
        x = max((self.viewport().width() - width) // 2, BORDER) - self.horizontalScrollBar().value()
        y = max((self.viewport().height() - height) // 2, BORDER) - self.verticalScrollBar().value()
        return QRectF(x, y, width, height)

    def _fit_scroll_bars(self) -> None:
        spread, view = self._spread(), self.viewport()
        sides = (spread.width(), view.width()), (spread.height(), view.height())
        for bar, (needed, room) in zip((self.horizontalScrollBar(), self.verticalScrollBar()), sides, strict=True):
            bar.setRange(0, max(0, int(needed) + 2 * BORDER - room) if self.zoom > 1 else 0)
            bar.setPageStep(room)
            bar.setSingleStep(30)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.fillRect(self.viewport().rect(), theme.colour("canvas"))
            if self.awaits_first_pages:
                painter.setPen(theme.colour("muted"))
                painter.drawText(self.viewport().rect(), Qt.AlignmentFlag.AlignCenter, "Drawing the pages…")
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            spread = self._spread()
            width = spread.width() / max(len(self._shown), 1)
            pages = {
                index: QRectF(round(spread.x() + place * width), spread.y(), width, spread.height())
                for place, index in enumerate(self._shown)
                if index is not None
            }
            for rect in pages.values():
                for reach in range(1, 7):
                    painter.fillRect(rect.adjusted(-reach, 2 - reach, reach, 2 + reach), QColor(0, 0, 20, 6))
            for index, rect in pages.items():
                self._paint_page(painter, index, rect)
            if self.hasFocus() and self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange):
                painter.setPen(theme.colour("link"))
                painter.drawRect(self.viewport().rect().adjusted(0, 0, -1, -1))

    def _paint_page(self, painter: QPainter, index: int, rect: QRectF) -> None:
        picture, image = self.pictures[index]
        ratio = self.devicePixelRatioF()
        if abs(image.width() - rect.width() * ratio) < 3:  # pixel for pixel, so that it stays sharp
            rect = QRectF(rect.x(), rect.y(), image.width() / ratio, image.height() / ratio)
        painter.save()
        painter.drawImage(rect, image)
        if self.cream:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
            painter.fillRect(rect, CREAM)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
        if len(self._shown) > 1:
            spine, inward = (rect.right(), -1) if index % 2 else (rect.left(), 1)
            shade = QLinearGradient(spine, 0, spine + inward * rect.width() / 25, 0)
            shade.setStops([(0, QColor(0, 0, 0, 46)), (1, QColor(0, 0, 0, 0))])
            painter.fillRect(rect, shade)
        if self.guides_shown and index < len(self._guides):
            painter.translate(rect.topLeft())
            painter.scale(rect.width() / picture.points[0], rect.height() / picture.points[1])
            painter.setPen(QPen(GUIDE_COLOUR, 0, Qt.PenStyle.DashLine))
            for x, y, width, height in self._guides[index]:
                if width and height:
                    painter.drawRect(QRectF(x, y, width, height))
                else:
                    painter.drawLine(QPointF(x, y), QPointF(x + width, y + height))
        painter.restore()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Show, QEvent.Type.DevicePixelRatioChange):
            self._render()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_scroll_bars()
        self._render()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key
        turns = {key.Key_PageUp: -1, key.Key_PageDown: 1, key.Key_Home: -self.page_count, key.Key_End: self.page_count}
        if self.zoom == 1:
            turns |= {key.Key_Left: -1, key.Key_Up: -1, key.Key_Right: 1, key.Key_Down: 1}
        zooms = {key.Key_Plus: 1, key.Key_Equal: 1, key.Key_Minus: -1, key.Key_0: -len(ZOOMS)}
        if event.key() in turns:
            self.turn(turns[key(event.key())])
        elif event.key() in zooms:
            self.zoom_by(zooms[key(event.key())])
        else:
            super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        zooming = event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if self.zoom > 1 and not zooming:
            super().wheelEvent(event)
            return
        self._wheel += event.angleDelta().y()  # a touchpad sends a notch in many small parts
        if notches := int(self._wheel / WHEEL_NOTCH):
            self._wheel = 0
            if zooming:
                self.zoom_by(notches, event.position())
            else:
                self.turn(-notches)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._held = event.position().toPoint()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        shift, self._held = self._held - event.position().toPoint(), event.position().toPoint()
        self._scroll_by(shift.toPointF())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.zoom_by(2 if self.zoom == 1 else -len(ZOOMS), event.position())
