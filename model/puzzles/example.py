"""The little puzzle that decorates title pages and serves as the worked example, laid out from a language's words."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from model.entry import Entry
from model.language import Language, phrase
from model.language.conventions import conventions_of
from model.puzzles.crossword import Crossword
from model.puzzles.grid import Direction, Placement
from model.puzzles.word_search import WordSearch
from model.words.answers import Spelling, answer_of, foreign_script
from model.words.rude import avoided_words

# Each is a word, a colon and its clue. The first runs across, and the others cross it.
EXAMPLE_WORDS = (
    phrase("puzzles: They fill this book"),
    phrase("clues: Helpful hints"),
    phrase("solve: Work out"),
)
SHORTEST, LONGEST = 3, 9  # letters; the title pages have room for no more
RARE_LETTERS = "QXY"  # a filler that is full of these looks foreign
MOST_FILLS = 20  # a word may itself hold a rude one, which no filler cures


def example_fault(text: str) -> str:
    """Why this cannot be one of the example's words, as the end of a sentence."""
    word, _, clue = text.partition(":")
    answer = answer_of(word)
    if clue.strip() and answer.isalpha() and not foreign_script(answer) and SHORTEST <= len(answer) <= LONGEST:
        return ""
    return f"must be a word of {SHORTEST} to {LONGEST} letters, then a colon and its clue"


def example_entries(language: Language) -> list[Entry]:
    """The three words, for any kind's example. Spell them with `Spelling(language.code)`."""
    texts = (english if example_fault(text := language.say(english)) else text for english in EXAMPLE_WORDS)
    return [Entry(0, word.strip(), clue.strip()) for word, _, clue in (text.partition(":") for text in texts)]


def example_crossword(language: Language) -> Crossword:
    return _laid_out(tuple(example_entries(language)), Spelling(language.code))


def example_search(language: Language) -> WordSearch:
    """The crossword's words, in the same places."""
    return _filled(example_crossword(language), Spelling(language.code))


@lru_cache(maxsize=16)
def _laid_out(entries: tuple[Entry, ...], spelling: Spelling) -> Crossword:
    """The lowest grid in which the most words cross the first. One that cannot is left out."""
    across, *others = (Placement(answer_of(e.word, spelling), 0, 0, Direction.ACROSS, e) for e in entries)
    first, second = (_crossings(across, word) for word in others)
    pairs = [(one, other) for one in first for other in second if abs(one.column - other.column) > 1]
    choices: Sequence[tuple[Placement, ...]] = pairs or [(word,) for word in first + second] or [()]
    words = (across, *min(choices, key=lambda downs: len({row for word in downs for row, _ in word.cells})))
    rows = {row for word in words for row, _ in word.cells}
    placed = (Placement(w.answer, w.row - min(rows), w.column, w.direction, w.entry) for w in words)
    return Crossword(len(across.answer), len(rows), tuple(placed))


def _crossings(across: Placement, word: Placement) -> list[Placement]:
    return [
        Placement(word.answer, -place, column, Direction.DOWN, word.entry)
        for column, letter in enumerate(across.answer)
        for place, own in enumerate(word.answer)
        if own == letter
    ]


@lru_cache(maxsize=16)
def _filled(grid: Crossword, spelling: Spelling) -> WordSearch:
    """With letters that none of the words has, so that none is there twice."""
    letters, conventions = grid.letters(), conventions_of(spelling.language)
    spare = [each for each in conventions.alphabet if each not in (*letters.values(), *RARE_LETTERS)]
    for seed in range(MOST_FILLS):
        rng = Random(seed)
        rows = tuple(
            "".join(letters.get((row, column)) or rng.choice(spare) for column in range(grid.width))
            for row in range(grid.height)
        )
        if not _has_rude_word(rows, spelling):
            break
    return WordSearch(grid.width, grid.height, grid.placements, rows)


def _has_rude_word(rows: tuple[str, ...], spelling: Spelling) -> bool:
    text = " ".join([*rows, *map("".join, zip(*rows, strict=True))])
    return any(word in text for word in avoided_words(spelling))
