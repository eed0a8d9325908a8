import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from model.errors import Refusal
from model.storage.files import read_file, write_file, write_files


@pytest.fixture
def earlier(tmp_path):
    files = [tmp_path / "book.pdf", tmp_path / "cover.pdf"]
    for file in files:
        file.write_bytes(b"earlier")
    return files


def failing(code):
    def fail(*arguments, **options):
        raise OSError(code, os.strerror(code))

    return fail


def test_a_disk_that_fills_at_the_second_file_changes_neither(earlier, monkeypatch, tmp_path):
    steps = iter([lambda descriptor: None, failing(errno.ENOSPC)])
    monkeypatch.setattr(os, "fsync", lambda descriptor: next(steps)(descriptor))
    with pytest.raises(Refusal, match=r"cover\.pdf.*disk is full"):
        write_files(dict.fromkeys(earlier, b"new"))
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == dict.fromkeys(earlier, b"earlier")


@pytest.mark.parametrize("call", ["open", "replace"])
def test_a_file_that_is_read_only_or_held_by_a_viewer_is_explained(earlier, monkeypatch, tmp_path, call):
    with monkeypatch.context() as patch, pytest.raises(Refusal, match="read-only or open in another program"):
        patch.setattr("model.storage.files.RETRY_SECONDS", 0.1)
        patch.setattr(Path, call, failing(errno.EACCES))
        write_file(earlier[0], b"new")
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == dict.fromkeys(earlier, b"earlier")


@pytest.mark.parametrize("moment", ["os.fsync", "pathlib.Path.replace"])
def test_a_kill_in_the_middle_of_a_write_leaves_the_earlier_file(earlier, moment, pytestconfig):
    script = (
        f"import os, pathlib, sys; from model.storage.files import write_file; {moment} = lambda *_: os._exit(9);"
        "write_file(pathlib.Path(sys.argv[1]), b'new')"
    )
    assert subprocess.run([sys.executable, "-c", script, earlier[0]], cwd=pytestconfig.rootpath).returncode == 9
    assert earlier[0].read_bytes() == b"earlier"


def test_a_file_that_is_held_for_a_moment_is_replaced_all_the_same(earlier, monkeypatch):
    attempts = iter([failing(errno.EACCES), failing(errno.EACCES), os.replace])
    monkeypatch.setattr(os, "replace", lambda *paths: next(attempts)(*paths))
    write_file(earlier[0], b"new")
    assert earlier[0].read_bytes() == b"new"


def test_a_file_over_the_limit_is_refused(tmp_path):
    (tmp_path / "big.csv").write_bytes(bytes(1_000_001))
    with pytest.raises(Refusal, match="over the limit of 1 MB"):
        read_file(tmp_path / "big.csv", 1_000_000)


def test_a_later_write_clears_what_a_killed_one_left_and_nothing_else(tmp_path):
    old, running, other = (tmp_path / f".gridpress-{name}.tmp" for name in ("a" * 12, "b" * 12, "mine"))
    for file in (old, running, other):
        file.touch()
    for file in (old, other):
        os.utime(file, (0, 0))
    write_file(tmp_path / "book.pdf", b"new")
    assert set(tmp_path.iterdir()) == {running, other, tmp_path / "book.pdf"}
