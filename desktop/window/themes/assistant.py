"""Themes on any topic, by way of the user's own chat assistant. Only the clipboard is used: the app stays offline."""

from PySide6.QtWidgets import QApplication, QDialog, QLineEdit, QSpinBox, QWidget

from desktop.core.themes import assistant_prompt, list_in_answer
from desktop.window.widgets import theme
from desktop.window.widgets.basics import button, column, label, row
from model.errors import Refusal

USUAL_THEMES, MOST_THEMES = 15, 20  # fewer leave KDP's 24 pages part empty; a longer answer is often cut short


class AssistantDialog(QDialog):
    """Ends with the word list in `answer`."""

    def __init__(self, parent: QWidget, topic: str, language: str) -> None:
        super().__init__(parent)
        self.setWindowTitle("Ask a chat assistant")
        self.answer, self._language = "", language
        self.topic = QLineEdit(topic, placeholderText="Such as “beekeeping” or “our village”", maxLength=200)
        self.count = QSpinBox(minimum=1, maximum=MOST_THEMES, value=USUAL_THEMES, suffix=" themes")
        self.topic.setAccessibleName("Topic")
        self.count.setAccessibleName("Number of themes")
        self.copy = button("Copy the request", self._copy, "primary", "copy")
        self.paste = button("Paste the answer", self._paste, icon="clipboard-text")
        self.remark = label(role="muted", wrap=True)
        self.setLayout(
            column(
                label("Ask a chat assistant", "title"),
                label("Gridpress writes the request and reads the answer. It sends nothing anywhere.", "muted", True),
                8,
                label("1. Say what the puzzles are about", "heading"),
                row(self.topic, self.count),
                8,
                label("2. Paste the request into the assistant that you use", "heading"),
                row(self.copy, None),
                8,
                label("3. Copy its whole reply, and come back", "heading"),
                row(self.paste, None),
                self.remark,
                label(
                    "Assistants make mistakes, so read every clue. KDP asks you to declare such text.", "small", True
                ),
                row(None, button("Cancel", self.reject)),
                margins=24,
            )
        )
        self.setMinimumWidth(540)
        self.topic.textChanged.connect(lambda text: self.copy.setEnabled(bool(text.strip())))
        self.copy.setEnabled(bool(topic.strip()))

    def _request(self) -> str:
        return assistant_prompt(self.topic.text(), self.count.value(), self._language)

    def _copy(self) -> None:
        QApplication.clipboard().setText(self._request())
        self.remark.setText("The request is copied. Open your assistant, and paste it there.")
        theme.styled(self.copy, "").setIcon(theme.icon("copy"))
        theme.styled(self.paste, "primary").setIcon(theme.icon("clipboard-text", "on_accent"))

    def _paste(self) -> None:
        text = QApplication.clipboard().text()
        try:
            self.answer = list_in_answer("" if text == self._request() else text)
        except Refusal as refusal:
            self.remark.setText(str(refusal))
        else:
            self.accept()
