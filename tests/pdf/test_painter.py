import io

import pypdf
from PIL import Image

from pdf.marks import Box, Line, Page, Picture, Text
from pdf.painters.painter import paint
from pdf.reading.pdfium import opened
from pdf.text.fonts import SANS


def pixels(*marks):
    with opened(paint([Page(100, 100, marks)])) as document:
        return document[0].render().to_pil().convert("RGB")


def test_marks_are_placed_from_the_top_left():
    file = io.BytesIO()
    Image.new("RGB", (8, 8), "red").save(file, "PNG")
    image = pixels(Box(10, 10, 20, 10, 0.0), Line(0, 50, 100, 50, 4), Picture(60, 70, 20, 20, file.getvalue()))
    spots = [(20, 15), (20, 85), (50, 50), (70, 80)]
    assert [image.getpixel(spot) for spot in spots] == [(0, 0, 0), (255, 255, 255), (0, 0, 0), (255, 0, 0)]


def test_boxes_turn_clockwise_and_have_round_corners():
    turned, rounded = pixels(Box(10, 45, 80, 10, 0.0, angle=45)), pixels(Box(0, 0, 100, 100, 0.0, radius=50))
    assert turned.getpixel((70, 70))[0] == 0 and turned.getpixel((70, 30))[0] == 255
    assert [rounded.getpixel((x, y))[0] for x, y in ((10, 10), (90, 90), (18, 82), (82, 18))] == [255, 255, 0, 0]


def test_text_turns_clockwise_about_its_start():
    image = pixels(Text(20, 10, "HHHH", SANS, 30, angle=90))
    left, top, right, bottom = image.convert("L").point(lambda grey: 255 - grey).getbbox()
    assert left >= 19 and right < 45 and top >= 10 and bottom > 80


def test_inks_stay_cmyk_and_the_file_has_no_metadata():
    reader = pypdf.PdfReader(io.BytesIO(paint([Page(100, 100, (Box(0, 0, 9, 9, (0, 0, 0, 1)),))])))
    assert b"0.000 0.000 0.000 1.000 k" in reader.pages[0].get_contents().get_data()
    assert not reader.metadata


def test_hundreds_of_different_characters_read_back():
    text = "".join(map(chr, [*range(0xC0, 0x180), *range(0x410, 0x450)]))
    data = paint([Page(3000, 50, (Text(0, 20, text, SANS, 10),))])
    assert pypdf.PdfReader(io.BytesIO(data)).pages[0].extract_text().strip() == text
