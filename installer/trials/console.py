"""What a user does with the installed console program. Between them, the runs load every library and kind of data."""

import sys
import zipfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from pypdf import PdfReader

from generator.kinds.registry import BODIES, KINDS
from installer.tools import ROOT, run, step
from installer.trials.checks import expect
from model.exporters.word_list import save_word_list
from model.importers.wordlist.reader import read_word_list
from model.project import Project
from model.storage.project_file import open_project
from resources import SAMPLE_WORDS

QUICKLY = ("--effort", "quick", "--seed", "11", "--jobs", "2")
EXPORTS = {"text": "txt", "html": "html", "png": "png", "svg": "svg", "ipuz": "ipuz", "puz": "puz"}
GERMAN_THEMES = "Im Wald,Blumen"
WORD_XML = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
# Wider than the page, so that printing it takes the hyphenation patterns.
LONG_WORD = "Donaudampfschifffahrtsgesellschaftskapitänswitwenversicherungsunterlagenordner"


@dataclass(frozen=True)
class Console:
    """The command that starts the program, and the user's folder, in which it runs."""

    command: Sequence[str | Path]
    folder: Path
    env: Mapping[str, str] = field(default_factory=dict)

    def __call__(self, *arguments: str | Path) -> str:
        return run(*self.command, *arguments, env=self.env, cwd=self.folder)

    def book(self, name: str) -> Project:
        return open_project(self.folder / name, BODIES)

    def text_of(self, pdf: str) -> str:
        return "\n".join(page.extract_text() for page in PdfReader(self.folder / pdf).pages)


def source_console(folder: Path) -> Console:
    return Console([sys.executable, ROOT / "main.py"], folder, {"GRIDPRESS_HOME": str(folder / "data")})


def try_the_console(console: Console, source: Console) -> None:
    step("Running the console program")
    _read_lists(console)
    _make_every_kind(console, source)
    _make_a_german_series(console)


def _read_lists(console: Console) -> None:
    (console.folder / "old.csv").write_text("Mot;Définition\ncafé;Où l’on boit un crème\nété;Saison chaude\n", "cp1252")
    lines = ("otter: Playful river swimmer", "heron: Long-legged wader", "badger: Striped digger")
    body = "".join(f"<w:p><w:r><w:t>{line}</w:t></w:r></w:p>" for line in lines)
    with zipfile.ZipFile(console.folder / "list.docx", "w") as document:
        document.writestr("word/document.xml", f'<w:document xmlns:w="{WORD_XML}"><w:body>{body}</w:body></w:document>')
    expect("Où l’on boit un crème" in console("--input", "old.csv", "--list-words"), "a Windows-1252 list is read")
    expect('"Long-legged wader"' in console("--input", "list.docx", "--list-words"), "a Word document is read")


def _make_every_kind(console: Console, source: Console) -> None:
    """One seed must give the same puzzles from a workbook here as from a CSV file in the source."""
    save_word_list(Project(read_word_list(SAMPLE_WORDS).entries), console.folder / "words.xlsx")
    flags = ("--kind", ",".join(KINDS), "--puzzles", str(2 * len(KINDS)), *QUICKLY, "--save-project", "all.gridpress")
    exports = ("--export", ",".join(EXPORTS), "--export-dir", "exports")
    console("--input", "words.xlsx", *flags, *exports, "--output", "all.pdf", "--clues-out", "clues.xlsx")
    source("--input", SAMPLE_WORDS, *flags)
    here, there = console.book("all.gridpress").puzzles, source.book("all.gridpress").puzzles
    for kind in KINDS:
        made, twins = ([puzzle for puzzle in book if puzzle.kind == kind] for book in (here, there))
        expect(made and made == twins, f"{kind} puzzles are the same as from source")
    expect("meets KDP" in console("--check", "all.pdf"), "the book of every kind meets KDP's rules")
    for name, suffix in EXPORTS.items():
        expect(list(console.folder.glob(f"exports/*.{suffix}")), f"puzzles are exported as {name}")
    expect(zipfile.is_zipfile(console.folder / "clues.xlsx"), "the proofreader's sheet is written")


def _make_a_german_series(console: Console) -> None:
    book = ("--themes", GERMAN_THEMES, "--language", "de", "--title", "Rätsel für alle", "--author", "Gridpress")
    files = ("--output", "de.pdf", "--cover", "de-cover.pdf", "--listing-kit", "listing", "--poster", "poster.pdf")
    hardcover = ("--binding", "hardcover", "--marketplace", "de", "--instructions", LONG_WORD)
    console(*book, *hardcover, *files, *QUICKLY, "--save-project", "de.gridpress")
    pages = console.text_of("de.pdf")
    expect("Lösung" in pages, "a book of library themes is printed in German")
    expect("-\n" in pages.partition(LONG_WORD[:10])[2][: len(LONG_WORD)], "a long word is hyphenated")
    expect("meets KDP" in console("--check", "de.pdf", "--binding", "hardcover"), "the hardcover meets KDP's rules")
    expect("für" in console.text_of("de-cover.pdf").lower(), "it has a cover")
    expect(console.text_of("poster.pdf").strip(), "it has a poster")
    expect(len(list((console.folder / "listing").iterdir())) > 2, "it has a listing kit")

    save_word_list(Project(console.book("de.gridpress").entries), console.folder / "de.csv")
    console("--input", "de.csv", "--kind", "wordsearch", "--puzzles", "1", *QUICKLY, "--output", "found.pdf")
    expect("Lösung" in console.text_of("found.pdf"), "a list's language is worked out")

    console("--after", "de.gridpress", *QUICKLY, "--save-project", "de-2.gridpress", "--output", "de-2.pdf")
    sequel = console.book("de-2.gridpress")
    expect(sequel.puzzles and sequel.book.volume == 2, "the next volume follows it")
