import json
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from desktop.core.export.publish import prepare
from generator.kinds.registry import BODIES, faults
from model.entry import Entry
from model.errors import Refusal
from model.project import Project
from model.settings.attachment import Attachment
from model.settings.book import BookSettings
from model.storage.project_file import VERSION, decode_project, encode_project, open_project, save_project

SAMPLES = Path(__file__).parent / "samples"
FIRST = SAMPLES / "version-1.gridpress"


def edited(*path, to):
    document = parent = json.loads(FIRST.read_bytes())
    for step in path[:-1]:
        parent = parent[step]
    parent[path[-1]] = to
    return json.dumps(document).encode()


def holds(whole, part):
    if isinstance(part, dict):
        return all(name in whole and holds(whole[name], value) for name, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


def test_version_1_opens_whole_and_prints():
    project = open_project(FIRST, BODIES)
    assert [puzzle.kind for puzzle in project.puzzles] == ["freeform", "british", "american", "wordsearch", "british"]
    assert [puzzle.source for puzzle in project.puzzles] == ["made"] * 4 + ["imported"]
    assert project.entries[0] == Entry(1, "otter", "Sleek river swimmer", "Pond", "easy", True, row=2)
    assert project.uses_bank and project.book.front_matter.data.startswith(b"%PDF")
    old, new = json.loads(FIRST.read_bytes())["project"], json.loads(encode_project(project))["project"]
    for was, now, puzzle in zip(old.pop("puzzles"), new["puzzles"], project.puzzles, strict=True):
        assert now["body"] == {name: was[name] for name in ("width", "height", "placements", "rows") if was[name]}
        labels = (puzzle.title, puzzle.section, puzzle.level, puzzle.locked, now.get("credits"))
        assert labels == tuple(was[name] for name in ("title", "section", "difficulty", "locked", "credits"))
        assert [word.answer for word in puzzle.left_out] == [word["answer"] for word in was["left_out"]]
    assert holds(new, old)
    assert {word.reason for word in project.puzzles[1].left_out} == {"no_fill"}
    assert prepare(project).faults == []


def test_the_newest_sample_survives_a_save_whole(tmp_path):
    """If this fails, a field was renamed or removed: see "Changing the format" in docs/project-format.md."""
    newest = SAMPLES / f"version-{VERSION}.gridpress"
    save_project(open_project(newest, BODIES), tmp_path / "again.gridpress")
    assert holds(json.loads((tmp_path / "again.gridpress").read_bytes()), json.loads(newest.read_bytes()))


def names_in(plain):
    if isinstance(plain, dict):
        return set(plain).union(*map(names_in, plain.values()))
    return set().union(*map(names_in, plain)) if isinstance(plain, list) else set()


def test_the_newest_sample_has_every_kind_and_every_field():
    sample = json.loads((SAMPLES / f"version-{VERSION}.gridpress").read_bytes())["project"]
    assert {puzzle["kind"] for puzzle in sample["puzzles"]} == set(BODIES)
    _, structs = msgspec.json.schema_components([Project, *BODIES.values()])
    assert {name for struct in structs.values() for name in struct.get("properties", ())} - names_in(sample) == set()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (edited("version", to=VERSION + 1), "newer Gridpress"),
        (b'{"format": "gridpress", "version": 99, "book": []}', "newer Gridpress"),
        (edited("format", to="other"), "format is unknown"),
        (FIRST.read_bytes()[:-200], "damaged"),
        (FIRST.read_bytes().replace(b"Sleek", b"Sl\xffek"), "damaged"),
        (FIRST.read_bytes().replace(b'"clue"', b'"clux"', 1), "clux"),
        (b'{"x":' + b"[" * 100_000, "damaged"),
        (edited("project", "entries", 1, "id", to=1), "same id"),
        (edited("project", "entries", 1, "id", to=0), "below 1"),
        (edited("project", "puzzles", 0, "placements", 0, "answer", to="OXTER"), "puzzle 1"),
        (edited("project", "puzzles", 3, "rows", to=[]), "puzzle 4"),
        (edited("project", "settings", "grid_size", to=5000), "grid_size"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_or_newer_file_is_refused_and_untouched(tmp_path, data, cause):
    path = tmp_path / "book.gridpress"
    path.write_bytes(data)
    with pytest.raises(Refusal, match=cause):
        open_project(path, BODIES)
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [data]


def test_what_can_be_put_right_in_the_window_opens_and_only_stops_the_export():
    lopsided = decode_project(edited("project", "puzzles", 0, "kind", to="american"), BODIES)
    assert faults(lopsided.puzzles[0]) and prepare(lopsided).faults[0].puzzle == 0
    unknown_trim = decode_project(edited("project", "book", "trim_size", to="9x9"), BODIES)
    assert "no paperback size" in prepare(unknown_trim).faults[0].message


def test_a_byte_order_mark_is_passed_over():
    assert decode_project(b"\xef\xbb\xbf" + FIRST.read_bytes(), BODIES) == open_project(FIRST, BODIES)


def test_text_that_is_not_unicode_does_not_stop_a_save():
    book = BookSettings(title="Café \ud83d", front_matter=Attachment("caf\udce9.pdf", b"\xff"))
    kept = replace(book, title="Café ?", front_matter=Attachment("caf?.pdf", b"\xff"))
    project = open_project(FIRST, BODIES)
    assert decode_project(encode_project(replace(project, book=book)), BODIES) == replace(project, book=kept)
