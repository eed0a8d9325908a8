"""The window's end of the constructor's searches, which run in another process. Only the newest search counts."""

import secrets
from itertools import count

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from desktop.window.state.background import CONSTRUCT, BackgroundTask
from generator.kinds.construct.advice import Idle, News
from generator.kinds.construct.worker import Done, Search, Turn, take_turn
from model.project import Project

_tickets = count(1)  # every window shares the process


class Searcher(QObject):
    found = Signal(list)  # what one turn has brought
    loading = Signal()  # the words have to be read first
    refused = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._task = BackgroundTask(self, self._receive, self._refuse, CONSTRUCT)
        self._turn: Turn | None = None
        self._setup, self._book = (Project(), 0), ""
        self._basis: tuple[object, ...] = ()

    @property
    def pending(self) -> bool:
        return self._task.pending

    def follow(self, project: Project, index: int) -> bool:
        """Returns whether anything has changed that bears on the choice of words."""
        puzzle, others = project.puzzles[index], project.puzzles[:index] + project.puzzles[index + 1 :]
        own = (puzzle.kind, puzzle.level, puzzle.part, puzzle.body.width, puzzle.body.height)
        basis = (project.entries, project.settings, project.parts, project.banned, others, own)
        if basis == self._basis:
            return False
        needed = Project(project.entries, project.puzzles, project.settings, banned=project.banned, parts=project.parts)
        self._basis, self._setup, self._book = basis, (needed, index), secrets.token_hex(8)
        return True

    def start(self, search: Search) -> None:
        self._send(Turn(self._book, next(_tickets), search))

    def stop(self) -> None:
        self._turn = None
        self._task.cancel()

    def look_at(self, answer: str) -> None:
        """The list has been scrolled to this word, so its proofs go on from there."""
        if self._turn and self._turn.first_seen != answer:
            self._turn = replace(self._turn, first_seen=answer)
            if not self.pending:
                self._send(self._turn)

    def _send(self, turn: Turn) -> None:
        self._turn = replace(turn, setup=None)
        self._task.request(take_turn, turn)

    def _receive(self, news: list[News | Done] | None) -> None:
        assert self._turn
        if news is None:
            self._send(replace(self._turn, setup=self._setup))
            self.loading.emit()
            return
        if not any(isinstance(each, Idle | Done) for each in news):
            self._send(self._turn)
        if news:
            self.found.emit(news)

    def _refuse(self, message: str) -> None:
        self._turn = None
        self.refused.emit(message)
