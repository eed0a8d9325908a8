"""Times each feature through the command line, the window and the web page, at the usual size and at ten times it.

Times are by the clock, so the machine must be idle. Stalls are in milliseconds. The other parts of the benchmark are
grids, symmetric, wordsearch, sudoku, variety, construct and earlier_window. See docs/performance.md.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Collection, Iterable, Sequence
from pathlib import Path

from benchmarks import command_line, web, window
from benchmarks.books import MAIN
from benchmarks.inputs import write_lists
from benchmarks.job import Job
from benchmarks.measure import Figure, Memory, others_cpu
from benchmarks.report import Report

Feature = Callable[[Job], Iterable[Figure]]

SCALED: dict[str, tuple[Feature, ...]] = {
    "Command line": (command_line.importing, command_line.making, command_line.exporting, command_line.following_up),
    "Web page": (web.whole_book,),
    "Window": (
        window.importing,
        window.editing,
        window.making,
        window.publishing,
        window.sharing,
        window.following_up,
    ),
}
FIXED: dict[str, tuple[Feature, ...]] = {
    "Command line": (command_line.start_up, command_line.quick_book, command_line.long_books),
    "Window": (window.start_up, window.long_books),
}
SECOND_CORE = "command_line.cores"
IMPORT_ALL = """
import pkgutil
for package in ("desktop", "generator", "model", "pdf"):
    for module in pkgutil.walk_packages(__import__(package).__path__, f"{package}."):
        __import__(module.name)
"""


def measured(feature: Feature, job: Job, report: Report) -> list[Figure]:
    """A feature that fails is reported, and the run goes on."""
    figures: list[Figure] = []
    with Memory() as memory:
        try:
            figures.extend(feature(job))
        except Exception as error:
            report.failure(name_of(feature), error)
    for figure in figures:
        figure.megabytes = memory.peak(figure)
    return figures


def set_up(folder: Path) -> None:
    """Keeps the user's own preferences out of it, and compiles the bytecode, as an installed copy has done."""
    os.environ["GRIDPRESS_HOME"] = str(folder)
    os.environ.setdefault("PYTHONPYCACHEPREFIX", str(folder / "bytecode"))
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    os.environ.setdefault("QT_LOGGING_RULES", "default.warning=false")  # about what a window with no screen lacks
    subprocess.run([sys.executable, "-c", IMPORT_ALL], cwd=MAIN.parent, check=True)


def compare(usual: Job, tenfold: Job, earlier: Path, report: Report) -> None:
    from benchmarks.earlier import comparisons  # not on Windows

    subprocess.run([earlier.with_name("python"), "-c", IMPORT_ALL], cwd=usual.folder, check=True)
    print(f"\n{'CPU seconds':46}{'Earlier':>9}{'Now':>7}{'ratio':>7}")
    for comparison in comparisons(usual, tenfold, earlier):
        report.comparison(*comparison)


def name_of(feature: Feature) -> str:
    """Such as window.editing."""
    return f"{feature.__module__.removeprefix('benchmarks.')}.{feature.__name__}"


def measure_sections(chosen: Collection[str], jobs: Sequence[Job], report: Report) -> None:
    """The first job is run for every section, and any second only for those that scale."""
    for way, scaled in SCALED.items():
        features = [feature for feature in (*scaled, *FIXED.get(way, ())) if name_of(feature) in chosen]
        if features:
            report.heading(way)
        for feature in features:
            report.rows(*(measured(feature, job, report) for job in (jobs if feature in scaled else jobs[:1])))
    if SECOND_CORE in chosen:
        print()
        report.second_core(*command_line.cores(jobs[0]))  # unsampled, since that would take part of the second core


def main() -> None:
    features = (feature for table in (SCALED, FIXED) for features in table.values() for feature in features)
    sections = [*sorted(map(name_of, features)), SECOND_CORE]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="draws other words and makes other grids")
    parser.add_argument("--earlier", type=Path, help="the gridpress command in an earlier release's environment")
    parser.add_argument("--folder", type=Path, help="keeps the lists and books, for another run with the same seed")
    parser.add_argument(
        "--only", nargs="*", choices=sections, default=sections, metavar="SECTION", help=f"of {', '.join(sections)}"
    )
    options, report, before = parser.parse_args(), Report(), others_cpu()
    with tempfile.TemporaryDirectory() as scratch:
        folder = (options.folder or Path(scratch)).absolute()
        set_up(Path(scratch))
        usual, tenfold = (Job(folder / str(times), options.seed, times) for times in (1, 10))
        for job in (usual, tenfold):
            if not job.folder.exists():
                write_lists(job)
        if options.earlier:
            compare(usual, tenfold, options.earlier.absolute(), report)
        measure_sections(options.only, (usual, tenfold), report)
    print(f"\nOther programs used {others_cpu() - before:.0f} s of CPU meanwhile.")
    print(f"Targets missed: {len(report.misses)}", *report.misses, sep="\n  ")
