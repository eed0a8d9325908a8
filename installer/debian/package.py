"""The .deb. Built with Debian 12's own Python, it runs on glibc 2.35 and later."""

import shutil
from pathlib import Path

from desktop.window.system_check import BASE_LIBRARIES, PLATFORM_LIBRARIES
from installer.artwork import ICON
from installer.freezer import freeze_natively
from installer.tools import BUILD, DIST, empty_folder, need_packages, run, step
from model.version import __version__

HERE = Path(__file__).parent
PACKAGE = DIST / f"gridpress_{__version__}_amd64.deb"
SHARED_FILES = {
    "applications/gridpress.desktop": HERE / "gridpress.desktop",
    "mime/packages/gridpress.xml": HERE / "file-type.xml",
    "icons/hicolor/512x512/apps/gridpress.png": ICON,
    "icons/hicolor/scalable/apps/gridpress.svg": ICON.with_suffix(".svg"),
}


def frozen_app() -> Path:
    # PyInstaller imports Qt to find its parts, so the libraries that Qt needs must be here too.
    need_packages("python3-dev", "gcc", "binutils", *BASE_LIBRARIES.values())
    return freeze_natively(BUILD / "linux", "/usr/bin/python3") / "gridpress"


def build() -> Path:
    app = frozen_app()
    step("Packing")
    tree = empty_folder(BUILD / "linux" / "package")
    shutil.copytree(app, tree / "opt" / "gridpress", symlinks=True)
    for name, source in SHARED_FILES.items():
        shutil.copyfile(source, _with_folder(tree / "usr" / "share" / name))
    _with_folder(tree / "usr/bin/gridpress").symlink_to("/opt/gridpress/gridpress")
    _with_folder(tree / "usr/share/doc/gridpress/notices").symlink_to("/opt/gridpress/_internal/resources/notices")
    kilobytes = int(run("du", "-sk", tree).split()[0])
    _with_folder(tree / "DEBIAN" / "control").write_text(control_file(kilobytes))
    run("chmod", "-R", "u=rwX,go=rX", tree)
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", tree, PACKAGE)
    return PACKAGE


def control_file(kilobytes: int) -> str:
    packages = {name for table in (BASE_LIBRARIES, *PLATFORM_LIBRARIES.values()) for name in table.values()}
    template = (HERE / "control").read_text()
    return template.format(version=__version__, size=kilobytes, qt_packages=", ".join(sorted(packages)))


def _with_folder(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path
