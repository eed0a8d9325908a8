"""--after, which starts a book from the earlier volumes of its series."""

from pathlib import Path

from msgspec.structs import replace

from desktop.cli.flags import Values
from desktop.core.export.targets import is_among
from desktop.core.opening import file_type, read_book
from desktop.core.volumes import next_volume, with_earlier_volumes
from generator.planning.outcome import Outcome
from model.errors import Refusal
from model.text.phrasing import counted


def starting_book(values: Values, book: Path | None, has_new_words: bool) -> Outcome:
    """The book that a run with --after begins with: `book` if it is a later one, and otherwise the next volume."""
    paths: tuple[Path, ...] = values["after"]
    if others := [path for path in paths if file_type(path) != "book"]:
        raise Refusal(f"--after needs an earlier volume's .gridpress book, and “{others[0].name}” is not one.")
    if values["save_project"] and is_among(values["save_project"], paths):
        raise Refusal("That would save the new volume over an earlier one; give --save-project another name.")
    books = [read_book(path).project for path in paths]
    if book and not is_among(book, paths):
        outcome = with_earlier_volumes(read_book(book).project, books)
        number = outcome.project.book.volume or outcome.project.earlier[-1].volume + 1
        return replace(outcome, project=replace(outcome.project, book=replace(outcome.project.book, volume=number)))
    outcome = next_volume(books, values["volume"] or 0, with_words=not has_new_words)
    earlier = counted(len(outcome.project.earlier), "earlier volume")
    notes = [f"Volume {outcome.project.book.volume} keeps clear of {earlier}.", *outcome.notes]
    if not any(each.book.volume for each in books):
        notes.append(f"“{paths[0].name}” has no number of its own; to print one, export it again with --volume 1.")
    return replace(outcome, notes=tuple(notes))
