"""Word lists and books that nobody tuned to: they are drawn by seed from the clue bank."""

import csv
from collections.abc import Sequence
from random import Random

from benchmarks.job import Job
from generator.book.making import generate
from model.entry import DIFFICULTIES, Entry
from model.exporters.word_list import save_word_list
from model.library import themes_in
from model.project import Project
from model.puzzle import Puzzle
from model.settings.puzzles import PuzzleSettings
from model.words import bank
from model.workers import Workers

CATEGORIES = 20


def write_lists(job: Job) -> None:
    rng = Random(job.seed)
    job.folder.mkdir(parents=True)
    save_word_list(Project(tuple(drawn(job.rows, rng))), job.words)
    entries = drawn(job.imported_rows, rng)
    with (job.folder / "long.csv").open("w", encoding="utf-8", newline="") as file:  # no header to go by
        csv.writer(file).writerows((e.word, e.clue, e.category, e.difficulty) for e in entries)
    (job.folder / "long.txt").write_text("".join(f"{e.id}. {e.word} - {e.clue}\n" for e in entries), "utf-8")
    save_word_list(Project(tuple(entries)), job.folder / "long.xlsx")


def theme_names(job: Job) -> list[str]:
    names = sorted({theme.name for theme in themes_in("en-US")})
    return Random(job.seed).sample(names, job.many // 2)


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
