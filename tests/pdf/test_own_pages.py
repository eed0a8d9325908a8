import io

import pdfplumber
import pypdf
import pytest
from PIL import Image, ImageOps
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from generator.book.manuscript import manuscript_of
from model.errors import Refusal
from model.settings.attachment import Attachment
from pdf import kdp
from pdf.layout.book import lay_out
from pdf.layout.length import fewest_pages
from pdf.painters.interior import interior_pdf
from pdf.proof.file import check_file
from pdf.reading.pdfium import opened
from pdf.text.fonts import SERIF, loaded
from tests.pdf.books import add_hidden_layer, book_of, page_texts


def own(pages=1, size=(612, 792), type_size=14, edge=10, font=SERIF, change=None, draw=None):
    """Pages with words in two opposite corners, a link and a bookmark."""
    pdfmetrics.registerFont(loaded(SERIF))
    file = io.BytesIO()
    canvas = Canvas(file, pagesize=size, initialFontName=font, initialFontSize=type_size)
    for number in range(1, pages + 1):
        canvas.drawString(edge, size[1] - edge - type_size, f"Mine {number} starts")
        canvas.drawRightString(size[0] - edge, edge, "and ends")
        if draw:
            draw(canvas)
        canvas.linkURL("https://example.com", (0, 0, 99, 99))
        canvas.bookmarkPage(str(number))
        canvas.addOutlineEntry("Mine", str(number))
        canvas.showPage()
    canvas.save()
    if change:
        writer, file = pypdf.PdfWriter(clone_from=file), io.BytesIO()
        change(writer)
        writer.write(file)
    return Attachment("mine.pdf", file.getvalue())


def turn(writer):
    writer.pages[0].rotate(90)


def crop(writer):
    writer.pages[0].cropbox = pypdf.generic.RectangleObject((5, 5, 607, 790))


def shift_and_inherit(writer):
    """The sheet's corner is not at (0, 0), and the page takes its box and its fonts from the page tree."""
    page = writer.pages[0]
    page.add_transformation(pypdf.Transformation().translate(-900, 400))
    page.mediabox = pypdf.generic.RectangleObject((-900, 400, -288, 1192))
    for key in map(pypdf.generic.NameObject, ("/MediaBox", "/Resources")):
        page["/Parent"][key] = page.pop(key)


def words_on(data, number):
    with pdfplumber.open(io.BytesIO(data)) as document:
        return document.pages[number - 1].extract_words()


def test_own_pages_start_on_the_right_and_the_numbers_stay_right():
    project = book_of(3, contents=True, front_matter=own(3), back_matter=own(1, type_size=15))
    book = lay_out(manuscript_of(project))
    data = interior_pdf(book)
    pages = dict(enumerate(page_texts(data), 1))
    assert book.own_pages == (3, 4, 5, 23) and len(pages) == 24 == fewest_pages(project, 3, 0)
    assert "Mine 2 starts" in pages[4] and pages[4].endswith("4") and "Mine 1 starts" in pages[23]
    assert "Puzzle 1 9 " in pages[7] and "Puzzle 1" in pages[9]
    assert check_file(data, kdp.TRIMS["8.5x11"]) == [] and b"example.com" not in data
    assert data == interior_pdf(lay_out(manuscript_of(project)))


def test_the_same_file_may_open_and_close_a_book_without_our_title_pages():
    book = lay_out(manuscript_of(book_of(title_pages=False, front_matter=own(2), back_matter=own(2))))
    pages = page_texts(interior_pdf(book))
    assert [number for number, text in enumerate(pages, 1) if "Mine" in text] == [1, 2, 23, 24]
    assert not any("Copyright" in text for text in pages)


@pytest.mark.parametrize("change", [None, turn, crop])
@pytest.mark.parametrize(("trim", "size"), [("6x9", (612, 792)), ("8.5x11", (300, 200)), ("8.25x6", (612, 792))])
def test_any_page_is_fitted_inside_the_margins(trim, size, change):
    data = interior_pdf(lay_out(manuscript_of(book_of(trim_size=trim, front_matter=own(2, size, 20, change=change)))))
    assert check_file(data, kdp.TRIMS[trim]) == []
    assert "Mine 1 starts" in page_texts(data)[2]


def test_a_turned_page_is_printed_as_it_is_shown():
    data = interior_pdf(lay_out(manuscript_of(book_of(front_matter=own(change=turn)))))
    with pdfplumber.open(io.BytesIO(data)) as document:
        first = next(letter for letter in document.pages[2].chars if letter["text"] == "M")
    assert first["x0"] > 500 and first["top"] < 300  # the top left corner has become the top right


