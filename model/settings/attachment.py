"""A user's own file, held inside the project so that moving the original loses nothing."""

from msgspec import Struct


class Attachment(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    data: bytes
