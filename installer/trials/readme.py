"""Tries the README's commands on the last commit, in a clean Debian that has only uv and git. Run it as root."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import click

from installer.tools import ROOT, UV, need_program, run, step
from installer.trials.checks import expect
from installer.trials.debian import HOME, SYSTEM, WORK, as_customer, clean_system, inside
from installer.trials.screen import virtual_screen
from installer.trials.story import close_the_window

CERTIFICATES = "etc/ssl/certs/ca-certificates.crt"
INSTALL = "sudo apt-get install "
SOME_TESTS = ("tests/model/test_isbn.py", "tests/desktop/puzzles/test_playing.py", "tests/installer")


@click.command(help=__doc__)
@click.option("--debian-python", is_flag=True, help="Install Debian's Python, in place of the one that uv downloads.")
def main(debian_python: bool) -> None:
    if os.geteuid():
        sys.exit("Run this as root: it makes a Debian system and enters it.")
    home = clean_system()
    run(*inside("apt-get", "update"))
    _install("git", "ca-certificates", *(["python3"] if debian_python else []))
    shutil.copy(f"/{CERTIFICATES}", SYSTEM / CERTIFICATES)  # with any that this network needs
    shutil.copy(need_program(UV, "install uv"), SYSTEM / "usr" / "bin" / "uv")
    clone = home / "gridpress"
    run("git", "clone", "--quiet", "--no-hardlinks", ROOT, clone)
    run("chown", "-R", "1000:1000", home)
    expect(not list(SYSTEM.glob("usr/bin/*cc")), "the system has no C compiler")

    try_first_book(clone)
    try_tests()
    try_window()
    print("The README's commands work.")


def try_first_book(clone: Path) -> None:
    step("Making the first book")
    print(run(*_uv_run("gridpress", "--input", "resources/sample_words.csv")))
    expect((clone / "output.pdf").exists(), "it wrote output.pdf")
    compiled = all(list(types.parent.glob(f"{types.stem}.*.so")) for types in clone.glob("generator/**/*.pxd"))
    expect(compiled, "the searches are compiled")


def try_tests() -> None:
    step("Running the tests")
    _follow_advice(_uv_run("pytest", *SOME_TESTS))
    print(run(*_uv_run("pytest", "-q", *SOME_TESTS)))


def try_window() -> None:
    step("Opening the window")
    with virtual_screen(WORK / "pictures") as screen:
        window = _uv_run("env", f"DISPLAY={screen.display}", "gridpress")
        _follow_advice(window)
        screen.start(*window)
        screen.window("^Gridpress$")
        screen.settle()
        close_the_window(screen)


def _uv_run(*command: str) -> list[str]:
    place = ("env", "-C", f"{HOME}/gridpress", f"SSL_CERT_FILE=/{CERTIFICATES}")
    return list(map(str, as_customer(*place, "uv", "run", "--quiet", *command)))


def _install(*packages: str) -> None:
    run(*inside("apt-get", "install", "-y", "--no-install-recommends", *packages))


def _follow_advice(command: list[str]) -> None:
    said = subprocess.run(command, capture_output=True, text=True).stderr.strip()
    expect(INSTALL in said and len(said.splitlines()) == 1, f"one sentence names what is missing: {said}")
    _install(*said.partition(INSTALL)[2].split())


if __name__ == "__main__":
    main()
