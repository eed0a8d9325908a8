"""Random use of the word table, with a plain list beside it that says what the book should hold."""

from itertools import count
from random import Random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from desktop.window.words.table_model import CLUE, WORD
from tests.desktop.driving import click, press, type_into, type_on

LEFT = Qt.MouseButton.LeftButton


class Typist:
    """Rows are (word, clue), and are known by what the screen shows. A cell may be left open for the next move."""

    def __init__(self, window, seed):
        window.show_step("words")
        self.window, self.view, self.table = window, window.views["words"], window.views["words"].table
        self.random, self.numbers = Random(seed), count()
        self.rows, self.past, self.future = [], [], []

    @property
    def screen(self):
        return [(entry.word, entry.clue) for entry in self.table.words.shown]

    def text(self):
        return f"{self.random.choice('abc')}{next(self.numbers)}"

    def expect(self, changes):
        """New rows by old row, where None is no row."""
        self.past.append(self.rows)
        rows = [changes.get(row, row) for row in self.rows] + changes.get(None, [])
        self.rows, self.future = [row for row in rows if row], []

    def click_cell(self, column):
        """The rows from there down."""
        line = self.random.randrange(len(self.screen) + 1)
        index = self.table.words.index(line, column)
        self.table.scrollTo(index)
        QTest.mouseClick(self.table.viewport(), LEFT, pos=self.table.visualRect(index).center())
        return self.screen[line:]

    def add(self):
        word, clue = self.text(), self.text()
        click(self.view.add_button)
        type_on(f"{word}\t")
        self.expect({None: [(word, "")]})
        assert self.screen[-1] == (word, "")
        type_on(clue + self.random.choice(["\n", ""]))
        self.expect({(word, ""): (word, clue)})

    def retype(self):
        column, text = self.random.choice([WORD, CLUE]), self.text()
        for old in self.click_cell(column)[:1]:
            type_on(text + self.random.choice(["\n", "\t", ""]))
            self.expect({old: (text, old[1]) if column == WORD else (old[0], text)})

    def delete(self):
        for old in self.click_cell(WORD)[:1]:
            click(self.view.delete_button)
            self.expect({old: None})

    def paste(self):
        below = self.click_cell(WORD)
        new = [(self.text(), self.text()) for _ in range(self.random.randint(1, 3) if below else 1)]
        QApplication.clipboard().setText("".join(f"{word}\t{clue}\n" for word, clue in new))
        for keys in self.random.choice([["Ctrl+V"], ["F2", "Ctrl+V"]]):
            press(self.window, keys)
        self.expect(dict(zip(below, new, strict=False)) | {None: new[len(below) :]})
        assert set(new) <= set(self.screen)

    def sort(self):
        header, column = self.table.horizontalHeader(), self.random.choice([WORD, CLUE])
        QTest.mouseClick(header.viewport(), LEFT, pos=QPoint(header.sectionViewportPosition(column) + 30, 10))
        if header.sortIndicatorSection() < 0:
            assert self.screen == [row for row in self.rows if row in self.screen]
        else:
            texts = [row[column] for row in self.screen if row[column]]
            assert texts == sorted(texts, reverse=header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder)

    def search(self):
        letter = self.random.choice(["a", "b", ""])
        type_into(self.view.filters.search, letter + "\b" * (not letter))
        type_on("\n")
        assert set(self.screen) == {row for row in self.rows if letter in "".join(row)}

    def undo(self):
        self.travel(self.window.step_bar.undo, self.past, self.future)

    def redo(self):
        self.travel(self.window.step_bar.redo, self.future, self.past)

    def travel(self, button, source, target):
        click(button)
        if source:
            target.append(self.rows)
            self.rows = source.pop()


@pytest.mark.parametrize("seed", range(3))
def test_the_book_holds_what_was_typed_where_it_was_typed(window, seed):
    user = Typist(window, seed)
    moves = (user.add, user.retype, user.delete, user.paste, user.sort, user.search, user.undo, user.redo)
    for move in user.random.choices(moves, k=120):
        move()
        if user.table.state() != user.table.State.EditingState:
            assert [(entry.word, entry.clue) for entry in window.session.project.entries] == user.rows
    QApplication.clipboard().clear()
