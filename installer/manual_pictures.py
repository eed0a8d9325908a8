"""Takes the manual's pictures, from the real window and the books that it makes. Name recipes to take only theirs."""

import json
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from desktop.window.app import Application
from desktop.window.state import background
from installer.manual.recipes import RECIPES
from installer.manual.user import SIZE, User
from installer.tools import BUILD, empty_folder


def main(names: list[str]) -> None:
    work = BUILD / "manual"
    home = empty_folder(work / "home")
    screen = {"name": "manual", "width": SIZE[0], "height": SIZE[1]}  # dialogs take their size from it
    (home / "screen.json").write_text(json.dumps({"screens": [screen]}))
    os.environ["GRIDPRESS_HOME"] = str(home)
    os.environ["QT_QPA_PLATFORM"] = f"offscreen:configfile={home / 'screen.json'}"
    app = Application()
    app.setQuitOnLastWindowClosed(False)
    with ThreadPoolExecutor(1) as thread:
        story = thread.submit(_follow, User(), names, work)
        app.exec()
    background.stop()
    story.result()


def _follow(user: User, names: list[str], work: Path) -> None:
    try:
        for name in names:
            user.start_afresh()
            RECIPES[name](user, work)
            print(f"{name}: {user.clicks} clicks", flush=True)
    finally:
        user.on_screen(Application.exit)


if __name__ == "__main__":
    main(sys.argv[1:] or list(RECIPES))
