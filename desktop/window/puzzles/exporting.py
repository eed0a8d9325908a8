"""Single puzzles out of the book, as files or as a picture on the clipboard."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QCheckBox, QDialog, QRadioButton, QWidget

from desktop.core.export import exports
from desktop.core.export.book_export import PuzzleFiles, prepare_puzzle_files, write_with_backup
from desktop.core.export.formats import FORMATS
from desktop.window.state.preferences import preferences
from desktop.window.state.session import BACKED_UP, Session
from desktop.window.widgets import dialogs
from desktop.window.widgets.basics import button, card, column, label, literal, row
from model.progress import Progress
from model.text.phrasing import counted, listed
from model.workers import Workers

OnSaved = Callable[[Path, Sequence[str]], object]  # the folder, and what to tell the user


class ExportDialog(QDialog):
    def __init__(self, parent: QWidget, session: Session, selected: list[int], on_saved: OnSaved) -> None:
        super().__init__(parent)
        self._owner, self._session, self._selected, self._on_saved = parent, session, selected, on_saved
        self.setWindowTitle("Save puzzles as files")
        total = len(session.project.puzzles)
        which = f"Puzzle {selected[0] + 1}" if len(selected) == 1 else f"The {len(selected):,} selected puzzles"
        self.some, self.all = QRadioButton(which), QRadioButton(f"All {counted(total, 'puzzle')}")
        if len(selected) == total:
            self.all.hide()
        ticked = str(preferences().value("formats", "png")).split()
        self.formats = {name: QCheckBox(literal(f"{kind.label} ({kind.suffix})")) for name, kind in FORMATS.items()}
        self.save = button("Choose a folder…", self._save, "primary")
        layout = column(
            label("Save puzzles as files", "title"),
            label("For a website, a newspaper or a solving app. The book itself is made under Export.", "muted"),
            card(self.some, self.all, title="Which puzzles"),
            card(*self.formats.values(), title="Which kinds of file"),
            row(None, button("Cancel", self.reject), self.save),
            spacing=12,
            margins=22,
        )
        layout.setSizeConstraint(layout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)
        self.save.setDefault(True)
        self.some.setChecked(True)
        for name, box in self.formats.items():
            box.setChecked(name in ticked)
            box.toggled.connect(self._update)
        self._update()
        self.finished.connect(self.deleteLater)

    @property
    def _names(self) -> list[str]:
        return [name for name, box in self.formats.items() if box.isChecked()]

    def _update(self) -> None:
        self.save.setEnabled(bool(self._names))

    def _save(self) -> None:
        if folder := dialogs.choose_folder(self, "Folder for the puzzle files"):
            session, names, owner, on_saved = self._session, self._names, self._owner, self._on_saved
            project = session.project
            whole_book = self.all.isChecked() or len(self._selected) == len(project.puzzles)
            indices = None if whole_book else self._selected
            preferences().setValue("formats", " ".join(names))
            self.accept()
            session.run(
                "Preparing the files",
                partial(prepare_puzzle_files, project, indices, names, folder),
                lambda prepared: _write(owner, session, folder, prepared, on_saved),
            )


def _write(owner: QWidget, session: Session, folder: Path, prepared: PuzzleFiles, on_saved: OnSaved) -> None:
    if there := [path.name for path in (*prepared.files, *prepared.leftovers) if dialogs.is_taken(path)]:
        text = f"The folder already has {listed(there, most=4)}. What is replaced is kept under File > Backups."
        if dialogs.ask(owner, f"Replace {counted(len(there), 'file')}?", text, "Cancel", "Replace") != "Replace":
            return
    saved = f"Saved {counted(len(prepared.files), 'file')} in “{folder.name or folder}”."
    session.run(
        "Saving the files",
        lambda *_: write_with_backup(prepared.files, prepared.leftovers),
        lambda kept: on_saved(folder, [f"{saved} {BACKED_UP}" if kept else saved, *prepared.warnings]),
        writes=True,
    )


def copy_picture(session: Session, index: int, solution: bool) -> None:
    project = session.project

    def draw(workers: Workers, progress: Progress) -> QImage:
        return QImage.fromData(exports.puzzle_png(project, index, solution))

    def copy(image: QImage) -> None:
        QGuiApplication.clipboard().setImage(image)
        session.notify(
            f"Copied {'the solution of ' * solution}puzzle {index + 1}. Paste it into Canva, Word or an email."
        )

    session.run("Drawing the picture", draw, copy)
