"""Chooses sentences, puts them into code, and gives the letters that the level and a second reading call for."""

import tomllib
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from random import Random

from generator.kinds.cryptogram.body import Cryptogram, Sentence, in_capitals, letters_in
from generator.kinds.cryptogram.options import CryptogramOptions
from generator.kinds.cryptogram.readings import settling_letters
from generator.kinds.kind import options_in
from generator.planning.batch import Batch
from model.entry import Difficulty, Entry
from model.errors import Refusal
from model.language.conventions import DEFAULT, conventions_of, files_of
from model.puzzle import Puzzle
from model.settings.puzzles import PuzzleSettings
from model.text.phrasing import counted
from model.words.answers import Spelling, answer_of
from model.words.rude import avoided_words
from model.workers import Workers

# The least and the most of a sentence's squares that are filled in at the start, in percent.
SHARE_GIVEN: dict[Difficulty, range] = {"easy": range(45, 66), "medium": range(25, 45), "hard": range(25)}
SENTENCES_TRIED = 8  # for one whose second readings can be ruled out within the level
KEYS_TRIED = 200  # for one under which no coded word may offend


def source_of(settings: PuzzleSettings) -> str:
    """Where the sentences come from. A book that is not in English has only its own list."""
    return options_in(settings, CryptogramOptions).sentences if settings.is_english else "auto"


@cache
def built_in(source: str) -> tuple[Entry, ...]:
    groups = tomllib.loads(files_of(DEFAULT, "sentences.toml")[0].read_text(encoding="utf-8"))
    chosen = [groups[source]] if source in groups else groups.values()
    return tuple(
        Entry(0, line, subject, origin="bank")
        for group in chosen
        for subject, lines in group.items()
        for line in lines.splitlines()
    )


def make(batch: Batch, workers: Workers) -> Iterator[Puzzle[Cryptogram]]:
    level, spelling, waiting = batch.level or "medium", batch.settings.spelling, _unused(batch)
    for number in range(batch.count):
        rng = Random(f"{batch.seed}/{number}")
        tried = []
        for entry in waiting[: 1 if waiting[0].must_use else SENTENCES_TRIED]:
            text = in_capitals(entry.word, spelling)
            given = _given(text, level, spelling.language, rng)
            tried.append((entry, text, given))
            if share_given(text, given) in SHARE_GIVEN[level]:
                break
        entry, text, given = min(tried, key=lambda each: share_given(*each[1:]) not in SHARE_GIVEN[level])
        passed_over = [each for each, _, _ in tried if each is not entry]
        waiting = waiting[len(tried) :] + passed_over
        sentence = Sentence(answer_of(entry.word, spelling), entry.id or entry)
        body = Cryptogram(sentence, text, _key(text, spelling, rng), given, spelling.language)
        yield Puzzle(batch.kind, body, level=_measured(text, given))


def share_given(text: str, given: str) -> int:
    letters = letters_in(text)
    return 100 * sum(letter in given for letter in letters) // len(letters)


def _measured(text: str, given: str) -> Difficulty:
    return next(level for level, shares in SHARE_GIVEN.items() if share_given(text, given) >= shares[0])


def _unused(batch: Batch) -> list[Entry]:
    """In the order in which to try them. A sentence is never used twice, for the solver would know it."""
    entries: Sequence[Entry] = [min(word.entries, key=lambda entry: not entry.must_use) for word in batch.words]
    entries = entries or built_in(source_of(batch.settings))
    unused = [entry for entry in entries if not batch.uses.get(answer_of(entry.word, batch.settings.spelling))]
    if len(unused) < batch.count:
        raise Refusal(
            f"{counted(len(unused), 'unused sentence is', 'unused sentences are')} too few for "
            f"{counted(batch.count, 'cryptogram')}; add sentences to your list, or make fewer puzzles."
        )
    Random(f"{batch.seed}/order").shuffle(unused)
    return sorted(unused, key=lambda entry: not entry.must_use)


def _given(text: str, level: Difficulty, language: str, rng: Random) -> str:
    """Common letters up to the level's share, for they help most; then those that rule out a second reading."""
    counts = Counter(letters_in(text))
    given, shares = "", SHARE_GIVEN[level]
    for letter in sorted(counts, key=lambda letter: -counts[letter] * (1 + rng.random())):
        if share_given(text, given) < shares[0] and share_given(text, given + letter) <= shares[-1]:
            given += letter
    given += settling_letters(text, given, language)
    if len(given) == len(counts):  # a short sentence may need so many settled that the level's letters must go
        given = settling_letters(text, "", language)
    if len(given) == len(counts):
        raise Refusal(f"“{text}” has too few different letters for a cryptogram; lengthen it or remove it.")
    return "".join(sorted(given))


def _key(text: str, spelling: Spelling, rng: Random) -> str:
    """Each letter stands for the next in a shuffled ring of the alphabet, and so never for itself."""
    letters, alphabet = sorted(set(letters_in(text))), set(conventions_of(spelling.language).alphabet)
    ring = sorted(alphabet.union(letters)) if alphabet.intersection(letters) else list(letters)
    for _ in range(KEYS_TRIED):
        rng.shuffle(ring)
        codes = dict(zip(ring, ring[1:] + ring[:1], strict=True))
        coded = text.translate(str.maketrans(codes))
        if len(ring) > 1 and not any(word in coded for word in avoided_words(spelling)):
            return "".join(map(codes.__getitem__, letters))
    raise Refusal(f"“{text}” cannot be put into code; reword it or remove it.")
