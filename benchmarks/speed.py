"""Times each feature through the command line and the window, at the usual size and at ten times it.

Times are by the clock, so the machine must be idle. Stalls are in milliseconds. The other parts of the benchmark are
grids, symmetric and wordsearch. See docs/performance.md.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

from benchmarks import command_line, window
from benchmarks.inputs import Job
from benchmarks.measure import Figure, Memory, others_cpu
from benchmarks.report import Report

Feature = Callable[[Job], Iterable[Figure]]

SCALED: dict[str, tuple[Feature, ...]] = {
    "Command line": (command_line.importing, command_line.making, command_line.exporting),
    "Window": (window.importing, window.editing, window.making, window.exporting),
}
FIXED: dict[str, tuple[Feature, ...]] = {
    "Command line": (command_line.start_up, command_line.quick_book, command_line.long_books),
    "Window": (window.start_up, window.long_books),
}
IMPORT_ALL = """
import pkgutil
for package in ("desktop", "generator", "model", "pdf"):
    for module in pkgutil.walk_packages([package], f"{package}."):
        __import__(module.name)
"""


def measured(feature: Feature, job: Job) -> list[Figure]:
    with Memory() as memory:
        figures = list(feature(job))
    for figure in figures:
        figure.megabytes = memory.peak(figure)
    return figures


def set_up(folder: Path) -> None:
    """Keeps the user's own preferences out of it, and compiles the bytecode, as an installed copy has done."""
    os.environ |= {"GRIDPRESS_HOME": str(folder), "PYTHONPYCACHEPREFIX": str(folder / "bytecode")}
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    os.environ.setdefault("QT_LOGGING_RULES", "default.warning=false")  # about what a window with no screen lacks
    subprocess.run([sys.executable, "-c", IMPORT_ALL], cwd=command_line.MAIN.parent, check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="draws other words and makes other grids")
    seed, report, before = parser.parse_args().seed, Report(), others_cpu()
    with tempfile.TemporaryDirectory() as folder:
        set_up(Path(folder))
        usual, tenfold = (Job(Path(folder) / str(times), seed, times) for times in (1, 10))
        for job in (usual, tenfold):
            job.write_lists()
        for way, features in SCALED.items():
            report.heading(way)
            for feature in features:
                report.rows(measured(feature, usual), measured(feature, tenfold))
            for feature in FIXED[way]:
                report.rows(measured(feature, usual), ())
        print()
        for one, two in command_line.cores(usual):  # unsampled, since that would take part of the second core
            report.second_core(one, two)
    print(f"\nOther programs used {others_cpu() - before:.0f} s of CPU meanwhile.")
    print(f"Targets missed: {len(report.misses)}", *report.misses, sep="\n  ")
