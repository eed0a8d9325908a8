import io
from random import Random

import pypdf
import pytest
from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from generator.book.manuscript import manuscript_of
from pdf.kdp import trim_named
from pdf.layout.book import lay_out
from pdf.painters.interior import interior_pdf
from pdf.proof.file import check_file
from pdf.text.fonts import SANS, loaded
from tests.pdf.books import add_hidden_layer
from tests.pdf.cover.books import book

TRIM = trim_named("6x9")


def made(plant=lambda canvas: None, pages=24, size=(432, 648), blank=(), edit=lambda writer: None, on=(3,)):
    """Another program's book, with something planted on the pages in `on`."""
    pdfmetrics.registerFont(loaded(SANS))
    file = io.BytesIO()
    canvas = Canvas(file, size, initialFontName=SANS)
    for number in range(1, pages + 1):
        if number not in blank:
            canvas.drawString(200, 300, "Some text")
        if number in on:
            plant(canvas)
        canvas.showPage()
    canvas.save()
    writer = pypdf.PdfWriter(clone_from=file)
    edit(writer)
    writer.metadata = None
    edited = io.BytesIO()
    writer.write(edited)
    return edited.getvalue()


def picture(pixels):
    return lambda canvas: canvas.drawImage(ImageReader(Image.new("L", (pixels, pixels))), 100, 100, 72, 72)


def in_form(draw, scale=1):
    def plant(canvas):
        canvas.beginForm("inner")
        draw(canvas)
        canvas.endForm()
        canvas.scale(scale, scale)
        canvas.doForm("inner")

    return plant


def text(font=SANS, size=12, x=100, words="More"):
    return lambda canvas: (canvas.setFont(font, size), canvas.drawString(x, 400, words))


def test_sound_files_pass():
    assert check_file(interior_pdf(lay_out(manuscript_of(book(1, trim_size="6x9")))), TRIM) == []
    for plant in (picture(300), text(size=7), text(x=27.5), in_form(text(size=5), 1.5), text(size=2, words="  ")):
        assert check_file(made(plant), TRIM) == []
    assert check_file(made(blank=[2, 3, 4, 5, *range(15, 25)]), TRIM) == []


@pytest.mark.parametrize(
    ("plant", "words"),
    [
        (text("Helvetica"), "not embedded (Helvetica)"),
        (in_form(text("Courier")), "not embedded (Courier)"),
        (text(size=6.5), "7 pt"),
        (in_form(text(), scale=0.5), "7 pt"),
        (text(words="Tea 茶"), "missing from its font"),
        (text(x=22), "margin"),
        (text(x=400), "margin"),
        (text(x=500), "margin"),
        (lambda c: c.rect(100, 10, 20, 20, fill=1), "margin"),
        (lambda c: (c.setLineWidth(0.5), c.line(100, 100, 200, 100)), "thinner"),
        (picture(200), "300 dpi"),
        (lambda c: (c.setFillAlpha(0.5), c.rect(100, 100, 20, 20, fill=1)), "transparent"),
        (lambda c: c.linkAbsolute("", c.bookmarkPage("here") and "here", (100, 100, 120, 120)), "links"),
    ],
)
def test_each_planted_fault_is_found_on_its_page(plant, words):
    (found,) = check_file(made(plant), TRIM)
    assert found.severity == "fault" and words in found.message
    assert found.page == (1 if "embedded" in words else 3)  # reportlab lists every font on every page


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"pages": 22}, "at least 24"),
        ({"pages": 25}, "even"),
        ({"pages": 830}, "allows 828"),
        ({"size": (612, 792)}, "8.5x11 in, not 6x9"),
        ({"edit": lambda writer: writer.pages[4].rotate(90)}, "9x6 in"),
        ({"blank": range(5, 10)}, "5 pages in a row"),
        ({"blank": range(14, 25)}, "11 pages in a row"),
        ({"pages": 152, "plant": text(x=30)}, "0.5 in clear"),
        ({"plant": text(x=383), "on": [4]}, "margin"),
        ({"edit": lambda writer: writer.add_outline_item(title="One", page_number=0)}, "bookmarks"),
        ({"edit": add_hidden_layer}, "layers"),
        ({"edit": lambda writer: writer.encrypt("secret", algorithm="RC4-128")}, "encrypted"),
        ({"edit": lambda writer: writer.encrypt("", "owner", algorithm="RC4-128")}, "encrypted"),
    ],
)
def test_faults_of_the_whole_file(options, words):
    (found,) = check_file(made(**options), TRIM)
    assert found.severity == "fault" and words in found.message


def test_margins_are_those_of_the_page_as_it_is_shown():
    def turned(y):
        def edit(writer):
            for page in writer.pages:
                page.rotate(90)

        return check_file(made(lambda c: c.rect(300, y, 9, 9, 0, 1), size=(648, 432), edit=edit), TRIM)

    assert turned(432 - 9 - 22) == []  # the top of the sheet is now the outside edge
    assert "margin" in turned(22)[0].message


def test_what_kdp_accepts_with_care_is_only_a_warning():
    def white(canvas):
        canvas.setFillGray(1)
        canvas.rect(0, 0, 50, 50, stroke=0, fill=1)

    bleeding = made(lambda canvas: canvas.rect(0, 0, 441, 100, fill=1), size=(441, 666))
    labelled = io.BytesIO()
    writer = pypdf.PdfWriter(clone_from=io.BytesIO(made()))
    writer.add_metadata({"/Author": "Me"})
    writer.write(labelled)
    for data, words in ((made(white), "hidden"), (bleeding, "Bleed"), (labelled.getvalue(), "metadata")):
        (found,) = check_file(data, TRIM)
        assert found.severity == "warning" and words in found.message


def test_pages_with_the_same_fault_share_a_finding():
    (found,) = check_file(made(text(size=5), on=range(3, 25)), TRIM)
    assert found.page == 3 and found.message.endswith("Also on pages 4, 5, 6, 7, 8 and 16 more.")


def test_a_damaged_file_gets_a_message_and_never_a_crash():
    whole, rng = made(), Random(1)
    for data in (b"word,clue", whole[:200], whole[: len(whole) // 2]):
        assert "damaged" in check_file(data, TRIM)[0].message
    for _ in range(25):
        data = bytearray(whole)
        for _ in range(12):
            data[rng.randrange(len(data))] = rng.randrange(256)
        assert all(found.message.endswith(".") for found in check_file(bytes(data), TRIM))
