"""Remembers which interior each exported cover was made for, so that a mismatched pair never goes unmentioned."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

import msgspec
from msgspec import Struct

from model.errors import Refusal
from model.storage.files import data_folder, digest_of, make_folder, real_path, write_file

MOST_REMEMBERED = 200


class _Pair(Struct, frozen=True):
    interior: str
    interior_digest: str
    cover: str
    cover_digest: str


def cover_beside(interior: Path) -> Path:
    """The name that the window gives to an interior's cover."""
    return interior.with_name(f"{interior.stem.removesuffix('-interior')}-cover.pdf")


def mismatch_warnings(interior: Path, pages: bytes, cover: Path | None) -> Iterator[str]:
    """Warn of each interior and cover that this export will part. Call it before the files are written."""
    interior, cover, digest = real_path(interior), cover and real_path(cover), digest_of(pages)
    pairs = _remembered()
    stale = []
    for pair in pairs:
        its_interior, its_cover = Path(pair.interior), Path(pair.cover)
        if its_interior == interior and its_cover != cover:
            if pair.interior_digest != digest and _digest_at(its_cover) == pair.cover_digest:
                stale.append(its_cover)
        elif its_cover == cover and its_interior != interior and _digest_at(its_interior) not in (None, digest):
            yield f"“{its_cover.name}” now belongs to “{interior.name}”, and no longer to “{pair.interior}”."
    usual = cover_beside(interior)  # it may date from before covers were remembered
    is_unknown = usual != cover and all(Path(pair.cover) != usual for pair in pairs)
    if is_unknown and _digest_at(usual) and _digest_at(interior) not in (None, digest):
        stale.append(usual)
    for path in stale:
        yield (
            f"“{path.name}” is the cover of an earlier export, so its title and spine may not match "
            f"“{interior.name}”; export the cover again before you upload them."
        )


def remember_pair(interior: Path, pages: bytes, cover: Path, wrap: bytes) -> None:
    pair = _Pair(str(real_path(interior)), digest_of(pages), str(real_path(cover)), digest_of(wrap))
    others = [other for other in _remembered() if other.cover != pair.cover]
    with contextlib.suppress(Refusal, UnicodeError):  # the export itself has succeeded
        make_folder(data_folder())
        write_file(_record_path(), msgspec.json.encode([pair, *others][:MOST_REMEMBERED]))


def _record_path() -> Path:
    return data_folder() / "covers.json"


def _remembered() -> list[_Pair]:
    try:
        return msgspec.json.decode(_record_path().read_bytes(), type=list[_Pair])
    except (OSError, msgspec.DecodeError):
        return []


def _digest_at(path: Path) -> str | None:
    try:
        return digest_of(path.read_bytes())
    except OSError:
        return None
