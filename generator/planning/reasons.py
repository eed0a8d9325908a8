"""Why a word was left out, and what to do about it. A kind may add reasons of its own, or reword these."""

from typing import NamedTuple


class Reason(NamedTuple):
    cause: str
    remedy: str


SHARED_REASONS = {
    "no_room": Reason("There was no room left in the grid.", "Choose a larger grid or fewer words."),
    "unusable_row": Reason("The word list has a problem there.", "Put the row right, and make the puzzle again."),
    "no_turn": Reason(
        "There are more must-use words than the puzzles hold.", "Make more puzzles, or put more words in each."
    ),
}
