"""The reworded clues and banned words that the user keeps for later books, in a file of the data folder."""

import codecs
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from model.clue_change import ClueChange, own_wordings
from model.errors import Refusal
from model.project import Project
from model.storage.files import data_folder, make_folder, read_file, write_file
from model.text.phrasing import counted

LARGEST_FILE = 50_000_000


class Kept(Struct, frozen=True):
    clues: tuple[ClueChange, ...] = ()  # each from a built-in clue to the user's wording
    banned: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.clues or self.banned)

    def __str__(self) -> str:
        counts = ((len(self.clues), "reworded clue"), (len(self.banned), "banned word"))
        return " and ".join(counted(count, noun) for count, noun in counts if count) or "nothing"

    def joined(self, newer: "Kept") -> "Kept":
        return Kept(_latest((*self.clues, *newer.clues)), tuple(sorted({*self.banned, *newer.banned})))

    def without(self, other: "Kept") -> "Kept":
        clues = set(other.clues)
        return Kept(tuple(c for c in self.clues if c not in clues), tuple(sorted({*self.banned} - {*other.banned})))


def _latest(changes: tuple[ClueChange, ...]) -> tuple[ClueChange, ...]:
    return tuple(ClueChange(answer, old, new, old) for (answer, old), new in sorted(own_wordings(changes).items()))


def worth_keeping(project: Project) -> Kept:
    return Kept(_latest(project.clue_changes), project.banned)


def with_kept(project: Project, kept: Kept) -> Project:
    """The book's own wording of a clue wins."""
    new = kept.without(worth_keeping(project))
    banned = tuple(sorted({*project.banned, *kept.banned}))
    return replace(project, clue_changes=(*new.clues, *project.clue_changes), banned=banned) if new else project


def kept_file() -> Path:
    return data_folder() / "kept.json"


def read_kept() -> Kept:
    if not kept_file().exists():
        return Kept()
    data = read_file(kept_file(), LARGEST_FILE).removeprefix(codecs.BOM_UTF8)  # as Notepad may leave it
    try:
        return msgspec.json.decode(data, type=Kept)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise Refusal(f"The file of kept clues and words is damaged; mend or delete “{kept_file()}”.") from None


def save_kept(kept: Kept) -> None:
    make_folder(data_folder())
    write_file(kept_file(), msgspec.json.format(msgspec.json.encode(kept)))
