"""Drop-down boxes."""

from collections.abc import Sequence

from PySide6.QtWidgets import QComboBox, QListView

WIDEST_LIST = 400


def choice_box(name: str, letters: int = 0) -> QComboBox:
    """At least as wide as so many letters, however long its choices are."""
    box = QComboBox(minimumContentsLength=letters, maxVisibleItems=16)
    box.setView(QListView())  # the stock list ignores the style sheet
    box.setAccessibleName(name)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    return box


def offer(box: QComboBox, options: Sequence[tuple[str, object]], chosen: object) -> None:
    """Fills a box with (text, value). Listen to its `activated`, which only the user causes."""
    if [(box.itemText(n), box.itemData(n)) for n in range(box.count())] != list(options):
        box.clear()
        for text, value in options:
            box.addItem(text, value)
        box.view().setMinimumWidth(min(box.view().sizeHintForColumn(0) + 30, WIDEST_LIST))
    box.setCurrentIndex(next((n for n, (_, value) in enumerate(options) if value == chosen), 0))
