"""Every trim, with seeded settings and clues from a few letters to 2,000."""

from random import Random

import pytest
from msgspec.structs import replace

from generator.book.manuscript import manuscript_of
from generator.kinds.registry import figure_of
from model.errors import Refusal
from model.puzzles.numbering import clues_of
from pdf import kdp
from pdf.layout.book import lay_out
from pdf.layout.length import fewest_pages
from pdf.painters.interior import interior_pdf
from pdf.proof.file import check_file
from pdf.proof.pages import check_pages
from tests.pdf.books import book_of, collisions, crossword, page_texts, search, sentence, texts, with_clues

AWKWARD = ("R&D <i>x</i> &amp; (a) \\n", "“Ήλιος” и Ёжик ♥ → ½")


def swept(trim, large_print, seed):
    rng = Random(f"{trim}/{large_print}/{seed}")
    size, words, clue_length = rng.choice(
        [(5, 6, 12), (9, 10, 400), (13, 20, 12), (13, 20, 40), (13, 24, 180), (15, 40, 45), (15, 64, 25), (21, 90, 30)]
    )
    project = book_of(
        rng.randint(1, 3), size, words, clue_length, rng.choice([crossword, crossword, search]),
        sections=rng.choice([(), ("Fjords", sentence(rng, 120))]),
        trim_size=trim, large_print=large_print, look=rng.choice(["classic", "modern", "playful"]),
        title=sentence(rng, rng.choice([8, 40, 200])), subtitle=sentence(rng, rng.choice([0, 40, 200])),
        author=sentence(rng, rng.choice([0, 15, 100])), instructions=sentence(rng, rng.choice([0, 0, 3000])),
        solutions_at_end=rng.random() < 0.6, solutions_per_page=rng.choice([1, 2, 4, 6]), contents=rng.random() < 0.5,
        running_heads=rng.random() < 0.8, word_bank=rng.random() < 0.3, answer_lengths=rng.random() < 0.3,
        given_letters=rng.choice([0, 5]), blocks=rng.choice(["black", "grey"]), search_clues=rng.random() < 0.5,
    )  # fmt: skip
    return with_clues(project, *AWKWARD, *([sentence(rng, 2000)] if rng.random() < 0.2 else []))


def check_layout(project, book):
    assert check_pages(manuscript_of(project), book) == []
    assert [(n, clash) for n, page in enumerate(book.pages, 1) for clash in collisions(page)] == []
    assert len(book.pages) >= fewest_pages(
        project, len(project.puzzles), len({p.section for p in project.puzzles} - {""})
    )
    for grid, pages, solution in zip(book.puzzle_pages, book.clue_pages, book.solution_pages, strict=True):
        assert solution > pages[-1] and solution // 2 not in {page // 2 for page in pages}
        assert len(pages) == 1 or (pages[0] % 2 == 0 and len(pages) % 2 == 0 and grid == pages[1])


def check_read_back(project, book, data):
    read = page_texts(data)
    for puzzle, pages in zip(project.puzzles, book.clue_pages, strict=True):
        text = " ".join(read[number - 1] for number in pages)
        for clue in clues_of(project, puzzle):
            if not figure_of(project, puzzle, False).has_clues:
                assert clue.entry.word in text.replace(" ", "")
            elif len(clue.text) <= 190:
                assert f"{clue.number} {clue.text}" in text
            else:  # it may run over a page, so its words are read in order
                remaining = iter(text.replace(" ", ""))
                assert all(character in remaining for character in clue.text.replace(" ", ""))


@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize("trim", kdp.TRIMS)
def test_any_book_meets_the_rules_and_reads_back(trim, large_print):
    project = swept(trim, large_print, 0)
    try:
        book = lay_out(manuscript_of(project))
    except Refusal as refusal:
        assert large_print and "cannot be printed in large print" in str(refusal)
        project = replace(project, puzzles=book_of(2, 11).puzzles)
        book = lay_out(manuscript_of(project))
    check_layout(project, book)
    data = interior_pdf(book)
    check_read_back(project, book, data)
    assert check_file(data, kdp.TRIMS[trim]) == []
    if large_print:
        assert all(t.size >= (10 if t.text.isdigit() else 16) for page in book.pages for t in texts(page))
