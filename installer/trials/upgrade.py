"""Installing over an earlier release must keep the user's books and the list of recent ones."""

import shutil
from collections.abc import Callable
from pathlib import Path

import click

from installer.tools import step
from installer.trials.checks import expect
from installer.trials.console import Console
from installer.trials.screen import Screen
from installer.trials.story import close_the_window
from model.version import __version__
from resources import SAMPLE_WORDS

BOOK = "earlier.gridpress"
TITLE = "^earlier .* Gridpress"

earlier_option = click.option(
    "--earlier",
    type=click.Path(exists=True, dir_okay=False, resolve_path=True, path_type=Path),
    help="An earlier release's installer, to install first and then upgrade.",
)


def use_the_earlier_release(screen: Screen, console: Console, open_window: Callable[..., object]) -> bytes:
    """Makes a book, and opens it so that it is a recent one. Returns the book's file."""
    step("Using the earlier release")
    version = console("--version").strip()
    expect(__version__ not in version, f"{version} is installed")
    shutil.copy(SAMPLE_WORDS, console.folder / "earlier.csv")
    console("--input", "earlier.csv", "--puzzles", "3", "--effort", "quick", "--save-project", BOOK)
    open_window(BOOK)
    screen.window(TITLE)
    screen.settle(3)
    screen.picture("earlier-release")
    close_the_window(screen)
    return (console.folder / BOOK).read_bytes()


def check_the_upgrade(screen: Screen, console: Console, open_window: Callable[..., object], book: bytes) -> None:
    """Follows the making of the sample book, which is now first among the recent ones."""
    step("Finding the earlier release's book")
    expect(__version__ in console("--version"), f"{__version__} has replaced it")
    open_window()
    screen.window("^Gridpress$")
    screen.settle()
    screen.picture("recent-books")
    screen.press("alt+f", "r", "Down", "Return")
    expect(screen.window(TITLE), "its book opens from the recent books")
    screen.settle(3)
    screen.picture("earlier-book")
    close_the_window(screen)
    expect((console.folder / BOOK).read_bytes() == book, "the book's file is unchanged")
    console("--input", BOOK, "--output", "earlier.pdf", "--save-project", "upgraded.gridpress")
    expect(console.book("upgraded.gridpress").puzzles == console.book(BOOK).puzzles, "it prints with the same puzzles")
