"""Builds the view of each step ahead of need, in parts too short to be felt, so that the window is up before any."""

import gc
import pkgutil
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from desktop.window.state.session import Session

FIRST_PAUSE_MS = 200  # in which the view that is on show can appear
PAUSE_MS = 10  # between the parts of the work
_FINISHED = object()


class ViewBuilder(QObject):
    def __init__(self, session: Session, add: Callable[[str, QWidget], None], parent: QObject) -> None:
        """`add` is given each step and its finished view."""
        super().__init__(parent)
        self._session, self._add = session, add
        self._builds: dict[str, Iterator[None]] = {}
        self._wanted: Sequence[str] = ()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._work_a_little)

    def build(self, step: str) -> None:
        """Finish this view now."""
        while self._do_next_part(step):
            pass

    def prepare(self, steps: Sequence[str]) -> None:
        """Build these views in turn, whenever no job is running."""
        self._wanted = steps
        self._timer.start(FIRST_PAUSE_MS)

    def build_soon(self, step: str, then: Callable[[], object]) -> None:
        """Finish this view, with a turn of the event loop before each part."""

        def go_on() -> None:
            if not _libraries().done():
                QTimer.singleShot(PAUSE_MS, self, go_on)
            elif self._do_next_part(step):
                self.build_soon(step, then)
            else:
                then()

        QTimer.singleShot(0, self, go_on)

    def add_again(self, step: str, view: QWidget) -> None:
        """A finished view that was taken out of the window goes back when it is wanted, or else in its turn."""
        self._builds[step] = self._adding(step, view)
        self._timer.start(FIRST_PAUSE_MS)

    def _work_a_little(self) -> None:
        must_wait = self._session.busy or not _libraries().done()
        if must_wait or any(map(self._do_next_part, self._wanted)):
            self._timer.start(PAUSE_MS)
        else:
            _start_background_process()

    def _do_next_part(self, step: str) -> bool:
        """False if the view was already finished."""
        if step not in self._builds:
            self._builds[step] = self._parts(step)
        return next(self._builds[step], _FINISHED) is not _FINISHED

    def _parts(self, step: str) -> Iterator[None]:
        view = yield from _building(step, self._session)
        yield
        yield from self._adding(step, view)

    def _adding(self, step: str, view: QWidget) -> Iterator[None]:
        self._add(step, view)
        yield


@cache
def _start_background_process() -> None:
    """With the reader of word lists loaded, since a list is most often the first thing that is opened."""
    from desktop.window.state.background import WORK

    WORK.submit(pkgutil.resolve_name, "desktop.core.import_preview:preview_import", lambda: True)


@cache
def _libraries() -> Future[None]:
    return ThreadPoolExecutor(1).submit(_load_libraries)


def _load_libraries() -> None:
    """Most of what the views import. It has no Qt in it, so another thread can load it."""
    import desktop.core.export.book_export
    import desktop.core.import_preview
    import desktop.core.making
    import desktop.core.relevance
    import desktop.core.setting_words
    import desktop.core.themes  # noqa: F401
    import generator.book.language
    import generator.kinds.construct.worker  # noqa: F401
    import model.art.images
    import model.importers.puzzles.crosswords  # noqa: F401
    from generator.kinds.registry import KINDS
    from model.library import library_clues
    from pdf.text.fonts import SANS, SANS_BOLD, loaded

    list(KINDS.values())
    for font in (SANS, SANS_BOLD):  # of the grids
        loaded(font)
    library_clues("", "")  # which the first change to a clue would wait for
    gc.freeze()  # all this stays, and need not be searched for garbage


def _building(step: str, session: Session) -> Generator[None, None, QWidget]:
    """Imports a step's view and builds it, with a pause at each yield."""
    if step == "words":
        from desktop.window.words.view import WordsView

        yield
        return WordsView(session)
    if step == "puzzles":
        from desktop.window.puzzles.settings_panel import SettingsPanel

        yield
        settings = SettingsPanel(session)
        yield
        from desktop.window.puzzles.view import PuzzlesView

        yield
        return PuzzlesView(session, settings)
    if step == "book":
        from desktop.window.book.panel import BookPanel
        from desktop.window.book.view import BookView

        yield
        panel = BookPanel(session)
        yield from panel.add_groups()
        return BookView(session, panel)
    if step == "clues":
        from desktop.window.clues.view import CluesView

        return CluesView(session)
    from desktop.window.export.view import ExportView

    yield
    return ExportView(session)
