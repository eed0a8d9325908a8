"""Why a word is not in a puzzle, and what the user can do about it."""

from collections.abc import Iterable, Iterator, Sequence

from generator.kinds.freeform.frame import FULL, Frame
from generator.kinds.freeform.pool import Pool
from generator.planning.batch import Word
from generator.planning.reasons import Reason
from model.puzzle import LeftOut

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
        "A form of the same word, or an answer with the same clue, is in the puzzle.",
        "Make more puzzles, or change one of the two.",
    ),
    "list_changed": Reason(
        "It had no place left after the word list changed.", "Remove a word to make room, or use Make again."
    ),
}


def outsiders(circles: Iterable[Sequence[Word]]) -> Iterator[LeftOut]:
    """For groups of words that no puzzle draws on, because they share no letter with the rest."""
    for circle in circles:
        yield from (LeftOut(word.answer, "apart" if circle[1:] else "no_shared_letter") for word in circle)


def unplaced(meant: Iterable[int], laid: Sequence[int], pool: Pool, frame: Frame) -> Iterator[LeftOut]:
    """For the words of a pool that were meant for a grid, and are not among those laid."""
    text = "".join(pool.words[word].answer for word in laid)
    letters, is_laid = set(text), set(laid)
    is_crowded = 200 * len(text) > FULL * frame.largest**2
    is_booked = len(laid) == frame.most and is_laid.issubset(pool.must_use)
    for word in meant:
        if word not in is_laid:
            answer = pool.words[word].answer
            if not is_laid.isdisjoint(pool.kin[word]):
                yield LeftOut(answer, "related")
            elif is_booked:
                yield LeftOut(answer, "no_turn")
            elif letters.isdisjoint(answer) and not is_crowded:
                yield LeftOut(answer, "apart")
            else:
                yield LeftOut(answer, "no_room" if is_crowded else "hemmed_in")
