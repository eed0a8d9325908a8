import io
from itertools import pairwise

import pdfplumber
import pytest
from msgspec.structs import replace

from generator.book.manuscript import manuscript_of
from model.errors import Refusal
from model.language import Language
from model.project import Project
from model.puzzles.numbering import clues_of
from model.settings.book import BookSettings
from model.words.bank import NOTICE
from pdf import kdp
from pdf.layout.book import lay_out
from pdf.layout.length import fewest_pages
from pdf.marks import Box, Line
from pdf.painters.interior import interior_pdf
from pdf.proof.file import check_file
from tests.pdf.books import book_of, collisions, printed, search, texts, with_clues
from tests.support import POND, drawn_project, with_placements

LOOKS = ("classic", "modern", "playful")


def test_a_book_has_its_front_pages_then_each_solution_on_the_back_of_its_puzzle():
    project = book_of(10, title="Pond Life", subtitle="For rainy days", author="R&D <b>", isbn="978-0-306-40615-7")
    book, pages = printed(project)
    assert pages[1].startswith("Pond Life For rainy days R&D <b>")
    assert "Copyright © 2027 R&D <b>" in pages[2] and "ISBN 978-0-306-40615-7" in pages[2]
    assert "How to Solve" in pages[3]
    assert book.puzzle_pages == tuple(range(5, 25, 2)) and len(pages) == 24 and book.notes == ()
    assert pages[7].startswith("Pond Life Puzzle 2 ") and pages[7].endswith("Solution on page 8 7")
    assert "Solution to Puzzle 2" in pages[8] and pages[8].endswith("8 Puzzle on page 7")


def test_clues_read_in_order_under_their_headings():
    project = book_of()
    _, pages = printed(project)
    clues = [f"{clue.number} {clue.text}" for clue in clues_of(project, project.puzzles[0])]
    assert " ".join(["Across", *clues[:10], "Down", *clues[10:]]) in pages[5]


@pytest.mark.parametrize("at_end", [False, True])
def test_a_short_book_is_padded_and_says_how_many_puzzles_would_fill_it(at_end):
    book, pages = printed(book_of(3, solutions_at_end=at_end))
    more = 12 if at_end else 7
    assert len(pages) == 24 and "Notes" in pages[24]
    assert f"{more} more puzzles would fill it" in book.notes[0]
    assert lay_out(manuscript_of(book_of(3 + more, solutions_at_end=at_end))).notes == ()
    assert lay_out(manuscript_of(book_of(2 + more, solutions_at_end=at_end))).notes != ()


@pytest.mark.parametrize("per_page", [1, 2, 4, 6])
def test_solutions_at_the_end_share_pages_and_point_back(per_page):
    book, pages = printed(book_of(7, solutions_at_end=True, solutions_per_page=per_page))
    assert book.solution_pages.count(book.solution_pages[0]) == per_page
    for number, (puzzle, solution) in enumerate(zip(book.puzzle_pages, book.solution_pages, strict=True), 1):
        assert f"Solution on page {solution}" in pages[puzzle]
        assert f"Solution to Puzzle {number} " in pages[solution] and f"Puzzle on page {puzzle}" in pages[solution]


def test_keys_too_small_to_read_take_more_pages():
    book = lay_out(manuscript_of(book_of(6, solutions_at_end=True, solutions_per_page=6, trim_size="5x8")))
    assert any("since 6 would not be legible" in note for note in book.notes)


def test_sections_open_on_the_right_and_the_contents_find_them():
    project = book_of(5, sections=("Birds", "Trees"), contents=True, solutions_at_end=True)
    book, pages = printed(project)
    for name, first, span in (("Birds", 0, "Puzzles 1 to 3"), ("Trees", 3, "Puzzles 4 and 5")):
        opener = book.puzzle_pages[first] - 1
        assert opener % 2 and pages[opener].startswith(f"{name} {span}") and f" {name} {opener} " in pages[3]
    for index, page in enumerate(book.puzzle_pages):
        assert f"{project.puzzle_name(index)} {page} " in pages[3] and project.puzzle_name(index) in pages[page]
    assert f"Solutions {book.solution_pages[0] - 1} " in pages[3] and "How to Solve 4 " in pages[3]


