"""A sheet is what every kind of file becomes. A note says what was left out of one, or guessed about it."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from msgspec import Struct

from model.text.phrasing import listed

NAMED_SHEETS = 3  # a note names this many sheets, and counts the others
NAMED_PLACES = 5
MOST_TITLE_ROWS = 12  # above a header

Rows = dict[int, list[str]]  # those that are not empty, by the number that an editor or a spreadsheet shows


class Note(Struct, frozen=True):
    """Notes that differ only in their places are told as one."""

    text: str  # 'read as a title'; a whole sentence if it has no places
    places: Sequence[int | str] | None = None
    noun: str = "row"  # what the places are


class Sheet(Struct, frozen=True, omit_defaults=True):
    rows: Rows
    notes: tuple[Note, ...] = ()
    name: str = ""
    hidden: bool = False
    separator: str | None = None  # if it was cut from lines of text
    joiner: str = ""  # the mark between cells, where a clue may have been cut at one of its own
    has_header: bool = False  # by its very format
    encoding: str | None = None
    path: Path | None = None
    label: str = ""  # as notes call it; empty if it is the only one

    @property
    def top(self) -> list[str]:
        return next(iter(self.rows.values()))


def without_empty(rows: Iterable[tuple[int, list[str]]]) -> Rows:
    return {number: row for number, row in rows if "".join(row).strip()}


def told(notes: Iterable[tuple[str, Note]]) -> Iterable[str]:
    """A sentence for each kind of note. Each comes with the label of its sheet."""
    kinds: dict[tuple[str, str], dict[str, list[str]]] = {}
    for label, note in notes:
        if note.places is None or note.places:
            kinds.setdefault((note.text, note.noun), {}).setdefault(label, []).extend(map(str, note.places or ()))
    for (text, noun), places in kinds.items():
        counts = [len(own) for own in places.values()]
        if not any(counts):
            yield text if "" in places else f"In {listed(list(places), NAMED_SHEETS)}: {text}"
            continue
        runs = [
            f"{noun}{'s' if own[1:] else ''} {listed(own, NAMED_PLACES)}{label and ' of '}{label}"
            for label, own in list(places.items())[:NAMED_SHEETS]
        ]
        subject = listed([*runs, f"{sum(counts[NAMED_SHEETS:]):,} more elsewhere"] if counts[NAMED_SHEETS:] else runs)
        yield f"{subject[0].upper()}{subject[1:]} {'are each' if sum(counts) > 1 else 'is'} {text}."
