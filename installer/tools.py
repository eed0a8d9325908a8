"""Runs the outside programs that a build needs, and installs or names those that are missing."""

import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
DIST = ROOT / "dist"
UV = os.environ.get("UV", "uv")  # set by `uv run`


def run(
    *command: str | Path, env: Mapping[str, str] | None = None, cwd: Path = ROOT, typed: str = "", shown: str = ""
) -> str:
    """Return what it printed, or stop with that if it fails. Wine needs pipes here, not files.

    A failure names the command as `shown`, if that is given.
    """
    result = subprocess.run(
        command,
        input=typed,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        env={**os.environ, **(env or {})},
        cwd=cwd,
    )
    if result.returncode:
        shown = shown or shlex.join(map(str, command))
        sys.exit(f"{result.stdout[-6000:]}\nFailed with status {result.returncode}: {shown}")
    return result.stdout


def step(what: str) -> None:
    print(f"{what}...", file=sys.stderr, flush=True)


def need_program(name: str, remedy: str, folder: str | None = None) -> str:
    return shutil.which(name) or shutil.which(name, path=folder) or sys.exit(f"{name} is missing: {remedy}")


def need_packages(*names: str) -> None:
    """Debian packages: installed when run as root, and otherwise named."""
    need_program("dpkg-query", f"this step runs on Debian or Ubuntu, with the packages {' '.join(names)}.")
    known = run("dpkg-query", "--show", "--showformat", "${Package} ${db:Status-Status}\n").splitlines()
    missing = [name for name in names if f"{name} installed" not in known]
    if missing and os.geteuid():
        sys.exit(f"Build tools are missing. Run: sudo apt-get install {' '.join(missing)}")
    if missing:
        step(f"Installing {', '.join(missing)}")
        run("apt-get", "update")
        run("apt-get", "install", "-y", "--no-install-recommends", *missing, env={"DEBIAN_FRONTEND": "noninteractive"})


def empty_folder(path: Path) -> Path:
    if path.exists():
        shutil.rmtree(path)
    path.mkdir(parents=True)
    return path


def sign(path: Path) -> None:
    """GRIDPRESS_SIGN holds the signing command, which gets the file as its last argument."""
    if command := os.environ.get("GRIDPRESS_SIGN"):
        run(*split_command(command), path, shown=f"signing {path.name}")  # the command may hold a password


def split_command(command: str) -> list[str]:
    """Double quotes group words. Backslashes and apostrophes stay, since Windows paths are full of them."""
    words = shlex.shlex(command, posix=True)
    words.whitespace_split, words.quotes, words.escape, words.commenters = True, '"', "", ""
    return list(words)
