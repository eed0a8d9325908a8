"""Books of any size for the layout tests, made without a search, and readers for the finished file."""

import io
import re
from random import Random

import pypdf
from msgspec.structs import replace
from pypdf.generic import ArrayObject, DictionaryObject, NameObject

from generator.book.manuscript import manuscript_of
from model.entry import Entry
from model.project import Project
from model.puzzle import Puzzle
from model.puzzles.crossword import Crossword
from model.puzzles.grid import Direction, Placement
from model.puzzles.word_search import WordSearch
from model.settings.book import BookSettings
from pdf.layout.book import lay_out
from pdf.marks import Box, Text
from pdf.painters.interior import interior_pdf
from pdf.text.fonts import width_of
from tests.support import with_placements

WORDS = "a of the river swimmer that builds with playful whiskers fifty jiffy northern Quay “quoted” extraordinarily"
LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


def sentence(rng, length):
    text = ""
    while len(text) < length:
        text += rng.choice(WORDS.split()) + " "
    return text[:length].strip().capitalize()


def crossword(rng, size, words, clue_length):
    """About `words` answers on a lattice, half across and half down. Every clue is different."""
    letters = [[rng.choice(LETTERS) for _ in range(size)] for _ in range(size)]
    lines = range(0, size, 2)
    pieces = max(1, min((size + 1) // 4, -(-words // (2 * len(lines)))))
    pitch = (size + 1) // pieces
    placements = []
    for line in lines:
        for start in range(0, pitch * pieces, pitch):
            span = range(start, start + pitch - 1)
            placements += [
                ("".join(letters[line][i] for i in span), line, start, Direction.ACROSS),
                ("".join(letters[i][line] for i in span), start, line, Direction.DOWN),
            ]
    clued = (Placement(*p, _entry(rng, p[0], clue_length)) for p in placements[:words])
    return Puzzle("american", Crossword(size, size, tuple(clued)), source="imported")


def search(rng, size, words, clue_length=30):
    rows = tuple("".join(rng.choices(LETTERS, k=size)) for _ in range(size))
    placements = []
    while len(placements) < words:
        trial = Placement("X" * rng.randint(3, size), *rng.choices(range(size), k=2), rng.choice(list(Direction)), 0)
        if all(0 <= row < size and 0 <= column < size for row, column in trial.cells):
            answer = "".join(rows[row][column] for row, column in trial.cells)
            placements.append(replace(trial, answer=answer, entry=_entry(rng, answer, clue_length)))
    return Puzzle("wordsearch", WordSearch(size, size, tuple(placements), rows))


def _entry(rng, answer, clue_length):
    return Entry(0, answer.lower(), f"{sentence(rng, max(1, clue_length - 5))} {rng.randrange(10_000)}")


def book_of(count=2, size=13, words=20, clue_length=30, make=crossword, sections=(), **settings):
    rng = Random(count)
    puzzles = [make(rng, size, words, clue_length) for _ in range(count)]
    if sections:
        puzzles = [replace(p, section=sections[i * len(sections) // count]) for i, p in enumerate(puzzles)]
    return Project(puzzles=tuple(puzzles), book=BookSettings(year=2027, **{"solutions_at_end": False} | settings))


def with_clues(project, *clues):
    """The first puzzle's first answers get these clues."""
    first = project.puzzles[0]
    changed = [
        replace(p, entry=replace(p.entry, clue=clue)) for p, clue in zip(first.body.placements, clues, strict=False)
    ]
    first = with_placements(first, (*changed, *first.body.placements[len(changed) :]))
    return replace(project, puzzles=(first, *project.puzzles[1:]))


def add_hidden_layer(writer):
    """The first page may call it /Draft."""

    def table(**members):
        return DictionaryObject({NameObject(f"/{name}"): member for name, member in members.items()})

    layer = writer._add_object(table(Type=NameObject("/OCG"), Name=pypdf.generic.TextStringObject("Draft")))
    layers = table(OCGs=ArrayObject([layer]), D=table(OFF=ArrayObject([layer])))
    writer.root_object.update(table(OCProperties=layers))
    writer.pages[0]["/Resources"].update(table(Properties=table(Draft=layer)))


def page_texts(data):
    return [" ".join(page.extract_text().split()) for page in pypdf.PdfReader(io.BytesIO(data)).pages]


def printed(project):
    """The book, and the text of each page of its file by page number."""
    book = lay_out(manuscript_of(project))
    return book, dict(enumerate(page_texts(interior_pdf(book)), 1))


def texts(page):
    return [mark for mark in page.marks if isinstance(mark, Text)]


def collisions(page):
    """Text that touches other text, or that crosses the frame of a grid."""
    boxes = sorted((*_ink(text), text.text) for text in texts(page) if not text.angle)
    for index, (_, bottom, left, right, words) in enumerate(boxes):
        for other in boxes[index + 1 :]:
            if other[0] >= bottom:
                break
            if other[2] < right - 0.01 and left < other[3] - 0.01:
                yield words, other[4]
    for frame in (m for m in page.marks if isinstance(m, Box) and m.fill is None and m.line_width in (1, 1.5)):
        x1, y1, x2, y2 = frame.x, frame.y, frame.x + frame.width, frame.y + frame.height
        for top, bottom, left, right, words in boxes:
            touches = left < x2 and x1 < right and top < y2 and y1 < bottom
            within = x1 <= left and right <= x2 and y1 <= top and bottom <= y2
            if touches and not (within and len(words) <= 3):
                yield words, "the grid"


def _ink(text):
    descent = 0.22 * bool(re.search("[gjpqy,(]", text.text))
    right = text.x + width_of(text.text, text.font, text.size)
    return text.y - 0.72 * text.size, text.y + descent * text.size, text.x, right
