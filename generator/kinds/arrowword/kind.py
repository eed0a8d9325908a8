"""The record of the arrowword."""

from generator.kinds.arrowword.body import Arrowword
from generator.kinds.arrowword.faults import faults
from generator.kinds.arrowword.figure import figure, guide
from generator.kinds.arrowword.maker import REASONS, make, size_for, suits_page
from generator.kinds.arrowword.search import REFILLER
from generator.kinds.crosswords.exports import EXPORTS
from generator.kinds.kind import PuzzleKind
from generator.planning.needs import Needs
from model.language import phrase
from model.puzzle import Puzzle
from model.settings.book import BookSettings
from model.settings.puzzles import PuzzleSettings


def _needs(settings: PuzzleSettings, book: BookSettings) -> Needs:
    return Needs(
        clues=True,
        standard_size=max(size_for(book)),
        takes_height=True,
        fixed_pattern=True,
        list_optional=settings.uses_bank,
    )


def _facts(puzzle: Puzzle[Arrowword]) -> list[str]:
    own = sum(isinstance(word.entry, int) for word in puzzle.body.words)
    return [f"{own} yours"] if own else []


ARROWWORD = PuzzleKind(
    name="arrowword",
    label="Arrowword",
    summary="Short clues inside the grid, with arrows to their answers",
    sketch="#_#_#_# ARROWS_ #___#__ ____#__ #__#___ ___#___ #______",
    heading=phrase("Arrowwords"),
    body=Arrowword,
    needs=_needs,
    has_own_sizes=True,
    make=make,
    faults=faults,
    figure=figure,
    guide=guide,
    mend=REFILLER.mend,
    refill=REFILLER.refill,
    suits_page=suits_page,
    exports=EXPORTS,
    facts=_facts,
    reasons=REASONS,
    made_by=frozenset({"grid_size", "grid_height", "effort", "keep_accents", "bank", "level"}),
    printed_by=frozenset({"given_letters"}),
)
