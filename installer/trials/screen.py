"""A virtual screen with a mouse and a keyboard."""

import contextlib
import itertools
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import TypeVar

from PIL import ImageGrab

from installer.tools import empty_folder, need_packages, run

Found = TypeVar("Found")

SIZE = "1280x720x24"
PATIENCE_SECONDS = 180


class Screen:
    def __init__(self, display: str, pictures: Path) -> None:
        self.display = display
        self.env = {"DISPLAY": display, "LC_ALL": "C.UTF-8"}
        self._pictures = pictures
        self._programs: list[subprocess.Popen[bytes]] = []

    def start(self, *command: str | Path, env: Mapping[str, str] | None = None) -> subprocess.Popen[bytes]:
        quiet = subprocess.DEVNULL
        whole = {**os.environ, **self.env, **(env or {})}
        self._programs.append(subprocess.Popen(command, env=whole, stdin=quiet, stdout=quiet, stderr=quiet))
        return self._programs[-1]

    def stop_programs(self) -> None:
        for program in reversed(self._programs):
            program.terminate()
            program.wait()

    def windows(self, title: str) -> list[str]:
        search = ["xdotool", "search", "--onlyvisible", "--name", title]
        return subprocess.run(search, env=os.environ | self.env, capture_output=True, text=True).stdout.split()

    def wait_for(self, what: str, find: Callable[[], Found | None]) -> Found:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (found := find()):
            if time.monotonic() > deadline:
                sys.exit(f"Gave up waiting for {what}; see {self.picture('failure')}")
            time.sleep(0.02)
        return found

    def window(self, title: str) -> str:
        """Waits for the window whose title matches this pattern."""
        return self.wait_for(f"the window “{title}”", lambda: self.windows(title))[-1]

    def settle(self, seconds: float = 1.5) -> None:
        """Waits until nothing has moved for a while, apart from a blinking cursor."""
        recent: list[bytes] = []
        while len(recent) < seconds * 4 or len(set(recent)) > 2:
            recent = [*recent, ImageGrab.grab(xdisplay=self.display).tobytes()][-int(seconds * 4) :]
            time.sleep(0.25)

    def click(self, x: int, y: int) -> None:
        self._act("mousemove", str(x), str(y), "click", "1")

    def click_until_open(self, title: str, x: int, y: int) -> None:
        def opened() -> list[str]:
            self.click(x, y)
            return self.windows(title)

        self.wait_for(f"the window “{title}”", opened)

    def press(self, *keys: str) -> None:
        self._act("key", "--delay", "80", *keys)

    def type(self, text: str) -> None:
        # xdotool lends an accented letter a key only while it types it, which a busy program would miss.
        for is_plain, letters in itertools.groupby(text, str.isascii):
            run("xdotool", "type", "--delay", "30" if is_plain else "2000", "".join(letters), env=self.env)
        self.settle()

    def _act(self, *command: str) -> None:
        run("xdotool", *command, env=self.env)
        self.settle()

    def picture(self, name: str) -> Path:
        path = self._pictures / f"{len(list(self._pictures.iterdir())):02}-{name}.png"
        ImageGrab.grab(xdisplay=self.display).save(path)
        return path


@contextlib.contextmanager
def virtual_screen(pictures: Path) -> Iterator[Screen]:
    need_packages("xvfb", "xdotool", "openbox")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", SIZE, "-noreset", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        assert server.stdout
        screen = Screen(f":{server.stdout.readline().strip()}", empty_folder(pictures))
        try:
            screen.start("openbox")
            screen.settle()
            yield screen
        finally:
            screen.stop_programs()
            server.terminate()
