"""One thing that the proof check found."""

from typing import Literal

from msgspec import Struct

Severity = Literal["fault", "warning"]


class Finding(Struct, frozen=True):
    """A fault stops the export. The message does not repeat the page or row, which whoever shows it adds."""

    severity: Severity
    message: str
    page: int | None = None  # from 1
    entry_id: int | None = None
    puzzle: int | None = None  # an index into the project's puzzles
    wants_more_puzzles: bool = False
