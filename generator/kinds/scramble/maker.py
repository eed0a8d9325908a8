"""Shuffles words, and gives the letters that the level or a second reading calls for."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import pairwise
from random import Random
from statistics import fmean

from msgspec.structs import replace

from generator.kinds.kind import options_in
from generator.kinds.scramble.body import LONGEST, MOST_WORDS, SHORTEST, Scramble, ScrambledWord
from generator.kinds.scramble.figure import fits_page
from generator.kinds.scramble.options import ScrambleOptions
from generator.planning.batch import Batch, Word
from generator.planning.dealing import deal
from generator.planning.reasons import Reason
from model.entry import Difficulty
from model.errors import Refusal
from model.project import Project
from model.puzzle import LeftOut, Puzzle
from model.settings.book import BookSettings
from model.words.dictionary import common_words
from model.words.rude import avoided_words
from model.workers import Workers

STANDARD_COUNT = 10
FEWEST_IN_LARGE_PRINT = 6  # on a small page, which has no room for ten
MOST_MISSING: dict[Difficulty, int] = {"easy": 5, "medium": 8, "hard": LONGEST}  # letters left to find in a word
SUITED_LENGTHS: dict[Difficulty, range] = {"easy": range(3, 8), "medium": range(4, 11), "hard": range(7, 15)}
LEAST_FOR_HARD = 6  # letters to find in the average word; shorter words are no struggle, however they are shuffled
SHUFFLES_TRIED = 40  # enough to meet every order of a short word, and a well disguised one of a long word

REASONS = {
    "no_room": Reason("The page has no room for more words.", "Make more puzzles."),
    "no_shuffle": Reason("Every shuffle of these letters is a word, or may offend.", "Remove the word."),
}


def can_scramble(answer: str) -> bool:
    return SHORTEST <= len(answer) <= LONGEST and len(set(answer)) > 1


def make(batch: Batch, workers: Workers) -> Iterator[Puzzle[Scramble]]:
    level, asked = batch.level or "medium", batch.words_per_puzzle
    listed = sorted((word.answer for word in batch.words), key=_letters_of)
    clued = options_in(batch.settings, ScrambleOptions).scramble_clues
    count = _word_count(batch, clued)
    rude = avoided_words(batch.settings.spelling)
    hands = deal(replace(batch, words=_suited(batch, level, count)), count, _has_same_letters)
    for number, hand in enumerate(hands):
        rng = Random(f"{batch.seed}/{number}")
        rng.shuffle(hand)
        lines, left_out = [], []
        for word in sorted(hand, key=lambda word: len(word.answer)):  # the short ones warm the solver up
            readings = {*_anagrams(word.answer, _common_by_letters()), *_anagrams(word.answer, listed)}
            if shuffled := _shuffled(word.answer, readings, rude, rng):
                given = _given(word.answer, readings, level)
                lines.append(ScrambledWord(word.answer, shuffled, given, word.entries[0].id))
            else:
                left_out.append(LeftOut(word.answer, "no_shuffle"))
        if not lines:
            raise Refusal("These words cannot be shuffled so that they spell nothing; add longer words.")
        if asked == "all":
            left_out += (LeftOut(word.answer, "no_room") for word in batch.words if word not in hand)
        is_gentler = level == "hard" and fmean(len(line.answer) - len(line.given) for line in lines) < LEAST_FOR_HARD
        yield Puzzle(batch.kind, Scramble(tuple(lines), clued), tuple(left_out), level="medium" if is_gentler else None)


def mend(project: Project, index: int) -> Puzzle[Scramble] | None:
    """A locked puzzle only loses the words that changed. Any other is made again, with as many words as before."""
    puzzle: Puzzle[Scramble] = project.puzzles[index]
    outdated = project.outdated(puzzle)
    lines = tuple(word for word in puzzle.body.lines if word not in outdated)
    return replace(puzzle, body=replace(puzzle.body, lines=lines)) if puzzle.locked and lines else None


def suits_page(project: Project, puzzle: Puzzle[Scramble]) -> bool:
    if isinstance(project.settings_of(project.part_of(puzzle)).words_per_puzzle, int):
        return True
    answers = [word.answer for word in puzzle.body.lines]
    return _cut_to_page(len(answers), answers, puzzle.body.clued, project.book) == len(answers)


def _word_count(batch: Batch, clued: bool) -> int:
    """A number that the user gave is kept. Any other is cut to what the page holds."""
    wanted = batch.words_per_puzzle if isinstance(batch.words_per_puzzle, int) else len(batch.words)
    count = min(wanted, len(batch.words), MOST_WORDS)
    if isinstance(batch.settings.words_per_puzzle, int):
        return count
    return _cut_to_page(count, [word.answer for word in batch.words], clued, batch.book)


def _cut_to_page(count: int, answers: Sequence[str], clued: bool, book: BookSettings) -> int:
    """As many of `count` as the page holds, even if they are the longest of these answers."""
    by_length = sorted(answers, key=len)
    while count > STANDARD_COUNT and not fits_page(by_length[-count:], clued, book):
        count -= 1
    # In large print, hints can go on the facing page.
    while book.large_print and count > FEWEST_IN_LARGE_PRINT and not fits_page(by_length[-count:], False, book):
        count -= 1
    return count


def _suited(batch: Batch, level: Difficulty, count: int) -> tuple[Word, ...]:
    """The words whose length suits the level, and as many of the nearest others as keep words from repeating."""
    lengths = SUITED_LENGTHS[level]

    def distance(word: Word) -> int:
        return 0 if word.must_use else max(lengths[0] - len(word.answer), len(word.answer) - lengths[-1], 0)

    for reach in range(LONGEST):
        near = tuple(word for word in batch.words if distance(word) <= reach)
        if sum(not batch.uses.get(word.answer) for word in near) >= count * batch.count:
            return near
    return batch.words


def _letters_of(word: str) -> str:
    return "".join(sorted(word))


def _has_same_letters(word: Word, hand: Sequence[Word]) -> bool:
    return any(_letters_of(word.answer) == _letters_of(other.answer) for other in hand)


def _anagrams(answer: str, by_letters: Sequence[str]) -> Sequence[str]:
    """`by_letters` is sorted by `_letters_of`, which takes far less memory than a dict with such keys."""
    letters = _letters_of(answer)
    first = bisect_left(by_letters, letters, key=_letters_of)
    return by_letters[first : bisect_right(by_letters, letters, first, key=_letters_of)]


@cache
def _common_by_letters() -> list[str]:
    return sorted(common_words(), key=_letters_of)


def _shuffled(answer: str, readings: Collection[str], rude: frozenset[str], rng: Random) -> str:
    """The best disguise that is no word and hides no rude one. Empty if there is none."""
    pairs = {*pairwise(answer), *pairwise(answer[::-1])}

    def likeness(letters: str) -> int:
        in_place = sum(letter == right for letter, right in zip(letters, answer, strict=True))
        return 2 * (letters[0] == answer[0]) + in_place + sum(pair in pairs for pair in pairwise(letters))

    orders = ("".join(rng.sample(answer, len(answer))) for _ in range(SHUFFLES_TRIED))
    allowed = (each for each in sorted(orders, key=likeness) if each not in readings and _is_polite(each, rude))
    return next(allowed, "")


def _is_polite(letters: str, rude: frozenset[str]) -> bool:
    pieces = (letters[start:end] for start in range(len(letters)) for end in range(start + 3, len(letters) + 1))
    return rude.isdisjoint(pieces)


def _given(answer: str, readings: Collection[str], level: Difficulty) -> tuple[int, ...]:
    """The level's letters, spread evenly from the first. Then whichever rules out the most other words, until none."""
    count = max(len(answer) - MOST_MISSING[level], level == "easy")
    given = {step * len(answer) // count for step in range(count)}
    while rivals := [word for word in readings if word != answer and all(word[i] == answer[i] for i in given)]:
        given.add(max(range(len(answer)), key=lambda i: sum(word[i] != answer[i] for word in rivals)))
    return tuple(sorted(given))
