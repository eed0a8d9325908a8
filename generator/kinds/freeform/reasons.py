"""Why a word is not in a puzzle, and what the user can do about it."""

from collections.abc import Iterable, Iterator, Sequence

from generator.kinds.freeform.frame import FULL, Frame
from generator.kinds.freeform.openings import Board
from generator.kinds.freeform.pool import Pool
from generator.kinds.freeform.search.terms import NEVER, Draft
from generator.planning.batch import Word
from generator.planning.reasons import Reason
from model.limits import LARGEST_GRID
from model.puzzle import LeftOut

NO_CROSSING = "No two words of the list can cross; add words that have letters in common."
REASONS = {
    "no_shared_letter": Reason(
        "It shares no letter with any other word.", "Add a word that has one of its letters, or remove it."
    ),
    "apart": Reason(
        "It shares no letter with the words in the grid.", "Add a word that has letters of both, or remove it."
    ),
    "hemmed_in": Reason(
        "The few letters that it shares with other words are already crossed or hemmed in.",
        "Add words that have more of its letters, or remove it.",
    ),
    "related": Reason(
        "It shares a clue or a root with a word in the grid, or the clue of one would give the other away.",
        "Change the clue or the word, or make more puzzles.",
    ),
    "same_clue": Reason(
        "It has the same clue as a word in the grid, and the two could trade places.",
        "Give one of them another clue.",
    ),
    "list_changed": Reason(
        "It had no place left after the word list changed.", "Remove a word to make room, or use Make again."
    ),
}


def outsiders(circles: Iterable[Sequence[Word]]) -> Iterator[LeftOut]:
    """For groups of words that no puzzle draws on, because they share no letter with the rest."""
    for circle in circles:
        yield from (LeftOut(word.answer, "apart" if circle[1:] else "no_shared_letter") for word in circle)


def unplaced(meant: Iterable[int], draft: Draft, pool: Pool, frame: Frame) -> Iterator[LeftOut]:
    """For the words of a pool that were meant for a grid, and are not in it."""
    laid = set(draft.words)
    text = "".join(pool.words[word].answer for word in laid)
    letters = set(text)
    is_crowded = 200 * len(text) > FULL * frame.largest.width * frame.largest.height
    is_booked = len(laid) == frame.most and laid.issubset(pool.must_use)
    boundless = Board(pool.grid_of(draft).placements, (LARGEST_GRID, LARGEST_GRID))
    for word in meant:
        if word in laid:
            continue
        answer = pool.words[word].answer
        if any(price == NEVER for rival, price in pool.clashes[word].items() if rival in laid):
            yield LeftOut(answer, "same_clue" if frame.is_whole else "related")
        elif is_booked:
            yield LeftOut(answer, "no_turn")
        elif letters.isdisjoint(answer) and not is_crowded:
            yield LeftOut(answer, "apart")
        elif is_crowded or boundless.places(answer, 0):
            yield LeftOut(answer, "no_room")
        else:
            yield LeftOut(answer, "hemmed_in")
