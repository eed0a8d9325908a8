"""Sends a project to a worker process quickly. The worker imports this module, so it must stay free of Qt."""

from multiprocessing.reduction import ForkingPickler

import msgspec
from msgspec.structs import replace

from model.project import Project


def send_projects_as_msgpack() -> None:
    """Have projects sent as msgpack. Pickling a long word list would stall a window ten times as long."""
    ForkingPickler.register(Project, lambda project: (_unpacked, (msgspec.msgpack.encode(project),)))


def _unpacked(data: bytes) -> Project:
    from generator.kinds.registry import BODIES

    project = msgspec.msgpack.decode(data, type=Project)
    puzzles = (replace(puzzle, body=msgspec.convert(puzzle.body, BODIES[puzzle.kind])) for puzzle in project.puzzles)
    return replace(project, puzzles=tuple(puzzles))
