"""The freeform crossword: the user's words alone, crossing wherever they can."""

from generator.kinds.crosswords.exports import EXPORTS
from generator.kinds.crosswords.figure import loose_figure
from generator.kinds.crosswords.guide import guide
from generator.kinds.freeform.editing import NEEDS, mend
from generator.kinds.freeform.faults import faults
from generator.kinds.freeform.maker import make
from generator.kinds.freeform.reasons import REASONS
from generator.kinds.kind import PuzzleKind
from model.language import phrase
from model.puzzles.crossword import Crossword
from model.text.phrasing import counted

FREEFORM = PuzzleKind(
    name="freeform",
    label="Freeform crossword",
    summary="Only your words, crossing wherever they can",
    sketch="#Y##### WORDS#I #U##O#D #R#CLUE ####V#A THEME#S ####R##",
    heading=phrase("Crosswords"),
    body=Crossword,
    needs=lambda settings, book: NEEDS,
    make=make,
    faults=faults,
    figure=loose_figure,
    guide=guide,
    mend=mend,
    exports=EXPORTS,
    facts=lambda puzzle: [counted(puzzle.body.crossings, "crossing")],
    reasons=REASONS,
    made_by=frozenset({"grid_size", "grid_height", "words_per_puzzle", "effort", "keep_accents"}),
    printed_by=frozenset({"blocks", "answer_lengths", "word_bank", "given_letters", "picture_clues"}),
)
