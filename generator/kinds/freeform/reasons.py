"""Why a word is not in a puzzle, and what the user can do about it."""

from collections.abc import Iterable, Iterator, Sequence

from generator.kinds.freeform.frame import FULL, Frame
from generator.kinds.freeform.pool import Pool
from generator.planning.batch import NO_ROOM, NO_TURN, Word
from model.puzzle import LeftOut

NO_LETTER = ("It shares no letter with any other word.", "Add a word that has one of its letters, or remove it.")
APART = ("It shares no letter with the words in the grid.", "Add a word that has letters of both, or remove it.")
HEMMED_IN = (
    "The few letters that it shares with other words are already crossed or hemmed in.",
    "Add words that have more of its letters, or remove it.",
)
KIN = (
    "A form of the same word, or an answer with the same clue, is in the puzzle.",
    "Make more puzzles, or change one of the two.",
)


def outsiders(circles: Iterable[Sequence[Word]]) -> Iterator[LeftOut]:
    """For groups of words that no puzzle draws on, because they share no letter with the rest."""
    for circle in circles:
        yield from (LeftOut(word.answer, *(APART if circle[1:] else NO_LETTER)) for word in circle)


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
                yield LeftOut(answer, *KIN)
            elif is_booked:
                yield LeftOut(answer, *NO_TURN)
            elif letters.isdisjoint(answer) and not is_crowded:
                yield LeftOut(answer, *APART)
            else:
                yield LeftOut(answer, *(NO_ROOM if is_crowded else HEMMED_IN))