@pytest.mark.parametrize("change", [None, shift_and_inherit])
def test_a_page_made_for_the_trim_is_left_as_it_is(change):
    data = interior_pdf(lay_out(manuscript_of(book_of(front_matter=own(edge=72, change=change)))))
    mine = words_on(data, 3)[0]
    assert (mine["x0"], mine["height"]) == (pytest.approx(72), pytest.approx(14))


@pytest.mark.parametrize(
    ("source", "remedy"),
    [
        (lambda: own(change=lambda writer: writer.encrypt("secret")), "encrypted; save a copy"),
        (lambda: own(change=lambda writer: writer.encrypt("", "owner")), "encrypted; save a copy"),
        (lambda: own(change=lambda writer: writer.encrypt("", "owner", algorithm="AES-128")), "encrypted; save a copy"),
        (lambda: Attachment("mine.pdf", own().data[:900]), "damaged or is not a PDF"),
        (lambda: Attachment("mine.pdf", b"word,clue"), "damaged or is not a PDF"),
        (lambda: own(font="Helvetica"), r"not embedded \(Helvetica\)"),
        (lambda: own(type_size=8), "would print at 5.. pt"),
    ],
)
def test_a_file_that_cannot_be_printed_is_named_with_the_remedy(source, remedy):
    with pytest.raises(Refusal, match=f"“mine.pdf” .*{remedy}"):
        lay_out(manuscript_of(book_of(trim_size="6x9", back_matter=source())))


def veil(canvas):
    canvas.setFillAlpha(0.5)
    canvas.rect(200, 300, 99, 99, stroke=0, fill=1)


def cut_out(canvas):
    canvas.drawImage(ImageReader(Image.new("RGBA", (500, 500), (0, 0, 0, 99))), 200, 300, 99, 99, mask="auto")


def blended(canvas):
    canvas.setBlendMode("Multiply")
    canvas.rect(200, 300, 99, 99, stroke=0, fill=1)


def white_sheet(canvas):
    canvas.setFillGray(1)
    canvas.rect(0, 0, 612, 99, stroke=0, fill=1)


def hairline(canvas):
    canvas.setLineWidth(0.25)
    canvas.line(200, 300, 400, 300)


def snapshot(canvas):
    canvas.drawImage(ImageReader(Image.new("RGB", (50, 50), "blue")), 200, 300, 99, 99)


@pytest.mark.parametrize("change", [None, turn])
@pytest.mark.parametrize(
    ("draw", "warning"),
    [
        *((draw, None) for draw in (veil, cut_out, blended, white_sheet)),
        (hairline, "print faintly"),
        (snapshot, "print blurred"),
    ],
)
def test_a_page_that_kdp_would_object_to_is_flattened_in_the_same_place(draw, warning, change):
    def ink(source):
        book = lay_out(manuscript_of(book_of(10, front_matter=source)))
        data = interior_pdf(book)
        with opened(data) as document:
            picture = document[2].render(grayscale=True, crop=(0, 50, 0, 0)).to_pil()
            return book, data, ImageOps.invert(picture).getbbox()

    book, data, flat = ink(own(edge=140, draw=draw, change=change))
    assert check_file(data, kdp.TRIMS["8.5x11"]) == []
    assert [warning in note for note in book.notes] == ([True] if warning else [])
    assert flat == pytest.approx(ink(own(edge=140, change=change))[2], abs=2)


def test_a_hidden_layer_stays_hidden():
    def draft(canvas):
        canvas.addLiteral("/OC /Draft BDC 200 300 99 99 re f EMC")

    data = interior_pdf(lay_out(manuscript_of(book_of(front_matter=own(edge=72, draw=draft, change=add_hidden_layer)))))
    with opened(data) as document:
        assert document[2].render(grayscale=True).to_pil().getpixel((250, 440)) == 255
    assert check_file(data, kdp.TRIMS["8.5x11"]) == []


def test_small_type_in_a_large_print_book_is_pointed_out():
    book = lay_out(manuscript_of(book_of(large_print=True, front_matter=own())))
    assert any("“mine.pdf” has type under 16 pt" in note for note in book.notes)


def test_a_page_that_would_print_a_box_for_a_character_is_refused():
    with pytest.raises(Refusal, match=r"Page 1 .* character that its font lacks"):
        lay_out(manuscript_of(book_of(front_matter=own(draw=lambda canvas: canvas.drawString(200, 300, "Tea 茶")))))
