"""Gridpress.app in a disk image."""

import platform
import sys
from pathlib import Path

from installer.freezer import freeze_natively
from installer.tools import BUILD, DIST, empty_folder, need_program, run, sign, step
from model.version import __version__


def build() -> Path:
    if platform.system() != "Darwin":
        sys.exit("The macOS app can be built only on a Mac; push a version tag to have GitHub Actions build it.")
    need_program("clang", "run xcode-select --install")
    work = BUILD / "macos"
    app = freeze_natively(work) / "Gridpress.app"
    sign(app)
    step("Making the disk image")
    contents = empty_folder(work / "image")
    run("ditto", app, contents / app.name)
    (contents / "Applications").symlink_to("/Applications")
    image = DIST / f"Gridpress-{__version__}-{platform.machine()}.dmg"
    run("hdiutil", "create", "-volname", "Gridpress", "-srcfolder", contents, "-format", "ULMO", "-ov", image)
    return image
