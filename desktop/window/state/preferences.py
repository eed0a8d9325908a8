"""What the window remembers between runs: its preferences, and the recent books."""

import os
from pathlib import Path

from PySide6.QtCore import QSettings

from model.storage.files import data_folder

MOST_RECENT = 8


def preferences() -> QSettings:
    return QSettings(str(data_folder() / "preferences.ini"), QSettings.Format.IniFormat)


def recent_books() -> list[Path]:
    names = str(preferences().value("recent", "")).splitlines()
    return [Path(name) for name in names if os.path.isfile(name)]  # noqa: PTH113  (Path.is_file can raise)


def remember_book(path: Path) -> None:
    books = list(dict.fromkeys([path.absolute(), *recent_books()]))[:MOST_RECENT]
    preferences().setValue("recent", "\n".join(map(str, books)))
