"""The one way of measuring: the clock, CPU time, and the memory of all the processes that do the work."""

import contextlib
import threading
import time
from collections.abc import Callable, Iterator
from typing import Self, TypeVar

import psutil
from msgspec import Struct

Result = TypeVar("Result")

SAMPLE_SECONDS = 0.04


class Target(Struct, frozen=True):
    """The most that is allowed."""

    seconds: float | None = None
    megabytes: float | None = None
    stall: float | None = None


class Figure(Struct):
    name: str
    target: Target
    start: float
    seconds: float = 0
    cpu: float = 0
    megabytes: float = 0
    stall: float | None = None  # the longest time for which the window did not answer


def cpu_timed(work: Callable[..., Result], *arguments: object) -> tuple[Result, float]:
    start = time.process_time()
    return work(*arguments), time.process_time() - start


@contextlib.contextmanager
def timing(name: str, target: Target) -> Iterator[Figure]:
    """The work may set the figure's seconds itself, if it was done before the block ends."""
    cpu = _cpu_so_far()
    figure = Figure(name, target, time.monotonic())
    yield figure
    figure.seconds = figure.seconds or time.monotonic() - figure.start
    figure.cpu = _cpu_so_far() - cpu


def others_cpu() -> float:
    """What the rest of the machine has used so far."""
    machine = psutil.cpu_times()
    return machine.user + machine.system + getattr(machine, "nice", 0) - _cpu_so_far()


def _cpu_so_far() -> float:
    return sum(psutil.Process().cpu_times()[:4]) + _over_descendants(lambda process: sum(process.cpu_times()[:4]))


def _over_descendants(amount: Callable[[psutil.Process], float]) -> float:
    total = 0.0
    for process in psutil.Process().children(recursive=True):
        with contextlib.suppress(psutil.Error):  # it has just ended
            total += amount(process)
    return total


class Memory:
    """Samples the summed resident memory of the processes that this one starts, without disturbing them."""

    def __init__(self) -> None:
        self._samples: list[tuple[float, float]] = []
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._sample)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self._stop.set()
        self._thread.join()

    def _sample(self) -> None:
        while not self._stop.wait(SAMPLE_SECONDS):
            self._samples.append((time.monotonic(), _over_descendants(_resident) / 1e6))

    def peak(self, figure: Figure) -> float:
        end = figure.start + figure.seconds + 2 * SAMPLE_SECONDS
        return max((size for moment, size in self._samples if figure.start <= moment <= end), default=0)


def _resident(process: psutil.Process) -> float:
    """Nothing for one that is only just starting, and still shows its parent's memory as its own."""
    size, parent = process.memory_info().rss, process.parent()
    return 0 if parent and process.cmdline() == parent.cmdline() and size == parent.memory_info().rss else size
