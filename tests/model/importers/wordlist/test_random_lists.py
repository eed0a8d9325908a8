"""Random lists in random shapes read back as written, and damaged files end in a reading or a refusal."""

import contextlib
import csv
import io
from pathlib import Path
from random import Random

import pytest

import resources
from generator.kinds.registry import BODIES
from model.errors import Refusal
from model.importers.wordlist.reader import read_sources
from model.importers.wordlist.sources import Source, content_of
from model.storage.project_file import decode_project, encode_project
from tests.support import POND, drawn_project

with (resources.FOLDER / "sample_words.csv").open(encoding="utf-8-sig", newline="") as file:
    POOL = [(row["word"], row["clue"]) for row in csv.DictReader(file)]
TAILS = [", say", "; also a verb", ": see above", " - or not", ' ("so-called")', "?", " (2,3)", " in a café"]
HEADERS = [("word", "clue"), ("ANSWER", "HINT"), ("Term", "Definition"), ("Solution", "Question"), ("Wort", "Hinweis")]
SPLINTERS = [
    b'"',
    b",",
    b"\n",
    b"\r",
    b"\t",
    b"#",
    b"|",
    b" - ",
    b":",
    b"\0",
    b"\xff",
    b"-1",
    b"9" * 30,
    b"null",
    b"[",
    b"{",
    b" ",
    b"**",
]


def random_list(rng):
    case = rng.choice([str.upper, str.lower, str.title, str])
    chosen = rng.sample(POOL, rng.choice([3, 5, 8, 20, 60]))
    rows = [(case(word), clue + rng.choice(TAILS) * (rng.random() < 0.2)) for word, clue in chosen]
    lines = rng.choice([exported, typed])(rng, rows)
    for _ in range(rng.randrange(3)):
        lines.insert(rng.randint(0, len(lines)), rng.choice(["", "# a note, to self"]))
    lines = rng.choice([[], [], ["My puzzle book", ""], ["Words for week 3"]]) + lines
    text = rng.choice(["\n", "\r\n", "\r"]).join(lines) + rng.choice(["", "\n"])
    return rows, text.encode(rng.choice(["utf-8", "utf-8-sig", "utf-16"]))


def exported(rng, rows):
    word, clue = rng.choice(HEADERS)
    columns = [[word, *(row[0] for row in rows)], [clue, *(row[1] for row in rows)]]
    extras = [
        ["No.", *range(1, len(rows) + 1)],
        ["Level", *(rng.choice(["easy", "Hard", "M"]) for _ in rows)],
        ["Added", *(f"2024-03-{rng.randint(10, 28)}" for _ in rows)],
        ["Topic", *(["Nature"] * len(rows))],
        [""] * (len(rows) + 1),
    ]
    columns += rng.sample(extras, rng.randrange(4))
    rng.shuffle(columns)
    text = io.StringIO()
    writer = csv.writer(text, delimiter=rng.choice(",;\t|"), quoting=rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]))
    writer.writerows(list(zip(*columns, strict=True))[rng.randrange(2) :])
    return text.getvalue().splitlines()


def typed(rng, rows):
    mark = rng.choice([",", ", ", ";", "\t", " | ", ":", ": ", " - ", " – ", " = ", "    "])
    start = rng.choice(["", "", "{}. ", "{}) ", "• ", "- "])
    order = rng.choice([1, 1, 1, -1])
    return [start.format(number) + mark.join(row[::order]) for number, row in enumerate(rows, 1)]


def read_bytes(data):
    return read_sources([Source("The list", content_of(data, "The list"))])


def misread(seed):
    rows, data = random_list(Random(seed))
    reading = read_bytes(data)
    return reading.doubt or [(entry.word, entry.clue) for entry in reading.entries] != rows


def test_random_lists_in_random_shapes():
    assert [random_list(Random(seed))[1] for seed in range(200) if misread(seed)] == []


def mutated(rng, data):
    data = bytearray(data)
    for _ in range(rng.choice([1, 1, 2, 5, 20])):
        at, size = rng.randint(0, len(data)), rng.choice([0, 1, 1, 4, 40])
        data[at : at + size] = rng.choice([b"", rng.randbytes(size), rng.choice(SPLINTERS), data[at : at + size] * 9])
    return bytes(data)


@pytest.mark.parametrize(
    "path", sorted((Path(__file__).parent / "samples").glob("*.[ct][sx][vt]")), ids=lambda p: p.name
)
def test_a_damaged_list_is_read_or_refused(path):
    rng, read = Random(path.name), 0
    for _ in range(40):
        with contextlib.suppress(Refusal):
            read += bool(read_bytes(mutated(rng, path.read_bytes())).entries)
    assert read


def test_a_damaged_book_is_opened_or_refused():
    rng, data, refused = Random(1), encode_project(drawn_project(POND)), 0
    for _ in range(1500):
        try:
            decode_project(mutated(rng, data), BODIES)
        except Refusal:
            refused += 1
    assert 0 < refused < 1500
