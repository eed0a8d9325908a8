"""Themed books: headings, pictures, contents, dividers and length."""

from functools import cache
from random import Random

import pytest
from msgspec.structs import replace

from desktop.core.themes import with_library_themes
from generator.book.making import generate
from generator.book.manuscript import manuscript_of
from model.art.pictures import picture_key, with_pictures
from model.errors import Refusal
from model.library import themes_named
from model.project import Project
from model.puzzle import Credits
from model.settings.book import BookSettings
from model.theme import Theme
from model.workers import Workers
from pdf import kdp
from pdf.layout.book import lay_out
from pdf.layout.single import single_page
from pdf.marks import Drawing, Picture
from pdf.painters.interior import interior_pdf
from pdf.proof.content import check_content
from pdf.proof.file import check_file
from pdf.proof.pages import check_pages
from pdf.text.fonts import SANS_BOLD
from tests.pdf.books import book_of, collisions, crossword, printed, search, sentence, texts
from tests.pdf.test_pictures import image_file
from tests.support import POND, drawn_project

PICTURES = "🦁🌻🚂🍎"


def themed(count=3, make=crossword, size=13, words=16, **settings):
    rng = Random(count)
    themes = [Theme(f"Garden {n}", sentence(rng, rng.randint(90, 160)), PICTURES[n % 4]) for n in range(count)]
    project = book_of(count, size, words, 36, make, **{"solutions_at_end": True} | settings)
    puzzles = [replace(p, theme=t.name, level="medium") for p, t in zip(project.puzzles, themes, strict=True)]
    return replace(project, puzzles=tuple(puzzles), themes=tuple(themes))


def with_first(project, **changes):
    return replace(project, puzzles=(replace(project.puzzles[0], **changes), *project.puzzles[1:]))


def drawings(page):
    return [mark for mark in page.marks if isinstance(mark, Drawing)]


def words_on(book, number):
    return " ".join(text.text for text in texts(book.pages[number - 1]))


def sound_book(project):
    manuscript = manuscript_of(project)
    book = lay_out(manuscript)
    assert check_pages(manuscript, book) == [] and not any(any(collisions(page)) for page in book.pages)
    return book


@pytest.mark.parametrize("look", ["classic", "modern", "playful"])
@pytest.mark.parametrize(("trim", "large_print"), [("8.5x11", False), ("8.5x11", True), ("6x9", False), ("6x9", True)])
def test_each_puzzle_has_its_themes_title_intro_picture_and_level(look, trim, large_print):
    project = themed(look=look, trim_size=trim, large_print=large_print)
    book = sound_book(project)
    for number, (theme, page) in enumerate(zip(project.themes, book.puzzle_pages, strict=True), 1):
        words = words_on(book, page)
        assert f"Puzzle {number}: {theme.name}" in words and theme.intro in words and "Medium" in words
        (drawing,) = drawings(book.pages[page - 1])
        assert drawing.emoji == theme.picture and drawing.width >= 30


def test_the_file_of_a_themed_book_passes_kdps_rules_and_its_contents_list_the_themes():
    project = themed(contents=True)
    book, pages = printed(project)
    assert all(f"Garden {n} {page} " in pages[3] for n, page in enumerate(book.puzzle_pages))
    assert len(drawings(book.pages[0])) == 3 and check_file(interior_pdf(book), kdp.TRIMS["8.5x11"]) == []


@cache
def large_print_searches():
    return lay_out(manuscript_of(themed(32, search, 15, 25, large_print=True, contents=True)))


def test_32_themes_in_large_print_are_a_short_book():
    assert len(large_print_searches().pages) <= 58
    assert len(lay_out(manuscript_of(themed(32, crossword, 17, 25, large_print=True, contents=True))).pages) <= 90


def test_a_large_print_word_search_has_bold_letters_of_22_points_throughout():
    book = large_print_searches()
    pages = (book.pages[number - 1] for number in book.puzzle_pages[::8])
    ((font, size),) = {
        (text.font, text.size) for page in pages for text in texts(page) if len(text.text) == 1 and text.text.isupper()
    }
    assert font == SANS_BOLD and size >= 22


def test_levels_can_be_left_out():
    book = lay_out(manuscript_of(themed(show_levels=False)))
    assert "Medium" not in words_on(book, book.puzzle_pages[0])


def test_a_puzzle_from_a_file_has_its_byline_and_note_however_long():
    for note in ("The shaded squares hide a bird.", "A long note. " * 150):
        book = sound_book(with_first(book_of(), credits=Credits("Pond Club", "© 2026", note)))
        words = " ".join(words_on(book, number) for number in book.clue_pages[0])
        assert "By Pond Club · © 2026" in words and note.strip() in words


def test_a_worksheet_prints_its_subtitle():
    assert (
        "Pond Life Year 3 science"
        in printed(book_of(1, worksheet=True, title="Pond Life", subtitle="Year 3 science"))[1][1]
    )


