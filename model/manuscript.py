"""A book as the pages and the cover need it: every puzzle as figures, and each kind in its own words."""

from collections.abc import Sequence

from msgspec import Struct

from model.figure import Figure
from model.project import Project


class Guide(Struct, frozen=True, kw_only=True):
    """What a book says about the puzzles of one kind in it, in the book's language."""

    name: str  # 'Word searches'
    counted: str  # '12 word searches'
    instructions: tuple[str, ...]  # paragraphs for How to Solve
    example: Figure  # a tiny solved diagram, with its clues or words
    invitation: str  # opens the back cover of a book of these alone
    title_words: tuple[str, ...] = ()  # a title with one of these, in any letter case, already names the kind

    @property
    def singular(self) -> str:
        """'Word search'."""
        return self.title_words[0] if self.title_words else self.name


class Manuscript(Struct, frozen=True):
    project: Project
    figures: Sequence[Figure]  # one for each puzzle, as are the solutions
    solutions: Sequence[Figure]
    guides: tuple[Guide, ...]  # in the order in which their kinds first appear
