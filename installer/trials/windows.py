"""Tries dist/'s Setup.exe in a new wine prefix: `uv run python -m installer.trials.windows`."""

import subprocess
from pathlib import Path

import click

from installer.tools import BUILD, empty_folder, run, step
from installer.trials import story, upgrade
from installer.trials.checks import check_download, expect
from installer.trials.console import Console, source_console, try_the_console
from installer.trials.screen import Screen, virtual_screen
from installer.trials.web import try_the_web_pages
from installer.windows.package import SETUP
from installer.windows.wine import wine_environment

WORK = BUILD / "trials" / "windows"
REGISTRY_MARKS = ("Gridpress.Book", r"Uninstall\\Gridpress")


@click.command(help=__doc__)
@upgrade.earlier_option
def main(earlier: Path | None) -> None:
    prefix = empty_folder(WORK / "wine")
    with virtual_screen(WORK / "pictures") as screen:
        env = wine_environment(prefix) | screen.env
        run("wineserver", "--wait", env=env)  # the prefix was made without a screen
        try:
            _try(screen, env, prefix, earlier)
        finally:
            subprocess.run(["wineserver", "--kill"], env=env | {"PATH": "/usr/bin:/bin"})
    print(f"Pictures of each step are in {WORK / 'pictures'}")


def _try(screen: Screen, env: dict[str, str], prefix: Path, earlier: Path | None) -> None:
    [local] = prefix.glob("drive_c/users/*/AppData/Local")
    app = local / "Programs" / "Gridpress"
    folder, as_typed = empty_folder(prefix / "drive_c" / story.FOLDER_NAME), f"C:\\{story.FOLDER_NAME}\\"
    console = Console(["wine", app / "gridpress-cli.exe"], folder, env)

    def open_window(*names: str) -> None:
        screen.start("wine", app / "gridpress.exe", *(as_typed + name for name in names), env=env)

    if earlier:
        expect(screen.start("wine", earlier, "/S", env=env).wait() == 0, f"{earlier.name} ends well")
        earlier_book = upgrade.use_the_earlier_release(screen, console, open_window)
    _install_by_hand(screen, env)
    check_download(SETUP, app)
    expect(len(list(prefix.rglob("Gridpress.lnk"))) == 2, "it is in the Start menu and on the desktop")
    book = story.make_the_sample_book(screen, folder, as_typed)
    if earlier:
        upgrade.check_the_upgrade(screen, console, open_window, earlier_book)
    try_the_console(console, source_console(empty_folder(WORK / "from-source")))
    try_the_web_pages(console)

    step("Opening a book by its file type, and upgrading")
    screen.start("wine", _program_for_books(env), as_typed + book.name, env=env)
    screen.window("^sample .* Gridpress")
    expect(screen.start("wine", SETUP, "/S", env=env).wait() == 2, "setup notices the running copy")
    screen.settle()
    story.close_the_window(screen)
    (app / "_internal" / "old.dll").touch()
    (app / "mine.gridpress").write_bytes(book.read_bytes())
    expect(screen.start("wine", SETUP, "/S", env=env).wait() == 0, "once it is closed, setup runs again")
    expect(not (app / "_internal" / "old.dll").exists(), "the upgrade keeps no old library")

    step("Uninstalling")
    kept = set(folder.rglob("*"))
    screen.start("wine", app / "Uninstall.exe", "/S", env=env).wait()
    run("wineserver", "--wait", env=env)
    expect([file.name for file in app.iterdir()] == ["mine.gridpress"], "only the user's book is left in its folder")
    expect(set(folder.rglob("*")) == kept, "the user's other files are untouched")
    registry = (prefix / "user.reg").read_text(errors="replace")
    expect(not any(mark in registry for mark in REGISTRY_MARKS), "its registry keys are gone")
    expect(not list(prefix.rglob("Gridpress.lnk")), "its shortcuts are gone")


def _program_for_books(env: dict[str, str]) -> str:
    """Follows the user's file types as Explorer does; wine 8 itself looks only at the machine's."""

    def value(key: str) -> str:
        return run("wine", "reg", "query", rf"HKCU\Software\Classes\{key}", "/ve", env=env).split("REG_SZ")[1].strip()

    command = value(value(".gridpress") + r"\shell\open\command")
    expect(command.endswith('gridpress.exe" "%1"'), "the file type is registered")
    return command.split('"')[1]


def _install_by_hand(screen: Screen, env: dict[str, str]) -> None:
    """Ends with the app open, as the last page offers."""
    step("Installing")
    setup = screen.start("wine", SETUP, env=env)
    screen.window("Gridpress Setup")
    screen.settle()
    screen.picture("setup-welcome")
    screen.press("Return")
    screen.settle(5)
    screen.picture("setup-finished")
    screen.press("Return")
    expect(setup.wait() == 0, "setup ends well")


if __name__ == "__main__":
    main()
