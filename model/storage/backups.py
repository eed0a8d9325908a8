"""Replaces users' files without losing what was there: the earlier ones go to a backups folder of bounded size.

Each write that replaces anything gets a subfolder, named by its date, with the earlier files and an index of where
they came from. While the files are being replaced the subfolder also holds a marker, so a marker that outlives its
process shows that the write was cut short.
"""

import contextlib
import errno
import io
import os
import shutil
import tempfile
import time
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import BinaryIO

import msgspec
from msgspec import Struct

from model.errors import Refusal
from model.storage.files import data_folder, real_path, remove_file, write_files
from model.text.phrasing import listed

MOST_BYTES = 500_000_000
MOST_BACKUPS = 200
INDEX = "gridpress-backup.json"
UNFINISHED = "unfinished-write"  # holds the id of the process that is writing
SPARE_FOLDER = "Gridpress backups"  # beside the files, where the usual folder cannot be written


class KeptFile(Struct, frozen=True):
    name: str  # in the backup's folder
    origin: str  # the path that it had
    size: int


class _Index(Struct, frozen=True):
    time: float
    files: tuple[KeptFile, ...]


class Backup(Struct, frozen=True):
    """The files that one write replaced or removed."""

    folder: Path
    time: float
    files: tuple[KeptFile, ...]

    @property
    def names(self) -> str:
        return listed([f"“{Path(file.origin).name}”" for file in self.files], most=4)

    @property
    def note(self) -> str:
        return f"The earlier {self.names} {'are' if self.files[1:] else 'is'} kept in {self.folder}."


def backups_folder() -> Path:
    return data_folder() / "backups"


def is_backup(path: Path) -> bool:
    path = real_path(path)
    return path.is_relative_to(real_path(backups_folder())) or path.parent.parent.name == SPARE_FOLDER


def replace_files(files: Mapping[Path, bytes], remove: Collection[Path] = ()) -> Backup | None:
    """Write `files` and delete `remove`, all or none. Returns the backup, or None if nothing needed one."""
    changing = [path for path, data in files.items() if _would_lose(path, data)]
    new = [path for path in files if not os.path.lexists(path)]
    backup = _back_up([*changing, *remove]) if changing or remove else None
    try:
        write_files(files)
        for path in remove:
            remove_file(path)
    except BaseException:
        with contextlib.suppress(OSError, Refusal):  # the marker then stays, and the next run says so
            _roll_back(backup, [*changing, *remove], new)
        raise
    if backup:
        remove_file(backup.folder / UNFINISHED)
        _prune(backup)
    return backup


def list_backups(folder: Path | None = None) -> list[Backup]:
    """Newest first. Anything else in the folder is not ours, and is never touched."""
    backups = []
    for index_path in _found(folder or backups_folder(), INDEX):
        with contextlib.suppress(OSError, msgspec.DecodeError):
            index = msgspec.json.decode(index_path.read_bytes(), type=_Index)
            backups.append(Backup(index_path.parent, index.time, index.files))
    return sorted(backups, key=lambda backup: backup.time, reverse=True)


def backups_near(folders: Collection[Path]) -> list[Backup]:
    """Those in the usual place, and any that had to be kept in these folders of the user's. Newest first."""
    places = {backups_folder(), *(real_path(folder) / SPARE_FOLDER for folder in folders)}
    return sorted((each for place in places for each in list_backups(place)), key=lambda each: each.time, reverse=True)


def interrupted_writes(beside: Path | None = None) -> Iterator[str]:
    """A warning, given once, for each write that a kill or a power cut ended. `beside` is a folder in use."""
    for folder in (backups_folder(), *([beside / SPARE_FOLDER] if beside else [])):
        cut_short = {marker.parent for marker in _found(folder, UNFINISHED) if _is_abandoned(marker)}
        for backup in list_backups(folder) if cut_short else ():
            if backup.folder in cut_short:
                remove_file(backup.folder / UNFINISHED)
                yield (
                    f"Gridpress was stopped while it replaced {backup.names} in {Path(backup.files[0].origin).parent}."
                    " New and earlier files may be mixed there, such as an interior and a cover that do not belong"
                    f" together; export again before you upload them. The earlier ones are kept in {backup.folder}."
                )


