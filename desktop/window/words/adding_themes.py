"""Brings themes into a book from the gallery or from a chat assistant."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from desktop.core.themes import themes_on_offer, with_library_themes, with_puzzle_for_each_theme
from desktop.window.state.session import Session
from desktop.window.themes.assistant import AssistantDialog
from desktop.window.themes.gallery import Gallery
from desktop.window.words.importing import import_model_written
from generator.book.short_themes import takes_short_themes
from model.errors import Refusal
from model.language.conventions import conventions_of
from model.library import Audience, LibraryTheme
from model.text.phrasing import counted

WithBook = Callable[[Callable[[], object]], object]  # runs an addition once there is a book to add to


def pick_themes(session: Session, parent: QWidget, readers: Audience, with_book: WithBook = lambda add: add()) -> None:
    gallery = Gallery(parent, session.project.settings.language_code, readers)
    is_accepted, chosen = gallery.exec(), gallery.chosen
    gallery.deleteLater()
    if is_accepted and gallery.topic is not None:
        _ask_assistant(session, parent, gallery.topic, gallery.topic_language, with_book)
    elif is_accepted:
        with_book(lambda: _add(session, chosen))


def _add(session: Session, chosen: list[LibraryTheme]) -> None:
    before = session.project
    try:
        project = with_library_themes(before, chosen)
    except Refusal as refusal:
        session.refuse(refusal)
        return
    session.apply("added themes", project if before.entries else with_puzzle_for_each_theme(project))
    session.show_step.emit("words")
    shortened = ", shortened to keep the letters large" if takes_short_themes(before.book, before.settings) else ""
    session.notify(f"Added {counted(len(chosen), 'theme')}{shortened}. Change any word or clue, or go on to Puzzles.")


def _ask_assistant(session: Session, parent: QWidget, topic: str, language: str, with_book: WithBook) -> None:
    dialog = AssistantDialog(parent, topic, conventions_of(language).name)
    is_accepted = dialog.exec()
    dialog.deleteLater()

    def add() -> None:
        was_empty = not session.project.entries
        import_model_written(session, parent, dialog.answer)
        if was_empty and themes_on_offer(session.project):
            session.apply("a puzzle for each theme", with_puzzle_for_each_theme(session.project))

    if is_accepted:
        with_book(add)
