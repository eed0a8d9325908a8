"""A damaged file is read or refused, and nothing else. Set GRIDPRESS_MUTATIONS to try more of them."""

import contextlib
import json
import os
from random import Random

import pytest

from desktop.core.kept import Kept, kept_file, read_kept
from desktop.core.opening import read_book
from generator.kinds.settings import checked_values
from model.errors import Refusal
from model.importers.wordlist.reader import read_word_list
from tests.desktop.fuzzing import ROWS, SAMPLES, as_file, damaged, formats, read_project
from tests.model.importers.wordlist.documents import docx, zipped

MUTATIONS = int(os.environ.get("GRIDPRESS_MUTATIONS", 40))
FORMATS = formats()
SLOW_FORMATS = ("xlsx", "xls", "ods", "docx")  # each file may start a process


@pytest.mark.parametrize("name", FORMATS)
def test_nothing_but_a_refusal_comes_of_a_damaged_file(name, tmp_path):
    (read, files), rng, path = FORMATS[name], Random(name), tmp_path / "file"
    for data in files:
        path.write_bytes(data)
        read(path)
    for _ in range(MUTATIONS // 10 if name in SLOW_FORMATS else MUTATIONS):
        path.write_bytes(damaged(rng.choice(files), rng))
        with contextlib.suppress(Refusal):
            read(path)


@pytest.mark.parametrize(
    "data",
    [
        docx("<w:p>" + "<w:r>" * 3000 + "</w:r>" * 3000 + "</w:p>"),
        docx(f'<w:tbl><w:tr><w:tc><w:tcPr><w:gridSpan w:val="{"9" * 5000}"/></w:tcPr></w:tc></w:tr></w:tbl>'),
        zipped({"word/document.xml": '<?xml version="1.0" encoding="unknown"?><a/>'}),
        zipped({"xl/styles.xml": '<?xml version="1.0" encoding="unknown"?><a/>'}),
        as_file(ROWS, ".xlsx")[:200] + as_file(ROWS, ".xlsx")[900:],
    ],
    ids=["endless nesting", "endless span", "encoding", "workbook's encoding", "piece missing"],
)
def test_a_damaged_document_or_workbook_is_refused(data, tmp_path):
    (tmp_path / "list").write_bytes(data)
    with pytest.raises(Refusal, match=r"damaged Word document|not a sound spreadsheet"):
        read_word_list(tmp_path / "list")


@pytest.mark.parametrize("size", ["9" * 5000 + "x9", "9\udcff"], ids=["endless", "not text"])
def test_a_size_that_is_no_number_is_refused(size):
    with pytest.raises(Refusal, match="Grid size must be"):
        checked_values({"grid_size": size})


def test_the_kept_clues_may_be_saved_by_notepad_and_are_refused_if_damaged():
    kept_file().write_bytes(b'\xef\xbb\xbf{"banned": ["ETUI"]}')
    assert read_kept() == Kept(banned=("ETUI",))
    kept_file().write_bytes(b'{"x":' + b"[" * 100_000)
    with pytest.raises(Refusal, match="damaged"):
        read_kept()


def test_a_book_shows_whatever_its_page_size_and_a_part_has_only_settings_that_a_part_can_have(tmp_path):
    file, path = json.loads((SAMPLES / "version-2.gridpress").read_bytes()), tmp_path / "book.gridpress"
    file["project"]["book"]["trim_size"] = "letter"
    path.write_text(json.dumps(file))
    read_project(path)
    file["project"]["parts"][0]["settings"]["options"] = 1
    path.write_text(json.dumps(file))
    with pytest.raises(Refusal, match="a part cannot have its own options"):
        read_book(path)
