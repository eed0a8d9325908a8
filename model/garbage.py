"""Settles when a process gives its memory back."""

import atexit
import ctypes
import gc
import sys

# New objects between two searches for cycles. The usual 700 is far too few, since frozen values make no cycles.
OBJECTS_BETWEEN_COLLECTIONS = 50_000
M_MMAP_THRESHOLD = -3  # from malloc.h
LARGE_BUFFER = 1 << 19  # bytes, such as an autosave or a long list's task takes


def collect_garbage_seldom() -> None:
    """Or the collector takes a tenth of the time of a process that only computes."""
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)  # or the last collection would go through every object of a process that is ending


def return_large_buffers_when_freed() -> None:
    """glibc would keep them for later use."""
    if sys.platform == "linux":
        ctypes.CDLL(None).mallopt(M_MMAP_THRESHOLD, LARGE_BUFFER)
