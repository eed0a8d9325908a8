"""Orders a batch's grids from the workers, each with its share of the user's words.

Grids are made side by side in waves of a fixed size, so that the book is the same for any number of jobs.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from generator.kinds.symmetric.dealing import Dealer
from generator.kinds.symmetric.maker import EFFORT_TENTHS, fitting, word_source
from generator.kinds.symmetric.reasons import left_out
from generator.kinds.symmetric.vocabulary import WordSource
from generator.planning.batch import Batch, Word
from model.entry import DIFFICULTIES, Difficulty, Entry
from model.errors import Refusal
from model.puzzle import LeftOut, Puzzle
from model.puzzles.grid import Grid
from model.workers import Workers

WAVE = 4

GridType = TypeVar("GridType", bound=Grid)


class Order(Struct, frozen=True):
    """All that a worker needs to make one grid. In its result the user's words hold entries, not yet row ids."""

    words: WordSource
    width: int
    height: int
    level: Difficulty
    effort: int  # in tenths of the normal
    banned: frozenset[str]
    seed: str = ""
    turn: int = 0  # its place in the wave
    hand: tuple[str, ...] = ()  # the user's words to work in
    musts: tuple[str, ...] = ()
    uses: Mapping[str, int] = {}  # of each answer in the book so far
    printed: frozenset[str] = frozenset()  # the bank's clues in the book so far


def first_order(batch: Batch, words: Sequence[Word], width: int, height: int) -> Order:
    longest, settings = max(width, height), batch.settings
    source = word_source(fitting(words, longest), longest, settings)
    banned = batch.banned.difference(word.answer for word in words)
    return Order(source, width, height, batch.level or "medium", EFFORT_TENTHS[settings.effort], banned)


def make_in_waves(
    batch: Batch,
    order: Order,
    search: Callable[[Order], Puzzle[GridType] | None],
    workers: Workers,
    refusal: Refusal,
    unsuitable: Mapping[str, str] = {},
) -> Iterator[Puzzle[GridType]]:
    """`refusal` is raised if a search finds nothing. `unsuitable` has the reason for each word that is not offered."""
    longest = order.words.size
    own = {word.answer: word for word in fitting(batch.words, longest) if word.answer not in unsuitable}
    dealer, uses = Dealer(list(own.values()), batch), Counter(batch.uses)
    printed = {clue for _, clue in batch.printed}
    for first in range(0, batch.count, WAVE):
        so_far = replace(order, uses=dict(uses), printed=frozenset(printed))
        hands = dealer.deal(uses, min(WAVE, batch.count - first), batch.count - first)
        orders = [
            replace(so_far, seed=f"{batch.seed}/{first + turn}", turn=turn, hand=hand.words, musts=hand.musts)
            for turn, hand in enumerate(hands)
        ]
        for number, puzzle in enumerate(workers.map(search, orders), first + 1):
            if puzzle is None:
                raise refusal
            body = puzzle.body.with_entries([_row_of(word.answer, word.entry, own) for word in puzzle.body.words])
            uses.update(word.answer for word in body.words)
            printed.update(word.entry.clue for word in body.words if isinstance(word.entry, Entry))
            missing = left_out(batch, longest, uses, ()) if number == batch.count else ()
            reasons = (LeftOut(word.answer, unsuitable.get(word.answer, word.reason)) for word in missing)
            yield replace(puzzle, body=body, left_out=tuple(reasons))


def levels_apart(measured: Difficulty | None, asked: Difficulty) -> int:
    return abs(DIFFICULTIES.index(measured or asked) - DIFFICULTIES.index(asked))


def _row_of(answer: str, entry: int | Entry, own: Mapping[str, Word]) -> int | Entry:
    if isinstance(entry, int) or entry.origin == "bank":
        return entry
    rows = own[answer].entries
    return next((row.id for row in rows if row.clue == entry.clue), rows[0].id)
