"""The Puzzles step: settings and thumbnails on the left, and the chosen puzzle on the right."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from desktop.core.parts import puzzles_asked, with_settings
from desktop.window.puzzles.commands import Commands
from desktop.window.puzzles.heading import Heading
from desktop.window.puzzles.making import Making
from desktop.window.puzzles.settings_panel import SettingsPanel
from desktop.window.puzzles.shelf import Shelf
from desktop.window.puzzles.start import Start
from desktop.window.puzzles.viewer import Viewer
from desktop.window.puzzles.waiting import Waiting
from desktop.window.state.session import Session
from desktop.window.widgets import dialogs, theme
from desktop.window.widgets.actions import action, action_button, give_commands, menu_button
from desktop.window.widgets.basics import Banner, Tone, button, column, frame, row, rule
from desktop.window.widgets.outside import open_outside
from model.edits.puzzles import with_title
from model.project import Project
from model.puzzle import Puzzle
from model.puzzles.unfinished import problems
from model.text.phrasing import counted, numbered

SETTINGS, SHELF = range(2)
PANEL_WIDTH = 320
LONGEST_NOTE = 200  # characters in the strip; the rest is behind its button


class PuzzlesView(QWidget):
    def __init__(self, session: Session, settings: SettingsPanel) -> None:
        super().__init__()
        self._session, self.settings = session, settings
        self._shown: Project | None = None
        self._notes: Sequence[str] = ()
        self._noted: Sequence[Puzzle] = ()  # what the notes are about
        self._folder = Path()
        self._is_making = False
        self._focus: QWidget | None = None  # before a job disabled it
        self.making, self.shelf = Making(session, self), Shelf()
        self.commands = Commands(session, self.shelf, self.making, self._tell_saved)
        self.setLayout(row(self._panel(), rule(upright=True), self._stage(), spacing=0))
        self._connect()

    def _panel(self) -> QWidget:
        self.tabs, pages = QTabBar(), QStackedWidget()
        self.tabs.setAccessibleName("Settings, or the puzzles in the book")
        for name, page in (("Settings", self.settings), ("Puzzles", frame(column(self.shelf, margins=(10, 8, 0, 0))))):
            self.tabs.addTab(name)
            pages.addWidget(page)
        self.tabs.currentChanged.connect(pages.setCurrentIndex)
        self.make = button("Make puzzles", self.making.generate, "primary", "magic-wand")
        self.make.setFocusPolicy(Qt.FocusPolicy.StrongFocus)  # or the focus would stay in the settings, which it hides
        self.make.setStyleSheet("QPushButton { font-size: 15px; min-height: 28px; }")
        self.make_part = button("Make this part", lambda: self.making.generate([self.settings.outline.part.id]))
        self.make_part.setToolTip("Leaves the other parts, and locked puzzles, as they are")
        self.make_part.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        foot = column(self.settings.forecast, self.make_part, self.make, margins=(16, 10, 16, 12))
        panel = frame(column(row(self.tabs, margins=(8, 4, 8, 0)), rule(), pages, rule(), foot, spacing=0), "panel")
        panel.setFixedWidth(PANEL_WIDTH)
        return panel

    def _stage(self) -> QWidget:
        commands, beside = self.commands, Qt.ToolButtonStyle.ToolButtonTextBesideIcon
        self.heading, self.viewer, self._waiting = Heading(), Viewer(self._session), Waiting()
        self.rename = action(self, "Rename", "pencil-simple", self.heading.edit, "F2")
        arranging = [self.rename, *commands.ordering, None, commands.delete]
        give_commands(self.shelf, [commands.lock, commands.again, None, *commands.sharing, None, *arranging])
        self.viewer.grid.addAction(commands.copy)
        buttons = (
            action_button(commands.lock, beside),
            action_button(commands.again, beside),
            menu_button("Share", "export", commands.sharing),
            menu_button(
                "More", "dots-three-circle", [*arranging, None, commands.all_again, commands.build, commands.add]
            ),
        )
        top = row(self.heading, *buttons, spacing=4)
        top.setStretchFactor(self.heading, 1)
        self._puzzle_page = frame(column(top, self.viewer, spacing=2))
        self.start = Start(
            button(commands.build.text(), commands.build.trigger, "link", "pencil-line"),
            button(commands.add.text(), commands.add.trigger, "link", "file-plus"),
        )
        self._pages = QStackedWidget()
        for page in (self.start, self._waiting, self._puzzle_page):
            self._pages.addWidget(page)
        self.repair = button("Update now", self._session.update_puzzles, "link")
        self.read_all = button("Read all", self._read_all, "link")
        self.open_folder = button("Open the folder", lambda: open_outside(self._folder), "link")
        self.outdated, self.notes = Banner(self.repair), Banner(self.read_all, self.open_folder, closable=True)
        return frame(column(self.outdated, self.notes, self._pages, margins=(14, 10, 16, 8)))

    def _connect(self) -> None:
        self._session.changed.connect(self._refresh)
        self._session.busy_changed.connect(self._follow_job)
        self._session.show_puzzle.connect(self.show_puzzle)
        self.making.started.connect(self._start_making)
        self.making.arrived.connect(self._show_arrival)
        self.making.finished.connect(self._finish_making)
        self.making.seeded.connect(self.settings.show_last_seed)
        self.start.chosen.connect(self._choose_kind)
        self.settings.outline.chosen.connect(self._show_part)
        self.tabs.currentChanged.connect(self._style_make)
        self.tabs.currentChanged.connect(self._show_chosen)
        self.shelf.chosen.connect(self._show_chosen)
        self.shelf.activated.connect(lambda: self.viewer.grid.setFocus())
        self.heading.renamed.connect(self._rename)
        self.viewer.ban_asked.connect(self.making.ban)

    def show_puzzle(self, index: int) -> None:
        self._refresh()
        if 0 <= index < len(self.shelf.puzzles):
            self.tabs.setCurrentIndex(SHELF)
            self.shelf.select(index)
            self.viewer.show_problem()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        is_first = self._shown is None
        self._refresh()
        if is_first:
            (self.shelf if self.shelf.puzzles else self.make).setFocus()

    def _refresh(self) -> None:
        """Show the session's project. Skipped while another step is in front, to keep typing in a long list quick."""
        project, old = self._session.project, self._shown
        if not self.isVisible() or self._is_making:
            return
        count = len(project.puzzles)
        if self._noted is not project.puzzles:
            self.notes.hide()
        current = self.shelf.current
        self.shelf.project = project
        if old and old.entries is project.entries and old.spelling == project.spelling:
            self.shelf.outdated = _find_again(project, project.outdated, old, self.shelf.outdated)
            self.shelf.unfinished = _find_again(project, partial(problems, project), old, self.shelf.unfinished)
        else:
            self.shelf.outdated = project.outdated_puzzles
            self.shelf.unfinished = {index for index, puzzle in enumerate(project.puzzles) if problems(project, puzzle)}
        self.shelf.show_puzzles(project.puzzles)
        if count and not self.shelf.selected:
            self.shelf.select(min(max(current, 0), count - 1))
        elif old and len(old.puzzles) == count:  # an undo shows the puzzle that it changed
            changed = [i for i, puzzle in enumerate(project.puzzles) if puzzle is not old.puzzles[i]]
            if len(changed) == 1 and changed[0] not in self.shelf.selected:
                self.shelf.select(changed[0])
        if not (count and old and old.puzzles):
            self.tabs.setCurrentIndex(SHELF if count else SETTINGS)
        self._shown = project  # only now, so that the changes of selection and tab above do not each show the puzzle
        self.settings.refresh()
        self._show_chosen()
        self._show_making_choices(project)
        self.tabs.setTabText(SHELF, f"Puzzles ({count:,})" if count else "Puzzles")
        self.outdated.say(_outdated_note(sorted(self.shelf.outdated)), "warning")

    def _show_making_choices(self, project: Project) -> None:
        part = self.settings.outline.part
        which = f" in part {project.parts.index(part) + 1}" if project.parts[1:] else ""
        self.start.show_choice(project.settings_of(part).kinds, f"What kind of puzzles{which}?")
        asked = sum(puzzles_asked(project, each) for each in project.parts)
        self.make.setText(f"Make {counted(asked, 'new puzzle' if project.puzzles else 'puzzle')}")
        self.make.setToolTip("Replaces all the puzzles except those that are locked" if project.puzzles else "")
        self.make_part.setText("Make this part again" if self._indices_in_part() else "Make this part")
        self._style_make()

    def _style_make(self) -> None:
        """Highlight whichever Make button is the natural next step. Beside finished puzzles, neither is."""
        on_settings, project = self.tabs.currentIndex() == SETTINGS, self._session.project
        self.make_part.setVisible(on_settings and len(project.parts) > 1 and bool(project.puzzles))
        make_is_next = not self.shelf.puzzles or (on_settings and self.make_part.isHidden())
        for each, is_next in ((self.make, make_is_next), (self.make_part, self._is_on_unmade_part)):
            theme.styled(each, "primary" if is_next else "")
            each.setIcon(theme.icon("magic-wand", "on_accent" if is_next else "text"))

    def _show_chosen(self) -> None:
        project, index = self._session.project, self.shelf.current
        if self._is_making or project is not self._shown:
            return
        self.commands.refresh()
        self._pages.setCurrentWidget(
            self.start if self._is_on_unmade_part or not project.puzzles else self._puzzle_page
        )
        if index >= 0:
            self.heading.show_puzzle(index, project)
            self.viewer.show_puzzle(index)
        else:
            self.viewer.leave()

    def _choose_kind(self, kind: str) -> None:
        changed = with_settings(self._session.project, self.settings.outline.part.id, {"kind": kind})
        self._session.apply("change of kind", changed)
        self._refresh()

    def _show_part(self) -> None:
        """Turn to the first puzzle of the part that was chosen in the outline."""
        self._refresh()
        if own := self._indices_in_part():
            self.shelf.select(own[0])

    def _indices_in_part(self) -> list[int]:
        part_id = self.settings.outline.part.id
        return [index for index, puzzle in enumerate(self._session.project.puzzles) if puzzle.part == part_id]

    @property
    def _is_on_unmade_part(self) -> bool:
        """Whether the settings on show are those of a part that waits for its puzzles, in a book that has others."""
        project = self._session.project
        has_others = bool(project.puzzles) and len(project.parts) > 1
        return has_others and self.tabs.currentIndex() == SETTINGS and not self._indices_in_part()

    def _rename(self, index: int, title: str) -> None:
        self._session.apply(f"renaming puzzle {index + 1}", with_title(self._session.project, index, title))

    def _follow_job(self, busy: bool) -> None:
        if busy:
            self._focus = self.focusWidget()
            self.commands.refresh()
        for widget in (
            self.make,
            self.make_part,
            self.repair,
            self.settings,
            self.start,
            self._puzzle_page,
            self.rename,
        ):
            widget.setEnabled(not busy)
        if not busy:
            self._is_making = False
            self._refresh()
            if self._focus and self.isVisible():
                self._focus.setFocus()

    def _start_making(self, puzzles: list[Puzzle | None]) -> None:
        self._is_making = True
        self.notes.hide()
        self.shelf.show_puzzles(puzzles)
        self.tabs.setCurrentIndex(SHELF)
        if puzzles.count(None) > 1 or not self._session.project.puzzles:
            self._waiting.show_puzzle(None, "Working out which words go together…", self.shelf.project)
            self._pages.setCurrentWidget(self._waiting)

    def _show_arrival(self, index: int, puzzle: Puzzle) -> None:
        if self._is_making:
            self.shelf.show_arrival(index, puzzle)
            self._waiting.show_puzzle(puzzle, f"Puzzle {index + 1} is ready", self.shelf.project)

    def _finish_making(self, notes: list[str], index: int) -> None:
        self.show_puzzle(index)
        if self.make.hasFocus():  # where one more Space would replace them all
            self.shelf.setFocus()
        self._tell(notes, "info")

    def _tell_saved(self, folder: Path, notes: Sequence[str]) -> None:
        self._folder = folder
        self._tell(notes, "good")
        self.open_folder.show()

    def _tell(self, notes: Sequence[str], tone: Tone) -> None:
        self._notes, self._noted, text = notes, self._session.project.puzzles, " ".join(notes)
        is_long = len(text) > LONGEST_NOTE
        self.notes.say(text[:LONGEST_NOTE].rsplit(" ", 1)[0] + "…" if is_long else text, tone)
        self.read_all.setVisible(is_long)
        self.open_folder.hide()

    def _read_all(self) -> None:
        dialogs.tell(self, "Worth knowing", "\n\n".join(self._notes), "info")


def _find_again(project: Project, test: Callable[[Puzzle], object], old: Project, found: Collection[int]) -> set[int]:
    """The indices of the puzzles that pass the test. Those that were `found` in the `old` book are not tried again."""
    known = {id(puzzle): index in found for index, puzzle in enumerate(old.puzzles)}
    return {i for i, p in enumerate(project.puzzles) if (known[id(p)] if id(p) in known else test(p))}


def _outdated_note(indices: Sequence[int]) -> str:
    if not indices:
        return ""
    which = numbered("puzzle", [index + 1 for index in indices])
    return f"Words in {which} were changed or deleted in your list. Exporting brings the grids up to date."
