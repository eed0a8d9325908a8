"""The long jobs that make and add puzzles. Each is one undo step."""

from collections.abc import Collection, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from desktop.core.making import make_puzzles, with_later_design
from desktop.core.opening import add_puzzle_file
from desktop.core.parts import puzzles_asked
from desktop.window.state.jobs import Job
from desktop.window.state.session import Session
from generator.book import making as book
from generator.book.bans import ban
from generator.planning.outcome import Outcome
from model.errors import Refusal
from model.importers.puzzles.crosswords import rights_reminder
from model.progress import Progress
from model.puzzle import Puzzle
from model.text.phrasing import counted
from model.workers import Workers


def _ready_message(puzzles: int) -> str:
    return "Your puzzle is ready." if puzzles == 1 else f"The book has {counted(puzzles, 'puzzle')}."


class Making(QObject):
    started = Signal(list)  # the puzzles that stay, with None for each that is being made
    arrived = Signal(int, Puzzle)
    finished = Signal(list, int)  # notes for the user, and the puzzle to show, or -1
    seeded = Signal(str)  # as text, since a seed may be too large for Qt

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session

    def generate(self, parts: Collection[int] | None = None) -> None:
        """Make the whole book, or only the parts with these ids."""
        project = self._session.project
        waiting: list[Puzzle | None] = []
        for part in project.parts:
            own = [puzzle for puzzle in project.puzzles if puzzle.part == part.id]
            if parts is None or part.id in parts:
                asked = puzzles_asked(project, part)
                waiting += [puzzle if puzzle.is_kept else None for puzzle in own[:asked]]
                waiting += [None] * (asked - len(own))
            else:
                waiting += own
        job = partial(make_puzzles, project, on_puzzle=self.arrived.emit, parts=parts)
        self._run("Making puzzles", job, show=waiting.index(None) if parts and None in waiting else 0)
        self.started.emit(waiting)

    def remake(self, indices: Sequence[int]) -> None:
        project = self._session.project
        free = {i for i in indices if not project.puzzles[i].is_kept}
        if not free:
            self._session.notify("Locked puzzles, and those added from files, are never made again.")
            return
        what = f"puzzle {min(free) + 1}" if len(free) == 1 else counted(len(free), "puzzle")
        self._run(f"Making {what} again", partial(book.remake, project, sorted(free), on_puzzle=self.arrived.emit))
        self.started.emit([None if index in free else puzzle for index, puzzle in enumerate(project.puzzles)])

    def ban(self, index: int, answer: str) -> None:
        task = partial(ban, self._session.project, index)
        done = f"Banned {answer}. You can allow it again under Settings."
        self._run(f"Banning {answer}", lambda workers, progress: workers.call(task, answer), done)

    def add_files(self, paths: Sequence[Path]) -> None:
        """Add the puzzle files that can be read. The notes say what is wrong with the others."""
        before = self._session.project

        def job(workers: Workers, progress: Progress) -> Outcome:
            project = before
            notes: list[str] = []
            for done, path in enumerate(paths):
                progress(done, len(paths))
                try:
                    project = add_puzzle_file(project, path)
                    notes += filter(None, [rights_reminder(project, len(project.puzzles) - 1)])
                except Refusal as refusal:
                    notes.append(str(refusal))
            if project is before:
                raise Refusal("\n".join(notes[:8]))
            return Outcome(project, tuple(notes))

        self._run("Adding crosswords", job, "Added at the end of the book.", show=len(before.puzzles))

    def _run(self, label: str, job: Job[Outcome], done: str = "", show: int = -1) -> None:
        before = self._session.project

        def finish(outcome: Outcome) -> None:
            made = with_later_design(outcome.project, before, self._session.project)
            self._session.apply(label[0].lower() + label[1:], made)
            self.finished.emit(list(outcome.notes), show)
            if outcome.seed is not None:
                self.seeded.emit(str(outcome.seed))
                self._session.notify(_ready_message(len(outcome.project.puzzles)))
            elif done:
                self._session.notify(done)

        self._session.run(label, job, finish, design_editable=True)
