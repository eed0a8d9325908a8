"""Frees memory without holding up the window, and hands it back to Linux.

glibc keeps freed memory for each thread that used it: tens of MB with a long list.
"""

import ctypes
import gc
import linecache
import sys
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

NEVER = 2**31 - 1  # the highest threshold that the garbage collector takes
GARBAGE_CHECK_MS = 1000


def collect_garbage_between_jobs(owner: QObject, is_busy: Callable[[], bool]) -> None:
    """A full collection stops every thread, and amid the objects of a job on a long list it takes 50 ms or more."""
    young, middle, full = gc.get_threshold()
    gc.set_threshold(young, middle, NEVER)

    def collect_if_due() -> None:
        if is_busy():
            return
        linecache.clearcache()  # PySide reads the source of every module that is imported, and 7 MB of it would stay
        if gc.get_count()[2] > full:
            gc.collect()

    timer = QTimer(owner, interval=GARBAGE_CHECK_MS)
    timer.timeout.connect(collect_if_due)
    timer.start()


def return_free_memory() -> None:
    if sys.platform == "linux":
        ctypes.CDLL(None).malloc_trim(0)
