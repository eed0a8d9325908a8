"""Undo and redo. A project is frozen, so a step is simply the project as it was."""

import time
from collections.abc import Hashable
from typing import NamedTuple

from model.project import Project

MOST_UNDO_STEPS = 10_000
MOST_UNDO_ROWS = 20_000_000  # each step holds a pointer to every row, so a long list keeps fewer
MERGE_SECONDS = 2


class Step(NamedTuple):
    label: str
    project: Project


class History:
    """The current project, and the steps before and after it. A method returns True if the project changed."""

    def __init__(self, project: Project) -> None:
        self.project = project
        self.past: list[Step] = []
        self.future: list[Step] = []
        self._last_merge: Hashable = None
        self._last_change = 0.0

    def apply(self, label: str, project: Project, merge: Hashable = None) -> bool:
        """One step, shown as "Undo {label}". Edits that follow quickly with the same `merge` share a step."""
        if project == self.project:
            return False
        if merge is None or merge != self._last_merge or time.monotonic() - self._last_change > MERGE_SECONDS:
            self.past.append(Step(label, self.project))
            del self.past[: -min(MOST_UNDO_STEPS, 1 + MOST_UNDO_ROWS // (1 + len(project.entries)))]
        self.future.clear()
        self._set(project, merge)
        return True

    def amend(self, project: Project) -> None:
        """Add something that follows from the last step to that step."""
        self._set(project, self._last_merge)

    def undo(self) -> bool:
        return self._move(self.past, self.future)

    def redo(self) -> bool:
        return self._move(self.future, self.past)

    def _move(self, source: list[Step], target: list[Step]) -> bool:
        if not source:
            return False
        label, project = source.pop()
        target.append(Step(label, self.project))
        self._set(project)
        return True

    def _set(self, project: Project, merge: Hashable = None) -> None:
        vars(self.project).clear()  # its cached look-ups: megabytes for each undo step of a long list
        self.project = project
        self._last_merge, self._last_change = merge, time.monotonic()
