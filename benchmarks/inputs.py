"""Word lists and books that nobody tuned to: they are drawn by seed from the clue bank."""

import csv
from collections.abc import Sequence
from pathlib import Path
from random import Random

from msgspec import Struct

from generator.book.making import generate
from model.entry import DIFFICULTIES, Entry
from model.exporters.word_list import save_word_list
from model.library import themes_in
from model.project import Project
from model.puzzle import Puzzle
from model.settings.puzzles import PuzzleSettings
from model.words import bank
from model.workers import Workers

FIRST_KINDS = ("freeform", "wordsearch", "british", "american")  # which every release has
SLOW_KINDS = ("british", "american", "fillin", "codeword", "arrowword")  # whose every square is filled by a search
LIST_FILES = {"CSV": "long.csv", "numbered text": "long.txt", "xlsx": "long.xlsx"}
GRID, TRIM = 15, "8x10"  # a trim that may have KDP's greatest number of pages
CATEGORIES = 20


class Job(Struct, frozen=True):
    """How much work there is, and the folder of its files."""

    folder: Path
    seed: int
    times: int  # the usual size

    @property
    def rows(self) -> int:
        return 5000 * self.times

    @property
    def imported_rows(self) -> int:
        return 10_000 * self.times

    @property
    def few(self) -> int:
        """The number of puzzles for what is slow for each: filled grids and pictures."""
        return 3 * self.times

    @property
    def many(self) -> int:
        return 40 * self.times

    @property
    def themes(self) -> list[str]:
        """Names from the library."""
        names = sorted({theme.name for theme in themes_in("en-US")})
        return Random(self.seed).sample(names, self.many // 2)

    @property
    def corrections(self) -> Path:
        return self.folder / "corrections.xlsx"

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

    def write_lists(self) -> None:
        rng = Random(self.seed)
        self.folder.mkdir(parents=True)
        save_word_list(Project(tuple(drawn(self.rows, rng))), self.words)
        entries = drawn(self.imported_rows, rng)
        with (self.folder / "long.csv").open("w", encoding="utf-8", newline="") as file:  # no header to go by
            csv.writer(file).writerows((e.word, e.clue, e.category, e.difficulty) for e in entries)
        (self.folder / "long.txt").write_text("".join(f"{e.id}. {e.word} - {e.clue}\n" for e in entries), "utf-8")
        save_word_list(Project(tuple(entries)), self.folder / "long.xlsx")


def drawn(count: int, rng: Random) -> tuple[Entry, ...]:
    """Words of 3 to 12 letters. Once the bank runs out they come round again, in other categories."""
    banked = [word for length in range(3, 13) for word in bank.words_of_length(length).values()]
    words = rng.sample(banked, min(count, len(banked)))
    entries = []
    for index in range(count):
        turn, place = divmod(index, len(words))
        word, category = words[place], f"Theme {(place + turn) % CATEGORIES + 1}"
        clue = word.clues[turn % len(word.clues)]
        entries.append(Entry(index + 1, word.word, clue, category, DIFFICULTIES[index % len(DIFFICULTIES)]))
    return tuple(entries)


def made(entries: Sequence[Entry], settings: PuzzleSettings) -> tuple[Puzzle, ...]:
    """In this process, so that its CPU time is the whole cost."""
    return generate(Project(tuple(entries), settings=settings), Workers(0)).project.puzzles
