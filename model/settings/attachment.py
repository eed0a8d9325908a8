"""A user's own file, held inside the project so that moving the original loses nothing."""

from pathlib import Path

from msgspec import Struct

from model.storage.files import read_file

LARGEST_ATTACHMENT = 100_000_000


class Attachment(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    data: bytes


def attach(path: Path) -> Attachment:
    return Attachment(path.name, read_file(path, LARGEST_ATTACHMENT))
