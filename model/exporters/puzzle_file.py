"""What every writer of a single puzzle gives."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from model.project import Project


class PuzzleFile(NamedTuple):
    data: bytes
    changes: Sequence[str] = ()  # what the format could not keep as it was


# For the puzzle at an index. It raises Refusal, with a clause that says why, if the format cannot hold the puzzle.
Writer = Callable[[Project, int], PuzzleFile]
