"""The record of the fill-in."""

from collections.abc import Iterator

from generator.autofill.lexicon import LONGEST_ANSWER
from generator.kinds.autofilled.ipuz import unclued_ipuz
from generator.kinds.fillin.body import FillIn
from generator.kinds.fillin.faults import faults
from generator.kinds.fillin.figure import figure, guide
from generator.kinds.fillin.freeform import make_freeform
from generator.kinds.fillin.options import FillInOptions
from generator.kinds.fillin.symmetric import REFILLER, STANDARD_SIZE, make_symmetric
from generator.kinds.freeform.reasons import REASONS as FREEFORM_REASONS
from generator.kinds.kind import PuzzleKind, options_in
from generator.kinds.symmetric.reasons import REASONS as SYMMETRIC_REASONS
from generator.planning.batch import Batch
from generator.planning.needs import Needs
from generator.planning.reasons import Reason
from model.exporters.puzzle_file import PuzzleFile
from model.language import phrase
from model.project import Project
from model.puzzle import Puzzle
from model.settings.book import BookSettings
from model.settings.puzzles import PuzzleSettings
from model.text.phrasing import counted
from model.workers import Workers

FREEFORM_SIZE = 15  # larger than a crossword's, for the page has no clues to hold

REASONS = {
    **SYMMETRIC_REASONS,
    **FREEFORM_REASONS,
    "related": Reason("Another form of the same word is in the grid.", "Change the word, or make more puzzles."),
}


def _needs(settings: PuzzleSettings, book: BookSettings) -> Needs:
    grid = options_in(settings, FillInOptions).fillin_grid
    return Needs(
        standard_size=STANDARD_SIZE if grid == "symmetric" else FREEFORM_SIZE,
        fixed_pattern=grid == "symmetric",
        list_optional=settings.uses_bank and grid != "freeform",
        suits=lambda answer: len(answer) <= LONGEST_ANSWER,
    )


def _make(batch: Batch, workers: Workers) -> Iterator[Puzzle[FillIn]]:
    grid = options_in(batch.settings, FillInOptions).fillin_grid
    is_symmetric = grid == "symmetric" or (grid == "auto" and len(batch.words) < 2)
    return (make_symmetric if is_symmetric else make_freeform)(batch, workers)


def _ipuz(project: Project, index: int) -> PuzzleFile:
    grid: FillIn = project.puzzles[index].body
    answers = sorted((word.answer for word in grid.placements), key=lambda answer: (len(answer), answer))
    return unclued_ipuz(project, index, {}, grid.given, {"clues": {"Clues": answers}})


FILL_IN = PuzzleKind(
    name="fillin",
    label="Fill-in",
    summary="Listed words to fit into an empty grid; no clues needed",
    sketch="#_###_# _______ #_#_#_# ###FILL #_#_#_# _______ #_###_#",
    heading=phrase("Fill-Ins"),
    body=FillIn,
    needs=_needs,
    make=_make,
    faults=faults,
    figure=figure,
    guide=guide,
    mend=lambda project, index: REFILLER.mend(project, index) if project.puzzles[index].body.symmetric else None,
    refill=REFILLER.refill,
    exports={"ipuz": _ipuz},
    facts=lambda puzzle: [counted(len(puzzle.body.given), "given letter")] if puzzle.body.given else [],
    reasons=REASONS,
    made_by=frozenset({"grid_size", "words_per_puzzle", "effort", "keep_accents", "bank", "level", "fillin_grid"}),
    printed_by=frozenset({"blocks"}),
)
