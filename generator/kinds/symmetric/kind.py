"""British and American crosswords: symmetric newspaper grids, filled from the user's words and the clue bank."""

from msgspec.structs import replace

from generator.kinds.crosswords.exports import EXPORTS
from generator.kinds.crosswords.figure import patterned_figure
from generator.kinds.crosswords.guide import guide
from generator.kinds.kind import PuzzleKind
from generator.kinds.symmetric.faults import american_faults, british_faults
from generator.kinds.symmetric.maker import make, needs_of
from generator.kinds.symmetric.reasons import REASONS
from generator.kinds.symmetric.refill import mend, refill
from model.language import phrase
from model.puzzle import Puzzle
from model.puzzles.crossword import Crossword


def _facts(puzzle: Puzzle[Crossword]) -> list[str]:
    own = sum(isinstance(word.entry, int) for word in puzzle.body.words)
    return [f"{own} yours"] if own else []


BRITISH = PuzzleKind(
    name="british",
    english="en-GB",
    label="British crossword",
    summary="A newspaper lattice, with every second letter crossed",
    sketch="LATTICE _#_#_#_ _______ _#_#_#_ _______ _#_#_#_ _______",
    heading=phrase("Crosswords"),
    body=Crossword,
    needs=lambda settings, book: needs_of("british", settings),
    make=make,
    faults=british_faults,
    figure=patterned_figure,
    guide=guide,
    mend=mend,
    refill=refill,
    exports=EXPORTS,
    facts=_facts,
    reasons=REASONS,
    made_by=frozenset({"grid_size", "effort", "keep_accents", "bank", "level", "least_score"}),
    printed_by=frozenset(
        {"blocks", "answer_lengths", "newspaper_lengths", "word_bank", "given_letters", "picture_clues"}
    ),
)

AMERICAN = replace(
    BRITISH,
    name="american",
    english="en-US",
    label="American crossword",
    summary="A newspaper grid, with every letter crossed",
    sketch="##___## #_____# _______ CROSSED _______ #_____# ##___##",
    needs=lambda settings, book: needs_of("american", settings),
    faults=american_faults,
    made_by=BRITISH.made_by | {"grid_themes"},
)