def test_long_contents_run_on_and_stay_right():
    book, pages = printed(book_of(70, 5, 6, contents=True, trim_size="5x8", large_print=True, solutions_at_end=True))
    listed = " ".join(text for text in pages.values() if "Contents" in text)
    assert all(f"Puzzle {number} {page} " in listed for number, page in enumerate(book.puzzle_pages, 1))


def test_the_instructions_suit_the_kinds_in_the_book():
    crosswords, searches = book_of(), book_of(make=search)
    mixed = replace(crosswords, puzzles=crosswords.puzzles + searches.puzzles)
    how = [printed(project)[1][3] for project in (crosswords, searches, mixed)]
    assert [("Down clue" in text, "circle it" in text) for text in how] == [
        (True, False),
        (False, True),
        (True, True),
    ]
    assert "diagonally, forward or backward" in how[1]


def test_the_users_own_words_replace_the_standard_ones():
    _, pages = printed(book_of(instructions="Use a pencil.\nHave fun.", copyright_text="Free to copy."))
    assert "Free to copy." in pages[2] and "All rights" not in pages[2]
    assert pages[3].endswith("How to Solve Use a pencil. Have fun. 3")


@pytest.mark.parametrize("settings", [{}, {"title_pages": False}, {"worksheet": True}])
def test_a_book_that_uses_the_bank_carries_its_notice(settings):
    project = drawn_project(POND, book=BookSettings(**settings))
    banked = replace(project, entries=tuple(replace(entry, origin="bank") for entry in project.entries))
    notice = " ".join(Language().say(NOTICE).split())
    assert notice in " ".join(printed(banked)[1].values())
    assert notice not in " ".join(printed(project)[1].values())


def test_worksheets_are_only_handouts_and_keys():
    book, pages = printed(book_of(3, worksheet=True))
    assert len(pages) == 6 and book.notes == () and book.margins.inside == book.margins.outside
    assert "Name Date Puzzle 1" in pages[1] and "Solution to Puzzle 1" in pages[2]


def test_a_single_worksheet_is_headed_by_its_title():
    assert printed(book_of(1, worksheet=True, title="Pond Life"))[1][1].startswith("Name Date Pond Life Solve")


def test_a_worksheet_with_long_clues_starts_with_its_grid_and_keeps_their_order():
    project = book_of(1, 15, 40, 400, worksheet=True)
    book, pages = printed(project)
    text = " ".join(pages.values())
    places = [text.index(clue.text) for clue in clues_of(project, project.puzzles[0])]
    assert book.puzzle_pages == (1,) and len(book.clue_pages[0]) > 2 and places == sorted(places)


@pytest.mark.parametrize("look", LOOKS)
def test_a_usual_book_has_comfortable_sizes(look):
    book = lay_out(manuscript_of(book_of(look=look)))
    assert (book.cell, book.clue_size) == (pytest.approx(0.4 * 72), 12)
    assert (book.margins.inside, book.margins.outside) == (54, 36)


@pytest.mark.parametrize("look", LOOKS)
def test_78_clues_share_a_letter_page_with_their_grid(look):
    project = book_of(2, 15, 64, 24, look=look)
    project = replace(
        project,
        puzzles=tuple(with_placements(p, p.body.placements + p.body.placements[:14]) for p in project.puzzles),
    )
    book = lay_out(manuscript_of(project))
    assert book.clue_pages == ((5,), (7,)) and book.cell >= 0.3 * 72 and book.clue_size >= 10


def test_one_puzzle_with_long_clues_takes_a_facing_page_and_the_others_stay_comfortable():
    book, pages = printed(with_clues(book_of(8), *["A long clue. " * 20] * 20))
    assert book.clue_pages[:2] == ((4, 5), (7,)) and "Clues for Puzzle 1" in pages[4]
    assert book.cell >= 0.3 * 72 and book.clue_size >= 10


