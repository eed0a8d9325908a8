"""Has release 1.0.0 make freeform grids, in a process of its own, and times only its `generate`."""

import subprocess
from collections.abc import Sequence
from pathlib import Path

import msgspec

from model.entry import Entry
from model.puzzle import Puzzle
from model.puzzles.crossword import Crossword
from model.settings.puzzles import PuzzleSettings

SCRIPT = """
import sys, time, msgspec, gridpress
sys.path[:0] = gridpress.__path__
from generator.book import generate
from generator.workers import Workers
from model.entry import Entry
from model.project import Project
from model.settings.puzzles import PuzzleSettings

rows, settings, seed = msgspec.json.decode(sys.stdin.read())
project = Project(tuple(Entry(*row) for row in rows), settings=PuzzleSettings(*settings, seed=seed))
start = time.process_time()
puzzles = generate(project, Workers(0)).project.puzzles
sys.stdout.buffer.write(msgspec.json.encode([puzzles, time.process_time() - start]))
"""


def made_by(command: Path, entries: Sequence[Entry], settings: PuzzleSettings) -> tuple[list[Puzzle], float]:
    """The puzzles, and their CPU seconds. `command` is `gridpress` in that release's environment."""
    rows = [(entry.id, entry.word, entry.clue) for entry in entries]
    asked = (settings.kind, settings.puzzles, settings.grid_size, settings.words_per_puzzle, settings.effort)
    request = msgspec.json.encode([rows, asked, settings.seed])
    reply = subprocess.check_output([command.with_name("python"), "-I", "-c", SCRIPT], input=request)
    grids, seconds = msgspec.json.decode(reply)
    bodies = ({name: grid[name] for name in ("width", "height", "placements")} for grid in grids)
    return [Puzzle("freeform", msgspec.convert(body, Crossword)) for body in bodies], seconds
