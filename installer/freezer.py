"""Freezes the app with PyInstaller, from a clean copy of the source and the locked dependencies."""

import shutil
import sys
from collections.abc import Callable
from pathlib import Path

from installer import artwork
from installer.compiler import hot_modules
from installer.tools import ROOT, UV, empty_folder, run, step

SOURCES = ("desktop", "docs", "generator", "installer", "model", "pdf", "resources")


def locked_requirements() -> str:
    return run(UV, "export", "--quiet", "--no-dev", "--group", "freeze", "--no-emit-project")


def staged_source(work: Path) -> Path:
    source = empty_folder(work / "source")
    for folder in SOURCES:
        shutil.copytree(ROOT / folder, source / folder, ignore=shutil.ignore_patterns("__pycache__", "*.so", "*.pyd"))
    shutil.copy(ROOT / "main.py", source)
    artwork.draw_icons(source)
    return source


def freeze_natively(work: Path, base_python: str = sys.executable) -> Path:
    step("Installing the locked dependencies")
    run(UV, "venv", "--clear", "--python", base_python, work / "venv")
    python = work / "venv" / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    run(UV, "pip", "install", "--python", python, "--requirements", "-", typed=locked_requirements())
    source = staged_source(work)
    step("Compiling the searches")
    run(python, "installer/compiler.py", cwd=source)
    return freeze(source, lambda *arguments: run(python, *arguments, cwd=source))


def freeze(source: Path, python: Callable[..., str]) -> Path:
    """`python` runs the target system's interpreter in `source`. Returns the folder of PyInstaller's results."""
    step("Freezing")
    log = python("-m", "PyInstaller", "--noconfirm", "installer/app.spec")
    (source.parent / "freeze.log").write_text(log, encoding="utf-8")
    for module in hot_modules(source):
        shipped = (source / "dist" / "gridpress" / "_internal" / module.parent).glob(f"{module.stem}.*")
        if not any(file.suffix in (".so", ".pyd") for file in shipped):
            sys.exit(f"{module} was not compiled; install a C compiler and build again.")
    return source / "dist"
