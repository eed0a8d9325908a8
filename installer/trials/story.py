"""What a new user does in the installed app's window, whichever system it is on."""

from pathlib import Path

from installer.tools import step
from installer.trials.checks import expect
from installer.trials.console import source_console
from installer.trials.screen import Screen

FOLDER_NAME = "Mes livres é"
EXPORT_BUTTON, BLANK_SPOT = (1205, 684), (300, 68)  # in a window that fills the screen; all else is done by keys


def make_the_sample_book(screen: Screen, folder: Path, as_typed: str) -> Path:
    """From the welcome view to saved PDFs and a closed window. `as_typed` is how the system spells `folder`."""
    step("Making the sample book in the window")
    screen.window("^Gridpress$")
    screen.settle()
    screen.picture("welcome")
    screen.press("Tab", "Tab", "Tab", "Tab", "space")  # Try the sample
    screen.window(" Gridpress$")  # after the book's name
    screen.picture("words")
    screen.press("ctrl+2")
    screen.press("space")  # the button that makes the puzzles has the focus
    for name, onward in (("puzzles", "ctrl+3"), ("book", "ctrl+4")):
        screen.settle(8)
        screen.picture(name)
        screen.press(onward)
    screen.settle(8)
    screen.click_until_open("Export the PDF", *EXPORT_BUTTON)  # a slow computer may still be making the puzzles
    _save_as(screen, "Export the PDF", as_typed, folder / "sample.pdf")
    screen.picture("export")
    screen.press("ctrl+s")
    _save_as(screen, "^Save", as_typed, folder / "sample.gridpress")
    screen.press("F1")
    screen.window("uide")
    screen.picture("guide")
    screen.press("Escape")
    close_the_window(screen)
    source = source_console(folder)
    expect("meets KDP" in source("--check", "sample.pdf"), "the window's book meets KDP's rules")
    expect((folder / "sample-cover.pdf").exists(), "its cover is beside it")
    expect(len(source.book("sample.gridpress").puzzles) == 20, "the saved book has its 20 puzzles")
    return folder / "sample.gridpress"


def close_the_window(screen: Screen) -> None:
    screen.click(*BLANK_SPOT)
    screen.press("ctrl+q")
    screen.wait_for("the window to close", lambda: not screen.windows("Gridpress"))


def _save_as(screen: Screen, title: str, folder_as_typed: str, file: Path) -> None:
    screen.window(title)
    screen.settle()
    screen.press("End", "shift+Home")
    screen.type(f"{folder_as_typed}{file.name}")
    screen.press("Return")
    screen.wait_for(file.name, file.exists)
    screen.settle()
    screen.click(*BLANK_SPOT)  # wine does not give the focus back after a dialog
