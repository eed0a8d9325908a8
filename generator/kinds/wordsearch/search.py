"""Makes one word search from the words dealt to it."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

from msgspec import Struct

from generator.kinds.wordsearch.board import Board
from generator.kinds.wordsearch.filler import fill
from generator.kinds.wordsearch.message import write_message
from generator.kinds.wordsearch.placer import WordPlacer
from generator.kinds.wordsearch.shapes import Outline
from generator.kinds.wordsearch.sizes import GridSizes
from generator.kinds.wordsearch.spotter import clashes
from model.entry import Difficulty
from model.puzzles.grid import Direction
from model.settings.puzzles import Effort
from model.words.answers import Spelling

DIRECTIONS: dict[Difficulty, tuple[Direction, ...]] = {
    "easy": (Direction.ACROSS, Direction.DOWN),
    "medium": (Direction.ACROSS, Direction.DOWN, Direction.DOWN_RIGHT, Direction.UP_RIGHT),
    "hard": tuple(Direction),
}
REPACKING_STEPS: dict[Effort, int] = {"quick": 60, "normal": 300, "thorough": 3000}
STARTS = 5
NEAR_MISS = 2  # words left over
ATTEMPTS = 20  # at a layout that can be filled


class Task(Struct, frozen=True):
    words: tuple[str, ...]
    spares: tuple[str, ...]
    required: frozenset[str]  # the last to be left out
    count: int | None  # how many words to hide; None for as many as fit
    sizes: GridSizes
    message: str  # its letters; empty for none
    difficulty: Difficulty
    effort: Effort
    seed: str
    spelling: Spelling


class Hidden(Struct, frozen=True):
    rows: tuple[str, ...]
    places: tuple[tuple[str, int, int, Direction], ...]
    has_message: bool


def search(task: Task) -> Hidden | None:
    """None if no filler leaves each word occurring once, which takes a list made of hardly any different letters."""
    rng = Random(task.seed)
    for _ in range(ATTEMPTS):
        board = _laid_out(task, rng)
        if board.spots and fill(board, rng):
            places = ((word, *board.start_of(spot), spot.direction) for word, spot in board.spots.items())
            return Hidden(board.rows(), tuple(places), has_message=bool(board.message))
    return None


def _laid_out(task: Task, rng: Random) -> Board:
    """In the first grid that holds the words and the message, or else the largest."""
    steps = REPACKING_STEPS[task.effort]
    outlines = task.sizes.outlines(task.words, task.message)
    outline = next(outlines)
    while True:
        placer, waiting = _packed(task, outline, steps, rng)
        larger = next(outlines, None)
        if not waiting or larger is None:
            _add_spares(task, placer, steps)
            is_done = not task.message or (placer.board.spots and write_message(placer, task.message, rng))
            if is_done or larger is None:
                return placer.board
        outline = larger


def _add_spares(task: Task, placer: WordPlacer, steps: int) -> None:
    board = placer.board
    if task.count is None:
        for word in _usable(task.spares, board):
            if not task.message or board.free.bit_count() - len(word) >= len(task.message):
                placer.place(word, tight=True)
    elif missing := task.count - len(board.spots):
        shortest = islice(_usable(sorted(task.spares, key=len), board), missing)
        placer.place_all(list(shortest), steps)


def _packed(task: Task, outline: Outline, steps: int, rng: Random) -> tuple[WordPlacer, list[str]]:
    """The best of a few fresh starts, and the words that it leaves over. Only a near miss is worth another start."""
    tries: list[tuple[WordPlacer, list[str]]] = []
    while not tries or (len(tries) < STARTS and 0 < len(tries[-1][1]) <= NEAR_MISS):
        placer = WordPlacer(Board(outline, task.words, task.spelling), DIRECTIONS[task.difficulty], task.required, rng)
        tries.append((placer, placer.place_all(task.words, steps)))
    return min(tries, key=lambda each: (len(task.required.intersection(each[1])), len(each[1])))


def _usable(spares: Sequence[str], board: Board) -> Iterator[str]:
    taken = list(board.spots)
    for word in spares:
        if not clashes(word, taken) and board.watch(word):
            taken.append(word)
            yield word
