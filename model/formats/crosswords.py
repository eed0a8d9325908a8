"""Opens a crossword made elsewhere into a book."""

from pathlib import Path

import msgspec
from msgspec.structs import replace

from model.errors import Refusal
from model.files import read_file
from model.formats.foreign import Incomplete, Unprintable, puzzle_of
from model.formats.ipuz_reader import read_ipuz
from model.formats.puz_reader import read_puz
from model.project import Project
from model.puzzle import Puzzle
from model.verifier import faults

READERS = {".puz": read_puz, ".ipuz": read_ipuz}
SUFFIXES = tuple(READERS)
LARGEST_FILE = 2_000_000


def add_crossword(project: Project, path: Path) -> Project:
    """The project with this crossword as its last puzzle."""
    return replace(project, puzzles=(*project.puzzles, _read(path)))


def _read(path: Path) -> Puzzle:
    name, suffix = f"“{path.name}”", path.suffix.lower()
    if suffix not in READERS:
        raise Refusal(f"{name} is not a crossword file; choose one that ends in .puz or .ipuz.")
    try:
        puzzle = puzzle_of(READERS[suffix](read_file(path, LARGEST_FILE)))
        if found := faults(puzzle):
            raise ValueError(found[0])
    except Unprintable as feature:
        raise Refusal(f"{name} has {feature}, which Gridpress cannot print as it is; choose another puzzle.") from None
    except Incomplete as lack:
        raise Refusal(f"{name} {lack}; ask its maker for a complete, unlocked copy.") from None
    except (msgspec.DecodeError, ValueError, RecursionError):
        raise Refusal(f"{name} is damaged or is not a {suffix} crossword; save or download it again.") from None
    return puzzle
