"""Makes one word search from the words dealt to it."""

import math
from random import Random

from msgspec import Struct

from generator.wordsearch.board import Board
from generator.wordsearch.filler import fill
from generator.wordsearch.placer import Placer
from generator.wordsearch.spotter import hides
from model.entry import Difficulty
from model.puzzle import LARGEST_GRID, Direction
from model.settings.puzzles import Effort, GridSize

DIRECTIONS: dict[Difficulty, tuple[Direction, ...]] = {
    "easy": (Direction.ACROSS, Direction.DOWN),
    "medium": (Direction.ACROSS, Direction.DOWN, Direction.DOWN_RIGHT, Direction.UP_RIGHT),
    "hard": tuple(Direction),
}
REPACKING_STEPS: dict[Effort, int] = {"quick": 60, "normal": 400, "thorough": 4000}
SMALLEST_AUTO_GRID = 5
FULLEST_AUTO_GRID = 0.85  # letters of words to squares: a grid with no filler hides nothing
ATTEMPTS = 20


class Task(Struct, frozen=True):
    words: tuple[str, ...]  # most wanted first; none hides another
    spares: tuple[str, ...]  # to make up the number
    count: int
    size: GridSize
    difficulty: Difficulty
    effort: Effort
    seed: str
    required: frozenset[str] = frozenset()


class Hidden(Struct, frozen=True):
    rows: tuple[str, ...]
    places: tuple[tuple[str, int, int, Direction], ...]


def search(task: Task) -> Hidden | None:
    """None if no filler leaves each word occurring once, which takes a list made of hardly any different letters."""
    rng = Random(task.seed)
    for _ in range(ATTEMPTS):
        board = _laid_out(task, rng)
        if board.spots and fill(board, rng):
            places = ((word, *board.start_of(spot), spot.direction) for word, spot in board.spots.items())
            return Hidden(board.rows(), tuple(places))
    return None


def _laid_out(task: Task, rng: Random) -> Board:
    for size in _sizes(task):
        placer = Placer(Board(size, task.words), DIRECTIONS[task.difficulty], rng)
        if not placer.place_all(task.words, REPACKING_STEPS[task.effort]):
            break
    board = placer.board
    for word in task.spares:
        if len(board.spots) >= task.count:
            break
        if not any(hides(word, other) or hides(other, word) for other in board.spots) and board.watch(word):
            placer.place(word, tight=True)
    return board


def _sizes(task: Task) -> range:
    if task.size != "auto":
        return range(task.size, task.size + 1)
    lengths = [len(word) for word in task.words]
    least = max(SMALLEST_AUTO_GRID, *lengths, math.ceil(math.sqrt(sum(lengths) / FULLEST_AUTO_GRID)))
    return range(min(least, LARGEST_GRID), LARGEST_GRID + 1)
