"""How a long job reports to whoever runs it."""

from collections.abc import Callable

Progress = Callable[[int, int], None]
"""Receives (done, total), often and with repeats, so that it can raise Cancelled without delay."""


def ignore_progress(done: int, total: int) -> None:
    """The progress callback of a job that nobody watches."""
