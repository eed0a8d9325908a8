"""Whether this Linux can show the window. Qt's own message for a missing library does not say what to install."""

import ctypes
import importlib
import os
import shutil
import sys
from collections.abc import Mapping

# What Qt expects of the system, and the Debian package of each. The .deb depends on all of them.
BASE_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11.so.6": "libx11-6",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}
PLATFORM_LIBRARIES = {
    "xcb": {
        "libX11-xcb.so.1": "libx11-xcb1",
        "libxcb.so.1": "libxcb1",
        "libxcb-cursor.so.0": "libxcb-cursor0",
        "libxcb-icccm.so.4": "libxcb-icccm4",
        "libxcb-image.so.0": "libxcb-image0",
        "libxcb-keysyms.so.1": "libxcb-keysyms1",
        "libxcb-randr.so.0": "libxcb-randr0",
        "libxcb-render.so.0": "libxcb-render0",
        "libxcb-render-util.so.0": "libxcb-render-util0",
        "libxcb-shape.so.0": "libxcb-shape0",
        "libxcb-shm.so.0": "libxcb-shm0",
        "libxcb-sync.so.1": "libxcb-sync1",
        "libxcb-util.so.1": "libxcb-util1",
        "libxcb-xfixes.so.0": "libxcb-xfixes0",
        "libxcb-xkb.so.1": "libxcb-xkb1",
        "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    },
    "wayland": {"libwayland-client.so.0": "libwayland-client0", "libwayland-cursor.so.0": "libwayland-cursor0"},
}
DISPLAY_VARIABLES = {"wayland": "WAYLAND_DISPLAY", "xcb": "DISPLAY"}
NO_SCREEN = "There is no screen to open the window on; run gridpress --help to make a book without it."


def window_problem() -> str:
    """One sentence on why the window cannot open, with the remedy. Empty if nothing is known to be wrong."""
    if sys.platform != "linux":
        return ""
    chosen = os.environ.get("QT_QPA_PLATFORM")
    platforms = [chosen] if chosen else [name for name, variable in DISPLAY_VARIABLES.items() if os.getenv(variable)]
    if not platforms:
        return NO_SCREEN
    if any(map(_qt_loads, platforms)):
        return ""
    return _remedy(BASE_LIBRARIES | PLATFORM_LIBRARIES.get(platforms[0], {}))


def _qt_loads(platform: str) -> bool:
    """Qt ends the process if its platform's plugin will not load, so that is tried here first."""
    try:
        importlib.import_module("PySide6.QtWidgets")
    except ImportError:
        return False
    from PySide6.QtCore import QLibraryInfo

    plugins = QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath)
    return platform not in PLATFORM_LIBRARIES or _loads(f"{plugins}/platforms/libq{platform}.so")


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _remedy(needed: Mapping[str, str]) -> str:
    missing = [library for library in needed if not _loads(library)]
    if not missing:
        return ""
    if shutil.which("dnf"):  # it finds a package by the library that it provides
        command = "dnf install " + " ".join(f"'{library}()(64bit)'" for library in missing)
    elif shutil.which("apt-get"):
        command = "apt-get install " + " ".join(dict.fromkeys(needed[library] for library in missing))
    else:
        return f"The window needs {', '.join(missing)}; install them with this system's package manager."
    return f"The window needs libraries that this system lacks; install them with: sudo {command}"
