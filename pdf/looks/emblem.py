"""The little puzzle that decorates title pages and serves as the worked example."""

from model.entry import Entry
from model.puzzle import Puzzle
from model.puzzles.crossword import Crossword
from model.puzzles.grid import Direction, Placement
from model.puzzles.word_search import WordSearch
from pdf.layout.area import Area
from pdf.layout.grid import GridStyle, grid_marks
from pdf.marks import BLACK, Colour, Mark
from pdf.text.fonts import CAP_HEIGHT, text_marks

_WORDS = (
    Placement("PUZZLES", 2, 0, Direction.ACROSS, Entry(0, "puzzles", "They fill this book")),
    Placement("CLUES", 0, 1, Direction.DOWN, Entry(0, "clues", "Helpful hints")),
    Placement("SOLVE", 0, 4, Direction.DOWN, Entry(0, "solve", "Work out")),
)
CROSSWORD = Puzzle("freeform", Crossword(7, 5, _WORDS))
SEARCH = Puzzle("wordsearch", WordSearch(7, 5, _WORDS, ("MCRTSNB", "HLKYOGD", "PUZZLES", "REBMVWT", "NSGHERK")))


def emblem_place(area: Area, largest: float) -> tuple[float, float, float]:
    """The left, top and square size of the emblem in the middle of the area."""
    cell = min(area.width / CROSSWORD.body.width, area.height / CROSSWORD.body.height, largest)
    return area.centre - cell * CROSSWORD.body.width / 2, area.middle - cell * CROSSWORD.body.height / 2, cell


def search_emblem(area: Area, largest: float, font: str, smallest: float) -> list[Mark]:
    x, y, cell = emblem_place(area, largest)
    style = GridStyle(max(smallest, cell * 0.5), font=font, line_width=1.25)
    return grid_marks(SEARCH, x, y, cell, style, solved=True)


def centred_letter(x: float, y: float, text: str, font: str, size: float, colour: Colour = BLACK) -> list[Mark]:
    return [*text_marks(x, y + size * CAP_HEIGHT / 2, text, font, size, colour, "centre")]
