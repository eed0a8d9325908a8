"""The longest wait in the clue table of a book with 50,000 clues: `python -m benchmarks.clue_table BOOK.gridpress`.

The book's puzzles are repeated until there are enough. A wait is the CPU time of the window's thread for one action,
or for one turn of its event loop afterwards, so other programs do not lengthen it.
"""

import gc
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtWidgets import QApplication

from desktop.core.opening import read_book
from desktop.window.clues.table_model import ANSWER, CLUE, TROUBLE
from desktop.window.clues.view import CluesView
from desktop.window.state.session import Session
from desktop.window.widgets import theme

CLUES = 50_000
TURNS = 3  # of the event loop, for the repaint that follows an action


def _milliseconds(work: Callable[[], object]) -> float:
    start = time.thread_time()
    work()
    return 1000 * (time.thread_time() - start)


def _actions(view: CluesView, session: Session) -> dict[str, Callable[[], object]]:
    table = view.table

    def search(text: str) -> None:
        view.search.setText(text)
        view.search.returnPressed.emit()

    def choose(which: str) -> None:
        view.which.setCurrentIndex(view.which.findData(which))
        view.which.activated.emit(view.which.currentIndex())

    return {
        "open": view.show,
        "search": partial(search, "e"),
        "clear the search": partial(search, ""),
        "filter": partial(choose, "unread"),
        "sort by clue": partial(view.clues.sort, CLUE),
        "sort by answer": partial(view.clues.sort, ANSWER),
        "sort by trouble": partial(view.clues.sort, TROUBLE),
        "scroll to the end": table.scrollToBottom,
        "edit": partial(view.clues.typed.emit, 0, "A new clue"),
        "another clue": table.another.trigger,
        "undo": session.undo,
        "tick": table.tick.trigger,
        "select all": table.selectAll,
        "tick all": table.tick.trigger,
        "untick one": lambda: (table.go_to(5), table.tick.trigger()),
    }


def main(book: Path) -> None:
    app = QApplication([])
    theme.apply("light")
    gc.freeze()  # as the app does
    project = read_book(book).project
    copies = -(-CLUES // sum(1 for _ in project.used_words()))
    session = Session(replace(project, puzzles=project.puzzles * copies))
    view = CluesView(session)
    theme.style_window(view)
    view.resize(1280, 720)
    for name, action in _actions(view, session).items():
        waits = [_milliseconds(action)]
        while view.clues.pending or len(waits) <= TURNS:
            waits.append(_milliseconds(app.processEvents))
        print(f"{name}: longest {max(waits):.0f} ms, {sum(waits):.0f} ms in all")
    print(f"{len(view.clues.table.rows):,} clues")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