def _found(folder: Path, name: str) -> list[Path]:
    try:
        return list(folder.glob(f"*/{name}"))
    except OSError:
        return []


def _is_abandoned(marker: Path) -> bool:
    import psutil

    try:
        writer = psutil.Process(int(marker.read_text()))
        return writer.create_time() > marker.stat().st_mtime + 1  # a later process has been given its id
    except (psutil.NoSuchProcess, ValueError):
        return True
    except (psutil.Error, OSError):  # it has just finished, or we may not ask
        return False


def _would_lose(path: Path, data: bytes) -> bool:
    try:
        size = path.stat().st_size
        return path.is_file() and size > 0 and (size != len(data) or path.read_bytes() != data)
    except OSError:  # nothing is there, or the write will explain what is wrong
        return False


def _back_up(paths: Sequence[Path]) -> Backup:
    with contextlib.suppress(OSError):
        return _copy_into(backups_folder(), paths)
    spare = real_path(paths[0]).parent / SPARE_FOLDER
    try:
        return _copy_into(spare, paths)
    except OSError as error:
        with contextlib.suppress(OSError):
            spare.rmdir()  # only if it is empty
        cause = "the disk is full" if error.errno == errno.ENOSPC else str(error.strerror).lower()
        raise Refusal(
            f"“{paths[0]}” was not replaced, because no backup of it could be kept ({cause}); "
            "free some space, or choose another name."
        ) from None


def _copy_into(backups: Path, paths: Sequence[Path]) -> Backup:
    backups.mkdir(parents=True, exist_ok=True)
    folder = Path(tempfile.mkdtemp(prefix=time.strftime("%Y-%m-%d_%H.%M.%S_"), dir=backups))
    try:
        kept = []
        for number, path in enumerate(paths, 1):
            copy = folder / path.name
            if copy.exists() or path.name in (INDEX, UNFINISHED):
                copy = folder / f"{number}-{path.name}"
            with path.open("rb") as earlier:
                _write_to_disk(copy, earlier)
            kept.append(
                KeptFile(_as_text(copy.name), _as_text(real_path(path.parent) / path.name), copy.stat().st_size)
            )
        index = _Index(time.time(), tuple(kept))
        _write_to_disk(folder / INDEX, io.BytesIO(msgspec.json.format(msgspec.json.encode(index))))
        (folder / UNFINISHED).write_text(str(os.getpid()))
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    return Backup(folder, index.time, index.files)


def _write_to_disk(path: Path, source: BinaryIO) -> None:
    """Copy into a new file, and wait until it would survive a power cut."""
    with path.open("xb") as file:
        shutil.copyfileobj(source, file)
        file.flush()
        os.fsync(file.fileno())


def _as_text(path: Path | str) -> str:
    """A name that is not valid Unicode could not go into JSON."""
    return str(path).encode(errors="replace").decode()


def _roll_back(backup: Backup | None, kept: Sequence[Path], new: Sequence[Path]) -> None:
    for path in filter(os.path.lexists, new):
        remove_file(path)
    if backup:
        for path, file in zip(kept, backup.files, strict=True):
            earlier = (backup.folder / file.name).read_bytes()
            if not path.exists() or _would_lose(path, earlier):
                write_files({path: earlier})
        shutil.rmtree(backup.folder)


def _prune(newest: Backup) -> None:
    """Delete the oldest backups beyond the limits. The newest stays, however large it is."""
    total = 0
    for number, backup in enumerate(list_backups(newest.folder.parent), 1):
        total += sum(file.size for file in backup.files)
        if (total > MOST_BYTES or number > MOST_BACKUPS) and backup.folder != newest.folder:
            shutil.rmtree(backup.folder, ignore_errors=True)
