"""Recovery copies of unsaved work. Each has a lock, so a copy whose lock is free was left by a crash."""

import datetime
import logging
import secrets
from pathlib import Path

import msgspec
from msgspec import Struct
from PySide6.QtCore import QLockFile

from model.errors import Refusal
from model.project import Project
from model.storage.files import data_folder, make_folder, write_files
from model.storage.project_file import SUFFIX, encode_project


class Origin(Struct, frozen=True):
    """The file that a book came from, and a digest of what it held then."""

    path: str = ""
    digest: str = ""


class RecoveryCopy:
    """An ordinary project file, which can also be opened by hand, with its origin beside it."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or _folder() / f"{secrets.token_hex(8)}{SUFFIX}"
        self._origin_path = self.path.with_suffix(".origin")
        self._lock = QLockFile(str(self.path.with_suffix(".lock")))
        self._lock.setStaleLockTime(0)  # stale only once its process has gone, however old

    def claim(self) -> bool:
        return self._lock.isLocked() or self._lock.tryLock(0)

    def release(self) -> None:
        self._lock.unlock()

    def write(self, project: Project, origin: Origin) -> None:
        make_folder(self.path.parent)
        if not self.claim():
            raise Refusal(f"“{self.path.parent}” cannot be written.")
        write_files({self._origin_path: msgspec.json.encode(origin), self.path: encode_project(project)})

    def origin(self) -> Origin:
        try:
            return msgspec.json.decode(self._origin_path.read_bytes(), type=Origin)
        except (OSError, msgspec.DecodeError):
            return Origin()

    def written(self) -> datetime.datetime:
        return datetime.datetime.fromtimestamp(self.path.stat().st_mtime)

    def discard(self) -> None:
        try:
            self.path.unlink(missing_ok=True)
            self._origin_path.unlink(missing_ok=True)
        except OSError:
            logging.exception("A recovery copy could not be removed")
        self.release()

    def set_aside(self) -> Path:
        """Keep a copy that cannot be read, but stop offering it."""
        kept = self.path.replace(self.path.with_suffix(".unreadable"))
        self.discard()
        return kept


def abandoned_copies() -> list[RecoveryCopy]:
    """The copies left by a crash, newest first. They are locked, so that no other Gridpress offers them too."""
    copies = [RecoveryCopy(path) for path in _folder().glob(f"*{SUFFIX}")]
    return sorted((copy for copy in copies if copy.claim() and copy.path.exists()), key=RecoveryCopy.written)[::-1]


def _folder() -> Path:
    return data_folder() / "recovery"
