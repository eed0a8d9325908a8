"""What constructors put in their files is printed, and the proof check misses none of it."""

import pytest
from msgspec.structs import replace

from generator.book.manuscript import manuscript_of
from generator.kinds.registry import play_of
from pdf.diagram import RING_SHADE
from pdf.extents import extent_of
from pdf.layout.book import lay_out
from pdf.marks import WHITE, Box, Line, Text
from pdf.poster.page import poster_pages
from pdf.proof.pages import check_pages
from pdf.text.fonts import SANS, SANS_ITALIC, SERIF_ITALIC
from tests.pdf.books import collisions, printed, texts
from tests.puzzle_files import CIRCLE, FEATURES, SHADE, opened, ring


def all_features(folder, **book):
    projects = [opened(folder, document, **book) for document in FEATURES.values()]
    return replace(projects[0], puzzles=tuple(project.puzzles[0] for project in projects))


@pytest.mark.parametrize(
    "book", [{"look": "classic"}, {"look": "modern", "blocks": "grey"}, {"look": "playful", "large_print": True}]
)
def test_every_feature_is_printed_soundly(tmp_path, book):
    project = all_features(tmp_path, **book)
    laid_out, pages = printed(project)
    assert not check_pages(manuscript_of(project), laid_out)
    assert {pair for page in laid_out.pages for pair in collisions(page)} <= {("HEART", "the grid")}
    words = "".join(pages.values()).replace(" ", "")
    for wanted in ("4, 2 Down, 1 Down Magic", "See 4 Across", "[HEART]EN", "By The Pond Club", "Use a pencil."):
        assert wanted.replace(" ", "") in words
    assert "StarofPussinBoots,with<i>" in words
    slanted = [text.text for page in laid_out.pages for text in texts(page) if text.font in (SERIF_ITALIC, SANS_ITALIC)]
    assert "Puss in Boots" in " ".join(slanted) and "Knot" in slanted


def test_italics_run_on_over_lines_and_pages(tmp_path):
    clue = "Plain " * 60 + "<i>" + "slanted " * 150 + "antidisestablishmentarianism" * 2 + "</i> end"
    project = opened(tmp_path, ring(across=[[1, clue], [3, "Knot"]]), large_print=True, trim_size="5x8")
    book = lay_out(manuscript_of(project))
    assert not [finding for finding in check_pages(manuscript_of(project), book) if finding.severity == "fault"]
    fonts = {
        word: {t.font for page in book.pages for t in texts(page) if word in t.text} for word in ("slanted", "Plain")
    }
    assert fonts["slanted"] == {SERIF_ITALIC} and SERIF_ITALIC not in fonts["Plain"]


def test_a_poster_has_the_byline_and_the_note(tmp_path):
    project = opened(tmp_path, FEATURES["credits"])
    play = play_of(project, project.puzzles[0])
    lines = [text.text for text in texts(poster_pages(project, play.figure, play.solution, "For you")[0])]
    assert {"By The Pond Club · © The Pond Club", "Mind the gap.", "Use a pencil."} <= set(lines)


def upright(mark):
    return replace(mark, font=SANS) if isinstance(mark, Text) and mark.font == SERIF_ITALIC else mark


@pytest.mark.parametrize(
    ("feature", "on_key", "spoil", "message"),
    [
        ("circles", False, lambda mark: None if isinstance(mark, Box) and mark.radius else mark, "circled"),
        ("circles", True, lambda mark: None if isinstance(mark, Box) and mark.radius else mark, "solution"),
        ("shading", False, lambda mark: None if isinstance(mark, Box) and mark.fill else mark, "shaded"),
        ("bars", False, lambda mark: None if isinstance(mark, Line) and mark.line_width > 1.5 else mark, "bar"),
        ("omitted", False, lambda m: replace(m, width=m.width * 3) if getattr(m, "fill", 1) == 0 else m, "blocks"),
        ("given", False, lambda mark: None if getattr(mark, "text", "") == "A" else mark, "letters"),
        ("rebus", True, lambda mark: None if getattr(mark, "text", "") in ("HEART", "HEA") else mark, "solution"),
        ("digits", True, lambda mark: None if getattr(mark, "text", "") == "0" else mark, "solution"),
        ("linked", False, lambda mark: None if "2 Down" in getattr(mark, "text", "") else mark, "4 across"),
        ("italics", False, upright, "italics"),
    ],
)
def test_the_proof_check_notices_a_feature_that_the_page_has_lost(tmp_path, feature, on_key, spoil, message):
    manuscript = manuscript_of(opened(tmp_path, FEATURES[feature]))
    book = lay_out(manuscript)
    pages, at = list(book.pages), (book.solution_pages if on_key else book.puzzle_pages)[0] - 1
    pages[at] = replace(pages[at], marks=tuple(filter(None, map(spoil, pages[at].marks))))
    assert any(message in finding.message for finding in check_pages(manuscript, replace(book, pages=pages)))


@pytest.mark.parametrize(
    ("style", "background"), [(CIRCLE, WHITE), ({"style": CIRCLE["style"] | SHADE["style"]}, RING_SHADE)]
)
def test_a_circle_breaks_off_behind_its_number(tmp_path, style, background):
    book = lay_out(manuscript_of(opened(tmp_path, ring(extras={(0, 2): style}))))
    marks = book.pages[book.puzzle_pages[0] - 1].marks
    circle = next(at for at, mark in enumerate(marks) if isinstance(mark, Box) and mark.radius > 10)
    patch, number = marks[circle + 1], next(mark for mark in marks[circle:] if getattr(mark, "text", "") == "2")
    left, top, right, bottom = extent_of(number)
    assert patch.x < left < right < patch.x + patch.width and patch.y < top < bottom < patch.y + patch.height
    assert patch.fill == background
