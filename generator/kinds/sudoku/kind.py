"""The record of the sudoku."""

from generator.kinds.kind import PuzzleKind, options_in
from generator.kinds.sudoku.body import EMPTY, Sudoku
from generator.kinds.sudoku.faults import faults
from generator.kinds.sudoku.figure import figure, guide
from generator.kinds.sudoku.maker import make, size_of
from generator.kinds.sudoku.options import SudokuOptions
from generator.planning.needs import Needs
from model.exporters.ipuz_writer import ipuz_file
from model.exporters.puzzle_file import PuzzleFile
from model.language import phrase
from model.project import Project
from model.settings.book import BookSettings
from model.settings.puzzles import PuzzleSettings

STEPS = {"box": "only boxes", "single": "singles", "pointing": "pointing", "pair": "pairs", "triple": "triples"}


def _needs(settings: PuzzleSettings, book: BookSettings) -> Needs:
    if not options_in(settings, SudokuOptions).sudoku_letters:
        return Needs(standard_size=None, fixed_pattern=True, list_optional=True, words=False)
    size = size_of(settings)
    return Needs(
        standard_size=None,
        standard_count=1,
        fixed_pattern=True,
        fewest_words=1,
        suits=lambda answer: len(answer) == len(set(answer)) == size,
        suitable=f"words of {size} letters that are all different",
    )


def _ipuz(project: Project, index: int) -> PuzzleFile:
    sudoku: Sudoku = project.puzzles[index].body

    def value(symbol: str) -> int | str:
        return 0 if symbol == EMPTY else symbol if sudoku.word else int(symbol)

    fields = {
        "charset": sudoku.symbols,
        "displaycharset": sudoku.word is not None,
        "boxes": True,
        "puzzle": [list(map(value, row)) for row in sudoku.givens],
        "solution": [list(map(value, row)) for row in sudoku.solution],
    }
    return ipuz_file(project, index, "sudoku", sudoku.size, sudoku.size, fields)


SUDOKU = PuzzleKind(
    name="sudoku",
    label="Sudoku",
    summary="Numbers to place by logic; no word list needed",
    sketch="_2__5_ 5_6__3 __1_6_ _6_3__ 3__6_5 _1__3_",
    heading=phrase("Sudoku"),
    body=Sudoku,
    needs=_needs,
    has_own_sizes=True,
    make=make,
    faults=faults,
    figure=figure,
    guide=guide,
    exports={"ipuz": _ipuz},
    facts=lambda puzzle: [STEPS[puzzle.body.technique]],
    made_by=frozenset({"grid_size", "sudoku_letters"}),
)