def test_long_clues_in_large_print_flow_on_at_full_size():
    project = book_of(1, 15, 40, 180, trim_size="6x9", large_print=True)
    book, pages = printed(project)
    text = " ".join(pages[number] for number in book.clue_pages[0])
    assert all(clue.text in text for clue in clues_of(project, project.puzzles[0]))
    assert book.clue_size == 16 and not any(any(collisions(page)) for page in book.pages)
    assert "Down (cont.)" in text and any("the grid is repeated" in note for note in book.notes)


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("trim", ["6x9", "5x8"])
def test_ordinary_large_print_never_goes_overleaf(trim, look):
    book = lay_out(manuscript_of(book_of(3, 13, 20, 38, trim_size=trim, look=look, large_print=True)))
    assert {len(pages) for pages in book.clue_pages} == {2} and not any(any(collisions(page)) for page in book.pages)


def test_the_running_head_moves_to_the_foot_before_squares_go_under_their_usual_size():
    book, pages = printed(book_of(3, 13, 20, 34, trim_size="6x9", title="Pond Life"))
    assert book.clue_pages[0] == (5,) and book.cell >= 0.3 * 72
    assert pages[5].startswith("Puzzle 1") and pages[5].endswith("Pond Life 5") and pages[6].startswith("Pond Life")


@pytest.mark.parametrize(
    ("trim", "words", "clue_length"), [("8.5x11", 20, 30), ("8.5x11", 28, 36), ("8.5x11", 32, 24), ("8.5x8.5", 20, 30)]
)
def test_across_and_down_each_head_a_column_and_the_columns_are_equal(trim, words, clue_length):
    page = lay_out(manuscript_of(book_of(1, 15, words, clue_length, trim_size=trim))).pages[4]
    across, down = (text for text in texts(page) if text.text in ("Across", "Down"))
    clues = [text for text in texts(page) if len(text.text) > 3]
    rules = [m for m in page.marks if isinstance(m, Line) and any(0 < m.y1 - t.y < 9 for t in (across, down))]
    assert down.x > across.x and not any(0 <= t.x - down.x < 40 and 0 < down.y - t.y < 40 for t in clues)
    assert len({round(rule.x2 - rule.x1) for rule in rules if rule.x1 in (across.x, down.x)}) == 1


def test_small_keys_leave_out_the_numbers_that_would_crowd_their_letters():
    book = lay_out(manuscript_of(book_of(4, 15, solutions_at_end=True)))
    assert sum(text.text.isdigit() for text in texts(book.pages[book.solution_pages[0] - 1])) == 1  # the page's own


def test_a_chosen_clue_size_is_kept():
    book = lay_out(manuscript_of(book_of(1, 13, 20, 120, clue_size=14)))
    assert book.clue_size == 14 and len(book.clue_pages[0]) == 2


def test_a_clue_without_spaces_breaks_inside_its_column():
    page = lay_out(manuscript_of(with_clues(book_of(), "hello_" * 15))).pages[4]
    pieces = [text.text for text in texts(page) if set(text.text) <= set("hello_")]
    assert len(pieces) > 1 and "".join(pieces) == "hello_" * 15 and not any(collisions(page))


@pytest.mark.parametrize("clue_length", range(10, 130, 7))
def test_no_heading_is_stranded_at_the_foot_of_a_column(clue_length):
    for page in lay_out(manuscript_of(book_of(3, 15, 34, clue_length, trim_size="7x10"))).pages:
        for heading, following in pairwise(texts(page)):
            if heading.text in ("Across", "Down"):
                assert 0 < following.y - heading.y < 40 and following.text.isdigit()


@pytest.mark.parametrize(("puzzles", "pages"), [(73, 150), (74, 152), (149, 302)])
def test_italic_heads_and_page_numbers_obey_the_gutter_of_the_final_count(puzzles, pages):
    # So wide a grid takes the narrowest margins.
    project = book_of(
        1, 21, 4, 5, trim_size="5x8", title="fjords of the far north and the wolf of the cliff, off a reef"
    )
    book = lay_out(manuscript_of(replace(project, puzzles=project.puzzles * puzzles)))
    assert len(book.pages) == pages
    assert 0 < book.margins.inside / 72 - kdp.least_gutter(pages) < 0.05
    bare = replace(
        book, pages=book.pages[:8] + (replace(book.pages[2], marks=(Box(99, 99, 9, 9, 0.0),)),) * (pages - 8)
    )
    assert check_file(interior_pdf(bare), kdp.TRIMS["5x8"]) == []


