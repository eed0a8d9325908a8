"""How fast lists are read, and how fast the word table answers: python -m benchmarks.words [read|table]

Times are CPU times, of this process and any that it waited for.
"""

import csv
import os
import string
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from pathlib import Path
from random import Random

import resources
from model.entry import DIFFICULTIES, Entry
from model.project import Project
from model.wordlist.reader import read_source, read_word_list
from model.wordlist.sources import open_source
from model.wordlist.writer import save_word_list

TABLE_ROWS = 50_000


def entries(count: int) -> tuple[Entry, ...]:
    """Made-up words, with the sample list's clues and categories."""
    with (resources.FOLDER / "sample_words.csv").open(encoding="utf-8-sig") as file:
        sample = list(csv.DictReader(file))
    rng = Random(1)
    words = ("".join(rng.choices(string.ascii_lowercase, k=rng.randint(3, 14))) for _ in range(count))
    rows = enumerate(zip(words, rng.choices(sample, k=count), strict=True), 1)
    return tuple(Entry(n, word, row["clue"], row["category"], rng.choice(DIFFICULTIES)) for n, (word, row) in rows)


def write_lists(folder: Path, count: int) -> list[Path]:
    rows = entries(count)
    with (folder / "plain.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows((e.word, e.clue, e.category, e.difficulty) for e in rows)
    (folder / "typed.txt").write_text("".join(f"{e.id}. {e.word} - {e.clue}\n" for e in rows), "utf-8")
    (folder / "bare.txt").write_text("".join(f"{e.word}\n" for e in rows), "utf-8")
    for name in ("saved.csv", "saved.xlsx"):
        save_word_list(rows, folder / name)
    return sorted(folder.iterdir())


def reading() -> None:
    for count in (25_000, 100_000):
        with tempfile.TemporaryDirectory() as folder:
            for path in write_lists(Path(folder), count):
                start = sum(os.times()[:4])
                assert len(read_word_list(path).entries) == count
                seconds = sum(os.times()[:4]) - start
                source = open_source(path)
                tracemalloc.start()
                read_source(source)
                peak = tracemalloc.get_traced_memory()[1]
                tracemalloc.stop()
                print(f"{count:>7,} rows  {path.name:11} {seconds:5.2f} s {peak / 1e6:5.0f} MB")


def table() -> None:
    from PySide6.QtCore import Qt
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    from desktop.state import background
    from desktop.state.session import Session
    from desktop.widgets import theme
    from desktop.words.table_model import TITLES
    from desktop.words.view import WordsView

    app = QApplication([])
    theme.apply("light")
    session = Session()
    view = WordsView(session)
    view.resize(1280, 620)
    view.show()
    view.activateWindow()
    project = Project(entries(TABLE_ROWS))
    stalls: dict[str, float] = {}

    def measure(name: str, *actions: Callable[[], object]) -> None:
        """The longest that an action with its repaint, or any later turn of the event loop, holds the window."""
        for action in actions:
            for step in (action, *[lambda: None] * 40):
                start = time.thread_time()
                step()
                app.processEvents()
                stalls[name] = max(stalls.get(name, 0), time.thread_time() - start)
                while session.busy:
                    start = time.thread_time()
                    QTest.qWait(1)
                    stalls[name] = max(stalls[name], time.thread_time() - start)

    def key(which: Qt.Key, modifier: Qt.KeyboardModifier = Qt.KeyboardModifier.NoModifier) -> Callable[[], None]:
        return lambda: QTest.keyClick(app.focusWidget(), which, modifier)

    measure("start", lambda: None)
    measure("open the list", lambda: session.apply("import", project))
    del stalls["start"]
    for column, title in enumerate(TITLES):
        measure(f"sort by {title}", lambda: view.table.sortByColumn(column, Qt.SortOrder.AscendingOrder))  # noqa: B023
    view.table.sortByColumn(0, Qt.SortOrder.DescendingOrder)
    for column in (0, 1, 2):
        view.table.go_to(25_000, column)
        measure("type, then Enter", key(Qt.Key.Key_A), key(Qt.Key.Key_B), key(Qt.Key.Key_Return))
        measure("insert and delete a row", view.table.insert_row, view.table.delete_rows)
        measure("undo and redo", session.undo, session.undo, session.undo, session.redo)
    measure("select all", key(Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier))
    measure("copy all", view.table.copy)
    measure("find what is not there", lambda: view.replace_bar.old.setText("zzzzzz"), view.replace_bar.next.click)
    measure("replace all", lambda: view.replace_bar.old.setText("the"), view.replace_bar.all.click, session.undo)
    measure("set every row's category", lambda: view.table.set_selected("category", "All"))
    measure("undo that", session.undo)
    measure("search", lambda: view.filters.search.setText("the"), view.filters.apply)
    background.stop()
    for name, seconds in stalls.items():
        print(f"{TABLE_ROWS:,} rows  {name:26} {seconds * 1000:4.0f} ms")


if __name__ == "__main__":
    for part in sys.argv[1:] or ("read", "table"):
        {"read": reading, "table": table}[part]()
