"""One printed clue of a book, and where it stands."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from model.earlier import mark_of
from model.entry import Entry
from model.figure import Figure
from model.language import capitals
from model.project import Project
from model.puzzle import Puzzle
from model.words.sentences import is_sentence

READ_MARK_BYTES = 6
LONE_CLUE = "Clue"  # the place of a clue that has no number, which is about a whole sentence
SOURCES = {"user": "You", "bank": "Clue bank", "library": "Library", "file": "Puzzle file"}

Spot = tuple[int, int]  # the index of a puzzle, and of a word in its body


class ClueRow(Struct, frozen=True, gc=False):
    puzzle: int  # an index, as `word` is
    word: int
    place: str  # such as "17 Across"; no other row of its puzzle has the same
    answer: str
    entry: Entry
    source: str  # a key of SOURCES
    read_mark: str  # it changes with the clue, so a clue that is reworded has to be read again

    @property
    def spot(self) -> Spot:
        return self.puzzle, self.word

    @property
    def clue(self) -> str:
        return " ".join(self.entry.clue.split())

    @property
    def spelled(self) -> str:
        """The answer with its spaces and marks."""
        typed = " ".join(self.entry.word.split())
        return typed if is_sentence(typed) else capitals(typed)

    @property
    def where(self) -> str:
        return f"Puzzle {self.puzzle + 1}, {self.place}"


def rows_of(project: Project, index: int, figure: Figure) -> list[ClueRow]:
    """The clues that this puzzle's figure prints, in its order. A word whose row has been deleted has none."""
    puzzle, rows, heading = project.puzzles[index], dict[str, ClueRow](), ""
    for item in figure.items:
        if item.role == "heading":
            heading = item.text
        elif item.role == "clue" and item.word is not None and not item.is_stub:
            word = puzzle.body.words[item.word]
            place = _place(figure, item.word, item.label, heading)
            if entry := project.entry_in(puzzle, word):
                place += f" ({item.word + 1})" * (place in rows)
                rows[place] = ClueRow(
                    index, item.word, place, word.answer, entry, _source(puzzle, entry), _read_mark(word.answer, entry)
                )
    return list(rows.values())


def _place(figure: Figure, word: int, label: str, heading: str) -> str:
    """Where the clue is, such as "1 Across". A spreadsheet would take a bare "1" or "1A" for a number or a time."""
    if heading and not label:  # its clue stands in the grid
        row, column = figure.diagram.words[word][0]
        return f"Row {row + 1}, column {column + 1}, {heading}"
    return f"{label} {heading}" if heading else f"Clue {label}" if label else LONE_CLUE


def refreshed(project: Project, row: ClueRow) -> ClueRow | None:
    """The row with the clue that it has now. None if its word is no longer there."""
    words = project.puzzles[row.puzzle].body.words if row.puzzle < len(project.puzzles) else ()
    is_there = row.word < len(words) and words[row.word].answer == row.answer
    entry = project.entry_in(project.puzzles[row.puzzle], words[row.word]) if is_there else None
    if entry is None or entry is row.entry:
        return row if entry else None
    source = _source(project.puzzles[row.puzzle], entry)
    return replace(row, entry=entry, source=source, read_mark=_read_mark(row.answer, entry))


def with_read(project: Project, rows: Iterable[ClueRow], is_read: bool) -> Project:
    """A clue that several puzzles share is read once for all."""
    marks = dict.fromkeys(row.read_mark for row in rows)
    others = [mark for mark in project.read if mark not in marks]
    return replace(project, read=(*others, *marks) if is_read else tuple(others))


def _source(puzzle: Puzzle, entry: Entry) -> str:
    return "file" if puzzle.source == "imported" and not entry.id and entry.origin == "user" else entry.origin


def _read_mark(answer: str, entry: Entry) -> str:
    return mark_of(f"{answer} {entry.clue}", READ_MARK_BYTES)
