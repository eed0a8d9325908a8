import errno
import os
import subprocess
import sys

import pytest

from model.errors import Refusal
from model.storage import backups
from model.storage.backups import interrupted_writes, list_backups, replace_files


@pytest.fixture
def pair(tmp_path):
    files = [tmp_path / "book.pdf", tmp_path / "cover.pdf"]
    for file in files:
        file.write_bytes(b"earlier " + file.stem.encode())
    return files


def kept(backup):
    return {file.origin: (backup.folder / file.name).read_bytes() for file in backup.files}


def test_what_is_replaced_or_removed_is_kept_with_its_origin(pair, tmp_path):
    (namesake := tmp_path / "other" / "book.pdf").parent.mkdir()
    namesake.write_bytes(b"namesake")
    before = {str(path): path.read_bytes() for path in (*pair, namesake)}
    backup = replace_files({pair[0]: b"new", namesake: b"new", tmp_path / "fresh.pdf": b"new"}, remove=[pair[1]])
    assert kept(backup) == before and list_backups() == [backup]
    assert str(backup.folder) in backup.note and not pair[1].exists()
    assert list(interrupted_writes()) == []


def test_the_same_bytes_or_a_new_file_need_no_backup(pair, tmp_path, own_home):
    assert replace_files({pair[0]: pair[0].read_bytes(), tmp_path / "fresh.pdf": b"new"}) is None
    assert list(own_home.iterdir()) == []


@pytest.mark.parametrize(
    ("limit", "value", "left"), [("MOST_BYTES", 35, 3), ("MOST_BACKUPS", 2, 2), ("MOST_BYTES", 1, 1)]
)
def test_only_our_oldest_backups_go_when_the_folder_is_full(pair, monkeypatch, limit, value, left):
    monkeypatch.setattr(backups, limit, value)
    (mine := backups.backups_folder() / "mine").mkdir(parents=True)
    for number in range(6):
        replace_files({pair[0]: b"version %02d" % number})
    versions = [kept(backup)[str(pair[0])] for backup in list_backups()]
    assert versions == [b"version 04", b"version 03", b"version 02"][:left] and mine.exists()


def test_without_a_usable_backups_folder_the_backup_goes_beside_the_file(pair, own_home):
    (own_home / "backups").write_text("in the way")
    backup = replace_files({pair[0]: b"new"})
    assert backup.folder.parent == pair[0].with_name("Gridpress backups")
    assert kept(backup) == {str(pair[0]): b"earlier book"}


def test_a_file_is_not_replaced_if_no_backup_can_be_kept(pair, own_home):
    for place in (own_home / "backups", pair[0].with_name("Gridpress backups")):
        place.write_text("in the way")
    with pytest.raises(Refusal, match="no backup"):
        replace_files({pair[0]: b"new"})
    assert pair[0].read_bytes() == b"earlier book"


def test_a_cover_that_stays_held_leaves_the_earlier_pair(pair, tmp_path, monkeypatch):
    def replace(source, target, replace=os.replace):
        if target == pair[1]:
            raise OSError(errno.EACCES, "held")
        replace(source, target)

    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    monkeypatch.setattr("model.storage.files.RETRY_SECONDS", 0)
    monkeypatch.setattr(os, "replace", replace)
    with pytest.raises(Refusal, match=r"cover\.pdf"):
        replace_files(dict.fromkeys([tmp_path / "fresh.txt", *pair], b"new"))
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
    assert list_backups() == []


def test_a_kill_between_two_renames_is_reported_once(pair, pytestconfig):
    script = (
        "import os, pathlib, sys; from model.storage.backups import replace_files;"
        "steps = iter([os.replace, lambda *_: os._exit(9)]); os.replace = lambda *paths: next(steps)(*paths);"
        "replace_files({pathlib.Path(name): b'new' for name in sys.argv[1:]})"
    )
    assert subprocess.run([sys.executable, "-c", script, *pair], cwd=pytestconfig.rootpath).returncode == 9
    assert [path.read_bytes() for path in pair] == [b"new", b"earlier cover"]
    (warning,) = interrupted_writes()
    assert "“book.pdf” and “cover.pdf”" in warning and list(interrupted_writes()) == []


def test_a_write_that_is_still_under_way_is_not_reported(pair, monkeypatch):
    heard = []
    monkeypatch.setattr(backups, "write_files", lambda files: heard.append(list(interrupted_writes())))
    replace_files({pair[0]: b"new"})
    assert heard == [[]]
