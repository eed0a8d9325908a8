"""What the step shows before there are puzzles: a picture of each kind to choose from."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from desktop.window.puzzles.drawing import SQUARE, Look, paint_look
from desktop.window.settings.wording import words_for
from desktop.window.state.session import Session
from desktop.window.widgets.basics import column, label, row
from model.puzzle import Puzzle
from model.puzzles.crossword import Crossword
from model.puzzles.grid import Direction, Grid, Placement

SIDE, PICTURE_PIXELS, WIDEST_CARD = 7, 141, 210
KINDS: dict[str, tuple[str, str]] = {  # what it is, and its picture: # is a block and _ a blank square
    "freeform": (
        "Only your own words and clues, closely woven.",
        "#Y##### WORDS#I #U##O#D #R#CLUE ####V#A THEME#S ####R##",
    ),
    "british": (
        "A symmetric lattice. The clue bank fills in around your words.",
        "LATTICE _#_#_#_ _______ _#_#_#_ _______ _#_#_#_ _______",
    ),
    "american": (
        "Every letter is crossed. The clue bank fills in around your words.",
        "##___## #_____# _______ CROSSED _______ #_____# ##___##",
    ),
    "wordsearch": (
        "Your words hidden among letters. No clues are needed.",
        "FEMHUNT OIRAEOL SANTWIO ERIDAMO ETLONEK KNASRIT UWORDSE",
    ),
}
RINGED = (
    Placement("FIND", 0, 0, Direction.DOWN_RIGHT, 0),
    Placement("HUNT", 0, 3, Direction.ACROSS, 0),
    Placement("WORDS", 6, 1, Direction.ACROSS, 0),
    Placement("SEEK", 2, 0, Direction.DOWN, 0),
    Placement("LOOK", 1, 6, Direction.DOWN, 0),
)


class Start(QWidget):
    def __init__(self, session: Session, other_way: QWidget) -> None:
        super().__init__()
        self._session = session
        self.cards = {kind: self._card(kind) for kind in KINDS}
        title = label("What kind of puzzles?", "title")
        text = label(
            "Pick one, set the size on the left, and press Make. You can change any puzzle afterwards.", "muted"
        )
        text.setWordWrap(True)
        cards = row(None, *self.cards.values(), None, spacing=12)
        for card in self.cards.values():
            cards.setStretchFactor(card, 100)
        for words in (title, text):
            words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(column(None, title, text, 14, cards, 14, row(None, other_way, None), None))

    def refresh(self) -> None:
        for kind, card in self.cards.items():
            card.setChecked(kind == self._session.project.settings.kind)

    def _card(self, kind: str) -> QPushButton:
        name, text = label(words_for("kind", kind), "strong", wrap=True), label(KINDS[kind][0], "small", wrap=True)
        card = QPushButton()
        card.setCheckable(True)
        card.setAccessibleName(name.text())
        card.setAccessibleDescription(text.text())
        card.setStyleSheet("QPushButton { border-radius: 10px; padding: 0; }")
        card.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        card.setMaximumWidth(WIDEST_CARD)
        for words in (name, text):
            words.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        card.setLayout(column(_Picture(kind), 8, name, text, None, spacing=4, margins=(12, 22, 12, 18)))
        card.clicked.connect(partial(self._choose, kind))
        return card

    def _choose(self, kind: str) -> None:
        project = self._session.project
        self._session.apply("change of kind", replace(project, settings=replace(project.settings, kind=kind)))
        self.refresh()


class _Picture(QWidget):
    def __init__(self, kind: str) -> None:
        super().__init__()
        self.setFixedHeight(PICTURE_PIXELS)
        rows = KINDS[kind][1].split()
        squares = {(r, c): letter for r, line in enumerate(rows) for c, letter in enumerate(line) if letter != "#"}
        rings = RINGED if kind == "wordsearch" else ()
        words = rings or tuple(Placement(letter, *cell, Direction.ACROSS, 0) for cell, letter in squares.items())
        letters = {cell: letter for cell, letter in squares.items() if letter != "_"}
        self._look = Look(
            Puzzle(kind, (Grid if rings else Crossword)(SIDE, SIDE, words)), "black", letters, rings=rings
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        square = (min(self.width(), self.height()) - 1) // SIDE
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate((self.width() - square * SIDE) // 2, 0)
            painter.scale(square / SQUARE, square / SQUARE)
            paint_look(painter, self._look)
