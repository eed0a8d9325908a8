"""The size of the work. The window's stories import this, so it loads nothing that the window would not."""

from pathlib import Path

from msgspec import Struct

from model.settings.puzzles import PuzzleSettings

FIRST_KINDS = ("freeform", "wordsearch", "british", "american")  # which every release has
SLOW_KINDS = ("british", "american", "fillin", "codeword", "arrowword")  # whose every square is filled by a search
LIST_FILES = {"CSV": "long.csv", "numbered text": "long.txt", "xlsx": "long.xlsx"}
GRID, TRIM = 15, "8x10"  # a trim that may have KDP's greatest number of pages


class Job(Struct, frozen=True):
    """How much work there is, and the folder of its files."""

    folder: Path
    seed: int
    times: int  # the usual size
    usual_few: int = 3

    @property
    def rows(self) -> int:
        return 5000 * self.times

    @property
    def imported_rows(self) -> int:
        return 10_000 * self.times

    @property
    def few(self) -> int:
        """The number of puzzles for what is slow for each: filled grids and pictures."""
        return self.usual_few * self.times

    @property
    def many(self) -> int:
        return 40 * self.times

    @property
    def words(self) -> Path:
        return self.folder / "words.csv"

    def book(self, name: str) -> Path:
        return self.folder / f"{name}.gridpress"

    def settings(self, kind: str) -> PuzzleSettings:
        count = self.few if kind in SLOW_KINDS else self.many
        if kind == "cryptogram":  # the built-in sentences would run out
            count //= 2
        return PuzzleSettings(kind, count, GRID if kind in FIRST_KINDS else "standard", effort="quick", seed=self.seed)
