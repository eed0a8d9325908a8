"""The record that says everything about one kind of puzzle. docs/architecture.md shows how to add one."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Generic, TypeVar

import msgspec
from msgspec import Struct

from generator.planning.batch import Batch
from generator.planning.needs import Needs
from generator.planning.reasons import Reason
from model.errors import Refusal
from model.exporters.puzzle_file import Writer
from model.figure import Figure
from model.manuscript import Guide
from model.project import Project
from model.puzzle import Body, Puzzle
from model.settings.book import BookSettings
from model.settings.puzzles import PuzzleSettings
from model.workers import Workers

BodyType = TypeVar("BodyType", bound=Body)
Options = TypeVar("Options", bound=Struct)

# The book settings that apply to some kinds only. They stand here so that no kind need be loaded to tell.
PRINTED_BY_SOME = frozenset(
    {"blocks", "answer_lengths", "newspaper_lengths", "word_bank", "given_letters", "picture_clues", "search_clues"}
)


class PuzzleKind(Struct, Generic[BodyType], frozen=True, kw_only=True):
    name: str  # in flags and project files
    label: str  # in the window
    summary: str  # a line that helps a new user to choose
    # A small picture for that choice, as rows between spaces: "#" is a block, "_" an empty square and "." no square.
    # Anything else is written in its square, a small letter as a highlighted capital. With none of the three, the
    # squares have no lines.
    sketch: str = "_______ _______ _______"
    heading: str  # printed before a part of these puzzles
    special_headings: Mapping[str, Callable[[PuzzleSettings], bool]] = {}  # each in its place, for such settings
    body: type[BodyType]
    needs: Callable[[PuzzleSettings, BookSettings], Needs]

    # Yields the batch's puzzles in order, each as soon as it is final, or raises Refusal. A word refers to the first
    # entry of its Word; the book chooses among a word's clues afterwards.
    make: Callable[[Batch, Workers], Iterator[Puzzle[BodyType]]]
    # The rules that a body breaks, given that it has no contradictions. It shares no code with `make`.
    faults: Callable[[BodyType], Iterable[str]]
    # What the solver sees, or with True the solution. It must cope with a word whose row has been deleted.
    figure: Callable[[Project, Puzzle[BodyType], bool], Figure]
    # What a book says about these, its puzzles of this kind. Kinds with the same function share one guide.
    guide: Callable[[Project, Sequence[Puzzle[BodyType]]], Guide]
    # The puzzle at this index, brought into line with a changed word list; None if it has to be made again.
    mend: Callable[[Project, int], Puzzle[BodyType] | None] = lambda project, index: None
    # The puzzle at this index without this answer from the bank, or Refusal. With it, the window offers Ban word.
    refill: Callable[[Project, int, str], Puzzle[BodyType]] | None = None
    # False if the book's page has become too small for the puzzle, and one made now would suit it.
    suits_page: Callable[[Project, Puzzle[BodyType]], bool] = lambda project, puzzle: True
    # Writers by format, such as "ipuz". Text, html, png and svg come from the figures unless one is named here.
    exports: Mapping[str, Writer] = {}
    facts: Callable[[Puzzle[BodyType]], Sequence[str]] = lambda puzzle: ()  # for the window, such as "31 crossings"
    reasons: Mapping[str, Reason] = {}  # for leaving a word out, beyond the shared ones

    english: str = ""  # "en-GB" or "en-US", if an English book of this kind is most likely for that country
    made_by: frozenset[str] = frozenset()  # the shared settings and own options that change what `make` gives
    has_own_sizes: bool = False  # a grid size that suits other kinds does not suit it
    printed_by: frozenset[str] = frozenset()  # those of PRINTED_BY_SOME that apply to this kind

    def heading_for(self, settings: PuzzleSettings) -> str:
        return next((heading for heading, applies in self.special_headings.items() if applies(settings)), self.heading)


def options_in(settings: PuzzleSettings, options: type[Options]) -> Options:
    """A kind's own options, with their defaults where the user has set none."""
    try:
        return msgspec.convert(settings.options, options)
    except msgspec.ValidationError as error:  # only in a project file that was edited by hand
        raise Refusal(f"An option of the book is not valid ({error}); set it again.") from None
