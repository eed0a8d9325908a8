"""Makes a batch of British or American grids."""

from collections.abc import Iterator

from generator.order import Batch
from generator.workers import Workers
from model.errors import Refusal
from model.puzzle import Puzzle


def make(batch: Batch, workers: Workers) -> Iterator[Puzzle]:
    raise Refusal("British and American grids cannot be made yet; choose another kind.")
