"""Hands a file, a folder or a link to whichever program the system uses for it."""

import os
import sys
from collections.abc import Mapping
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices

# PyInstaller points these at the app's own Qt, which stops a viewer that is built on another, such as Okular.
BUNDLE_PATHS = ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH")


def open_outside(target: Path | QUrl) -> None:
    ours = {name: os.environ.get(name) for name in BUNDLE_PATHS} if getattr(sys, "frozen", False) else {}
    _set_variables({name: os.environ.get(f"{name}_ORIG") for name in ours})
    try:
        QDesktopServices.openUrl(QUrl.fromLocalFile(target.absolute()) if isinstance(target, Path) else target)
    finally:
        _set_variables(ours)


def _set_variables(values: Mapping[str, str | None]) -> None:
    for name, value in values.items():
        if value is None:
            os.environ.pop(name, None)
        else:
            os.environ[name] = value
