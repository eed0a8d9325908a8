from pathlib import Path

import pypdf
import pytest
from PIL import Image

from desktop.core.export.extras import KIT_FILES
from desktop.core.opening import read_book
from tests.desktop.cli.running import QUICK, run

SMALL = f"{QUICK} --words-per-puzzle 6"


def inches(name):
    box = pypdf.PdfReader(name).pages[0].mediabox
    return round(box.width / 72, 2), round(box.height / 72, 2)


def test_a_saved_paperback_becomes_a_hardcover_and_keeps_its_own_size_and_isbn():
    run(f"{SMALL} --isbn 9780306406157 --save-project a.gridpress")
    hardcover = "--input a.gridpress --jobs 1 --binding hardcover"
    said = run(f"{hardcover} --trim-size 7x10 --isbn 9781234567897 --marketplace UK --save-project a.gridpress").stderr
    assert "76 pages" in said and "£5.45" in said and "no effect" not in said and inches("output.pdf") == (7, 10)
    assert "meets" in run("--check output.pdf --binding hardcover --trim-size 7x10").stderr
    assert "no hardcover size “8.5x11”" in run(f"{hardcover} --trim-size 8.5x11", 1).stderr
    said = run("--input a.gridpress --jobs 1 --binding paperback").stderr
    assert "9780306406157" in said and inches("output.pdf") == (8.5, 11)


def test_the_series_is_on_the_title_page_and_in_the_form():
    said = run(f"{SMALL} --series Ponds --volume 3").stderr
    assert "Series: Ponds, book 3" in said
    assert "ponds · volume 3" in pypdf.PdfReader("output.pdf").pages[0].extract_text().lower()


def test_a_poster_alone_makes_one_puzzle_and_no_book():
    run("--input words.csv --effort quick --jobs 1 --poster gift.pdf --poster-size 18x24 --save-project a.gridpress")
    assert inches("gift.pdf") == (18, 24) and not Path("output.pdf").exists()
    assert len(read_book(Path("a.gridpress")).project.puzzles) == 1
    assert "no poster is written" in run("--input a.gridpress --jobs 1 --poster-colour red").stderr
    assert "no puzzle 2" in run("--input a.gridpress --jobs 1 --poster gift.pdf --poster-puzzle 2", 1).stderr


@pytest.mark.parametrize("template", ["wrap.png", "wrap.pdf"])
def test_a_template_comes_back_as_the_cover(template):
    run(f"{SMALL} --trim-size 5x8 --art-template {template} --save-project a.gridpress")
    run(f"--input a.gridpress --jobs 1 --cover-art {template} --cover cover.pdf")
    (page,) = pypdf.PdfReader("cover.pdf").pages
    assert inches("cover.pdf") == (10.3, 8.25) and len(page.images) == 1 and not page.extract_text().strip()


def test_the_listing_kit_has_its_words_and_pictures():
    run(f"{SMALL} --trim-size 5x8 --listing-kit kit")
    assert {path.name for path in Path("kit").iterdir()} == set(KIT_FILES)
    text = Path("kit/listing.txt").read_text("utf-8-sig")
    assert "3 crosswords" in text and "the listing's description" in text and "Amazon.co.uk" in text
    for name in ("front-cover.jpg", "sample-page-1.jpg"):
        with Image.open(Path("kit", name)) as picture:
            assert picture.size == pytest.approx((1250, 2000), abs=2)
