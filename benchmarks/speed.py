"""Times each feature through the command line, the window and the web page, at the usual size and at ten times it.

Times are by the clock, so the machine must be idle. Stalls are in milliseconds. The other parts of the benchmark are
grids, symmetric, wordsearch, sudoku, variety and construct. See docs/performance.md.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

from benchmarks import command_line, web, window
from benchmarks.inputs import Job
from benchmarks.measure import Figure, Memory, others_cpu
from benchmarks.report import Report

Feature = Callable[[Job], Iterable[Figure]]

SCALED: dict[str, tuple[Feature, ...]] = {
    "Command line": (command_line.importing, command_line.making, command_line.exporting, command_line.following_up),
    "Web page": (web.whole_book,),
    "Window": (window.importing, window.editing, window.making, window.exporting, window.following_up),
}
FIXED: dict[str, tuple[Feature, ...]] = {
    "Command line": (command_line.start_up, command_line.quick_book, command_line.long_books),
    "Window": (window.start_up, window.long_books),
}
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
            report.failure(f"{feature.__module__}.{feature.__name__}", error)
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
    subprocess.run([sys.executable, "-c", IMPORT_ALL], cwd=command_line.MAIN.parent, check=True)


def compare(usual: Job, tenfold: Job, earlier: Path, report: Report) -> None:
    from benchmarks.earlier import comparisons  # not on Windows

    subprocess.run([earlier.with_name("python"), "-c", IMPORT_ALL], cwd=usual.folder, check=True)
    print(f"\n{'CPU seconds':46}{'Earlier':>9}{'Now':>7}{'ratio':>7}")
    for comparison in comparisons(usual, tenfold, earlier):
        report.comparison(*comparison)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="draws other words and makes other grids")
    parser.add_argument("--earlier", type=Path, help="the gridpress command in an earlier release's environment")
    parser.add_argument("--folder", type=Path, help="a new folder, in which to keep the lists and books")
    options, report, before = parser.parse_args(), Report(), others_cpu()
    with tempfile.TemporaryDirectory() as scratch:
        folder = (options.folder or Path(scratch)).absolute()
        set_up(folder)
        usual, tenfold = (Job(folder / str(times), options.seed, times) for times in (1, 10))
        for job in (usual, tenfold):
            job.write_lists()
        if options.earlier:
            compare(usual, tenfold, options.earlier.absolute(), report)
        for way, features in SCALED.items():
            report.heading(way)
            for feature in features:
                report.rows(measured(feature, usual, report), measured(feature, tenfold, report))
            for feature in FIXED.get(way, ()):
                report.rows(measured(feature, usual, report), ())
        print()
        report.second_core(*command_line.cores(usual))  # unsampled, since that would take part of the second core
    print(f"\nOther programs used {others_cpu() - before:.0f} s of CPU meanwhile.")
    print(f"Targets missed: {len(report.misses)}", *report.misses, sep="\n  ")
