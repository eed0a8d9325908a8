"""The record of the codeword."""

from generator.kinds.autofilled.ipuz import unclued_ipuz
from generator.kinds.codeword.body import Codeword
from generator.kinds.codeword.faults import faults
from generator.kinds.codeword.figure import figure, guide
from generator.kinds.codeword.maker import REASONS, REFILLER, STANDARD_SIZE, make
from generator.kinds.kind import PuzzleKind
from generator.planning.needs import Needs
from model.exporters.puzzle_file import PuzzleFile
from model.language import phrase
from model.project import Project
from model.text.phrasing import counted


def _ipuz(project: Project, index: int) -> PuzzleFile:
    codeword: Codeword = project.puzzles[index].body
    letters = codeword.letters()
    numbers = {cell: codeword.number_of(letter) for cell, letter in letters.items()}
    given = {cell for cell, letter in letters.items() if letter in codeword.given}
    return unclued_ipuz(project, index, numbers, given, {"clues": {}})


CODEWORD = PuzzleKind(
    name="codeword",
    label="Codeword",
    summary="A number for each letter; no clues or word list needed",
    sketch="CODE#73 5#9#1#8 4O6E2C5 8#3#7#1 D19O4E6 2#5#8#3 E7#3O91",
    heading=phrase("Codewords"),
    body=Codeword,
    needs=lambda settings, book: Needs(
        standard_size=STANDARD_SIZE, fixed_pattern=True, list_optional=settings.uses_bank
    ),
    make=make,
    faults=faults,
    figure=figure,
    guide=guide,
    mend=REFILLER.mend,
    refill=REFILLER.refill,
    exports={"ipuz": _ipuz},
    facts=lambda puzzle: [counted(len(puzzle.body.given), "given letter")],
    reasons=REASONS,
    made_by=frozenset({"grid_size", "effort", "keep_accents", "bank", "level"}),
    printed_by=frozenset({"blocks"}),
)
