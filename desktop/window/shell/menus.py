"""The menu bar and the window's shortcuts."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu

from desktop.window.settings.preset_menu import fill_preset_menu
from desktop.window.shell import crash_report
from desktop.window.shell.book_window import BookWindow
from desktop.window.shell.opener import Opener
from desktop.window.shell.step_bar import STEPS
from desktop.window.state.preferences import preferences, recent_books
from desktop.window.widgets import theme
from desktop.window.widgets.basics import literal
from desktop.window.widgets.editors import after_typing, finish_typing

THEMES: dict[theme.Mode, str] = {"system": "Same as the &system", "light": "&Light", "dark": "&Dark"}


class Menus:
    def __init__(self, window: BookWindow, opener: Opener) -> None:
        self._window, self._opener = window, opener
        self._book_actions: list[QAction] = []
        bar = window.menuBar()
        self._fill_file(bar.addMenu("&File"))
        self._fill_edit(bar.addMenu("&Edit"))
        self._fill_view(bar.addMenu("&View"))
        self._fill_help(bar.addMenu("&Help"))
        window.session.changed.connect(self.refresh)
        window.session.busy_changed.connect(self.refresh)
        self.refresh()

    def _fill_file(self, menu: QMenu) -> None:
        window = self._window
        _add(menu, "&New book", lambda: type(window)().show(), "Ctrl+N")
        _add(menu, "&Open…", self._opener.choose_file, "Ctrl+O")
        recent = menu.addMenu("Open &recent")
        recent.aboutToShow.connect(partial(self._list_recent, recent))
        _add(menu, "&Backups…", self._show_backups)
        adding = _add(menu, "Add &words or a crossword…", self._opener.choose_file, "Ctrl+I")
        menu.addSeparator()
        self.save = _add(menu, "&Save", window.document.save, "Ctrl+S")
        save_as = _add(menu, "Save &as…", window.document.save_as, "Ctrl+Shift+S")
        export = _add(menu, "&Export…", lambda: window.show_step("export"), "Ctrl+E")
        next_volume = _add(menu, "Next &volume…", self._opener.ask_for_next_volume)
        menu.addSeparator()
        _add(menu, "&Close window", window.close, "Ctrl+W")
        _add(menu, "&Quit", QApplication.closeAllWindows, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)
        self._book_actions += [adding, self.save, save_as, export, next_volume]

    def _fill_edit(self, menu: QMenu) -> None:
        session = self._window.session
        menu.aboutToShow.connect(finish_typing)  # so that Undo and Redo say what they would do
        self.undo = _add(menu, "&Undo", session.undo, "Ctrl+Z")
        self.redo = _add(menu, "&Redo", session.redo, "Ctrl+Y", "Ctrl+Shift+Z")
        menu.addSeparator()
        presets = menu.addMenu("Apply a &preset")
        fill_preset_menu(presets, session)
        self._book_actions.append(presets.menuAction())
        _add(menu, "&Keep for later books…", self._show_kept)

    def _fill_view(self, menu: QMenu) -> None:
        for number, (step, name) in enumerate(STEPS.items(), 1):
            self._book_actions.append(_add(menu, f"&{name}", partial(self._window.show_step, step), f"Ctrl+{number}"))
        self._book_actions.append(_add(menu, "All &clues", partial(self._window.show_step, "clues"), "Ctrl+5"))
        menu.addSeparator()
        themes, group = menu.addMenu("&Theme"), QActionGroup(menu)
        actions = {mode: _add(themes, name, partial(_choose_theme, mode)) for mode, name in THEMES.items()}
        for action in actions.values():
            action.setCheckable(True)
            group.addAction(action)
        themes.aboutToShow.connect(lambda: actions[chosen_theme()].setChecked(True))

    def _fill_help(self, menu: QMenu) -> None:
        self.guide = _add(menu, "Gridpress &guide", self._show_guide, "F1")
        _add(menu, "Show the &log", crash_report.show_log)
        menu.addSeparator()
        _add(menu, "&About Gridpress", self._show_about).setMenuRole(QAction.MenuRole.AboutRole)

    def refresh(self) -> None:
        session = self._window.session
        for action in self._book_actions:
            action.setEnabled(self._window.step is not None)
        for action, verb, steps in ((self.undo, "Undo", session.past), (self.redo, "Redo", session.future)):
            action.setEnabled(bool(steps) and not session.busy)
            action.setText(f"&{verb} {literal(steps[-1].label)}" if steps else f"&{verb}")

    def _list_recent(self, menu: QMenu) -> None:
        menu.clear()
        for path in recent_books():
            _add(menu, literal(f"{path.stem}  –  {path.parent.name}"), partial(self._opener.open_file, path))
        if menu.isEmpty():
            menu.addAction("No books yet").setEnabled(False)

    def _show_backups(self) -> None:
        from desktop.window.shell.backups_dialog import BackupsDialog

        BackupsDialog(self._window, self._opener.open_file).open()

    def _show_kept(self) -> None:
        from desktop.window.clues.kept_dialog import KeptDialog

        KeptDialog(self._window.session, self._window).open()

    def _show_guide(self) -> None:
        from desktop.window.shell.help import HelpWindow

        guide = self._window.findChild(HelpWindow) or HelpWindow(self._window)
        guide.show()
        guide.activateWindow()

    def _show_about(self) -> None:
        from desktop.window.shell.about import About

        About(self._window).open()


def _add(menu: QMenu, text: str, command: Callable[[], object], *keys: str) -> QAction:
    action = menu.addAction(text)
    action.setShortcuts([QKeySequence(key) for key in keys])
    action.triggered.connect(after_typing(command))
    return action


def chosen_theme() -> theme.Mode:
    chosen = preferences().value("theme")
    return next((mode for mode in THEMES if mode == chosen), "system")


def _choose_theme(mode: theme.Mode) -> None:
    preferences().setValue("theme", mode)
    theme.apply(mode)
