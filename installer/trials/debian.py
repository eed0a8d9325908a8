"""Tries dist/'s .deb in a clean Debian that has no Python. As root: `uv run python -m installer.trials.debian`."""

import os
import shutil
import statistics
import sys
import time
from functools import partial
from pathlib import Path

from installer.debian.package import PACKAGE
from installer.tools import BUILD, empty_folder, need_packages, run, step
from installer.trials import story
from installer.trials.screen import Screen, virtual_screen
from installer.trials.story import expect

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


def main() -> None:
    if os.geteuid():
        sys.exit("Run this as root: it makes a Debian system and enters it.")
    folder = clean_system()
    with virtual_screen(WORK / "pictures") as screen:
        _install()
        window = as_customer(f"DISPLAY={screen.display}", "gridpress")
        screen.start(*window)
        story.make_the_sample_book(screen, folder, f"{HOME}/")
        story.compare_with_source(lambda *flags: run(*as_customer("gridpress", *flags)), folder, WORK)
        seconds = statistics.median(_seconds_to_open(screen, window) for _ in range(5))
        expect(seconds < 1, f"the window is up in {seconds:.2f} s")
        step("Removing")
        kept = set(folder.rglob("*"))
        run(*inside("apt-get", "purge", "-y", "gridpress"))
    left = [path for top in ("opt", "usr") for path in (SYSTEM / top).rglob("*gridpress*")]
    expect(not left and set(folder.rglob("*")) == kept, "only the user's files are left")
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


def _install() -> None:
    step("Installing")
    shutil.copy(PACKAGE, SYSTEM / "tmp")
    run(*inside("apt-get", "update"))
    run(*inside("apt-get", "install", "-y", "--no-install-recommends", f"/tmp/{PACKAGE.name}"))
    expect(not list(SYSTEM.glob("usr/bin/python*")), "the system has no Python")
    story.check_download(PACKAGE, SYSTEM / "opt" / "gridpress")
    expect("*.gridpress" in (SYSTEM / "usr/share/mime/globs2").read_text(), "the file type is registered")
    expect((SYSTEM / "usr/share/applications/gridpress.desktop").exists(), "it has a menu entry")


def _seconds_to_open(screen: Screen, window: list[str | Path]) -> float:
    start = time.monotonic()
    screen.start(*window)
    screen.window("^Gridpress$")
    seconds = time.monotonic() - start
    screen.settle()
    story.close_the_window(screen)
    return seconds


if __name__ == "__main__":
    main()