def test_three_digit_numbers_stay_in_the_squares_of_the_largest_grid():
    book = lay_out(manuscript_of(book_of(1, 45, 500, 12)))
    page = book.pages[book.puzzle_pages[0] - 1]
    assert any(len(text.text) == 3 and text.size == 7 for text in texts(page)) and not any(collisions(page))
    assert any("small to write in" in note for note in book.notes)


@pytest.mark.parametrize(("settings", "words"), [({"large_print": True}, "in large print"), ({}, "legibly")])
def test_a_grid_too_large_for_the_page_is_refused_with_a_size_that_works(settings, words):
    with pytest.raises(Refusal, match=f"cannot be printed {words}.* grid size of \\d+ or less") as refusal:
        lay_out(manuscript_of(book_of(1, 35, trim_size="5x8", **settings)))
    size = int(str(refusal.value).split("size of ")[1].split()[0])
    assert lay_out(manuscript_of(book_of(1, size, trim_size="5x8", **settings))).pages


def test_too_many_pages_are_known_early_and_refused():
    project = book_of(1, paper="cream")
    assert fewest_pages(project, 274, 0) == 552
    with pytest.raises(Refusal, match="552 pages, but KDP allows 550"):
        lay_out(manuscript_of(replace(project, puzzles=project.puzzles * 274)))
    with pytest.raises(Refusal, match="no puzzles"):
        lay_out(manuscript_of(Project()))


@pytest.mark.parametrize("look", LOOKS)
def test_the_longest_titles_are_printed_whole(look):
    words = {name: (f"{name} words " * 30)[:200].strip() for name in ("title", "subtitle", "author")}
    book, pages = printed(book_of(look=look, trim_size="5x8", large_print=True, **words))
    assert " ".join(words.values()) in pages[1] and not any(collisions(book.pages[0]))
    assert any("title is too long for the top" in note for note in book.notes)


@pytest.mark.parametrize(
    ("kind", "blocks", "fills"),
    [("freeform", "black", {0}), ("freeform", "grey", {0.62}), ("freeform", "none", {0.62}), ("british", "none", {0})],
)
def test_blocks_are_black_or_grey_and_an_enclosed_gap_is_never_left_white(kind, blocks, fills):
    book = lay_out(manuscript_of(drawn_project(POND, kind=kind, book=BookSettings(blocks=blocks))))
    squares = [
        mark
        for mark in book.pages[book.puzzle_pages[0] - 1].marks
        if isinstance(mark, Box) and mark.height == book.cell
    ]
    assert {square.fill for square in squares} - {None} == fills


def test_word_bank_lengths_and_given_letters():
    project = drawn_project(POND, book=BookSettings(word_bank=True, answer_lengths=True, given_letters=3))
    book, pages = printed(project)
    assert "Word bank otter, owls, roses, stays, trout" in pages[4] and "Clue number 1 (5)" in pages[4]
    assert sum(len(text.text) == 1 and text.text.isalpha() for text in texts(book.pages[3])) == 3


def test_a_word_search_lists_its_words_or_clues_and_its_key_rings_them():
    project = book_of(1, 13, 9, make=search)
    clues = clues_of(project, project.puzzles[0])
    book, pages = printed(project)
    assert " ".join(clue.entry.word for clue in clues) in pages[5]
    rings = [[m for m in page.marks if isinstance(m, Box) and m.radius and m.stroke == 0] for page in book.pages[4:6]]
    assert [len(found) for found in rings] == [0, 9]
    _, pages = printed(replace(project, book=replace(project.book, search_clues=True)))
    assert all(clue.text in pages[5] and f" {clue.entry.word} " not in pages[5] for clue in clues)


def test_a_small_puzzle_gets_lines_to_work_on_in_place_of_an_empty_half_page():
    page = lay_out(manuscript_of(drawn_project(POND))).pages[3]
    assert max(mark.y1 for mark in page.marks if isinstance(mark, Line)) > page.height * 0.9


def test_the_file_is_the_same_every_time_and_margins_are_mirrored():
    data = interior_pdf(lay_out(manuscript_of(book_of())))
    assert data == interior_pdf(lay_out(manuscript_of(book_of())))
    with pdfplumber.open(io.BytesIO(data)) as document:
        right, left = (min(line["x0"] for line in document.pages[index].lines) for index in (4, 5))
    assert (right, left) == (55, 37)
