"""Digs sudoku out of random full grids until one has the level that was asked for."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple, get_args

from generator.kinds.kind import options_in
from generator.kinds.sudoku.body import BOXES, EMPTY, HiddenWord, Sudoku, Technique
from generator.kinds.sudoku.options import SudokuOptions
from generator.kinds.sudoku.solver import Solver
from generator.planning.batch import Batch, Word
from generator.planning.dealing import deal
from model.entry import Difficulty
from model.errors import Refusal
from model.puzzle import Puzzle
from model.settings.puzzles import PuzzleSettings
from model.words.rude import avoided_words
from model.workers import Workers

TECHNIQUES: tuple[Technique, ...] = get_args(Technique)
MOST_TRIES = 50_000  # the rarest, a hard 6×6, takes a few hundred on average


class Level(NamedTuple):
    techniques: tuple[Technique, ...]  # its hardest step is one of these
    givens: range


# Every 4×4 yields to the simplest steps, so there only the number of givens sets the levels apart.
LEVELS: dict[tuple[int, Difficulty], Level] = {
    (4, "easy"): Level(("box",), range(8, 9)),
    (4, "medium"): Level(("box", "single"), range(6, 7)),
    (4, "hard"): Level(("box", "single"), range(4, 5)),
    (6, "easy"): Level(("box",), range(16, 19)),
    (6, "medium"): Level(("single",), range(12, 15)),
    (6, "hard"): Level(("pointing", "pair", "triple"), range(8, 15)),
    (9, "easy"): Level(("box",), range(36, 41)),
    (9, "medium"): Level(("single",), range(28, 33)),
    (9, "hard"): Level(("pointing", "pair", "triple"), range(20, 31)),
}


def size_of(settings: PuzzleSettings) -> int:
    """The grid size may be meant for other kinds too, so this is the largest sudoku that is no larger."""
    asked = settings.grid_size if isinstance(settings.grid_size, int) else max(BOXES)
    return max((size for size in BOXES if size <= asked), default=min(BOXES))


def make(batch: Batch, workers: Workers) -> Iterator[Puzzle[Sudoku]]:
    """Makes the batch in this process, since a sudoku takes less time to make than to send to a worker."""
    settings, level = batch.settings, batch.level or "medium"
    size = size_of(settings)
    if (
        settings.kinds == [batch.kind]
        and settings.mix == "none"
        and settings.grid_size not in (size, "standard", "auto")
    ):
        raise Refusal(f"A sudoku cannot be {settings.grid_size} squares a side; set its grid size to 4, 6 or 9.")
    solver = Solver(*BOXES[size])
    hands = deal(batch, 1) if options_in(settings, SudokuOptions).sudoku_letters else [[]] * batch.count
    for number, hand in enumerate(hands):
        word = hand[0] if hand else None
        for sudoku in _candidates(solver, size, LEVELS[size, level], word, Random(f"{batch.seed}/{number}")):
            if word is None or not _may_offend(sudoku.solution, word.answer, avoided_words(settings.spelling)):
                yield Puzzle(batch.kind, sudoku, level=level)
                break
        else:
            raise Refusal(f"No sudoku could be made{f' of {word.answer}' if word else ''}; try another word or size.")


def _candidates(solver: Solver, size: int, level: Level, word: Word | None, rng: Random) -> Iterator[Sudoku]:
    order = list(range((size * size + 1) // 2))  # one of each two opposite squares
    for _ in range(MOST_TRIES):
        solution = solver.fill(rng.randbytes(size * size))
        rng.shuffle(order)
        if solver.dig(order, TECHNIQUES.index(level.techniques[-1]), level.givens[0]) not in level.givens:
            continue
        technique, square = solver.grade()
        if TECHNIQUES[technique] not in level.techniques:
            continue
        full, given = _rows(solution, size), _rows(solver.digits(), size)
        row = max(range(size), key=lambda row: given[row].count(0))  # that gives least of a word away
        names = word.answer if word else rng.sample("123456789"[:size], size)
        symbols = {0: EMPTY} | dict(zip(full[row], names, strict=True))
        yield Sudoku(
            solution=tuple("".join(map(symbols.__getitem__, each)) for each in full),
            givens=tuple("".join(map(symbols.__getitem__, each)) for each in given),
            technique=TECHNIQUES[technique],
            turning_point=divmod(square, size),
            word=HiddenWord(word.answer, row, word.entries[0].id) if word else None,
        )


def _rows(digits: list[int], size: int) -> list[list[int]]:
    return [digits[start : start + size] for start in range(0, size * size, size)]


def _may_offend(rows: Sequence[str], hidden: str, rude: frozenset[str]) -> bool:
    """A rude word across or down. One that is part of the hidden word itself cannot be helped, and is let pass."""
    lines = " ".join([*rows, *map("".join, zip(*rows, strict=True))])
    return any(word in lines and word not in hidden for word in rude)
