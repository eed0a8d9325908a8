"""The manual, read offline from the Markdown pages that ship with the app."""

import re
from pathlib import Path

from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import QImage, QTextBlock, QTextCursor, QTextDocument, QTextFrameFormat, QTextTable
from PySide6.QtWidgets import QDialog, QListWidget, QTextBrowser, QWidget

import resources
from desktop.window.widgets import theme
from desktop.window.widgets.basics import row
from desktop.window.widgets.outside import open_outside

FIRST_PAGE = "guide.md"
PICTURE_WIDTH, PICTURE_HEIGHT = 620, 480


class HelpWindow(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Gridpress guide")
        self.resize(QSize(980, 760).boundedTo(self.screen().availableSize() * 0.9))
        self._pages = _pages()
        self.topics, self.text = QListWidget(), QTextBrowser(openLinks=False)
        self.topics.setAccessibleName("Topics")
        self.topics.setFixedWidth(230)
        self.topics.setWordWrap(True)
        self.topics.ensurePolished()  # before it measures its rows
        self.topics.addItems([_title_of(page) for page in self._pages])
        self.text.setAccessibleName("Guide")
        self.text.setMinimumWidth(PICTURE_WIDTH + 80)
        self.setLayout(row(self.topics, theme.styled(self.text, "document"), spacing=12, margins=12))
        self.topics.currentRowChanged.connect(self._show_page)
        self.text.anchorClicked.connect(self._follow)
        theme.changed.connect(self._show_page)
        self.topics.setCurrentRow(0)

    def _show_page(self) -> None:
        document = self.text.document()
        document.setMarkdown(self._pages[self.topics.currentRow()].read_text("utf-8"))
        document.setDocumentMargin(22)
        for block in _blocks(document):
            _space_out(block)
            self._fit_pictures(block)
        for table in document.rootFrame().childFrames():
            if isinstance(table, QTextTable):
                _rule(table)
        self.text.moveCursor(QTextCursor.MoveOperation.Start)

    def _fit_pictures(self, block: QTextBlock) -> None:
        """Scale the block's pictures to fit. Qt's own scaling of pictures in text is coarse."""
        cursor, ratio = QTextCursor(block), self.devicePixelRatioF()
        for match in re.finditer("\ufffc", block.text()):
            cursor.setPosition(block.position() + match.start())
            cursor.movePosition(QTextCursor.MoveOperation.Right, QTextCursor.MoveMode.KeepAnchor)
            place = cursor.charFormat().toImageFormat()
            picture = QImage(resources.DOCS / place.name())
            if not picture.isNull():
                room = QSize(PICTURE_WIDTH // (2 if cursor.currentTable() else 1), PICTURE_HEIGHT)
                size = picture.size().scaled(room.boundedTo(picture.size()), Qt.AspectRatioMode.KeepAspectRatio)
                picture = picture.scaled(size * ratio, mode=Qt.TransformationMode.SmoothTransformation)
                self.text.document().addResource(QTextDocument.ResourceType.ImageResource, place.name(), picture)
                place.setWidth(size.width())
                place.setHeight(size.height())
                cursor.setCharFormat(place)

    def _follow(self, link: QUrl) -> None:
        if link.scheme() in ("http", "https"):
            open_outside(link)
            return
        if (page := resources.DOCS / link.path()) in self._pages:
            self.topics.setCurrentRow(self._pages.index(page))
        for block in _blocks(self.text.document()):
            if block.blockFormat().headingLevel() and _anchor_of(block.text()) == link.fragment():
                top = self.text.document().documentLayout().blockBoundingRect(block).top()
                self.text.verticalScrollBar().setValue(round(top))


def _pages() -> list[Path]:
    """The guide, then the pages that it leads to, in the order in which they are mentioned."""
    pages = [resources.DOCS / FIRST_PAGE]
    for page in pages:
        linked = (resources.DOCS / name for name in re.findall(r"\]\(([\w-]+\.md)", page.read_text("utf-8")))
        pages += [other for other in dict.fromkeys(linked) if other not in pages and other.is_file()]
    return pages


def _title_of(page: Path) -> str:
    return page.read_text("utf-8").partition("\n")[0].lstrip("# ")


def _anchor_of(heading: str) -> str:
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def _blocks(document: QTextDocument) -> list[QTextBlock]:
    return [document.findBlockByNumber(number) for number in range(document.blockCount())]


def _space_out(block: QTextBlock) -> None:
    cursor, shape = QTextCursor(block), block.blockFormat()
    if cursor.currentTable():
        shape.setTopMargin(0)
        shape.setBottomMargin(0)
    elif shape.nonBreakableLines():  # a line of code
        shape.setBackground(theme.colour("hover"))
        shape.setNonBreakableLines(False)
    else:
        shape.setTopMargin(20 if shape.headingLevel() else 2)
        shape.setBottomMargin(4 if block.textList() else 10)
        shape.setLineHeight(3, shape.LineHeightTypes.LineDistanceHeight.value)
    cursor.setBlockFormat(shape)


def _rule(table: QTextTable) -> None:
    shape = table.format()
    shape.setBorderCollapse(True)
    shape.setBorder(1)
    shape.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
    shape.setBorderBrush(theme.colour("outline"))
    shape.setCellPadding(6)
    shape.setCellSpacing(0)
    shape.setTopMargin(12)
    shape.setBottomMargin(12)
    table.setFormat(shape)
    corner = table.cellAt(0, 0)
    if corner.lastCursorPosition().block() != corner.firstCursorPosition().block():
        corner.firstCursorPosition().deleteChar()  # Qt puts an empty line there when the table follows code
