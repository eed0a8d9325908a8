"""The result of a job that changes a book's puzzles."""

from msgspec import Struct

from model.project import Project


class Outcome(Struct, frozen=True):
    project: Project
    notes: tuple[str, ...] = ()  # for the user
    seed: int | None = None  # of a book that was made afresh
