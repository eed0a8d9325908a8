"""Makes a batch of arrowwords, in the size that fills the book's page."""

from collections.abc import Iterator
from functools import partial

from generator.kinds.arrowword.body import Arrowword
from generator.kinds.arrowword.cluing import short_clues
from generator.kinds.arrowword.search import search
from generator.kinds.autofilled.orders import first_order, make_in_waves
from generator.kinds.page_room import HEAD_AND_FOOT
from generator.kinds.symmetric.reasons import REASONS as SYMMETRIC_REASONS
from generator.kinds.symmetric.vocabulary import OwnClues, packed
from generator.planning.batch import Batch
from generator.planning.reasons import Reason
from model.clue_squares import SQUARE_EMS
from model.errors import Refusal
from model.project import Project
from model.puzzle import Puzzle
from model.settings.book import BookSettings
from model.text.phrasing import counted
from model.workers import Workers

SIDES = range(6, 22)  # a smaller grid is mostly edge, where every second square is a clue
SQUARE = SQUARE_EMS * 7 / 72  # inches, for clues in KDP's smallest type
SIDE_MARGINS, SMALL_SIDE_MARGINS = 1.3, 1.05  # inches, both together; a small page has narrower ones
NARROWEST_SIDE_MARGINS = 0.85  # to which the pages give way, to keep clues in their squares
WORKSHEET_LINES = 0.5  # inches, for a name, a date and the task
THEME_ROWS = 2  # that a theme's picture or introduction takes from the grid
SHORT, FEWEST_WITHOUT_BANK = 6, 2500  # letters, and words that short; from fewer, hardly any grid can be filled

REASONS = {
    **SYMMETRIC_REASONS,
    "long_clue": Reason(
        "Its clue does not fit an arrowword's square, and the clue bank has no short one for it.",
        "Shorten the clue to about four short words, with none of more than ten letters.",
    ),
    "no_fill": Reason(
        "The grids were filled without it, since an arrowword holds only some of a list's words.",
        "Mark it as must use, shorten its clue, or make more puzzles.",
    ),
}


def size_for(book: BookSettings) -> tuple[int, int]:
    """The most columns and rows in which clues are legible on the book's page."""
    width, height = book.page_size
    height -= WORKSHEET_LINES * book.worksheet
    width -= SIDE_MARGINS if width >= 6 else SMALL_SIDE_MARGINS
    return max(int(width / SQUARE), SIDES[0]), max(int((height - HEAD_AND_FOOT) / SQUARE), SIDES[0])


def suits_page(project: Project, puzzle: Puzzle[Arrowword]) -> bool:
    """False if the clues would no longer fit their squares. Large print, and a size that was asked for, always suit."""
    book, grid = project.book, puzzle.body
    if book.large_print or isinstance(project.settings_of(project.part_of(puzzle)).grid_size, int):
        return True
    theme = project.theme_named(puzzle.theme)
    rows = _rows_for(book, has_theme=bool(theme.intro or theme.picture))
    return grid.width * SQUARE <= book.page_size[0] - NARROWEST_SIDE_MARGINS and grid.height <= rows


def make(batch: Batch, workers: Workers) -> Iterator[Puzzle[Arrowword]]:
    width, height = _size(batch)
    unfit = partial(_without_short_clue, batch.language, batch.settings.uses_bank)
    shares = map(packed, workers.shared_out(list(batch.words)))  # measuring a long list's clues takes a second
    unsuitable = {answer: "long_clue" for answers in workers.map(unfit, shares) for answer in answers}
    words = [word for word in batch.words if word.answer not in unsuitable]
    order = first_order(batch, words, width, height)
    if order.words.with_bank:
        refusal = Refusal(f"No arrowword of {width}×{height} was found; allow banned words again, or try another size.")
    else:
        remedy = "turn the clue bank on, or" if batch.settings.is_english else "the bank fills only English books, so"
        refusal = Refusal(
            f"The list has {counted(len(words), 'word')} whose clues are short enough for a square, and an arrowword "
            f"without the clue bank takes several thousand of three to six letters; {remedy} add words."
        )
        if sum(len(word.answer) <= SHORT for word in words) < FEWEST_WITHOUT_BANK:
            raise refusal
    return make_in_waves(batch, order, search, workers, refusal, unsuitable)


def _rows_for(book: BookSettings, has_theme: bool) -> int:
    return max(size_for(book)[1] - THEME_ROWS * has_theme, SIDES[0])


def _size(batch: Batch) -> tuple[int, int]:
    width, height = size_for(batch.book)[0], _rows_for(batch.book, has_theme=bool(batch.intro or batch.picture))
    if isinstance(batch.settings.grid_size, int):
        width = height = batch.settings.grid_size
    if isinstance(batch.settings.grid_height, int):
        height = batch.settings.grid_height
    if width not in SIDES or height not in SIDES:
        raise Refusal(
            f"An arrowword has from {SIDES[0]} to {SIDES[-1]} squares a side, not {width}×{height}; "
            "choose such a size, or the standard one, which fills the page."
        )
    return width, height


def _without_short_clue(language: str, with_bank: bool, words: bytes) -> list[str]:
    own = OwnClues(words)
    return [answer for answer in own if not short_clues(own.typed(answer), own[answer], answer, language, with_bank)]
