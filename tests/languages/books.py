import json
from pathlib import Path

from pypdf import PdfReader

from model.entry import Entry
from tests.desktop.cli.running import run

SPANISH, GERMAN = (Path(__file__).with_name(name).as_posix() for name in ("spanish.csv", "german.csv"))
QUICK = "--effort quick --seed 1 --jobs 1 --puzzles 1"


def entries(text):
    """From 'word: clue, word: clue'."""
    rows = (row.partition(":") for row in text.split(","))
    return tuple(Entry(number, word.strip(), clue.strip()) for number, (word, _, clue) in enumerate(rows, 1))


def answers(flags):
    return [json.loads(line)["answer"] for line in run(f"{flags} --list-words").stdout.splitlines()]


def text_of(pdf):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(pdf).pages).split())
