"""The setup program, built natively on Windows or under wine on Debian."""

import os
import platform
import sys
from pathlib import Path

from installer.artwork import draw_setup_pictures
from installer.freezer import freeze_natively
from installer.tools import BUILD, DIST, need_packages, need_program, run, sign, step
from installer.windows.wine import freeze_under_wine
from model.version import __version__

SETUP = DIST / f"Gridpress-{__version__}-Setup.exe"
SCRIPT = Path(__file__).with_name("setup.nsi")


def build() -> Path:
    work, native = BUILD / "windows", platform.system() == "Windows"
    if not native:
        need_packages("nsis")
    makensis = need_program("makensis", "run winget install NSIS.NSIS", os.path.expandvars(r"%ProgramFiles(x86)%\NSIS"))
    app = (freeze_natively(work) if native else freeze_under_wine(work)) / "gridpress"
    if missing := [
        line for line in (work / "freeze.log").read_text("utf-8").splitlines() if "Library not found" in line
    ]:
        sys.exit("\n".join([*missing, "The app would not start without these libraries."]))
    for program in app.glob("*.exe"):
        sign(program)
    step("Packing")
    pack(makensis, app, work / "source", SETUP)
    sign(SETUP)
    return SETUP


def pack(makensis: str, app: Path, art: Path, setup: Path) -> None:
    """`art` is a folder that holds the icon."""
    draw_setup_pictures(art)
    size = sum(file.stat().st_size for file in app.rglob("*")) // 1024
    # NSIS for Windows makes only 32-bit setups, and wine without i386 runs only 64-bit ones.
    target = "x86-unicode" if platform.system() == "Windows" else "amd64-unicode"
    facts = {"VERSION": __version__, "APP": app, "ART": art, "OUT": setup, "KILOBYTES": size, "TARGET": target}
    run(makensis, "-WX", *(f"-D{name}={value}" for name, value in facts.items()), SCRIPT)
