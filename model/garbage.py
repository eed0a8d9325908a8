"""Keeps Python's garbage collector from taking a tenth of the time of a process that only computes."""

import atexit
import gc

# New objects between two searches for cycles. The usual 700 is far too few, since frozen values make no cycles.
OBJECTS_BETWEEN_COLLECTIONS = 50_000


def collect_garbage_seldom() -> None:
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)  # or the last collection would go through every object of a process that is ending
