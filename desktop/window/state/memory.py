"""Hands freed memory back to Linux. glibc keeps it for each thread that used it: tens of MB with a long list."""

import ctypes
import sys

M_MMAP_THRESHOLD = -3  # from malloc.h
LARGE_BUFFER = 1 << 19  # bytes, such as an autosave takes


def return_large_buffers_when_freed() -> None:
    if sys.platform == "linux":
        ctypes.CDLL(None).mallopt(M_MMAP_THRESHOLD, LARGE_BUFFER)


def return_free_memory() -> None:
    if sys.platform == "linux":
        ctypes.CDLL(None).malloc_trim(0)
