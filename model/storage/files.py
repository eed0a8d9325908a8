"""Reading and writing users' files: plain messages, and never half a file."""

import contextlib
import errno
import hashlib
import os
import secrets
import shutil
import time
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from model.errors import Refusal
from model.settings.attachment import Attachment

LARGEST_ATTACHMENT = 100_000_000
TEMPORARY = ".gridpress-{}.tmp"
ABANDONED_SECONDS = 3600  # no write takes this long
RETRY_SECONDS, RETRY_PAUSE_SECONDS = 2, 0.05


def data_folder() -> Path:
    """Where Gridpress keeps its own files: backups, recovery copies, preferences and the log."""
    import platformdirs

    return Path(os.environ.get("GRIDPRESS_HOME") or platformdirs.user_data_dir("Gridpress", appauthor=False))


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def read_file(path: Path, most_bytes: int) -> bytes:
    try:
        if path.is_dir():
            raise Refusal(f"“{path}” is a folder; choose a file inside it.")
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size  # 0 for a pipe
            data = b"" if size > most_bytes else file.read((size or most_bytes) + 1)
    except FileNotFoundError:
        raise Refusal(f"“{path}” does not exist; check its name and folder.") from None
    except OSError as error:
        raise Refusal(f"“{path}” cannot be read ({error.strerror}); close it in other programs or copy it.") from None
    if max(size, len(data)) > most_bytes:
        raise Refusal(f"“{path.name}” is over the limit of {most_bytes // 1_000_000} MB; use a smaller file.")
    if not data:
        raise Refusal(f"“{path.name}” is empty; choose a file with something in it.")
    return data


def check_writable(path: Path) -> None:
    """Refuse now, before any long work, a path that cannot be written later."""
    with _explained(path):
        _retry_while_held(_stage(real_path(path), b"").unlink)


def write_file(path: Path, data: bytes) -> None:
    write_files({path: data})


def write_files(files: Mapping[Path, bytes]) -> None:
    """No file is replaced until all are whole on the disk, so a full disk leaves the earlier ones as they were.

    It keeps no backup: for a file that the user has named, call `backups.replace_files`.
    """
    for folder in {real_path(path).parent for path in files}:
        _clear_abandoned(folder)
    staged: dict[Path, Path] = {}
    try:
        for path, data in files.items():
            with _explained(path):
                staged[path] = _stage(real_path(path), data)
        for path, temporary in staged.items():
            with _explained(path):
                _retry_while_held(temporary.replace, real_path(path))
    finally:
        for temporary in staged.values():
            with contextlib.suppress(OSError):  # still held; a later write clears it
                temporary.unlink(missing_ok=True)


def remove_file(path: Path) -> None:
    with _explained(path):
        _retry_while_held(path.unlink, missing_ok=True)


def make_folder(path: Path) -> None:
    with _explained(path):
        path.mkdir(parents=True, exist_ok=True)


def real_path(path: Path) -> Path:
    """The path with its links followed. Path.resolve raises RuntimeError at a loop of links before Python 3.13."""
    return Path(os.path.realpath(path))


def _retry_while_held(action: Callable[..., object], *arguments: object, **options: object) -> None:
    """On Windows, antivirus and sync programs hold a new file for a moment, and it cannot be renamed or deleted."""
    with contextlib.suppress(PermissionError):  # the usual case is spared the time that tenacity takes to load
        action(*arguments, **options)
        return
    import tenacity

    tenacity.Retrying(
        retry=tenacity.retry_if_exception_type(PermissionError),
        wait=tenacity.wait_fixed(RETRY_PAUSE_SECONDS),
        stop=tenacity.stop_after_delay(RETRY_SECONDS),
        reraise=True,
    )(action, *arguments, **options)


def _clear_abandoned(folder: Path) -> None:
    """Delete the temporary files of writes that a kill or a power cut ended."""
    with contextlib.suppress(OSError):
        for temporary in folder.glob(TEMPORARY.format("[0-9a-f]" * 12)):
            if time.time() - temporary.stat().st_mtime > ABANDONED_SECONDS:
                temporary.unlink()


def _stage(path: Path, data: bytes) -> Path:
    """Write the data to a temporary file beside `path`, and return that file."""
    if path.exists():
        if not path.is_file():
            raise Refusal(f"“{path}” is not a file; give a file's name.")
        path.open("r+b").close()  # fails if it is read-only, or if a viewer on Windows holds it
    temporary = path.with_name(TEMPORARY.format(secrets.token_hex(6)))
    file = temporary.open("xb")
    try:
        with file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with contextlib.suppress(OSError):  # a new file, or a disk without permissions
            shutil.copymode(path, temporary)
    except BaseException:
        temporary.unlink()
        raise
    return temporary


@contextlib.contextmanager
def _explained(path: Path) -> Iterator[None]:
    """Turn the system's error about this path into a Refusal with a remedy."""
    try:
        yield
    except OSError as error:
        remedies: dict[int | None, str] = {
            errno.ENOSPC: "the disk is full; free some space or choose another disk",
            errno.ENOENT: "its folder does not exist; create the folder or choose another",
            errno.EEXIST: "a file has the folder's name; choose another name",
            errno.EACCES: "it is read-only or open in another program; close it there or choose another place",
        }
        if error.errno in (errno.EACCES, errno.EROFS) and not os.access(path.parent, os.W_OK):
            remedies[error.errno] = "its folder is read-only; choose another folder"
        remedy = remedies.get(error.errno, f"{str(error.strerror).lower()}; choose another name or place")
        raise Refusal(f"“{path}” cannot be written: {remedy}.") from None


def attach(path: Path) -> Attachment:
    return Attachment(path.name, read_file(path, LARGEST_ATTACHMENT))
