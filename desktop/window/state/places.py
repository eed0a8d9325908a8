"""Where the window keeps its own files: preferences, recovery copies and the log."""

import os
from pathlib import Path
from typing import get_args

import platformdirs
from PySide6.QtCore import QSettings

from desktop.window.widgets.theme import Mode

MOST_RECENT = 8


def home() -> Path:
    return Path(os.environ.get("GRIDPRESS_HOME") or platformdirs.user_data_dir("Gridpress", appauthor=False))


def preferences() -> QSettings:
    return QSettings(str(home() / "preferences.ini"), QSettings.Format.IniFormat)


def theme_mode() -> Mode:
    chosen = preferences().value("theme")
    return next((mode for mode in get_args(Mode) if mode == chosen), "system")


def recent_books() -> list[Path]:
    names = str(preferences().value("recent", "")).splitlines()
    return [Path(name) for name in names if os.path.isfile(name)]  # noqa: PTH113  (Path.is_file can raise)


def remember_book(path: Path) -> None:
    books = list(dict.fromkeys([path.absolute(), *recent_books()]))[:MOST_RECENT]
    preferences().setValue("recent", "\n".join(map(str, books)))
