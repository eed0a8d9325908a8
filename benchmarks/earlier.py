"""CPU time beside an earlier release, for what both can do. The two take turns, and each counts at its best."""

import resource
import subprocess
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from benchmarks.books import MAIN, book_flags
from benchmarks.job import FIRST_KINDS, LIST_FILES, SLOW_KINDS, TRIM, Job
from benchmarks.window import UNTIL_PAINTED
from desktop.core.export.formats import FORMATS

MOST_TURNS = 5
ENOUGH_SECONDS = 1.5  # of CPU, after which neither release has another turn
FILLED_GRIDS = 10  # so that their search outweighs the start

Comparison = tuple[str, float, float]  # the work, and the seconds of the earlier release and of this one


class Releases:
    """Each works in a folder of its own, so that it opens books in its own format."""

    def __init__(self, job: Job, earlier: Path) -> None:
        self._scripts = [(earlier.with_name("python"), earlier), (sys.executable, MAIN)]
        self._folders = [job.folder / "earlier", job.folder / "now"]
        for folder in self._folders:
            folder.mkdir(exist_ok=True)

    def compare(self, name: str, *flags: object, python_flags: Sequence[str] = ()) -> Comparison:
        commands = [[python, *python_flags, script, *flags] for python, script in self._scripts]
        turns: list[list[float]] = []
        while len(turns) < MOST_TURNS and sum(map(sum, turns)) < ENOUGH_SECONDS:
            turns.append(list(map(_cpu_seconds, commands, self._folders)))
        earlier, now = map(min, zip(*turns, strict=True))
        return name, earlier, now

    def share(self, book: str) -> None:
        """Gives this release the very puzzles that the earlier one made."""
        _cpu_seconds([*self._scripts[1], "--input", self._folders[0] / book, "--save-project", book], self._folders[1])


def _cpu_seconds(command: Sequence[object], folder: Path) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(list(map(str, command)), cwd=folder, capture_output=True, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def comparisons(job: Job, tenfold: Job, earlier: Path) -> Iterator[Comparison]:
    releases = Releases(job, earlier)
    compare = releases.compare
    yield compare("Start the command line", "--version")
    yield compare("Start the window", python_flags=("-c", UNTIL_PAINTED))
    for name, file in LIST_FILES.items():
        yield compare(
            f"Import {name}, {tenfold.imported_rows:,} rows", "--input", tenfold.folder / file, "--list-words"
        )
    for kind in FIRST_KINDS:
        count = FILLED_GRIDS if kind in SLOW_KINDS else job.many
        flags = (*book_flags(job, kind, count), "--save-project", f"{kind}.gridpress")
        yield compare(f"List to PDF, {count} {kind}", *flags)
    releases.share(book := "freeform.gridpress")
    yield compare("Open, check and write the PDF", "--input", book)
    yield compare("The same, with the cover", "--input", book, "--cover", "cover.pdf")
    yield compare("Check a finished PDF", "--check", "output.pdf", "--trim-size", TRIM)
    for name in FORMATS:
        yield compare(f"PDF and {name} files", "--input", book, "--export", name, "--export-dir", name)
