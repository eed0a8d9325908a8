"""Books and commands of Gridpress 1.0.0. That release wrote the samples: each book, and its puzzles as text."""

import base64
import json
import shlex
import shutil
from pathlib import Path

import msgspec
import pytest

from desktop.core.export import exports
from desktop.core.export.publish import prepare
from generator.kinds.registry import BODIES
from model.storage.project_file import decode_project, encode_project, open_project
from resources import SAMPLE_WORDS
from tests.desktop.cli.running import run

SAMPLES = Path(__file__).parent / "samples"
BOOKS = ("freeform", "british", "american", "wordsearch", "imported")
# As its manual has them, in an order in which each finds the files that it reads.
COMMANDS = """
--input words.csv
--input words.csv --title "Garden Crosswords" --puzzles 30 --output book.pdf --cover cover.pdf
--input words.csv --large-print --sections category --solutions-at-end --save-project book.gridpress
--input book.gridpress --paper cream --output cream.pdf
--kind american --grid-size 15 --puzzles 12
--input words.csv --puzzles 1 --worksheet --export text,html --export-dir handout
--input words.csv --list-words
--check book.pdf --trim-size 8.5x11
--input words.csv --kind british --grid-size 15
--input words.csv --kind american --puzzles 50
--input words.csv --cover cover.pdf --cover-template bold --cover-colours teal
--input words.csv --export text,html,png --export-dir out
--input monday.puz --input tuesday.ipuz --output book.pdf
--check interior.pdf --trim-size 6x9 --paper cream
--input words.csv --kind wordsearch --grid-size 15 --search-difficulty hard
--input words.csv --mix turn
"""


@pytest.mark.parametrize("name", BOOKS)
def test_a_book_opens_with_the_same_grids_clues_and_settings(name):
    path = SAMPLES / f"{name}.gridpress"
    old, book = json.loads(path.read_bytes())["project"], open_project(path, BODIES)
    texts = exports.render(book, range(len(book.puzzles)), ["text"]).files.values()
    assert b"".join(texts) == path.with_suffix(".txt").read_bytes()
    for group in ("settings", "book", "cover"):
        kept = json.loads(msgspec.json.encode(getattr(book, group)))
        assert {setting: kept[setting] for setting in old[group]} == old[group]
    assert [(e.word, e.clue) for e in book.entries] == [(e["word"], e.get("clue", "")) for e in old["entries"]]
    assert decode_project(encode_project(book), BODIES) == book
    assert prepare(book, with_cover=True).faults == []


def test_attachments_are_kept_byte_for_byte():
    path = SAMPLES / "freeform.gridpress"
    old, book = json.loads(path.read_bytes())["project"], open_project(path, BODIES)
    assert book.book.front_matter.data == base64.b64decode(old["book"]["front_matter"]["data"])
    assert book.cover.picture.data == base64.b64decode(old["cover"]["picture"]["data"])


def test_every_command_in_its_manual_works(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(SAMPLE_WORDS, "words.csv")
    crossword = open_project(SAMPLES / "freeform.gridpress", BODIES)
    for index, name in enumerate(("monday.puz", "tuesday.ipuz")):
        suffix = Path(name).suffix
        Path(name).write_bytes(exports.write_puzzle(crossword, index, suffix[1:]).files[suffix])
    Path("interior.pdf").write_bytes(prepare(crossword).interior)
    for command in COMMANDS.strip().splitlines():
        flags = shlex.split(command)
        searches = ("words.csv" in flags or "--kind" in flags) and "--list-words" not in flags
        count = "1" if "american" in flags or "--worksheet" in flags else "2"
        result = run([*flags, *(["--puzzles", count, "--effort", "quick", "--seed", "1", "--jobs", "1"] * searches)])
        assert "no effect" not in result.output, command
    for name in ("output.pdf", "cream.pdf", "cover.pdf", "handout/puzzle-001.html", "out/puzzle-002.png"):
        assert Path(name).stat().st_size
