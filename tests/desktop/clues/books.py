"""Small books with clues, made once."""

import csv
from functools import cache

from tests.kinds.books import made, sample_entries


@cache
def listed_book():
    """Three puzzles from so short a list that they share clues."""
    return made("freeform", sample_entries()[:24], puzzles=3, words_per_puzzle=12)


@cache
def banked_book():
    return made("american", (), grid_size=7)


def rows_in(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def save_rows(path, rows, encoding="utf-8-sig", delimiter=","):
    with path.open("w", encoding=encoding, errors="replace", newline="") as file:
        csv.writer(file, delimiter=delimiter).writerows(rows)
