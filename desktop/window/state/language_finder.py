"""Keeps an automatic language in step with the word list, until the book has puzzles."""

from PySide6.QtCore import QObject, QTimer

from desktop.window.state.background import BackgroundTask
from desktop.window.state.session import Session
from generator.book.language import found_note, list_decides_language, with_language_found
from model.words.language_detection import Found, detect, sample_of

PAUSE_MS = 400  # after the last edit


class LanguageFinder(QObject):
    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self._asked: object = None
        self._detector = BackgroundTask(self, self._take)
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self._pause.timeout.connect(self._look)
        session.changed.connect(self._pause.start)
        self._pause.start()

    def _look(self) -> None:
        project = self._session.project
        question = (sample_of(project.entries), project.settings, project.parts)
        is_edited = bool(self._session.past)  # a book just opened stays as saved
        if is_edited and question != self._asked and list_decides_language(project):
            self._asked = question
            self._detector.request(detect, question[0])

    def _take(self, found: Found) -> None:
        before = self._session.project
        if self._session.busy or self._pause.isActive():  # the list may have changed since
            self._asked = None
        elif list_decides_language(before) and (project := with_language_found(before, found)) is not before:
            self._session.amend(project)
            if note := found_note(project):
                self._session.notify(f"{note} You can change it in the Puzzles step.")
