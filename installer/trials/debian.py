"""Tries dist/'s .deb in a clean Debian that has no Python. As root: `uv run python -m installer.trials.debian`."""

import os
import shutil
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import click

from installer.debian.package import PACKAGE
from installer.tools import BUILD, empty_folder, need_packages, run, step
from installer.trials import story, upgrade
from installer.trials.checks import check_download, expect
from installer.trials.console import Console, source_console, try_the_console
from installer.trials.screen import Screen, virtual_screen
from installer.trials.web import try_the_web_pages

WORK = BUILD / "trials" / "debian"
BASE = BUILD / "trials" / "debian-base"
SYSTEM = WORK / "root"
HOME = f"/home/{story.FOLDER_NAME}"
# The mounts are private to the command, so they end with it.
ENTER = """
mount -t proc proc "$0/proc" && mount --rbind /dev "$0/dev" && mount --bind /tmp/.X11-unix "$0/tmp/.X11-unix" &&
exec chroot "$0" "$@"
"""


def inside(*command: str, user: str = "0") -> list[str | Path]:
    env = ("PATH=/usr/sbin:/usr/bin", "LC_ALL=C.UTF-8", "DEBIAN_FRONTEND=noninteractive", f"HOME={HOME}")
    become = ("setpriv", "--reuid", user, "--regid", user, "--clear-groups")
    return ["unshare", "--mount", "sh", "-c", ENTER, SYSTEM, *become, "env", "-i", "-C", HOME, *env, *command]


as_customer = partial(inside, user="1000")


@click.command(help=__doc__)
@upgrade.earlier_option
def main(earlier: Path | None) -> None:
    if os.geteuid():
        sys.exit("Run this as root: it makes a Debian system and enters it.")
    folder = clean_system()
    console = Console(as_customer("gridpress"), folder)
    with virtual_screen(WORK / "pictures") as screen:

        def open_window(*arguments: str) -> None:
            screen.start(*as_customer(f"DISPLAY={screen.display}", "gridpress", *arguments))

        run(*inside("apt-get", "update"))
        if earlier:
            _install(earlier)
            book = upgrade.use_the_earlier_release(screen, console, open_window)
        _install(PACKAGE)
        _check_the_system()
        open_window()
        story.make_the_sample_book(screen, folder, f"{HOME}/")
        if earlier:
            upgrade.check_the_upgrade(screen, console, open_window, book)
        try_the_console(console, source_console(empty_folder(WORK / "from-source")))
        try_the_web_pages(console)
        seconds = statistics.median(_seconds_to_open(screen, open_window) for _ in range(5))
        step("Removing")
        kept = set(folder.rglob("*"))
        run(*inside("apt-get", "purge", "-y", "gridpress"))
    left = [path for top in ("opt", "usr") for path in (SYSTEM / top).rglob("*gridpress*")]
    expect(not left and set(folder.rglob("*")) == kept, "only the user's files are left")
    expect(seconds < 1, f"the window is up in {seconds:.2f} s")  # last, since a busy computer fails it
    print(f"Pictures of each step are in {WORK / 'pictures'}")


def clean_system() -> Path:
    need_packages("debootstrap")
    step("Making a clean Debian")
    if not (BASE / "usr" / "bin" / "apt-get").exists():
        run("debootstrap", "--variant=minbase", "bookworm", BASE)
    run("cp", "--archive", f"{BASE}/.", empty_folder(SYSTEM))
    for name in ("hosts", "resolv.conf"):
        shutil.copy(Path("/etc", name), SYSTEM / "etc")
    empty_folder(SYSTEM / "tmp" / ".X11-unix")
    folder = empty_folder(SYSTEM / HOME.lstrip("/"))
    os.chown(folder, 1000, 1000)
    return folder


def _install(package: Path) -> None:
    step(f"Installing {package.name}")
    shutil.copy(package, SYSTEM / "tmp")
    run(*inside("apt-get", "install", "-y", "--no-install-recommends", f"/tmp/{package.name}"))


def _check_the_system() -> None:
    expect(not list(SYSTEM.glob("usr/bin/python*")), "the system has no Python")
    check_download(PACKAGE, SYSTEM / "opt" / "gridpress")
    expect("*.gridpress" in (SYSTEM / "usr/share/mime/globs2").read_text(), "the file type is registered")
    expect((SYSTEM / "usr/share/applications/gridpress.desktop").exists(), "it has a menu entry")


def _seconds_to_open(screen: Screen, open_window: Callable[[], None]) -> float:
    start = time.monotonic()
    open_window()
    screen.window("^Gridpress$")
    seconds = time.monotonic() - start
    screen.settle()
    story.close_the_window(screen)
    return seconds


if __name__ == "__main__":
    main()
