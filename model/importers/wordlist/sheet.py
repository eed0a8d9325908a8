"""A sheet is what every kind of file becomes. A note says what was left out of one, or guessed about it."""

from collections.abc import Sequence

from msgspec import Struct

from model.text.phrasing import listed

NAMED_SHEETS = 3  # a note names this many sheets, and counts the others
NAMED_PLACES = 5


class Note(Struct, frozen=True):
    """Notes that differ only in their places are told as one."""

    text: str  # 'read as a title'; a whole sentence if there is no noun
    places: Sequence[int | str] = ()
    noun: str = "row"  # what the places are


class Sheet(Struct, frozen=True):
    """Rows that are not empty, each with the number that its editor or spreadsheet shows."""

    numbers: list[int]
    rows: list[list[str]]
    name: str = ""
    separator: str | None = None  # if it was cut from lines of text
    joiner: str = ""  # the mark between cells, where a clue may have been cut at one of its own
    outdented: frozenset[int] = frozenset()  # rows that stand above bulleted, numbered or indented ones
    has_header: bool | None = None  # where the file itself says so
    hidden: bool = False
    notes: tuple[Note, ...] = ()


def told(notes: Sequence[tuple[str, Note]]) -> tuple[str, ...]:
    """A sentence for each kind of note. Each comes with the name of its sheet, which is empty for an only sheet."""
    kinds: dict[tuple[str, str], dict[str, list[int | str]]] = {}
    for sheet, note in notes:
        if note.places or not note.noun:
            kinds.setdefault((note.text, note.noun), {}).setdefault(sheet, []).extend(note.places)
    return tuple(_sentence(text, noun, places) for (text, noun), places in kinds.items())


def _sentence(text: str, noun: str, places: dict[str, list[int | str]]) -> str:
    if not noun:
        return text if "" in places else f"In {listed(list(places), NAMED_SHEETS)}: {text}"
    runs = []
    for sheet, own in list(places.items())[:NAMED_SHEETS]:
        run = f"{noun}{'s' if own[1:] else ''} {listed([str(place) for place in own], NAMED_PLACES)}"
        runs.append(f"{run} of {sheet}" if sheet else run)
    counts = [len(own) for own in places.values()]
    if others := sum(counts[NAMED_SHEETS:]):
        runs.append(f"{others:,} more elsewhere")
    subject = listed(runs)
    return f"{subject[0].upper()}{subject[1:]} {'are each' if sum(counts) > 1 else 'is'} {text}."
