"""What a new user does with the installed app, whichever system it is on."""

import shutil
import sys
from collections.abc import Callable
from pathlib import Path

from generator.kinds.registry import BODIES
from installer.tools import ROOT, empty_folder, run, step
from installer.trials.screen import Screen
from model.exporters.word_list import save_word_list
from model.importers.wordlist.reader import read_word_list
from model.project import Project
from model.storage.project_file import open_project
from resources import SAMPLE_WORDS

FOLDER_NAME = "Mes livres é"
MAKE_BUTTON, EXPORT_BUTTON, BLANK_SPOT = (160, 685), (1205, 684), (300, 68)  # in a window that fills the screen
KINDS = ("freeform", "british", "american", "wordsearch")

Console = Callable[..., str]
"""Runs the installed console program with these arguments, in the user's folder."""


def expect(holds: object, what: str) -> None:
    if not holds:
        sys.exit(f"FAILED: {what}")
    print(f"ok: {what}", flush=True)


def from_source(*arguments: str | Path, cwd: Path = ROOT) -> str:
    return run(sys.executable, ROOT / "main.py", *arguments, cwd=cwd)


def make_the_sample_book(screen: Screen, folder: Path, as_typed: str) -> Path:
    """From the welcome view to saved PDFs and a closed window. `as_typed` is how the system spells `folder`."""
    step("Making the sample book in the window")
    screen.window("^Gridpress$")
    screen.settle()
    screen.picture("welcome")
    screen.press("Tab", "Tab", "Tab", "space")
    screen.window("Crossword Puzzles")
    screen.picture("words")
    screen.press("ctrl+2")
    screen.click(*MAKE_BUTTON)
    for name, onward in (("puzzles", "ctrl+3"), ("book", "ctrl+4")):
        screen.settle(8)
        screen.picture(name)
        screen.press(onward)
    screen.settle(8)
    screen.click(*EXPORT_BUTTON)
    _save_as(screen, "Export the PDF", as_typed, folder / "sample.pdf")
    screen.picture("export")
    screen.press("ctrl+s")
    _save_as(screen, "^Save", as_typed, folder / "sample.gridpress")
    screen.press("F1")
    screen.window("uide")
    screen.picture("guide")
    screen.press("Escape")
    close_the_window(screen)
    expect("meets KDP" in from_source("--check", folder / "sample.pdf"), "the window's book meets KDP's rules")
    expect((folder / "sample-cover.pdf").exists(), "its cover is beside it")
    expect(len(open_project(folder / "sample.gridpress", BODIES).puzzles) == 20, "the saved book has its 20 puzzles")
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


def compare_with_source(console: Console, folder: Path, scratch: Path) -> None:
    """One seed must give the same puzzles here as from source, for each kind, through every reader and writer."""
    step("Running the console program")
    shutil.copy(SAMPLE_WORDS, folder / "words.csv")
    save_word_list(Project(read_word_list(SAMPLE_WORDS).entries), folder / "words.xlsx")
    (folder / "old.csv").write_text("Mot;Définition\ncafé;Où l’on boit un crème\nété;Saison chaude\n", "cp1252")
    expect("Où l’on boit un crème" in console("--input", "old.csv", "--list-words"), "a Windows-1252 list is read")
    twin = empty_folder(scratch / "from-source")
    for kind in KINDS:
        flags = ("--kind", kind, "--puzzles", "4", "--seed", "11", "--jobs", "2", "--save-project", f"{kind}.gridpress")
        more = ("--output", f"{kind}.pdf", "--export", "text,ipuz,puz,html,svg,png", "--export-dir", kind)
        console("--input", "words.xlsx", *flags, *more)
        from_source("--input", folder / "words.csv", *flags, cwd=twin)
        here, there = (open_project(place / f"{kind}.gridpress", BODIES).puzzles for place in (folder, twin))
        expect(here == there, f"{kind} puzzles are the same as from source")
        expect("meets KDP" in console("--check", f"{kind}.pdf"), f"the {kind} book meets KDP's rules")


def check_download(download: Path, app: Path) -> None:
    size = download.stat().st_size / 1e6
    expect(size < 65, f"the download is {size:.1f} MB")
    names = [file.name.lower() for file in app.rglob("*")]
    banned = [name for name in names if name.startswith(("darkgarden", "icuuc.dll", "mscms", "bcryptprimitives"))]
    expect(not banned, "it holds no GPL font and no wine stand-in")
    expect({"qt.txt", "fonts.txt", "libraries.txt"} <= set(names), "it holds the third-party notices")
