"""What is still being typed counts as an edit, so it goes into the book before any command runs."""

from collections.abc import Callable

from PySide6.QtWidgets import QAbstractItemView, QApplication, QLineEdit, QPlainTextEdit


def finish_typing() -> None:
    editor = QApplication.focusWidget()
    if not isinstance(editor, QLineEdit | QPlainTextEdit):
        return
    viewport = editor.parent()
    if viewport and isinstance(view := viewport.parent(), QAbstractItemView):
        view.itemDelegate().commitData.emit(editor)
        view.itemDelegate().closeEditor.emit(editor)
    elif isinstance(editor, QLineEdit):
        editor.editingFinished.emit()


def after_typing(command: Callable[[], object]) -> Callable[[], None]:
    """Buttons, menus and keys leave the focus where it is, so the editor would not notice them."""

    def run() -> None:
        finish_typing()
        command()

    return run
