"""Sends a project to a worker process quickly. The worker imports this module, so it must stay free of Qt."""

from functools import lru_cache
from multiprocessing.reduction import ForkingPickler

import msgspec
from msgspec.structs import replace

from model.project import Project
from model.puzzle import Puzzle

MOST_PUZZLES_KEPT = 1000  # as many as a part can have


def send_projects_as_msgpack() -> None:
    """Have projects sent as msgpack. Pickling a long word list would stall a window ten times as long."""
    ForkingPickler.register(Project, lambda project: (_unpacked, _packed(project)))


def _packed(project: Project) -> tuple[bytes, list[tuple[str, bytes]]]:
    encode = msgspec.msgpack.encode
    return encode(replace(project, puzzles=())), [(puzzle.kind, encode(puzzle)) for puzzle in project.puzzles]


def _unpacked(rest: bytes, puzzles: list[tuple[str, bytes]]) -> Project:
    return replace(msgspec.msgpack.decode(rest, type=Project), puzzles=tuple(_puzzle(*each) for each in puzzles))


@lru_cache(maxsize=MOST_PUZZLES_KEPT)  # a worker is sent the same book after every edit
def _puzzle(kind: str, data: bytes) -> Puzzle:
    from generator.kinds.registry import BODIES

    return msgspec.msgpack.decode(data, type=Puzzle[BODIES[kind]])  # type: ignore[valid-type]
