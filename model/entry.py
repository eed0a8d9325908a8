"""One row of a word list."""

from typing import Literal

from msgspec import Struct

from model.language import phrase
from model.text.italics import Italics

Difficulty = Literal["easy", "medium", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = ("easy", "medium", "hard")
LEVEL_NAMES: dict[Difficulty, str] = {"easy": phrase("Easy"), "medium": phrase("Medium"), "hard": phrase("Hard")}
Origin = Literal["user", "bank", "library"]  # who wrote a clue; all but the user's are model-written


class Entry(Struct, frozen=True, omit_defaults=True, gc=False, forbid_unknown_fields=True):
    """Word and clue stay as typed; model.words.answers derives what goes in the grid."""

    id: int  # unique in the project and unchanged by edits; 0 for an entry that a puzzle holds itself
    word: str
    clue: str = ""
    category: str = ""
    difficulty: Difficulty | None = None
    must_use: bool = False
    origin: Origin = "user"
    row: int = 0  # in the file that it came from; 0 if typed in
    picture: str = ""  # see model/art/pictures.py
    italics: Italics = ()  # in the clue; only a puzzle file gives it any

    @property
    def is_clued(self) -> bool:
        """A picture is clue enough."""
        return bool(self.picture or self.clue.strip())
