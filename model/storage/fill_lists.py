"""The words of a book's fill lists.

A list may be far larger than its book, so the book holds only a `FillList`. The words are in a tidied copy in
Gridpress's own folder, with a line for each entry: the word, its score and its clue, between tabs. Puzzles hold their
own words and clues, so that only making and filling need the copy.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from statistics import median_low

from msgspec import Struct

from model.errors import Refusal
from model.settings.fill_list import FillList
from model.storage.files import data_folder, digest_of, make_folder, read_file, write_file
from model.words.answers import Spelling, answer_of
from model.words.rude import offensive_answers

LARGEST_FILE = 120_000_000
USUAL_SCORE = 50  # constructors give this to a sound, ordinary word


class ListedWord(Struct, gc=False):
    word: str  # as typed
    score: int
    worth: int  # from -50 to 50, where 0 is that of the list's middling word, whatever the scale of its scores
    clues: tuple[str, ...]


def keep_copy(lines: Sequence[str]) -> str:
    """Stores a list's tidied lines, and returns their digest."""
    data = "\n".join(lines).encode(errors="replace")
    digest = digest_of(data)
    make_folder(_path_of(digest).parent)
    write_file(_path_of(digest), data)
    return digest


def is_present(fill_list: FillList) -> bool:
    return _path_of(fill_list.digest).is_file()


@lru_cache(maxsize=1)
def listed_words(lists: tuple[FillList, ...], spelling: Spelling) -> dict[str, ListedWord]:
    """By answer. Where lists share a word, the later one gives its score, and all give their clues."""
    words: dict[str, ListedWord] = {}
    for fill_list in lists:
        for answer, word in _words_in(fill_list, spelling).items():
            if earlier := words.get(answer):
                word.clues += earlier.clues
            words[answer] = word
    for answer in offensive_answers(spelling):
        words.pop(answer, None)
    return words


def _words_in(fill_list: FillList, spelling: Spelling) -> dict[str, ListedWord]:
    """A word that is listed twice has its higher score, and each of its clues."""
    words: dict[str, ListedWord] = {}
    for line in _text_of(fill_list).split("\n"):
        typed, score, clue = line.split("\t")
        if not (answer := answer_of(typed, spelling)).isalpha():
            continue
        if (word := words.get(answer)) is None:
            words[answer] = ListedWord(typed, int(score), 0, (clue,) if clue else ())
        else:
            word.score = max(word.score, int(score))
            word.clues += (clue,) if clue and clue not in word.clues else ()
    middle = median_low([word.score for word in words.values() if word.score > 0] or [USUAL_SCORE])
    worth_of = cache(lambda score: max(0, min(USUAL_SCORE * score // middle, 2 * USUAL_SCORE)) - USUAL_SCORE)
    for word in words.values():
        word.worth = worth_of(word.score)
    return words


def _text_of(fill_list: FillList) -> str:
    data = read_file(_path_of(fill_list.digest), 2 * LARGEST_FILE) if is_present(fill_list) else b""
    if digest_of(data) != fill_list.digest:
        raise Refusal(
            f"The fill list “{fill_list.name}” is not on this computer; add its file again (--fill-list), "
            "or remove it from the book (--no-fill-lists)."
        )
    return data.decode()


def _path_of(digest: str) -> Path:
    return data_folder() / "fill-lists" / f"{digest}.txt"