@pytest.mark.parametrize("settings", [{}, {"large_print": True}, {"solutions_at_end": False}])
def test_a_solutions_note_is_printed_with_it_and_not_with_the_puzzle(settings):
    manuscript = manuscript_of(themed(4, **settings))
    note = "Every long answer hides the name of a garden bird."
    manuscript = replace(manuscript, solutions=[replace(each, note=note) for each in manuscript.solutions])
    book = lay_out(manuscript)
    assert note in words_on(book, book.solution_pages[3]) and note not in words_on(book, book.puzzle_pages[3])
    assert check_pages(manuscript, book) == [] and not any(collisions(book.pages[book.solution_pages[0] - 1]))


def pictured(picture="🦦", clue="Swimmer", **settings):
    project = drawn_project(POND, book=BookSettings(**settings))
    return replace(project, entries=tuple(replace(entry, clue=clue, picture=picture) for entry in project.entries))


@pytest.mark.parametrize("trim", ["8.5x11", "5x8"])
@pytest.mark.parametrize(("clue", "switch"), [("Swimmer", True), ("", False)])
def test_a_picture_is_the_clue_when_asked_for_or_when_there_is_no_other(trim, clue, switch):
    project = pictured(clue=clue, picture_clues=switch, trim_size=trim)
    book = sound_book(project)
    pages = [book.pages[number - 1] for number in book.clue_pages[0]]
    clues = [drawing for page in pages for drawing in drawings(page)]
    assert len(clues) == len(project.entries) and min(drawing.width for drawing in clues) >= 60
    assert "Swimmer" not in words_on(book, book.puzzle_pages[0]) and "the clue is a picture" in words_on(book, 3)
    assert len(drawings(single_page(project, 0, manuscript_of(project).figures[0]))) == len(clues)


def test_written_clues_are_the_default():
    book = lay_out(manuscript_of(pictured()))
    assert not drawings(book.pages[book.puzzle_pages[0] - 1])


def test_the_users_own_image_is_printed_or_refused_by_name():
    sharp, blurred = image_file(400, 400), image_file(90, 90, name="tiny.png")
    book = sound_book(with_pictures(pictured(picture_key(sharp), picture_clues=True), sharp))
    assert any(isinstance(mark, Picture) for mark in book.pages[book.puzzle_pages[0] - 1].marks)
    assert check_file(interior_pdf(book), kdp.TRIMS["8.5x11"]) == []
    for project in (
        pictured(picture_key(blurred), picture_clues=True),
        with_first(themed(), picture=picture_key(blurred)),
    ):
        with pytest.raises(Refusal, match=r"“tiny\.png” is 90 × 90 pixels"):
            lay_out(manuscript_of(with_pictures(project, blurred)))


def test_an_intro_or_picture_that_cannot_be_printed_is_named():
    findings = check_content(manuscript_of(with_first(themed(), intro="Kyoto is 京都.", picture="lost")))
    messages = " ".join(finding.message for finding in findings)
    assert "The intro of puzzle 1 has 京" in messages and "no drawing for the picture of puzzle 1" in messages


def test_children_get_simpler_instructions():
    assert "ask a grown-up" in printed(book_of(readers="children"))[1][3]
    assert "are hiding in the grid" in printed(book_of(make=search, readers="children"))[1][3]


def test_a_divider_stands_only_before_several_puzzles_and_can_be_switched_off():
    project = book_of(3, sections=("Birds", "Trees"), solutions_at_end=True)
    assert [puzzle.section for puzzle in project.puzzles] == ["Birds", "Birds", "Trees"]
    book = lay_out(manuscript_of(project))
    assert (book.puzzle_pages, book.solution_pages[0]) == ((5, 6, 7), 9) and "Birds" in words_on(book, 4)
    book = lay_out(manuscript_of(replace(project, book=replace(project.book, dividers=False))))
    assert book.puzzle_pages == (4, 5, 6) and book.solution_pages[0] == 8  # not opposite the last puzzle


def test_the_user_is_told_when_a_few_pages_fewer_would_cost_less():
    project = book_of(1, solutions_at_end=True)

    def notes(count):
        return lay_out(manuscript_of(replace(project, puzzles=project.puzzles * count))).notes

    assert notes(88) == (
        "With 4 pages fewer, KDP would print each copy for $2.84, not $2.94. "
        "Leaving out the last 4 puzzles would do it.",
    )
    assert notes(84) == notes(120) == ()


def test_a_picture_crossword_from_the_library_takes_only_words_that_have_pictures():
    farm = themes_named(["Down on the Farm"], ["en"])
    project = with_library_themes(Project(book=BookSettings(picture_clues=True)), farm)
    project = replace(project, settings=replace(project.settings, effort="quick", seed=1, per_theme=1))
    (figure,) = manuscript_of(generate(project, Workers(0)).project).figures
    clues = [item for item in figure.items if item.role == "clue"]
    assert len(clues) >= 6 and all(clue.picture for clue in clues) and not all(e.picture for e in project.entries)


def test_a_word_search_shows_each_picture_above_its_word():
    project = book_of(1, 9, 6, make=search, picture_clues=True)
    (puzzle,) = project.puzzles
    body = puzzle.body.with_entries([replace(word.entry, picture="🦦") for word in puzzle.body.words])
    book = sound_book(with_first(project, body=body))
    assert len(drawings(book.pages[book.puzzle_pages[0] - 1])) == 6
